package dice

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const (
	trail      = 28 // lines on the screen, each with a pen of its own
	lineFields = 3
	textPen    = trail + 1
	captionTop = 12 // lines from the foot of the screen
)

// Blanker returns the screen blanker that the manual suggests. It draws bouncing lines
// and has CLIDice play a new waltz, until any input or Ctrl-C.
func Blanker() apps.Program {
	return apps.Program{Name: "blanker", Title: "Blanker", File: "C/Blanker", Main: blank}
}

func blank(p *apps.Process) error {
	if _, err := p.ReadArgs(""); err != nil {
		return err
	}
	screen, err := p.OpenScreen(intuition.NewScreen{Depth: 5, NoBar: true, Palette: make(gfx.Palette, 32)})
	if err != nil {
		return err
	}
	w, err := p.OpenWindow(intuition.NewWindow{
		Screen: screen, Box: screen.Bounds(), Flags: intuition.Borderless | intuition.Activate | intuition.RMBTrap | intuition.ReportMouse,
		IDCMP: intuition.RawKey | intuition.MouseButtons | intuition.MouseMove,
	})
	if err != nil {
		return err
	}
	w.SetPointer(romsfree.Art{Width: 1, Height: 1, Pix: []uint8{0}})

	lastCommand := "stop"
	if findCLIDice(p) == nil {
		child, err := p.Start(Commands()[0], apps.Command{Args: "QUIET"})
		if err != nil {
			return err
		}
		p.Wait(exec.When(child.Detached), exec.When(child.Done))
		lastCommand = "quit"
	}
	send(p, "new")
	send(p, "play")

	d := newAnimation(p, screen, w.Canvas().RastPort)
	for !p.Break.Ready() {
		// Ignore releases: the key that started the blanker may still be down.
		if m, ok := w.Port.Get(); ok && !m.Released {
			break
		}
		state, _ := send(p, "status") // if CLIDice has quit, the animation goes on without music
		d.step(state)
		p.Delay(lineFields)
	}
	send(p, lastCommand)
	return nil
}

// An animation is a line whose ends bounce, and its trail. Palette changes run the
// colours along the trail, and the hue shifts with each bar of the waltz.
type animation struct {
	screen *intuition.Screen
	rp     gfx.RastPort
	bounds image.Rectangle
	lines  [trail][2]image.Point
	speed  [2]image.Point
	steps  int
	bar    int
}

func newAnimation(p *apps.Process, screen *intuition.Screen, rp gfx.RastPort) *animation {
	d := &animation{screen: screen, rp: rp, bounds: screen.Bounds()}
	d.bounds.Max.Y -= captionTop + 2
	for end := range d.speed {
		at := image.Pt(p.Rand.IntN(d.bounds.Dx()), p.Rand.IntN(d.bounds.Dy()))
		for i := range d.lines {
			d.lines[i][end] = at
		}
		d.speed[end] = image.Pt(3+p.Rand.IntN(3)+end, 5+p.Rand.IntN(3)-3*end).Mul(1 - 2*end)
	}
	return d
}

func (d *animation) step(state waltz.State) {
	line := d.lines[d.steps%trail]
	for end, at := range line {
		line[end].X, d.speed[end].X = bounce(at.X, d.speed[end].X, d.bounds.Dx())
		line[end].Y, d.speed[end].Y = bounce(at.Y, d.speed[end].Y, d.bounds.Dy())
	}
	d.steps++
	newest := d.steps % trail
	d.rp.Line(d.lines[newest][0], d.lines[newest][1], 0)
	d.lines[newest] = line

	palette := make(gfx.Palette, 32)
	for age := trail - 1; age >= 0; age-- { // redraw all, since erasing one line leaves holes in the others
		i := (newest + trail - age) % trail
		d.rp.Line(d.lines[i][0], d.lines[i][1], gfx.Pen(1+i))
		palette[1+i] = hue(6*state.Bar+age, trail+4-age)
	}
	palette[textPen] = 0x778
	d.screen.SetPalette(palette)

	if state.Playing && state.Bar != d.bar {
		d.bar = state.Bar
		caption := gfx.Box(0, d.screen.Bounds().Dy()-captionTop, d.bounds.Dx(), gfx.CellSize)
		d.rp.Fill(caption, 0)
		d.rp.TextIn(caption, fmt.Sprintf("Bar %2d: a throw of %2d, measure %3d", d.bar, state.Dice[d.bar-1], state.Measures[d.bar-1]), textPen)
	}
}

func bounce(at, speed, room int) (int, int) {
	if at+speed < 0 || at+speed >= room {
		speed = -speed
	}
	return at + speed, speed
}

// hue returns one of 96 colours round the wheel, at a brightness of up to 32.
func hue(turn, brightness int) gfx.Color {
	level := func(peak int) int {
		distance := (turn + 96 - peak) % 96
		return max(0, min(32-min(distance, 96-distance), 15)) * brightness / 32
	}
	return gfx.RGB(level(0), level(32), level(64))
}
