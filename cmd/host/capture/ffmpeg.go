package capture

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/paula"
)

// ffmpegEncoder feeds ffmpeg an uncompressed AVI. With picture and sound in one stream
// they stay in sync, and one pipe cannot deadlock as two could.
type ffmpegEncoder struct {
	name    string
	process *exec.Cmd
	in      io.WriteCloser
	stderr  bytes.Buffer
	picture []byte // the last frame, as a chunk
	samples []byte
}

func startFFmpeg(name, path string, format format, label Label) (*ffmpegEncoder, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, fmt.Errorf("%s needs ffmpeg, which is missing; install it, or film to a .gif", name)
	}
	options, err := codecs(program, name)
	if err != nil {
		return nil, err
	}
	scale := "2*iw:2*ih:flags=neighbor" // doubled, so that halving the colour resolution loses nothing
	if format.crt {
		scale = "iw:ih:flags=area" // averaged, or the shadow mask would tint the picture
	}
	f := &ffmpegEncoder{name: name}
	f.process = exec.Command(program, slices.Concat(
		[]string{"-loglevel", "error", "-y", "-f", "avi", "-i", "pipe:0", "-vf",
			"scale=" + scale + "+accurate_rnd+full_chroma_inp:out_color_matrix=bt709:out_range=tv,format=yuv420p," +
				// The colours are the monitor's own, so a player must not convert them.
				"setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv," +
				fmt.Sprintf("setsar=%d/%d", format.aspect.X, format.aspect.Y),
			"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv"},
		options,
		[]string{"-metadata", "title=" + label.Title, "-metadata", "artist=" + label.Author, "-metadata", "comment=" + label.String()},
		[]string{"file:" + path}, // the prefix keeps any name from being an option or a protocol
	)...)
	f.process.Stderr = &f.stderr
	newProcessGroup(f.process)
	f.in, err = f.process.StdinPipe()
	if err == nil {
		err = f.process.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start ffmpeg: %w", err)
	}
	return f, f.send(aviHeader(format))
}

func longs(numbers ...int) []byte {
	var data []byte
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	return data
}

func riffChunk(id string, parts ...[]byte) []byte {
	data := slices.Concat(parts...)
	return slices.Concat([]byte(id), longs(len(data)), data)
}

func aviHeader(f format) []byte {
	const interleaved, unknownSize, frameBytes = 0x100, -1, 4
	size, timing := f.size, apps.TimingOf(f.standard)
	stream := func(kind string, ticks, rate, sampleSize int, format []byte) []byte {
		return riffChunk("LIST", []byte("strl"),
			riffChunk("strh", []byte(kind), longs(0, 0, 0, 0, ticks, rate, 0, 0, 0, 0, sampleSize, 0, 0)),
			riffChunk("strf", format))
	}
	// A negative height puts the top row first.
	picture := slices.Concat(longs(40, size.X, -size.Y), words(nil, 1, 24), longs(0, 0, 0, 0, 0, 0))
	sound := slices.Concat(words(nil, 1, 2), longs(paula.FrameRate, paula.FrameRate*frameBytes), words(nil, frameBytes, 16))
	return slices.Concat([]byte("RIFF"), longs(unknownSize), []byte("AVI "),
		riffChunk("LIST", []byte("hdrl"),
			riffChunk("avih", longs(int(timing.Duration(1).Microseconds()), 0, 0, interleaved, 0, 0, 2, 0, size.X, size.Y, 0, 0, 0, 0)),
			stream("vids", timing.FrameTicks, 2*int(timing.Clock), 0, picture),
			stream("auds", 1, paula.FrameRate, frameBytes, sound)),
		[]byte("LIST"), longs(unknownSize), []byte("movi"))
}

func (f *ffmpegEncoder) field(frame frame, changed bool, sound []paula.Frame) error {
	if changed {
		f.picture = append(append(f.picture[:0], "00db"...), longs(3*len(frame.dots))...)
		for _, c := range frame.dots {
			f.picture = append(f.picture, c.B, c.G, c.R)
		}
	}
	f.samples = append(append(f.samples[:0], "01wb"...), longs(4*len(sound))...)
	for _, s := range sound {
		left, right := s.Int16()
		f.samples = words(f.samples, int(left), int(right))
	}
	if err := f.send(f.picture); err != nil {
		return err
	}
	return f.send(f.samples)
}

// send writes to ffmpeg. If ffmpeg has stopped reading, it returns ffmpeg's own error.
func (f *ffmpegEncoder) send(data []byte) error {
	if _, err := f.in.Write(data); err != nil {
		return cmp.Or(f.finish(), fmt.Errorf("ffmpeg stopped before the end of %s", f.name))
	}
	return nil
}

func (f *ffmpegEncoder) finish() error {
	if err := cmp.Or(f.in.Close(), f.process.Wait()); err != nil {
		message, _, _ := strings.Cut(f.stderr.String(), "\n")
		if _, plain, found := strings.Cut(message, "] "); found && message[0] == '[' { // as in [mp4 @ 0x55fb0063f180]
			message = plain
		}
		message = strings.ReplaceAll(message, f.process.Args[len(f.process.Args)-1], f.name)
		return fmt.Errorf("ffmpeg cannot write %s: %s", f.name, cmp.Or(message, err.Error()))
	}
	return nil
}

func (f *ffmpegEncoder) abort() {
	if f.process.ProcessState == nil {
		// ffmpeg may have exited already, and its film is not wanted either way.
		_ = f.process.Process.Kill()
		_ = f.process.Wait()
	}
}
