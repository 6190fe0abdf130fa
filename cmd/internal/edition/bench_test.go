//go:build unix

package edition

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkFieldOfSound times the first 30 s of music and of speech in each
// edition's module, with no pictures.
func BenchmarkFieldOfSound(b *testing.B) {
	const fields = 1500
	all, err := All()
	require.NoError(b, err)
	text := strings.Repeat("The quick brown fox jumps over the lazy dog. ", 20)
	for _, e := range all {
		for _, setup := range []machine.Setup{{Program: "dice"}, {Program: "say", Options: map[string]string{"text": text}}} {
			for _, deaf := range []bool{false, true} {
				b.Run(fmt.Sprintf("edition %d/%s/deaf=%v", e.Number, setup.Program, deaf), func(b *testing.B) {
					var spent time.Duration
					for b.Loop() {
						m, err := e.Boot(b.Context(), setup, saved.RAMDisk{}, func() {})
						require.NoError(b, err)
						m.Step(machine.Input{Events: []input.Event{{Kind: input.KeyDown, Key: input.KeyFor('p'), Char: 'p'}}})
						m.Step(machine.Input{Events: []input.Event{{Kind: input.KeyUp, Key: input.KeyFor('p')}}})
						began := cpuTime(b)
						for range fields {
							m.Step(machine.Input{Deaf: deaf})
						}
						spent += cpuTime(b) - began
						require.False(b, m.Status().Quiet)
						m.Close()
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(spent.Microseconds())/float64(b.N*fields), "cpu-µs/field")
				})
			}
		}
	}
}
