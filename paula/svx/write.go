package svx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/text/encoding/charmap"
)

// Write writes the voice as an 8SVX file. Text is stored as Latin-1, with a
// question mark for any other character.
func Write(w io.Writer, v *Voice) error {
	if err := v.check(); err != nil {
		return err
	}
	first := v.Tracks[0][0]
	vhdr, err := binary.Append(nil, binary.BigEndian, header{
		OneShot: uint32(len(first.OneShot)), Repeat: uint32(len(first.Repeat)),
		SamplesPerCycle: uint32(v.SamplesPerCycle), Rate: uint16(v.Rate),
		Octaves: uint8(len(v.Tracks[0])), Compression: uint8(v.Compression), Volume: v.Volume,
	})
	if err != nil {
		return fmt.Errorf("writing 8SVX: %w", err)
	}

	f := file("FORM....8SVX")
	f.add("VHDR", vhdr)
	f.addIfAny("NAME", latin1(v.Name))
	f.addIfAny("(c) ", latin1(v.Copyright))
	f.addIfAny("AUTH", latin1(v.Author))
	for _, a := range v.Annotations {
		f.add("ANNO", latin1(a))
	}
	f.addIfAny("ATAK", packEnvelope(v.Attack))
	f.addIfAny("RLSE", packEnvelope(v.Release))
	if c := [...]Side{1: v.Side, 2: chanStereo, 4: chanQuad}[len(v.Tracks)]; c != AnySide {
		f.add("CHAN", binary.BigEndian.AppendUint32(nil, uint32(c)))
	}
	f.add("BODY", v.body())
	if len(f) > MaxSize {
		return errTooLarge
	}
	binary.BigEndian.PutUint32(f[4:], uint32(len(f)-8))
	if _, err := w.Write(f); err != nil {
		return fmt.Errorf("writing 8SVX: %w", err)
	}
	return nil
}

// check reports what keeps the voice from being a file.
func (v *Voice) check() error {
	switch n := len(v.Tracks); {
	case n != 1 && n != 2 && n != 4:
		return fmt.Errorf("an 8SVX voice has 1, 2 or 4 tracks, not %d", n)
	case len(v.Tracks[0]) == 0 || len(v.Tracks[0][0].OneShot)+len(v.Tracks[0][0].Repeat) == 0:
		return errors.New("the 8SVX voice has no samples")
	case v.Rate < 0 || v.Rate > math.MaxUint16:
		return fmt.Errorf("an 8SVX rate is at most %d, not %d", math.MaxUint16, v.Rate)
	case v.Compression != Uncompressed && v.Compression != Fibonacci:
		return fmt.Errorf("8SVX compression %d is unknown", v.Compression)
	}
	first := v.Tracks[0][0]
	for _, track := range v.Tracks {
		if len(track) != len(v.Tracks[0]) {
			return errors.New("the tracks of an 8SVX voice must have the same number of octaves")
		}
		for i, o := range track {
			if len(o.OneShot) != len(first.OneShot)<<i || len(o.Repeat) != len(first.Repeat)<<i {
				return errors.New("the tracks of an 8SVX voice must be equally long, and each octave twice the one before")
			}
			if len(o.Tail) != len(first.Tail) || len(o.Tail) > 0 && len(track) > 1 {
				return errors.New("the tails of an 8SVX voice must be equally long, and it must have one octave")
			}
		}
	}
	return nil
}

func (v *Voice) body() (body []byte) {
	for _, track := range v.Tracks {
		var samples []int8
		for _, o := range track {
			samples = slices.Concat(samples, o.OneShot, o.Repeat, o.Tail)
		}
		if v.Compression == Fibonacci {
			body = compress(body, samples)
			continue
		}
		body = slices.Grow(body, len(samples))
		for _, s := range samples {
			body = append(body, byte(s))
		}
	}
	return body
}

type file []byte

func (f *file) add(id string, data []byte) {
	*f = binary.BigEndian.AppendUint32(append(*f, id...), uint32(len(data)))
	*f = append(*f, data...)
	if len(data)%2 != 0 {
		*f = append(*f, 0)
	}
}

func (f *file) addIfAny(id string, data []byte) {
	if len(data) > 0 {
		f.add(id, data)
	}
}

func latin1(s string) (data []byte) {
	for _, r := range s {
		b, ok := charmap.ISO8859_1.EncodeRune(r)
		if !ok {
			b = '?'
		}
		data = append(data, b)
	}
	return data
}

func packEnvelope(points []Point) (data []byte) {
	for _, p := range points {
		data = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint16(data, p.Milliseconds), p.Volume)
	}
	return data
}
