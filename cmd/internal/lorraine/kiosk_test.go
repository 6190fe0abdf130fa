package lorraine

import (
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition/input"
)

func TestTheKiosksDemonstration(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "--kiosk --idle 1 --headless --script - --screenshot k.png", `
		wait text "Les E. Lamb, 1993" within 2s
		wait text "Demonstration"
		wait text "Marzio De Biasi, 1994" within 70s
		wait text "Bar 16: a throw of"
		wait text "Gerald F. Garcia"
		wait text "Stats"
		wait text "Les E. Lamb"
		key a
		expect "Workbench"`)
	assert.Contains(t, outputOfLine(t, "verify k.png", ""), "OK")
}

func TestAKioskHasNoQuit(t *testing.T) {
	inEmptyFolder(t)
	const quit = "menu Tools \"Dice Game\"\nwait idle\nclick 600 5\nclick 320 250\nmenu Workbench Quit\nwait 5\ndump"
	assert.Contains(t, outputOfLine(t, "--headless --script -", quit), "still running")
	assert.NotContains(t, outputOfLine(t, "--kiosk --headless --script -", quit), "still running")
	outputOfLine(t, "dice --kiosk --headless --strict --script -", "key q\nwait 5\nexpect Mozart")
}

func TestAKioskSavesOnlyIntoAHome(t *testing.T) {
	inEmptyFolder(t)
	const visit = `wait idle
		type "Echo hello >Home:note"
		key return
		wait 3s
		key space
		wait idle
		type "Type Home:note"
		key return
		wait idle
		dump`
	assert.NotContains(t, outputOfLine(t, "shell --kiosk --idle 2 --headless --script -", visit), "hello")
	assert.Contains(t, outputOfLine(t, "shell --kiosk --idle 2 --headless --script - --home h", visit), "hello")
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestWrongUseOfTheKiosk(t *testing.T) {
	for flags, want := range map[string]string{
		"--idle 5":            "--idle needs --kiosk",
		"--kiosk --idle 0":    "from 1 to 86400",
		"--kiosk --edition 1": "edition 1 has no kiosk",
	} {
		status, _, stderr := tryLine(t, "--headless --frames 1 "+flags, "")
		assert.Equal(t, 2, status, flags)
		assert.Contains(t, stderr, want)
	}
}

// A visitor comes every hour, and pops PopTris up.
func BenchmarkKioskWeek(b *testing.B) {
	m, err := machine.BootOf(ports.All()...)(machine.Setup{Program: "workbench", Kiosk: machine.Kiosk{Idle: 120}}, nil)
	require.NoError(b, err)
	defer m.Close()
	hour := m.Status().Timing.Fields(time.Hour)
	f9 := machine.Input{Deaf: true, Events: []input.Event{{Kind: input.KeyDown, Key: input.KeyF9}, {Kind: input.KeyUp, Key: input.KeyF9}}}
	var heap []float64
	for range 7 {
		for field := range 24 * hour {
			in := machine.Input{Deaf: true}
			if field%hour < 2 {
				in = f9
			}
			if _, failures := m.Step(in); len(failures) > 0 {
				b.Fatal(failures)
			}
			if field%500 == 0 {
				m.Picture()
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		heap = append(heap, float64(stats.HeapAlloc+stats.StackInuse)/1e6)
	}
	b.Logf("MB after each day: %.1f; goroutines: %d", heap, runtime.NumGoroutine())
	b.ReportMetric(heap[6]-heap[0], "MB-grown")
}
