package waltz

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// score is the text of all the measures. A key to the notation is at its top.
//
//go:embed measures.txt
var score string

// A measure has its notes for the first time through and for the repeat.
type measure struct{ first, second []Note }

var measures = sync.OnceValue(func() []measure {
	all, err := parseScore(score)
	if err != nil {
		panic("waltz: measures.txt: " + err.Error()) // built in, and read by every test
	}
	return all
})

func notesOf(number int, repeat bool) []Note {
	m := measures()[number-1]
	if repeat {
		return slices.Clone(m.second)
	}
	return slices.Clone(m.first)
}

func parseScore(text string) ([]measure, error) {
	var all []measure
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		number, music, _ := strings.Cut(line, " ")
		if number != strconv.Itoa(len(all)+1) {
			return nil, fmt.Errorf("found %q where measure %d belongs", number, len(all)+1)
		}
		m, err := parseMeasure(music)
		if err != nil {
			return nil, fmt.Errorf("measure %s: %w", number, err)
		}
		all = append(all, m)
	}
	return all, nil
}

func parseMeasure(text string) (measure, error) {
	staves := strings.Split(text, "|")
	if len(staves) != 2 && len(staves) != 3 {
		return measure{}, fmt.Errorf("%q is not two hands", text)
	}
	right, err := parseHand(staves[0], Right)
	if err != nil {
		return measure{}, err
	}
	var endings [][]Note
	for _, stave := range staves[1:] {
		left, err := parseHand(stave, Left)
		if err != nil {
			return measure{}, err
		}
		both := slices.Concat(left, right)
		slices.SortStableFunc(both, func(a, b Note) int { return cmp.Compare(a.Onset, b.Onset) })
		endings = append(endings, both)
	}
	return measure{first: endings[0], second: endings[len(endings)-1]}, nil
}

func parseHand(text string, hand Hand) ([]Note, error) {
	beats := strings.Fields(text)
	if len(beats) != int(BarLength/Eighth) {
		return nil, fmt.Errorf("%q is not three beats", text)
	}
	var notes []Note
	for i, beat := range beats {
		onset := Pulses(i) * Eighth
		switch beat {
		case ".":
		case "_":
			if !hold(notes, onset) {
				return nil, fmt.Errorf("%q holds a beat that is no eighth note", text)
			}
		default:
			chords := strings.SplitN(beat, "-", 2)
			length := Eighth / Pulses(len(chords))
			for j, chord := range chords {
				for name := range strings.SplitSeq(chord, "+") {
					pitch, ornament, err := parseNote(name)
					if err != nil {
						return nil, err
					}
					notes = append(notes, Note{pitch, hand, onset + Pulses(j)*length, length, ornament})
				}
			}
		}
	}
	return notes, nil
}

// hold makes quarters of the eighths that end at a beat, if there are any.
func hold(notes []Note, beat Pulses) (held bool) {
	for i, n := range notes {
		if n.Length == Eighth && n.Onset+n.Length == beat {
			notes[i].Length, held = Quarter, true
		}
	}
	return held
}

func parseNote(text string) (Pitch, Ornament, error) {
	name, ornament := text, Plain
	if bare, ok := strings.CutSuffix(text, "(tr)"); ok {
		name, ornament = bare, Trill
	} else if bare, ok := strings.CutSuffix(text, "(turn)"); ok {
		name, ornament = bare, Turn
	}
	if last := len(name) - 1; last > 0 && name[last] >= '0' && name[last] <= '8' {
		if key := slices.Index(keyNames[:], name[:last]); key >= 0 {
			return Pitch(12*(int(name[last]-'0')+1) + key), ornament, nil
		}
	}
	return 0, Plain, fmt.Errorf("%q is not a note", text)
}
