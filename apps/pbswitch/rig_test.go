package pbswitch_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/pbswitch"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
)

const (
	champFile  = "PBSwitchChamp.tbl"
	colourFile = "PBSwitchColor.def"
	setupFile  = "PBSwitchSetup.def"
	roundFile  = "PBSwitchRound.sav"

	// shortest is a whole game, which the first player wins by 13 to none.
	shortest = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
	// youFirst and youSecond start a game in which Color4 moves first.
	youFirst  = "key f5 f2 n"
	youSecond = "key f5 f3 n"
)

// state is the program's entry in a dump.
type state struct {
	Board, Turn, Requester, Said, Message, Transcript string
	Colour, Level, Games, Total, Waiting              int
	Eligible                                          bool
}

func (s state) count(letter string) int { return strings.Count(s.Board, letter) }

func (s state) margin() int { return s.count("Y") - s.count("M") }

// A rig is a user at the program, who knows only what a script can find out.
type rig struct {
	*hosttest.Rig
	t *testing.T
}

func start(t *testing.T) rig { return startOn(t, saved.RAMDisk{}) }

func startOn(t *testing.T, disk saved.Disk) rig {
	return startWith(t, apps.Config{Seed: 1, Disk: disk})
}

func startWith(t *testing.T, config apps.Config) rig {
	return rig{hosttest.Start(t, config, pbswitch.Program()), t}
}

func (r rig) state() state { return hosttest.State[state](r.Rig, "pbswitch") }

// do plays the lines of a script, waits for the program and returns its state.
func (r rig) do(lines ...string) state {
	r.t.Helper()
	r.Run(append(lines, "wait idle")...)
	return r.state()
}

func (r rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.Run(fmt.Sprintf("expect %q", text))
	}
}

func (r rig) shows(text string) bool { return r.Try(fmt.Sprintf("expect %q", text)) == nil }

// clicks clicks on squares, without waiting between them.
func (r rig) clicks(squares string) state {
	r.t.Helper()
	for sq := range strings.FieldsSeq(squares) {
		r.Run("click " + sq)
	}
	return r.do()
}

// position returns the board with the side to move as Black.
func (r rig) position() othello.Position {
	s, mover := r.state(), 'Y'
	if s.Turn == "me" {
		mover = 'M'
	}
	var black, white othello.Set
	for i, letter := range s.Board {
		if letter == mover {
			black |= 1 << i
		} else if letter != '-' {
			white |= 1 << i
		}
	}
	p, err := othello.NewPosition(black, white, othello.Black)
	require.NoError(r.t, err)
	return p
}

// move makes one move as a level of the computer would.
func (r rig) move(like othello.Level) state {
	return r.clicks(othello.Choose(r.position(), like, 7).String())
}

// playGame starts a game and plays it out.
func (r rig) playGame(like othello.Level) state {
	s := r.do("key n")
	for s.Turn != "none" {
		s = r.move(like)
	}
	return s
}

// getAhead plays games until the total is above 0.
func (r rig) getAhead() state {
	for {
		s := r.playGame(othello.Average)
		require.Less(r.t, s.Games, 10, "the round was lost")
		if s.Total > 0 {
			return s
		}
	}
}

// beginRound gets an eligible round under way.
func (r rig) beginRound() state {
	r.do("key n")
	return r.move(othello.Frivolous)
}

// item returns an item of the menus.
func (r rig) item(path ...string) intuition.MenuDump {
	r.t.Helper()
	found := intuition.MenuDump{Items: r.Dump().Menus}
path:
	for _, label := range path {
		for _, item := range found.Items {
			if item.Label == label {
				found = item
				continue path
			}
		}
		require.FailNow(r.t, "no item is called "+label)
	}
	return found
}

// pens counts the pixels of each pen in a gadget.
func (r rig) pens(name string) map[int]int {
	g, p := r.Gadget(name), r.Machine().Picture()
	pens := map[int]int{}
	for y := range g.Height {
		for _, pen := range p.Pix[(g.Y+y)*p.Size.X+g.X:][:g.Width] {
			pens[int(pen)]++
		}
	}
	return pens
}

func (r rig) palette() []string { return r.Dump().Screens[0].Palette }

// findGame returns the moves of a short random game that leads to a wanted position.
func findGame(wanted func(othello.Position) bool, longest int) string {
	for chance := rand.New(rand.NewPCG(1, 1)); ; {
		p, moves := othello.Start(), []string(nil)
		for len(moves) < longest && !p.Over() {
			sq := othello.Pass
			if n := p.Moves().Len(); n > 0 {
				pick := chance.IntN(n)
				for sq = range p.Moves().All() {
					pick--
					if pick < 0 {
						break
					}
				}
			}
			p, _ = p.Play(sq)
			moves = append(moves, sq.String())
			if wanted(p) {
				return strings.Join(moves, " ")
			}
		}
	}
}

// some returns all of a test's cases, or in a short run the first.
func some[T any](cases ...T) []T {
	if testing.Short() {
		return cases[:1]
	}
	return cases
}

func mustPass(p othello.Position) bool { return p.Moves() == 0 && !p.Over() }
