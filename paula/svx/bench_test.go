package svx_test

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
	"github.com/lorraine/lorraine/paula/wav"
)

// These benchmarks take the path of `lorraine play`, from a voice through the
// audio device to frames, and follow the recipes that come with measure.go.

// childEnv makes the test binary render the speed recipe and exit, so that its
// CPU time is taken in the same way as the peer's.
const childEnv = "SVX_BENCH_SECONDS"

func TestMain(m *testing.M) {
	seconds, err := strconv.ParseFloat(os.Getenv(childEnv), 64)
	if err != nil {
		os.Exit(m.Run())
	}
	device := audio.New(paula.New(paula.PAL))
	if _, err := svx.Play(device, audio.Music, fourVoices()...); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	var frames []paula.Frame
	var pcm [2048]int16 // as xmp does, go all the way to 16 bits
	for float64(device.Chip().Now()) < seconds*float64(paula.PAL) {
		frames = device.Run(field, frames[:0])
		for i, f := range frames {
			pcm[2*i], pcm[2*i+1] = f.Int16()
		}
	}
	fmt.Println(pcm[0], pcm[1])
}

func square(n int) []int8 {
	wave := make([]int8, n)
	for i := range wave {
		wave[i] = int8(127 - 254*(2*i/n))
	}
	return wave
}

func fourVoices() []svx.Sound {
	saw := make([]int8, 32)
	for i := range saw {
		saw[i] = int8(-127 + 254*i/31)
	}
	return []svx.Sound{
		{Voice: mono(square(32), nil), Period: 124, Loop: true},
		{Voice: mono(saw, nil), Period: 155, Loop: true},
		{Voice: mono(square(32), nil), Period: 186, Loop: true},
		{Voice: mono(saw, nil), Period: 248, Loop: true},
	}
}

func buildMeasure(b *testing.B) string {
	source := filepath.Join(cmp.Or(os.Getenv("LORRAINE_SHARED"), "../../../shared"), "paula", "measure.go")
	program := filepath.Join(b.TempDir(), "measure")
	run(b, "go", "build", "-o", program, source)
	return program
}

// numbers returns what the pattern's group matches in the text.
func numbers(b *testing.B, pattern, text string) (found []float64) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		x, err := strconv.ParseFloat(match[1], 64)
		require.NoError(b, err)
		found = append(found, x)
	}
	require.NotEmpty(b, found, text)
	return found
}

// A renderer writes eight seconds of a looped square to a WAV file.
type renderer func(b *testing.B, measure, path, setting string, period, length int)

func renderOurs(b *testing.B, _, path, setting string, period, length int) {
	model, err := paula.ParseModel(strings.TrimSuffix(setting, "led"))
	require.NoError(b, err)
	chip := paula.New(paula.PAL)
	output := paula.DefaultOutput()
	output.Model = model
	chip.SetOutput(output)
	chip.SetLED(strings.HasSuffix(setting, "led"))
	device := audio.New(chip)
	_, err = svx.Play(device, audio.Music, svx.Sound{Voice: mono(square(length), nil), Period: period, Loop: true})
	require.NoError(b, err)

	file, err := os.Create(path)
	require.NoError(b, err)
	w, err := wav.NewWriter(file, wav.Float32)
	require.NoError(b, err)
	require.NoError(b, w.Write(device.Run(8*int(paula.PAL), nil)))
	require.NoError(b, w.Close())
	require.NoError(b, file.Close())
}

func writeModule(b *testing.B, measure, setting string, period, length int) string {
	module := filepath.Join(b.TempDir(), "t.mod")
	args := []string{"mod", module, strconv.Itoa(period), strconv.Itoa(length), "1", "8"}
	if strings.HasSuffix(setting, "led") {
		args = append(args, "led")
	}
	run(b, measure, args...)
	return module
}

var xmpFlags = strings.Fields("--norc --nocmd -q -A -e protracker -f 48000 -b 16 -p 100 -P 100")

func renderXMP(b *testing.B, measure, path, setting string, period, length int) {
	run(b, "xmp", append(xmpFlags, "-o", path, writeModule(b, measure, setting, period, length))...)
}

func renderOpenMPT(b *testing.B, measure, path, setting string, period, length int) {
	flags := strings.Fields(`--batch -q --samplerate 48000 --channels 2 --float --stereo 200 --dither 0 --force
		--ctl render.resampler.emulate_amiga=1 --ctl render.resampler.emulate_amiga_type=` + strings.TrimSuffix(setting, "led"))
	run(b, "openmpt123", append(flags, "-o", path, writeModule(b, measure, setting, period, length))...)
}

func BenchmarkFidelity(b *testing.B) {
	measure, settings := buildMeasure(b), []string{"a500", "a500led", "a1200", "a1200led"}
	for _, player := range []struct {
		name     string
		render   renderer
		settings []string
	}{
		{"lorraine", renderOurs, settings},
		{"openmpt123", renderOpenMPT, settings},
		{"xmp", renderXMP, settings[:2]}, // it has no A1200
	} {
		for _, setting := range player.settings {
			b.Run(player.name+"/"+setting, func(b *testing.B) {
				path := filepath.Join(b.TempDir(), "t.wav")
				var alias, worst float64
				for b.Loop() {
					player.render(b, measure, path, setting, 124, 8)
					alias = numbers(b, `non-harmonic (\S+) dB`, run(b, measure, "alias", path, "3575.499"))[0]
					player.render(b, measure, path, setting, 254, 128)
					for _, e := range numbers(b, `(\S+) dB to`, run(b, measure, "response", path, "109.095", setting)) {
						worst = max(worst, math.Abs(e))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(alias, "alias-dB")
				b.ReportMetric(worst, "filter-error-dB")
			})
		}
	}
}

func BenchmarkSpeedBesideXMP(b *testing.B) {
	module := filepath.Join(b.TempDir(), "t.mod")
	seconds := numbers(b, `: (\S+) s,`, run(b, buildMeasure(b), "mod", module, "124", "32", "4", "240"))[0]
	self, err := os.Executable()
	require.NoError(b, err)
	cpuTime := func(cmd *exec.Cmd) time.Duration {
		output, err := cmd.CombinedOutput()
		require.NoError(b, err, "%s: %s", cmd, output)
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	var ours, theirs time.Duration
	for b.Loop() {
		child := exec.Command(self)
		child.Env = append(os.Environ(), fmt.Sprintf("%s=%g", childEnv, seconds))
		ours += cpuTime(child)
		theirs += cpuTime(exec.Command("xmp", append(xmpFlags, "-d", "null", module)...))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds*float64(b.N)/ours.Seconds(), "x-real-time")
	b.ReportMetric(seconds*float64(b.N)/theirs.Seconds(), "xmp-x-real-time")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-xmp")
}

// BenchmarkField times one video field, which lasts 20 ms.
func BenchmarkField(b *testing.B) {
	for _, load := range []struct {
		name   string
		sounds []svx.Sound
	}{{"idle", nil}, {"four-voices", fourVoices()}} {
		b.Run(load.name, func(b *testing.B) {
			device := audio.New(paula.New(paula.PAL))
			_, err := svx.Play(device, audio.Music, load.sounds...)
			require.NoError(b, err)
			frames := device.Run(2*field, nil)
			b.ReportAllocs()
			for b.Loop() {
				frames = device.Run(field, frames[:0])
			}
		})
	}
}
