package waltz

import (
	"fmt"
	"strconv"
)

// Pulses measure musical time. There are enough in a beat for the ornaments.
type Pulses int

// The lengths of the notes, and of a bar of 3/8.
const (
	Sixteenth Pulses = 12
	Eighth           = 2 * Sixteenth
	Quarter          = 2 * Eighth
	BarLength        = 3 * Eighth
)

// Tempo is a speed in eighth notes a minute.
type Tempo int

// The original print gives no tempo. The default is in the middle of what editions use.
const (
	DefaultTempo Tempo = 150
	MinTempo     Tempo = 30
	MaxTempo     Tempo = 400
)

// Check returns an error for a tempo outside MinTempo to MaxTempo.
func (t Tempo) Check() error {
	if t < MinTempo || t > MaxTempo {
		return fmt.Errorf("the tempo must be %d to %d eighth notes a minute, not %d", MinTempo, MaxTempo, t)
	}
	return nil
}

// A Pitch is a MIDI key number: middle C, C4, is 60.
type Pitch int

// The music has no flats, so each key has one spelling.
var (
	keyNames = [12]string{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}
	keySteps = [12]int{0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6}
)

// String returns a name such as "F#5".
func (p Pitch) String() string { return keyNames[p%12] + strconv.Itoa(int(p)/12-1) }

// Sharp reports whether the pitch is a black key.
func (p Pitch) Sharp() bool { return len(keyNames[p%12]) > 1 }

// Step returns how many lines and spaces the pitch is written above middle C.
func (p Pitch) Step() int { return (int(p)/12-5)*7 + keySteps[p%12] }

// neighbour returns the next note of C major upwards (+1) or downwards (-1).
func (p Pitch) neighbour(direction Pitch) Pitch {
	if (p + direction).Sharp() {
		return p + 2*direction
	}
	return p + direction
}

// A Hand plays one of the two staves.
type Hand int

// The left hand has the bass stave, and the right the treble.
const (
	Left Hand = iota
	Right
)

// An Ornament decorates a note.
type Ornament int

// The print has three trills and one turn.
const (
	Plain Ornament = iota
	Trill
	Turn
)

// A Note is one note head in a bar. No note crosses a bar line.
type Note struct {
	Pitch    Pitch
	Hand     Hand
	Onset    Pulses // from the start of the bar
	Length   Pulses
	Ornament Ornament
}

// Strokes returns the plain notes that a player strikes for n. Ornaments start
// on the beat and on the note above, as was the custom, run at six strokes to
// the eighth, and come to rest on the main note for the last sixteenth.
func (n Note) Strokes() []Note {
	const quick = Eighth / 6
	above, below := n.Pitch.neighbour(+1), n.Pitch.neighbour(-1)
	var figure []Pitch
	switch n.Ornament {
	case Plain:
		return []Note{n}
	case Trill:
		figure = []Pitch{above, n.Pitch}
	case Turn:
		figure = []Pitch{above, n.Pitch, below}
	}
	var strokes []Note
	rest := n.Onset + n.Length - Sixteenth
	for at := n.Onset; at < rest; at += quick {
		strokes = append(strokes, Note{Pitch: figure[len(strokes)%len(figure)], Hand: n.Hand, Onset: at, Length: quick})
	}
	return append(strokes, Note{Pitch: n.Pitch, Hand: n.Hand, Onset: rest, Length: Sixteenth})
}
