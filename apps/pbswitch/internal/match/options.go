// Package match keeps P.B.Switch's games and rounds: who has which colour and
// whose move it is, the total score, and what ends a round. It draws nothing.
package match

import (
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
)

// Colour is the number of the pen that a side plays with, or Random.
type Colour int

// The two colours, and the option that leaves the choice to chance.
const (
	Random Colour = 0
	Color4 Colour = 4
	Color5 Colour = 5
)

// Colours are the choices of an option, and ColourWords their names in saved files.
var (
	Colours     = []Colour{Random, Color4, Color5}
	ColourWords = []string{"random", "color4", "color5"}
)

// Word returns the colour's name in saved files.
func (c Colour) Word() string { return ColourWords[slices.Index(Colours, c)] }

// Other returns the opposing colour.
func (c Colour) Other() Colour { return Color4 + Color5 - c }

// Side is a player, named as the computer sees them.
type Side int

// Me is the computer, or the friend who takes its place.
const (
	Nobody Side = iota
	You
	Me
)

func (s Side) String() string { return [...]string{"none", "you", "me"}[s] }

// Options are the play options, any change of which ends a round.
type Options struct {
	Human      bool // the opponent is a second player
	Level      othello.Level
	PlayColour Colour // yours
	FirstMove  Colour
}

// Opponent returns "computer" or "human".
func (o Options) Opponent() string {
	if o.Human {
		return "human"
	}
	return "computer"
}

// Eligible reports whether a round can reach the Champions Table.
func (o Options) Eligible() bool { return !o.Human && o.FirstMove == Random }

// Games returns how many games make a full round.
func (o Options) Games() int {
	if o.Level == othello.Strong {
		return 40
	}
	return 10
}

// onlySwapsTo reports whether a change is the one that keeps a round going:
// that of Play Colour, while First Move is fixed.
func (o Options) onlySwapsTo(next Options) bool {
	o.PlayColour = next.PlayColour
	return o == next && o.FirstMove != Random
}
