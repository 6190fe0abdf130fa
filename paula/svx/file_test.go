package svx_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

func u32(n int) string { return string(binary.BigEndian.AppendUint32(nil, uint32(n))) }

func chunk(id, data string) string { return id + u32(len(data)) + data + "\x00"[:len(data)%2] }

func form(chunks ...string) string { return chunk("FORM", "8SVX"+strings.Join(chunks, "")) }

func vhdr(oneShot, repeat int, octaves, compression byte) string {
	return chunk("VHDR", u32(oneShot)+u32(repeat)+u32(0)+"\x20\xab"+string([]byte{octaves, compression})+u32(svx.Unity))
}

var body = chunk("BODY", "\x01\x02\xfd")

func oneShot(samples ...int8) []svx.Track { return []svx.Track{{{OneShot: samples}}} }

var goodFiles = map[string]struct {
	file string
	want []svx.Track
}{
	"odd and unknown chunks": {form(chunk("JUNK", "x"), vhdr(3, 0, 1, 0), chunk("NAME", "odd"), body, chunk("MORE", "")), oneShot(1, 2, -3)},
	"header after the body":  {form(body, vhdr(3, 0, 1, 0)), oneShot(1, 2, -3)},
	"no last pad byte":       {strings.TrimSuffix(form(vhdr(3, 0, 1, 0), body), "\x00"), oneShot(1, 2, -3)},
	"FORM of no size":        {chunk("FORM", "") + "8SVX" + vhdr(3, 0, 1, 0) + body, oneShot(1, 2, -3)},
	"bytes after the end":    {form(vhdr(3, 0, 1, 0), body) + strings.Repeat("\x1a", 99), oneShot(1, 2, -3)},
	"no lengths":             {form(vhdr(0, 0, 0, 0), body), oneShot(1, 2, -3)},
	"lengths too long":       {form(vhdr(1, -1, 1, 0), body), []svx.Track{{{OneShot: []int8{1}, Repeat: []int8{2, -3}}}}},
	"a loop in the middle": {
		form(vhdr(1, 1, 1, 0), chunk("BODY", "\x01\x02\x03\x04")),
		[]svx.Track{{{OneShot: []int8{1}, Repeat: []int8{2}, Tail: []int8{3, 4}}}},
	},
	"octaves": {
		form(vhdr(1, 1, 2, 0), chunk("BODY", "\x01\x02\x03\x04\x05\x06")),
		[]svx.Track{{{OneShot: []int8{1}, Repeat: []int8{2}}, {OneShot: []int8{3, 4}, Repeat: []int8{5, 6}}}},
	},
	"Fibonacci": {form(vhdr(6, 0, 1, 1), chunk("BODY", "\x00\x78\x8f\x0c\x71")), oneShot(120, -115, 107, 112, 111, 90)},
	"Fibonacci stereo": {
		form(vhdr(2, 0, 1, 1), chunk("CHAN", u32(6)), chunk("BODY", "\x00\x0a\x99\x00\x14\x77")),
		slices.Concat(oneShot(11, 12), oneShot(19, 18)),
	},
}

var badFiles = map[string]string{
	"not an IFF 8SVX":                       chunk("FORM", "ILBM"),
	"no header":                             form(body),
	"no samples (BODY)":                     form(vhdr(3, 0, 1, 0)),
	"BODY is empty":                         form(vhdr(3, 0, 1, 1), chunk("BODY", "\x00\x00")),
	"has 3 bytes, and needs 20":             form(chunk("VHDR", "abc"), body),
	"CHAN chunk has 1 bytes":                form(chunk("CHAN", "a"), body),
	"compression 2 is unknown":              form(vhdr(3, 0, 1, 2), body),
	"promises 2 octaves":                    form(vhdr(3, 0, 2, 0), body),
	"promises 255 octaves":                  form(vhdr(-1, -1, 255, 0), body),
	`"NAME" chunk has 2 of 4294967295 byte`: form(vhdr(-1, 0, 1, 0), "NAME"+u32(-1)+"ab"),
}

func TestRead(t *testing.T) {
	for name, tc := range goodFiles {
		v, err := svx.Read(iotest.OneByteReader(strings.NewReader(tc.file)))
		require.NoError(t, err, name)
		assert.Equal(t, tc.want, v.Tracks, name)
		assert.Equal(t, 8363, v.Rate, name)
		assert.Zero(t, v.Missing, name)
	}
}

func TestAShortFileGivesWhatIsThere(t *testing.T) {
	six, stereo := chunk("BODY", "\x01\x02\x03\x04\x05\x06"), chunk("CHAN", u32(6))
	for name, tc := range map[string]struct {
		file string
		cut  int
		want []svx.Track
	}{
		"one-shot part":  {form(vhdr(6, 0, 1, 0), six), 1, oneShot(1, 2, 3, 4, 5)},
		"repeat part":    {form(vhdr(2, 4, 1, 0), six), 2, []svx.Track{{{OneShot: []int8{1, 2}, Repeat: []int8{3, 4}}}}},
		"right side":     {form(vhdr(3, 0, 1, 0), stereo, six), 2, slices.Concat(oneShot(1, 2, 3), oneShot(4, 0, 0))},
		"both sides":     {form(vhdr(3, 0, 1, 0), stereo, six), 4, slices.Concat(oneShot(1, 2), oneShot(0, 0))},
		"part of octave": {form(vhdr(2, 0, 2, 0), six), 1, []svx.Track{{{OneShot: []int8{1, 2}}, {OneShot: []int8{3, 4, 5, 0}}}}},
		"whole octave":   {form(vhdr(2, 0, 2, 0), six), 4, oneShot(1, 2)},
		"first octave":   {form(vhdr(2, 0, 2, 0), six), 5, oneShot(1)},
		"Fibonacci":      {form(vhdr(4, 0, 1, 1), chunk("BODY", "\x00\x0a\x99\x99")), 1, oneShot(11, 12)},
		"only the FORM":  {form(vhdr(3, 0, 1, 0), body, chunk("ANNO", "text")), 3, oneShot(1, 2, -3)},
	} {
		v, err := svx.Read(strings.NewReader(tc.file[:len(tc.file)-tc.cut]))
		require.NoError(t, err, name)
		assert.Equal(t, tc.want, v.Tracks, name)
		assert.Equal(t, int64(tc.cut), v.Missing, name)
	}

	v, err := svx.Read(strings.NewReader(form(vhdr(-1, -1, 24, 0), stereo, "BODY"+u32(-1)+"ab")))
	require.NoError(t, err)
	assert.Equal(t, slices.Concat(oneShot('a', 'b'), oneShot(0, 0)), v.Tracks, "no room is made for what is only claimed")
	assert.Equal(t, int64(1<<32-3), v.Missing)
}

func TestBadFilesNameTheirFaultAndAllocateLittle(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for want, file := range badFiles {
		_, err := svx.Read(strings.NewReader(file))
		require.ErrorContains(t, err, want)
	}
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(1<<20))

	_, err := svx.Read(strings.NewReader(""))
	require.ErrorIs(t, err, svx.ErrFormat)
	_, err = svx.Read(iotest.ErrReader(os.ErrPermission))
	require.ErrorIs(t, err, os.ErrPermission)
	_, err = svx.Read(io.MultiReader(strings.NewReader(form()), bytes.NewReader(make([]byte, svx.MaxSize))))
	require.ErrorContains(t, err, "limit of 32 MB")
}

func encode(t testing.TB, v *svx.Voice) []byte {
	var file bytes.Buffer
	require.NoError(t, svx.Write(&file, v))
	return file.Bytes()
}

func TestEverythingSurvivesARoundTrip(t *testing.T) {
	track := svx.Track{{OneShot: []int8{1}, Repeat: []int8{2, 4}}, {OneShot: []int8{7, 2}, Repeat: []int8{1, 0, -1, -9}}}
	for _, compression := range []svx.Compression{svx.Uncompressed, svx.Fibonacci} {
		for tracks, side := range map[int]svx.Side{1: svx.Right, 2: svx.AnySide, 4: svx.AnySide} {
			want := &svx.Voice{
				Tracks: slices.Repeat([]svx.Track{track}, tracks), Side: side, Compression: compression,
				Rate: 65535, SamplesPerCycle: 2, Volume: svx.Unity / 2,
				Name: "Flöte", Author: "A", Copyright: "© B", Annotations: []string{"one", "two"},
				Attack: []svx.Point{{Milliseconds: 5, Volume: svx.Unity}}, Release: []svx.Point{{Milliseconds: 90}},
			}
			got, err := svx.Read(bytes.NewReader(encode(t, want)))
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
	}
}

func TestWriteRefusesWhatIsNoVoice(t *testing.T) {
	for want, v := range map[string]*svx.Voice{
		"not 0":             {},
		"no samples":        mono(nil, nil),
		"not 96000":         {Tracks: oneShot(1), Rate: 96000},
		"compression 7":     {Tracks: oneShot(1), Compression: 7},
		"equally long":      {Tracks: slices.Concat(oneShot(1), oneShot(1, 2))},
		"tails":             {Tracks: append(oneShot(1), svx.Track{{OneShot: []int8{1}, Tail: []int8{2}}})},
		"number of octaves": {Tracks: append(oneShot(1), nil)},
	} {
		require.ErrorContains(t, svx.Write(io.Discard, v), want)
	}
}

func signed(raw string) (samples []int8) {
	for _, b := range []byte(raw) {
		samples = append(samples, int8(b))
	}
	return samples
}

func TestFilesWrittenBySox(t *testing.T) {
	for _, channels := range []string{"1", "2", "4"} {
		path := filepath.Join(t.TempDir(), "t.8svx")
		run(t, "sox", "-r", "11025", "-c", channels, "-n", path, "synth", "1001s", "sine", "440", "saw", "100", "sine", "50", "saw", "9", "gain", "-1")
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		v, err := svx.Read(bytes.NewReader(file))
		require.NoError(t, err)
		assert.Equal(t, 11025, v.Rate)
		require.Len(t, v.Tracks, int(channels[0]-'0'))
		for i, track := range v.Tracks {
			want := signed(run(t, "sox", "-D", path, "-t", "s8", "-", "remix", string(rune('1'+i))))
			require.Len(t, want, 1001)
			assert.Equal(t, svx.Track{{OneShot: want}}, track)
		}
	}
}

func TestAShortFileReadsAsSoxReadsIt(t *testing.T) {
	path, wave := filepath.Join(t.TempDir(), "t.8svx"), sine(600, 50)
	file := encode(t, mono(wave, nil))
	file = file[:len(file)-7]
	require.NoError(t, os.WriteFile(path, file, 0o600))
	v, err := svx.Read(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, oneShot(wave[:593]...), v.Tracks)
	bySox := signed(run(t, "sox", "-D", path, "-t", "s8", "-"))
	require.GreaterOrEqual(t, len(bySox), 512) // it drops a block that is not whole
	assert.Equal(t, bySox, v.Tracks[0][0].OneShot[:len(bySox)])
}

func TestOthersReadOurFiles(t *testing.T) {
	path, left, right := filepath.Join(t.TempDir(), "t.8svx"), sine(600, 50), sine(600, 17)
	v := &svx.Voice{Tracks: slices.Concat(oneShot(left...), oneShot(right...)), Rate: 8000, Name: "odd"}
	require.NoError(t, os.WriteFile(path, encode(t, v), 0o600))
	assert.Equal(t, right, signed(run(t, "sox", "-D", path, "-t", "s8", "-", "remix", "2")))

	v.Compression = svx.Fibonacci
	require.NoError(t, os.WriteFile(path, encode(t, v), 0o600))
	ours, err := svx.Read(bytes.NewReader(encode(t, v)))
	require.NoError(t, err)
	assert.InDeltaSlice(t, left, ours.Tracks[0][0].OneShot, 3)
	both := signed(run(t, "ffmpeg", "-v", "error", "-i", path, "-f", "s8", "-"))
	require.Len(t, both, 1200)
	for i, sample := range both {
		// Against the specification, ffmpeg takes a byte's low delta first, so the
		// two agree only after each whole byte.
		if i/2%2 == 1 {
			require.Equal(t, sample, ours.Tracks[i%2][0].OneShot[i/2], "sample %d", i)
		}
	}
}

// Whatever is read can be written, read again and given to the player.
func FuzzRead(f *testing.F) {
	for _, tc := range goodFiles {
		f.Add([]byte(tc.file))
		f.Add([]byte(tc.file[:len(tc.file)-2]))
	}
	for _, file := range badFiles {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		v, err := svx.Read(bytes.NewReader(file))
		if err != nil {
			return
		}
		v.Compression, v.Missing = svx.Uncompressed, 0
		again, err := svx.Read(bytes.NewReader(encode(t, v)))
		require.NoError(t, err)
		require.Equal(t, v, again)

		device := audio.New(paula.New(paula.PAL))
		if _, err := svx.Play(device, audio.Music, svx.Sound{Voice: v}); err != nil {
			require.ErrorContains(t, err, "give it a period")
		}
		device.Run(2000, nil)
	})
}
