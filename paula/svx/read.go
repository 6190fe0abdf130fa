package svx

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/charmap"
)

// ErrFormat is the error for input that is not 8SVX at all.
var ErrFormat = errors.New("not an IFF 8SVX file")

var errTooLarge = fmt.Errorf("8SVX file is larger than the limit of %d MB", MaxSize>>20)

// Read reads an 8SVX file, skipping unknown chunks. It forgives what real
// writers get wrong: the size of the FORM, a missing last pad byte, bytes after
// the end, and the lengths in the header of a sound with one octave. Of a BODY
// that is cut short it returns what is there, and sets [Voice.Missing].
func Read(r io.Reader) (*Voice, error) {
	var form [12]byte
	if _, err := io.ReadFull(r, form[:]); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, ErrFormat
	} else if err != nil {
		return nil, fmt.Errorf("reading 8SVX: %w", err)
	}
	if string(form[:4]) != "FORM" || string(form[8:]) != "8SVX" {
		return nil, ErrFormat
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxSize))
	if err != nil {
		return nil, fmt.Errorf("reading 8SVX: %w", err)
	}
	if len(form)+len(data) > MaxSize {
		return nil, errTooLarge
	}
	p := parser{tracks: 1}
	if err := p.chunks(data, int64(binary.BigEndian.Uint32(form[4:]))-4); err != nil {
		return nil, err
	}
	return p.finish()
}

type parser struct {
	voice  Voice
	header *header
	tracks int
	body   []byte // nil until found
	lost   int64  // bytes that the body lacks
}

// chunks reads the chunks of a FORM that claims to hold so many bytes of them.
func (p *parser) chunks(data []byte, claimed int64) error {
	if have := int64(len(data)); claimed > have+have%2 { // a missing last pad byte does not count
		p.voice.Missing = claimed - have
	}
	for len(data) >= 8 && (claimed > 0 || p.body == nil) {
		id, size := string(data[:4]), int64(binary.BigEndian.Uint32(data[4:]))
		data = data[8:]
		if size > int64(len(data)) {
			if p.body != nil {
				break // the sound is whole
			}
			if id != "BODY" {
				return fmt.Errorf("8SVX file is cut short: its %+q chunk has %d of %d bytes", id, len(data), size)
			}
			p.lost, size = size-int64(len(data)), int64(len(data))
		}
		if err := p.chunk(id, data[:size]); err != nil {
			return err
		}
		size += size % 2
		data, claimed = data[min(size, int64(len(data))):], claimed-8-size
	}
	return nil
}

func (p *parser) chunk(id string, data []byte) error {
	v := &p.voice
	switch id {
	case "VHDR":
		p.header = new(header)
		if _, err := binary.Decode(data, binary.BigEndian, p.header); err != nil {
			return fmt.Errorf("8SVX header (VHDR) has %d bytes, and needs 20", len(data))
		}
	case "CHAN":
		if len(data) < 4 {
			return fmt.Errorf("8SVX CHAN chunk has %d bytes, and needs 4", len(data))
		}
		p.tracks, v.Side = 1, AnySide
		switch c := binary.BigEndian.Uint32(data); c {
		case uint32(Left), uint32(Right):
			v.Side = Side(c)
		case chanStereo:
			p.tracks = 2
		case chanQuad:
			p.tracks = 4
		}
	case "BODY":
		p.body = data
	case "NAME":
		v.Name = text(data)
	case "AUTH":
		v.Author = text(data)
	case "(c) ":
		v.Copyright = text(data)
	case "ANNO":
		v.Annotations = append(v.Annotations, text(data))
	case "ATAK":
		v.Attack = envelope(data)
	case "RLSE":
		v.Release = envelope(data)
	}
	return nil
}

func text(latin1 []byte) string {
	var utf8 bytes.Buffer
	for _, b := range bytes.TrimRight(latin1, "\x00") {
		utf8.WriteRune(charmap.ISO8859_1.DecodeByte(b))
	}
	return utf8.String()
}

func envelope(data []byte) (points []Point) {
	for ; len(data) >= pointSize; data = data[pointSize:] {
		points = append(points, Point{binary.BigEndian.Uint16(data), binary.BigEndian.Uint32(data[2:])})
	}
	return points
}

func (p *parser) finish() (*Voice, error) {
	v, h := p.voice, p.header
	switch {
	case h == nil:
		return nil, errors.New("8SVX file has no header (VHDR)")
	case p.body == nil:
		return nil, errors.New("8SVX file has no samples (BODY)")
	case Compression(h.Compression) > Fibonacci:
		return nil, fmt.Errorf("8SVX compression %d is unknown: only none and Fibonacci are supported", h.Compression)
	}
	v.Rate, v.Volume, v.Compression = int(h.Rate), h.Volume, Compression(h.Compression)
	if h.SamplesPerCycle <= MaxSize {
		v.SamplesPerCycle = int(h.SamplesPerCycle)
	}
	v.Missing = max(v.Missing, p.lost)
	for _, samples := range p.samples(v.Compression) {
		track, err := h.divide(samples, p.lost > 0)
		if err != nil {
			return nil, err
		}
		v.Tracks = append(v.Tracks, track)
	}
	return &v, nil
}

// samples returns each track's samples. The tracks lie one after another, so a
// short body lacks the end of the last ones; silence makes them as long as the first.
func (p *parser) samples(c Compression) [][]int8 {
	size := (int64(len(p.body)) + p.lost) / int64(p.tracks)
	tracks, rest := make([][]int8, p.tracks), p.body
	for i := range tracks {
		n := min(size, int64(len(rest)))
		tracks[i], rest = decode(rest[:n], c), rest[n:]
		tracks[i] = pad(tracks[i], int64(len(tracks[0])))
	}
	return tracks
}

// pad adds silence to samples that are fewer than n.
func pad(samples []int8, n int64) []int8 {
	return append(samples, make([]int8, max(0, n-int64(len(samples))))...)
}

func decode(data []byte, c Compression) []int8 {
	if c == Fibonacci {
		return decompress(data)
	}
	samples := make([]int8, len(data))
	for i, b := range data {
		samples[i] = int8(b)
	}
	return samples
}

// divide cuts a track's samples into octaves and their parts. Of a short
// track it keeps the octaves that have begun, and ends the last in silence.
func (h *header) divide(samples []int8, short bool) (Track, error) {
	have, oneShot, repeat := int64(len(samples)), int64(h.OneShot), int64(h.Repeat)
	octaves := max(1, int(h.Octaves))
	total := func(octaves int) int64 { return (oneShot + repeat) * (1<<octaves - 1) }
	for short && octaves > 1 && octaves <= maxOctaves && total(octaves-1) >= have {
		octaves--
	}
	switch {
	case have == 0:
		return nil, errors.New("8SVX file has no samples: its BODY is empty")
	case oneShot+repeat == 0:
		oneShot, octaves = have, 1
	case octaves == 1:
		oneShot = min(oneShot, have)
		repeat = min(repeat, have-oneShot)
	case octaves > maxOctaves || total(octaves) > have && !short:
		return nil, fmt.Errorf("8SVX header promises %d octaves from %d samples up, but there are only %d samples",
			octaves, oneShot+repeat, have)
	}
	samples = pad(samples, total(octaves))
	take := func(n int64) (part []int8) {
		if n > 0 {
			part, samples = samples[:n:n], samples[n:]
		}
		return part
	}
	track := make(Track, octaves)
	for i := range track {
		track[i] = Octave{OneShot: take(oneShot << i), Repeat: take(repeat << i)}
	}
	if octaves == 1 && repeat > 0 && len(samples) > 1 { // a single extra sample is only padding
		track[0].Tail = samples
	}
	return track, nil
}
