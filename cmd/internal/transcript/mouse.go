package transcript

import (
	"image"
	"slices"

	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

// A mouse finds the clicks, drags and picks among events, just before the machine gets them.
type mouse struct {
	machine  machine.Machine
	rewrites []*rewrite

	at      image.Point
	moves   []int         // the moves since the last gesture
	movedIn int           // the field of the last move
	trail   []image.Point // since the right button was pressed, while menus may be open

	gesture   *gesture // under way
	lastClick *gesture // the last gesture, if it was a click
}

// A gesture is all from a press to its release, with the move that led to it.
type gesture struct {
	press  event
	from   target
	events []int
}

func (m *mouse) add(i int, e event) {
	switch g := m.gesture; {
	case e.Kind == input.MouseMove:
		m.at, m.moves, m.movedIn = e.To, append(m.moves, i), e.field
		if m.trail != nil {
			m.trail = append(m.trail, e.To)
		}
		if g != nil {
			g.events = append(g.events, i)
		}
	case e.Kind == input.ButtonDown:
		m.gesture = &gesture{press: e, from: targetAt(m.machine, m.at), events: append(m.flushMoves(), i)}
		if e.Button == input.RightButton {
			m.trail = []image.Point{m.at}
		}
	case e.Kind == input.ButtonUp && g != nil:
		m.flushMoves()
		m.gesture, g.events = nil, append(g.events, i)
		if e.Button == g.press.Button {
			m.release(g, e.field)
		}
	}
}

// flushMoves drops all but the last of the moves since the last gesture, and returns that one.
func (m *mouse) flushMoves() []int {
	if len(m.moves) == 0 {
		return nil
	}
	before, last := m.moves[:len(m.moves)-1], slices.Clone(m.moves[len(m.moves)-1:])
	m.moves = nil
	if len(before) > 0 {
		m.rewrite(rankPart, before, m.movedIn, 0)
	}
	if pixel := targetAt(m.machine, m.at).pixel; pixel != nil {
		m.rewrite(rankPart, last, m.movedIn, 1, []string{"move"}, pixel)
	}
	return last
}

// rewrite adds a command that ends in a field, since most gadgets act at the release.
func (m *mouse) rewrite(rank int, events []int, end, length int, words ...[]string) {
	c := command{end - length + 1, length, plaintext.Line(slices.Concat(words...)...)}
	m.rewrites = append(m.rewrites, &rewrite{command: c, events: events, rank: rank})
}

func (m *mouse) release(g *gesture, field int) {
	const clickSlop = 12 // dots
	var menu []string
	if m.trail != nil {
		menu = pickedItem(m.machine, m.trail)
	}
	last, offset := m.lastClick, m.at.Sub(g.from.dot)
	click := max(offset.X, -offset.X, offset.Y, -offset.Y) <= clickSlop
	m.lastClick = nil
	if menu != nil || g.press.Button == input.LeftButton {
		m.trail = nil
	}
	switch left := g.press.Button == input.LeftButton; {
	case menu != nil && !left:
		m.rewrite(rankWhole, g.events, field, len(menu)+1, []string{"menu"}, menu)
	case menu != nil && last != nil && last.press.Button == input.RightButton: // a short click has left the menus open
		m.rewrite(rankMerged, slices.Concat(last.events, g.events), field, len(menu)+1, []string{"menu"}, menu)
	case g.from.pixel == nil:
	case !left:
		m.lastClick = g
	case !click:
		m.rewrite(rankWhole, g.events, field, 3, []string{"drag"}, g.from.pixel, pixelWords(g.from.pixelAt(m.at)))
	case g.press.Double && last != nil:
		// Icons act at the second press.
		m.rewrite(rankMerged, slices.Concat(last.events, g.events), g.press.field+1, 4, []string{"doubleclick"}, g.from.words())
		fallthrough
	default:
		m.lastClick = g
		m.rewrite(rankWhole, g.events, field, 2, []string{"click"}, g.from.pixel)
		if g.from.name != nil {
			m.rewrite(rankNamed, g.events, field, 2, []string{"click"}, g.from.name)
		}
	}
}
