package ports

import (
	"image"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/narrator"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// withDemo gives a port its turn in a kiosk's demonstration: the narrator reads a
// title card, and then a program plays itself for so long.
func withDemo(port machine.Port, introduction string, play apps.Program, length time.Duration) machine.Port {
	port.Demo = apps.Program{Name: "demo", Title: port.Program.Title, Main: func(p *apps.Process) error {
		card, err := openTitleCard(p, port, introduction)
		if err != nil {
			return err
		}
		speech, err := p.Say(introduction, narrator.DefaultVoice())
		if err != nil {
			return err
		}
		p.Wait(exec.When(speech.Done))
		p.Delay(p.Timing().Fields(time.Second))
		card.Close()

		player, err := p.Start(play, apps.Command{})
		if err != nil {
			return err
		}
		ended := exec.When(player.Done)
		p.Wait(ended, p.After(p.Timing().Fields(length)))
		player.SendBreak() // so that music can fade
		p.Wait(ended, p.After(p.Timing().Fields(time.Second)))
		return player.Err()
	}}
	return port
}

func openTitleCard(p *apps.Process, port machine.Port, introduction string) (*intuition.Screen, error) {
	const (
		ground, black, white, blue, grey, gold = 0, 1, 2, 3, 4, 5
		columns, leading                       = 52, 11
	)
	screen, err := p.OpenScreen(intuition.NewScreen{
		Mode: intuition.Hires, Depth: 3, NoBar: true, Palette: gfx.Palette{0x124, 0x000, 0xFFF, 0x68B, 0xAAA, 0xFB4, 0, 0},
	})
	if err != nil {
		return nil, err
	}
	w, err := p.OpenWindow(intuition.NewWindow{Screen: screen, Box: screen.Bounds(), Flags: intuition.Borderless | intuition.Activate})
	if err != nil {
		return nil, err
	}
	w.SetPointer(romsfree.Art{Width: 1, Height: 1, Pix: []uint8{0}})

	rp, width, top := w.Canvas().RastPort, screen.Bounds().Dx(), screen.Bounds().Dy()/2-88
	line := func(y int, text string, pen gfx.Pen) { rp.TextIn(gfx.Box(0, top+y, width, gfx.CellSize), text, pen) }
	icon, plate := port.Program.Icon(), gfx.Box(width/2-48, top, 96, 44)
	rp.Fill(plate, grey)
	rp.Bevel(plate, 2, white, black)
	rp.Art(gfx.Centre(image.Pt(icon.Width, icon.Height), plate).Min, icon, [4]gfx.Pen{grey, black, white, blue})
	title := port.Program.Title
	rp.BigText(image.Pt((width-3*gfx.TextSize(title).X)/2, top+56), title, image.Pt(3, 2), white)
	line(78, port.Author+", "+port.Year, gold)
	for i, text := range gfx.Wrap(introduction, columns) {
		line(100+i*leading, text, grey)
	}
	line(168, "Move the mouse or press a key to play", blue)
	return screen, nil
}
