package lorraine

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func withDisk(t *testing.T) {
	inEmptyFolder(t)
	require.NoError(t, os.MkdirAll("Work/Letters", 0o755))
	require.NoError(t, os.Mkdir("away", 0o755))
	writeFile(t, "Work/Secret", "Nobody is to read this.")
}

func TestAScreenshotNamesItsDiskAndNoMore(t *testing.T) {
	withDisk(t)
	outputOfLine(t, "show Work --headless --script - --screenshot a.png --record a.rec", "expect Letters")
	assert.Regexp(t, `\ndisk Work [0-9a-f]{64}\n`, readFile(t, "a.rec"))
	assert.Contains(t, outputOfLine(t, "verify a.png", ""), "OK", "it is beside it")

	require.NoError(t, os.Rename("Work", "away/Renamed"))
	_, _, stderr := tryLine(t, "verify a.png", "")
	assert.Contains(t, stderr, `a.png: its disk "Work" is missing`)
	outputOfLine(t, "verify a.png --disk away/Renamed", "")
	outputOfLine(t, "replay a.png --disk away/Renamed --headless --embed-disks --screenshot whole.png", "")

	writeFile(t, "away/Renamed/Secret", "changed")
	status, _, stderr := tryLine(t, "verify a.png --disk away/Renamed", "")
	assert.Equal(t, command.Failed, status)
	assert.Contains(t, stderr, `away/Renamed is different from its disk "Work"`)
	assert.Contains(t, outputOfLine(t, "verify whole.png", ""), "OK")
}

func TestAScriptInsertsAndEjects(t *testing.T) {
	withDisk(t)
	const script = "insert Work\nwait 5\nexpect Work\neject df0:\nwait 5\ninsert Work\ninsert Work\nwait 5"
	for _, flag := range []string{"", "--embed-disks"} {
		outputOfLine(t, "--headless --script - --screenshot a.png --record a.rec --date 1993-05-17 "+flag, script)
		assert.Contains(t, readFile(t, "a.rec"), "\ndate 1993-05-17T00:00:00\n")
		assert.Contains(t, outputOfLine(t, "verify a.png", ""), "OK")
	}
	assert.Len(t, regexp.MustCompile(`insert Work \w+ \S`).FindAllString(readFile(t, "a.rec"), -1), 1, "a disk is embedded once")

	for _, c := range [][3]string{
		{"", "insert Work/Secret", "line 1: Work/Secret is not an ADF, ADZ, LhA or zip file, nor a folder"},
		{"--disk Work --disk Work --disk Work --disk Work", "insert Work", "line 1: all four drives hold a disk"},
		{"", "eject DF2:", "line 1: "},
		{"--edition 1", "insert Work", "line 1: edition 1 has drives for 0 disks"},
		{"--edition 1 --disk Work", "", "edition 1 has drives for 0 disks"},
	} {
		status, _, stderr := tryLine(t, "--headless --script - "+c[0], c[1])
		assert.Equal(t, command.Failed, status, c)
		assert.Contains(t, stderr, c[2])
	}
}

func TestShowGivesAPictureExactly(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "ppmforge -quiet -seed 1 -clouds -width 123 -height 77 >a.ppm; ppmtoilbm -quiet -24force a.ppm >a.iff")
	outputOfLine(t, "show a.iff --headless --frames 1 --screenshot a.png", "")
	outputOfShell(t, "pngtopnm a.png | cmp - a.ppm; rm a.iff")
	assert.Contains(t, outputOfLine(t, "verify a.png", ""), "OK")
}

func TestEditionsAreListed(t *testing.T) {
	assert.Regexp(t, `^1 1\.0\.0 [0-9a-f]{40} [0-9a-f]{64}\n2 `, outputOfLine(t, "editions", ""))
}

func TestShellLinesRunWithNoDisplay(t *testing.T) {
	withDisk(t)
	writeFile(t, "Work/Latin", "caf\xE9\n")
	shell := func(args ...string) (int, string) {
		var stdout strings.Builder
		root := Command()
		root.SetArgs(append([]string{"shell", "--disk", "Work"}, args...))
		root.SetOut(&stdout)
		root.SetErr(io.Discard)
		return command.Execute(t.Context(), root), stdout.String()
	}
	for want, args := range map[string][]string{
		"café\n":                      {"-c", "Type DF0:Latin"},
		"caf\xE9\n":                   {"--bytes", "-c", "Type Work:Latin"},
		"one\none\n":                  {"-c", "Set n one", "-c", "Echo $n", "-c", "Wait 2", "-c", "Echo $n"},
		"Monday 17-May-93 20:15:00\n": {"--date", "1993-05-17T20:15:00", "-c", "Date"},
		"":                            {"--home", "home", "-c", "Copy DF0:Secret Home:"},
	} {
		status, stdout := shell(args...)
		assert.Zero(t, status, args)
		assert.Equal(t, want, stdout)
	}
	assert.Equal(t, readFile(t, "Work/Secret"), readFile(t, "home/Home/Secret"))
	status, stdout := shell("-c", "Frobnicate", "-c", "Echo never")
	assert.Equal(t, command.Failed, status)
	assert.Contains(t, stdout, "Frobnicate: Unknown command")
	assert.NotContains(t, stdout, "never")
}
