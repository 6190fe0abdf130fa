package narrator

// A Mouth is the opening between the lips, each way from 0 to [MaxMouth]. The
// zero value is the mouth at rest.
type Mouth struct{ Width, Height int }

// MaxMouth is the greatest width or height of a [Mouth].
const MaxMouth = 15

// Sync says what happens at an [Event]. Its bits may be combined.
type Sync uint8

// The bits of a Sync, as the device numbers them.
const (
	NewMouth Sync = 1 << iota
	WordStart
	SyllableStart
)

// An Event marks the start of a mouth shape, a word or a syllable.
type Event struct {
	Sample int64 // how many samples of the utterance come before it
	Sync   Sync
	Mouth  Mouth // the shape from here on
	Pos    int   // byte offset in the phonemes of the sound being made
}

// lipStep is how many samples the mouth takes for each step toward a shape.
const lipStep = 384

// toward returns m moved half way to goal, and at least one unit.
func (m Mouth) toward(goal Mouth) Mouth {
	return Mouth{goal.Width + (m.Width-goal.Width)/2, goal.Height + (m.Height-goal.Height)/2}
}

// sync returns the events at the start of p.
func (p *phone) sync() (s Sync) {
	if p.wordStart {
		s |= WordStart
	}
	if p.syllableStart {
		s |= SyllableStart
	}
	return s
}
