package intuition

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// A press of the right button is a short click, which leaves the menus open,
// if it lasts at most so many fields and wanders at most so many dots.
const (
	shortClickFields = 15
	shortClickDots   = 8
)

// A menuChoice is the state of a window's menus, from their opening to the MenuPick.
type menuChoice struct {
	window   *Window
	headings []heading
	open     int // the heading whose items show, or -1
	items    *panel
	subItems *panel
	picks    []*Item

	openedIn  int // field
	openedAt  image.Point
	latched   bool // the menus stay open with no button held
	selecting bool // the left button is down
}

func (in *Intuition) openMenus(w *Window, latched bool) {
	in.stopEditing()
	in.menus = &menuChoice{
		window: w, headings: w.layHeadings(), open: -1,
		openedIn: in.field, openedAt: in.pointer, latched: latched,
	}
	w.screen.damageBar()
	in.menus.follow()
}

// closeMenus ends the use of the menus, if they are open, and reports its picks.
func (in *Intuition) closeMenus() {
	if m := in.menus; m != nil {
		m.damage()
		in.menus = nil
		m.window.send(Message{Class: MenuPick, Picks: m.picks})
	}
}

func (m *menuChoice) damage() {
	s := m.window.screen
	s.damageBar()
	for _, p := range [...]*panel{m.items, m.subItems} {
		if p != nil {
			s.damageRect(p.box)
		}
	}
}

// covers reports whether the menus hide a pixel of their screen.
func (m *menuChoice) covers(at image.Point) bool {
	return at.In(m.window.screen.bar()) || m.items != nil && at.In(m.items.box) ||
		m.subItems != nil && at.In(m.subItems.box)
}

// A spot is a place in the menus: a heading, an item and a sub-item, each -1 for none.
type spot struct{ heading, item, sub int }

func (m *menuChoice) spot() spot {
	at := spot{m.open, -1, -1}
	if m.items != nil {
		at.item = m.items.lit
	}
	if m.subItems != nil {
		at.sub = m.subItems.lit
	}
	return at
}

// spotAt returns the spot to highlight when the pointer moves to a pixel.
func (m *menuChoice) spotAt(pixel image.Point) spot {
	now := m.spot()
	switch {
	case m.subItems != nil && pixel.In(m.subItems.box):
		return spot{now.heading, now.item, m.subItems.rowAt(pixel)}
	case m.items != nil && m.items.rowAt(pixel) >= 0:
		return spot{now.heading, m.items.rowAt(pixel), -1}
	}
	for i, h := range m.headings {
		if pixel.In(h.box) {
			return spot{i, -1, -1}
		}
	}
	if m.subItems != nil {
		return spot{now.heading, now.item, -1} // a slip off the sub-items leaves them open
	}
	return spot{now.heading, -1, -1}
}

// follow moves the highlight to where the pointer is.
func (m *menuChoice) follow() {
	if at := m.spotAt(m.window.screen.mouse()); at != m.spot() {
		m.show(at)
		if m.selecting && !m.latched {
			m.pick()
		}
	}
}

// show lays the panels out afresh for a spot.
func (m *menuChoice) show(at spot) {
	s := m.window.screen
	m.damage()
	defer m.damage()
	m.open, m.items, m.subItems = at.heading, nil, nil
	if at.heading < 0 || len(m.headings[at.heading].menu.Items) == 0 {
		return
	}
	m.items = s.dropPanel(m.headings[at.heading])
	if at.item < 0 || at.item >= len(m.items.rows) {
		return
	}
	m.items.lit = at.item
	if r := m.items.rows[at.item]; len(r.Items) > 0 {
		m.subItems = s.subPanel(r)
		m.subItems.lit = min(at.sub, len(r.Items)-1)
	}
}

// pickable returns the item under the pointer and its list, if it can be picked.
func (m *menuChoice) pickable() (*Item, []*Item) {
	p := m.items
	if m.subItems != nil {
		p = m.subItems
	}
	if p == nil || p.lit < 0 {
		return nil, nil
	}
	if r := p.rows[p.lit]; r.Disabled || r.isRule() || len(r.Items) > 0 {
		return nil, nil
	}
	return p.list[p.lit], p.list
}

func (m *menuChoice) pick() {
	if item, list := m.pickable(); item != nil && len(m.picks) < portLimit {
		item.check(list)
		m.picks = append(m.picks, item)
		m.show(m.spot())
	}
}

func (m *menuChoice) buttonDown(b input.Button) {
	if b == input.RightButton {
		m.latched, m.openedIn = false, -shortClickFields-1
		return
	}
	m.selecting = true
	if !m.latched {
		m.pick()
	}
}

func (m *menuChoice) buttonUp(b input.Button) {
	in := m.window.in
	item, _ := m.pickable()
	if b == input.LeftButton {
		clicked := m.selecting && m.latched
		m.selecting = false
		if !clicked || item == nil && m.covers(m.window.screen.mouse()) {
			return
		}
	} else if m.latched || m.wasShortClick() {
		m.latched = true
		return
	}
	if len(m.picks) == 0 || m.picks[len(m.picks)-1] != item {
		m.pick()
	}
	in.closeMenus()
}

func (m *menuChoice) wasShortClick() bool {
	in := m.window.in
	item, _ := m.pickable()
	near := gfx.Inset(gfx.Box(m.openedAt.X, m.openedAt.Y, 1, 1), -shortClickDots, -shortClickDots)
	return in.field-m.openedIn <= shortClickFields && in.pointer.In(near) && item == nil && len(m.picks) == 0
}

func (m *menuChoice) draw(c look.Canvas) {
	c.Fill(m.window.screen.bar(), c.Pens.Block)
	for i, h := range m.headings {
		h.draw(c, i == m.open)
	}
	if m.items != nil {
		m.items.draw(c)
	}
	if m.subItems != nil {
		m.subItems.draw(c)
	}
}
