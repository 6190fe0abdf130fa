package lorraine

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

var programNames = []string{"pbswitch", "dice", "poptris", "say", "workbench"}

// unending starts a program again whenever it quits, on the same machine, so
// that whatever it leaves behind adds up.
func unending(program apps.Program) apps.Program {
	return apps.Program{Name: "keeper", Main: func(p *apps.Process) error {
		for {
			if !p.Running(program) {
				p.Launch(program)
			}
			p.Delay(1)
		}
	}}
}

func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// monkey throws random input at a program, and returns by how many bytes the
// heap grew after the first fifth of it.
func monkey(t testing.TB, name string, seed uint64, inputs int) (growth int64) {
	config := apps.Config{Seed: seed, Standard: intuition.Standard(seed % 2), Disk: saved.RAMDisk{}, HotKeys: map[input.Key]apps.Program{}}
	var program apps.Program
	for _, port := range ports.All() {
		config.Programs = append(config.Programs, port.Tools...)
		for _, key := range port.HotKeys {
			config.HotKeys[key] = port.Program
		}
		if port.Program.Name == name {
			var err error
			program, err = port.Build(nil)
			require.NoError(t, err)
		}
	}
	r := hosttest.Start(t, config, unending(program))
	r.Monkey(seed, inputs/5)
	warm := liveHeap()
	r.Monkey(seed+1, inputs-inputs/5)
	return liveHeap() - warm
}

func TestRandomInputBreaksNothing(t *testing.T) {
	inputs := 10_000
	if testing.Short() {
		inputs = 1000
	}
	for seed, name := range programNames {
		t.Run(name, func(t *testing.T) { require.Less(t, monkey(t, name, uint64(seed), inputs), int64(8<<20)) })
	}
}

// The Workbench's run is that of all the programs at once.
func BenchmarkMillionRandomInputs(b *testing.B) {
	for _, name := range programNames {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(monkey(b, name, 100, 1_000_000))/1024, "KB-grown")
			}
		})
	}
}
