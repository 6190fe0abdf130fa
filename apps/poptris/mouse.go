package poptris

import (
	"image"
	"slices"

	tm "github.com/lorraine/lorraine/apps/poptris/internal/textmode"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/input"
)

// mouse is the state of the mouse within the pop-up.
type mouse struct {
	buttons  []button // as Intuition has them
	pressed  command  // the button that is down
	steering bool     // the piece follows the pointer
	column   int      // of the well that the pointer was last in, or -1
	dragging bool
	dragCell image.Point // the cell of the window that is being dragged
}

// A button is cells of the window that can be clicked.
type button struct {
	command command
	cells   image.Rectangle
}

// gadget returns an invisible gadget for the button, since the cells already show it.
func (b button) gadget() *intuition.Gadget {
	return &intuition.Gadget{Name: string(b.command), Box: tm.Pixels(b.cells), Kind: intuition.Boolean{Highlight: intuition.HighlightNone}}
}

// setButtons makes the window's gadgets match what is drawn. Later buttons are on top.
func (u *popUp) setButtons(buttons []button) {
	if slices.Equal(buttons, u.mouse.buttons) {
		return
	}
	u.releaseMouse() // Intuition releases the pressed gadget too, and sends no message
	u.mouse.buttons = buttons
	var gadgets []*intuition.Gadget
	for _, b := range slices.Backward(buttons) {
		gadgets = append(gadgets, b.gadget())
	}
	u.window.SetGadgets(gadgets...)
}

func (u *popUp) handleMouse(m intuition.Message) {
	switch {
	case m.Class == intuition.MouseMove:
		u.hover(tm.CellAt(m.Mouse))
	case m.Class == intuition.GadgetDown:
		u.press(command(m.Gadget.Name), m)
	case m.Class == intuition.GadgetUp:
		u.drag()
		u.click(command(m.Gadget.Name))
		u.releaseMouse()
	case m.Released:
		u.drag()
		u.releaseMouse()
	case m.Button == input.RightButton:
		u.do(rotate)
	}
}

// press handles a button going down. Those that move the piece act at once; the others
// wait for the release.
func (u *popUp) press(c command, m intuition.Message) {
	u.dirty = true
	switch {
	case c == dragBar, c == titleBar:
		u.mouse.dragging, u.mouse.dragCell = true, tm.CellAt(m.Mouse)
	case c == wellArea && u.paused:
		u.setPaused(u.dialog != nil)
	case c == wellArea:
		// The second half of a double-click would throw a piece away unseen.
		if !m.Double {
			u.mouse.steering = true
			u.steer()
			u.do(drop)
		}
	case moves[c] != nil:
		u.mouse.pressed = c
		u.startCommand(c, mouseButton)
	default:
		u.mouse.pressed = c
	}
}

func (u *popUp) click(c command) {
	switch {
	case c != u.mouse.pressed, c == cover, moves[c] != nil:
	case u.dialog != nil && c != closeBox:
		u.dialog.click(u, c)
	default:
		u.do(c)
	}
}

// releaseMouse ends whatever the left button was doing.
func (u *popUp) releaseMouse() {
	u.dirty = u.dirty || u.mouse.pressed != ""
	u.mouse.pressed, u.mouse.dragging = "", false
	u.repeats.release(mouseButton)
}

func (u *popUp) drag() {
	if by := tm.CellAt(u.window.Mouse()).Sub(u.mouse.dragCell); u.mouse.dragging && by != (image.Point{}) {
		u.moveTo(u.corner.Add(by))
	}
}

// hover makes the piece follow the pointer once the pointer crosses into a column of
// the well. A slight nudge of the mouse leaves the keyboard in control.
func (u *popUp) hover(cell image.Point) {
	if !cell.In(u.layout.well) {
		u.mouse.steering, u.mouse.column = false, -1
		return
	}
	if column := (cell.X - u.layout.well.Min.X) / u.layout.block.X; column != u.mouse.column {
		u.mouse.steering, u.mouse.column = u.playing() && u.player == nil, column
	}
}

// steer slides the piece until its middle is under the pointer, or something is in its way.
func (u *popUp) steer() {
	if !u.mouse.steering || !u.playing() {
		return
	}
	well := tm.Pixels(u.layout.well)
	block := tm.Pixels(image.Rectangle{Max: u.layout.block}).Dx()
	for {
		first, last := u.game.Piece.Extent()
		off := u.window.Mouse().X - well.Min.X - (first.Column+last.Column+1)*block/2
		before := u.game.Piece
		switch {
		case off < -block/2:
			u.do(moveLeft)
		case off >= block/2:
			u.do(moveRight)
		}
		if u.game.Piece == before {
			return
		}
	}
}
