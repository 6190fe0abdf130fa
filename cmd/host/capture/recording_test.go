package capture_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/capture"
)

// The fuzzer itself reports an input that takes ten seconds. What is allocated
// stands for both the memory and the time of the others.
func FuzzReadRecordingCostsLittle(f *testing.F) {
	m := apps.New(apps.Config{}, apps.Program{Name: "diary", Main: func(*apps.Process) error { return nil }})
	defer m.Close()
	f.Add("Lorraine Recording 2\nedition 2\nprogram diary\n", "1 keydown 20 61\n", uint16(3), []byte{})
	f.Add("Lorraine Recording 1\nprogram diary\nrelease", " a", uint16(60_000), []byte("zTXt"))
	f.Add("Lorraine Recording 1\nprogram diary\n", "file a %41\n", uint16(9000), []byte{0xFF})
	f.Fuzz(func(t *testing.T, head, line string, repeats uint16, damage []byte) {
		text := head + strings.Repeat(line[:min(len(line), 64)], int(repeats))
		var file bytes.Buffer
		require.NoError(t, capture.WritePNG(&file, m.Picture(), capture.View{}, capture.Caption{}, strings.NewReader(text)))
		damaged := bytes.Clone(file.Bytes())
		copy(damaged[int(repeats)%len(damaged):], damage)

		for _, data := range [][]byte{[]byte(text), file.Bytes(), damaged} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			if _, shot, err := capture.ReadRecording(data, true); err == nil && shot != nil {
				_ = shot.Compare(m.Picture()) // either answer will do
			}
			runtime.ReadMemStats(&after)
			require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<20+64*len(text)))
		}
	})
}
