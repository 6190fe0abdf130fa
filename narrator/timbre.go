package narrator

import (
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/narrator/internal/speaker"
)

// A Timbre chooses between the narrator's two voices.
type Timbre int

// The timbres.
const (
	Amiga Timbre = iota // like the original: three formants, a buzz and abrupt edges
	Clear               // smoother, and easier to follow
)

// ParseTimbre returns the timbre called "amiga" or "clear", in either case.
func ParseTimbre(name string) (Timbre, error) {
	for _, t := range []Timbre{Amiga, Clear} {
		if strings.EqualFold(name, t.String()) {
			return t, nil
		}
	}
	return Amiga, fmt.Errorf("unknown voice %q: use amiga or clear", name)
}

// String returns the name that [ParseTimbre] takes.
func (t Timbre) String() string {
	switch t {
	case Amiga:
		return "amiga"
	case Clear:
		return "clear"
	}
	return fmt.Sprintf("Timbre(%d)", int(t))
}

func (t Timbre) speaker() *speaker.Speaker {
	if t == Clear {
		return &speaker.Clear
	}
	return &speaker.Amiga
}
