package waltz

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
)

const (
	ticksPerPulse = 10 // which makes the usual 480 to the quarter

	noteOff       = 0x80
	noteOn        = 0x90
	programChange = 0xC0
	meta          = 0xFF

	metaText          = 0x01
	metaName          = 0x03
	metaMarker        = 0x06
	metaEnd           = 0x2F
	metaTempo         = 0x51
	metaTimeSignature = 0x58
	metaKeySignature  = 0x59

	grandPiano = 0
)

// MIDI returns one pass as a standard MIDI file of format 1. The first track has
// the tempo, the time signature and a marker for each bar, and each hand has a
// track and a channel after it. Every written note is there, an ornament as its
// main note.
func (w Waltz) MIDI(tempo Tempo) ([]byte, error) { return w.LabelledMIDI(tempo, "") }

// LabelledMIDI is MIDI with a text, unless that is empty, after the first track's name.
func (w Waltz) LabelledMIDI(tempo Tempo, label string) ([]byte, error) {
	if err := tempo.Check(); err != nil {
		return nil, err
	}
	file := appendChunk(nil, "MThd", []byte{0, 1, 0, 3, byte(Quarter * ticksPerPulse >> 8), byte(Quarter * ticksPerPulse & 0xFF)})
	for _, t := range []track{
		w.conductorTrack(tempo, label),
		w.handTrack(Right, "Right hand", 0, 84),
		w.handTrack(Left, "Left hand", 1, 68),
	} {
		file = appendChunk(file, "MTrk", t.bytes())
	}
	return file, nil
}

func (w Waltz) conductorTrack(tempo Tempo, label string) track {
	quarter := (120_000_000 + int(tempo)/2) / int(tempo) // in microseconds
	var t track
	t.meta(0, metaName, []byte("Musical Dice Game")...)
	if label != "" {
		t.meta(0, metaText, []byte(label)...)
	}
	t.meta(0, metaTimeSignature, 3, 3, 12, 8) // 3/2³, with a click to each eighth
	t.meta(0, metaKeySignature, 0, 0)         // C major
	t.meta(0, metaTempo, byte(quarter>>16), byte(quarter>>8), byte(quarter))
	for place := range Places {
		bar := w.Bar(place)
		t.meta(Pulses(place)*BarLength, metaMarker, fmt.Appendf(nil, "Bar %d: measure %d", bar.Number, bar.Measure)...)
	}
	return t
}

func (w Waltz) handTrack(hand Hand, name string, channel, velocity byte) track {
	var t track
	t.meta(0, metaName, []byte(name)...)
	t.add(0, programChange|channel, grandPiano)
	for place := range Places {
		for _, n := range w.Bar(place).Notes {
			if at := Pulses(place)*BarLength + n.Onset; n.Hand == hand {
				t.add(at, noteOn|channel, byte(n.Pitch), velocity)
				t.add(at+n.Length, noteOff|channel, byte(n.Pitch), 64)
			}
		}
	}
	return t
}

// A track collects events in any order of time. Those at one time keep their
// order, so a key is released before it is struck again.
type track []event

type event struct {
	at      Pulses
	message []byte
}

func (t *track) add(at Pulses, message ...byte) { *t = append(*t, event{at, message}) }

func (t *track) meta(at Pulses, kind byte, data ...byte) {
	t.add(at, append(appendVarLen([]byte{meta, kind}, len(data)), data...)...)
}

func (t track) bytes() []byte {
	t.meta(Places*BarLength, metaEnd)
	slices.SortStableFunc(t, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	var data []byte
	var now Pulses
	for _, e := range t {
		data = append(appendVarLen(data, int(e.at-now)*ticksPerPulse), e.message...)
		now = e.at
	}
	return data
}

// appendVarLen writes n seven bits at a time, highest first, with the top bit
// set in all bytes but the last.
func appendVarLen(b []byte, n int) []byte {
	for shift := 21; shift > 0; shift -= 7 {
		if n>>shift != 0 {
			b = append(b, byte(n>>shift)|0x80)
		}
	}
	return append(b, byte(n)&0x7F)
}

func appendChunk(file []byte, id string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(append(file, id...), uint32(len(data)))
	return append(file, data...)
}
