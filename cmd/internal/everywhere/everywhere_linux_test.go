package everywhere

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image/color"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A processor is a target of the Go compiler. They differ in the size of an int,
// in whether x*y+z is fused, and in the assembly behind package math.
type processor struct {
	name string
	env  []string
	qemu string // runs its programs where this computer cannot
}

var processors = []processor{
	{"amd64", []string{"GOARCH=amd64", "GOAMD64=v1"}, "qemu-x86_64-static"},
	{"amd64 v3", []string{"GOARCH=amd64", "GOAMD64=v3"}, "qemu-x86_64-static"},
	{"386", []string{"GOARCH=386"}, "qemu-i386-static"},
	{"arm64", []string{"GOARCH=arm64"}, "qemu-aarch64-static"},
}

// build returns the command line that starts lorraine as built for the processor.
func (p processor) build(t *testing.T) []string {
	t.Helper()
	lorraine := filepath.Join(t.TempDir(), "lorraine")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", lorraine, "../../lorraine")
	build.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, p.env)
	out, err := build.CombinedOutput()
	require.NoError(t, err, "%s", out)

	if exec.CommandContext(t.Context(), lorraine, "--version").Run() == nil {
		return []string{lorraine}
	}
	qemu, err := exec.LookPath(p.qemu)
	require.NoError(t, err, "install qemu-user-static to run the build for %s", p.name)
	return []string{qemu, "-cpu", "max", lorraine}
}

// A scene is a run of lorraine that writes sound.wav, and pictures if it has a script.
type scene struct {
	name   string
	args   []string
	script string
}

// ending is the end of every script.
const ending = `
dump
screenshot raw.png raw
screenshot aspect.png aspect
screenshot crt.png crt
screenshot raw.iff
`

// play returns all that a run writes, by the name of the file.
func (s scene) play(t *testing.T, lorraine []string) map[string][]byte {
	t.Helper()
	args := slices.Concat(lorraine[1:], s.args, []string{"--wav", "sound.wav"})
	if s.script != "" {
		args = append(args, "--headless", "--script", "-")
	}
	var stderr bytes.Buffer
	run := exec.CommandContext(t.Context(), lorraine[0], args...)
	run.Dir, run.Env, run.Stdin, run.Stderr = t.TempDir(), []string{}, strings.NewReader(s.script+ending), &stderr
	stdout, err := run.Output()
	require.NoError(t, err, "%s: %s", run, &stderr)

	files := map[string][]byte{"standard output": stdout}
	entries, err := os.ReadDir(run.Dir)
	require.NoError(t, err)
	for _, e := range entries {
		files[e.Name()], err = os.ReadFile(filepath.Join(run.Dir, e.Name()))
		require.NoError(t, err)
	}
	return files
}

func TestSameOnEveryProcessor(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds lorraine four times, and runs none of it in this process")
	}
	script := func(name string) string {
		text, err := os.ReadFile(filepath.Join("testdata", name+".script"))
		require.NoError(t, err)
		return string(text)
	}
	const sentence = "On the 4th of July, Mrs. O'Neill paid $12.50 for three thick, juicy oranges. Was she pleased?"
	scenes := []scene{
		{"pbswitch", []string{"pbswitch"}, wholeGame(t)},
		{"dice", []string{"dice", "--ntsc", "--look", "1.3", "--model", "a1200"}, script("dice")},
		{"poptris", []string{"poptris"}, script("poptris")},
		{"workbench", nil, script("workbench")},
		{"say", []string{"say", sentence}, ""},
		{"say as a woman", []string{"say", "-f", "-p", "210", "-s", "220", sentence}, ""},
		{"waltz", []string{"waltz", "--seed", "1787", "--tempo", "300", "--midi", "waltz.mid"}, ""},
	}
	var builds [][]string
	for _, p := range processors {
		builds = append(builds, p.build(t))
	}

	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			want := s.play(t, builds[0])
			assert.Greater(t, audibleSamples(want["sound.wav"]), 20_000, "the sound is all but silent")
			if s.script != "" {
				for _, name := range []string{"raw.png", "aspect.png", "crt.png"} {
					assert.GreaterOrEqual(t, colours(t, want[name]), 4, "%s is all but blank", name)
				}
			}
			for i, p := range processors[1:] {
				got := s.play(t, builds[1+i])
				assert.Equal(t, sums(want), sums(got), "%s differs from %s", p.name, processors[0].name)
			}
		})
	}
}

func sums(files map[string][]byte) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		lines = append(lines, fmt.Sprintf("%s: %d bytes, %x", name, len(files[name]), sha256.Sum256(files[name])))
	}
	return lines
}

// audibleSamples counts the samples of a WAV file that are above -50 dB.
func audibleSamples(wav []byte) (count int) {
	_, data, _ := bytes.Cut(wav, []byte("data"))
	for i := 4; i+2 <= len(data); i += 2 {
		if sample := int16(binary.LittleEndian.Uint16(data[i:])); sample > 100 || sample < -100 {
			count++
		}
	}
	return count
}

// colours counts the colours along every seventh line of a picture.
func colours(t *testing.T, file []byte) int {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	seen := map[color.Color]bool{}
	for y := 0; y < m.Bounds().Dy(); y += 7 {
		for x := range m.Bounds().Dx() {
			seen[m.At(x, y)] = true
		}
	}
	return len(seen)
}
