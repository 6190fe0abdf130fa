package viewer_test

import (
	"archive/zip"
	"bytes"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/viewer"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/ilbm"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/svx"
)

type state struct {
	File, Kind, Node                 string
	Width, Height, Left, Top, Planes int
	Cycling, Playing                 bool
}

func stateOf(r *hosttest.Rig) state { return hosttest.State[state](r, "viewer") }

func show(t testing.TB, data []byte) *hosttest.Rig {
	return hosttest.Start(t, apps.Config{}, viewer.Show("File", data))
}

// openOnDisk opens a file of a disk as the Workbench would.
func openOnDisk(t *testing.T, path string, files map[string][]byte) *hosttest.Rig {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range files {
		w, err := archive.Create(name)
		require.NoError(t, err)
		_, err = w.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	config := apps.Config{Drives: [4]apps.DiskImage{{Name: "Docs", Data: data.Bytes()}}}
	return hosttest.Start(t, config, apps.Program{Name: "desk", Main: func(p *apps.Process) error {
		p.Open(viewer.Program(), path)
		p.Wait(exec.Timer{})
		return nil
	}})
}

// tone returns half a second of a square wave of 400 Hz that fades, and has a loop.
func tone(t testing.TB) []byte {
	samples := make([]int8, 4000)
	for i := range samples {
		samples[i] = int8((120 - i/40) * (1 - i/10%2*2))
	}
	var file bytes.Buffer
	require.NoError(t, svx.Write(&file, &svx.Voice{
		Rate: 8000, Volume: svx.Unity, Name: "Square", Tracks: []svx.Track{{{OneShot: samples[:3000], Repeat: samples[3000:]}}},
	}))
	return file.Bytes()
}

func iconOf(depth int) *icons.Icon {
	b := gfx.NewBitmap(64, 20, depth)
	for pen := range 8 {
		b.RastPort(nil).Fill(gfx.Box(8*pen, pen, 8, 12), gfx.Pen(pen))
	}
	return &icons.Icon{
		Type: icons.Project, Revision: 1, Image: b, Placed: true, Place: image.Pt(12, 4),
		DefaultTool: "MultiView", ToolTypes: []string{"A=1", "(B=2)"},
	}
}

func TestHowItLooks(t *testing.T) {
	for name, config := range map[string]apps.Config{"2.0": {}, "1.3": {Standard: intuition.NTSC, Prefs: apps.DefaultPrefs()}} {
		if name == "1.3" {
			config.Prefs.Look = name
		}
		for kind, program := range map[string]apps.Program{
			"guide":  viewer.Program(),
			"text":   viewer.Show("ReadMe", []byte("\x9B1mBold\x9B0;3m italic\x9B0;4m underlined\x9B0m \x1B[32;43m coloured \x1B[0m\n\tGr\xFC\xDFe")),
			"sample": viewer.Show("Beep", tone(t)),
			"icon":   viewer.Show("Logo.info", iconOf(2).Encode()),
		} {
			hosttest.Start(t, config, program).Run("wait 10", "screenshot "+kind+"-"+name+".png")
		}
	}
}

func TestAnIconOfEightColoursHasMagicWBsExactly(t *testing.T) {
	r := show(t, iconOf(3).Encode())
	r.Run(`expect "64 x 20, 8 colours"`, `expect "Default Tool MultiView"`)
	box, picture := r.Gadget("image"), r.Machine().Picture().Image()
	for pen, want := range icons.MagicWB() {
		assert.Equal(t, want, picture.At(box.X+8*pen, box.Y+pen))
	}
	show(t, (&icons.Icon{Type: icons.Drawer}).Encode()).Run(`expect "this is a default"`)
}

func TestASamplePlaysOnceOnBothSides(t *testing.T) {
	r := show(t, tone(t))
	for _, again := range []string{"wait 0", "key space", "click Play"} {
		sound, rises := r.Listen(again, "wait idle"), 0
		high := false
		for _, frame := range sound {
			require.InDelta(t, frame.Left, frame.Right, 1e-3)
			if !high && frame.Left > 0.02 {
				rises++
			}
			high = frame.Left > 0.02 || high && frame.Left > -0.02
		}
		assert.InDelta(t, 200, rises, 3, again)
		assert.InDelta(t, 0.55, float64(len(sound))/paula.FrameRate, 0.06)
	}
	r.Run("key p", "wait 5", "click Stop")
	assert.False(t, stateOf(r).Playing)
	r.Run("key p", "key esc", "wait 10")
	assert.True(t, r.Machine().Done())
}

func TestWhatCannotBeShownIsToldPlainly(t *testing.T) {
	for want, data := range map[string]string{
		"Lorraine runs no Amiga binaries": "\x00\x00\x03\xF3",
		"it is not an ILBM picture":       "\x00\x01\x02",
		"header is missing":               "FORM\x00\x00\x00\x04ILBM",
	} {
		m := apps.New(apps.Config{}, viewer.Show("Odd", []byte(data)))
		require.ErrorContains(t, m.Err(), want)
		m.Close()

		r := openOnDisk(t, "DF0:Odd", map[string][]byte{"Odd": []byte(data)})
		r.Run(`expect "Odd: "`, "key return")
		assert.NotContains(t, r.Dump().State, "viewer")
	}
}

func TestRandomInput(t *testing.T) {
	for _, data := range [][]byte{tone(t), iconOf(3).Encode(), []byte(guide), picture(t, stripes(700, 600), ilbm.PAL)} {
		for seed, thrown := uint64(0), 0; thrown < 1500; seed++ {
			thrown += show(t, data).Monkey(seed, 1500)
		}
	}
}

func FuzzShow(f *testing.F) {
	for _, data := range [][]byte{tone(f)[:200], iconOf(3).Encode(), []byte(guide), picture(f, stripes(20, 4), ilbm.PAL)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m := apps.New(apps.Config{}, viewer.Show("fuzz", data))
		defer m.Close()
		m.Step()
		m.Picture().Image()
		require.NotErrorAs(t, m.Err(), new(*exec.Crash))
	})
}
