package pbswitch

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/clicks"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/console"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/review"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// A reviewer steps through a game on the console, with its buttons in place of the scores and Pass.
type reviewer struct {
	*app
	steps review.Review
	at    int
}

// reviewButtons are from the left, with the key of each.
var reviewButtons = []struct {
	name, label string
	width       int
	key         string // as keyName gives it
}{
	{"First", "|<", 36, "Up"}, {"Back", "<", 36, "Left"},
	{"Forward", ">", 36, "Right"}, {"Last", ">|", 36, "Down"},
	{"Error", "_Error", 68, "E"}, {"Save", "_Save", 60, "S"}, {"Resume", "_Resume", 74, "R"},
}

func (a *app) reviewGame() {
	game := a.match.Game()
	if game.Turn() != match.Nobody || game.Transcript() == "" {
		a.show("Finish a game first, and then review it.")
		return
	}
	steps, before := review.New(game), a.message
	a.show("Solving the ending...")
	r := &reviewer{app: a, steps: think(a, steps.Work(), steps.Solve)}
	p := &panel{name: "review", box: a.console.Foot(), draw: func(c look.Canvas) { c.Fill(c.Bounds(), art.PenPanel) }}
	left := 10
	for _, b := range reviewButtons {
		p.gadgets = append(p.gadgets, &intuition.Gadget{Name: b.name, Label: b.label, Box: gfx.Box(left, (p.box.Dy()-13)/2, b.width, 13)})
		left += b.width + 4
	}
	r.goTo(0)
	a.request(p, r.handle)
	a.show(before)
}

func (r *reviewer) handle(m intuition.Message) (done bool) {
	if _, cursor := cursorSteps[m.Key]; !cursor && m.Qualifier.Has(input.Repeat) {
		return false
	}
	name := ""
	for _, b := range reviewButtons {
		if m.Gadget != nil && m.Gadget.Name == b.name || keyName(m) == b.key {
			name = b.name
		}
	}
	switch name {
	case "First":
		r.goTo(0)
	case "Back":
		r.goTo(r.at - 1)
	case "Forward":
		r.goTo(r.at + 1)
	case "Last":
		r.goTo(len(r.steps))
	case "Error":
		r.goTo(r.steps.NextError(r.at))
	case "Save":
		r.draw(r.writeTranscript())
	}
	return name == "Resume" || m.Key == input.KeyEsc || m.Char == '\r'
}

func (r *reviewer) goTo(step int) {
	step = min(max(step, 0), len(r.steps)-1)
	if step != r.at {
		r.sound(clicks.Key())
	}
	r.at = step
	r.draw(r.steps.Verdict(step))
}

// draw shows the step, and after an error lights the button that was best.
func (r *reviewer) draw(message string) {
	s := r.steps[r.at]
	v, move := r.view(s.Game, message), ""
	if r.at > 0 {
		move = fmt.Sprint(console.SideName(s.Move.By), " ", s.Move.Square)
		v.Faces[s.Move.Square].Marked = true
	}
	if r.steps.Loss(r.at) > 0 {
		v.Faces[r.steps[r.at-1].Best].Lamp = art.PenGlow
	}
	v.Progress = fmt.Sprintf("Move %2d of %d  %-6s   Me %02d  You %02d",
		r.at, len(r.steps)-1, move, s.Game.Buttons(match.Me).Len(), s.Game.Buttons(match.You).Len())
	r.display(v)
}
