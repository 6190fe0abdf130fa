package workbench_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// standIn is a program that only opens a window, which shows its arguments or its last file.
func standIn(name, title string, icon func() romsfree.Art) apps.Program {
	return apps.Program{Name: name, Title: title, Icon: icon, Main: func(p *apps.Process) error {
		w, err := p.OpenWindow(intuition.NewWindow{Title: name + " runs", Box: gfx.Box(400, 150, 200, 40), Flags: intuition.Activate})
		for text := p.Args; err == nil; text = p.Files.Next(p.Task) {
			w.Canvas().TextOn(image.Pt(8, 16), text, 1, 0)
		}
		p.Wait(exec.Timer{})
		return err
	}}
}

func takingFiles(p apps.Program) apps.Program {
	p.TakesFiles = true
	return p
}

// A rig is a Workbench of stand-ins, with a way to its files.
type rig struct {
	*hosttest.Rig
	t   testing.TB
	dos *dos.DOS
}

func start(t testing.TB, config apps.Config) *rig { return show(t, config, "SYS:") }

func show(t testing.TB, config apps.Config, disk string) *rig {
	dice, shell := takingFiles(standIn("dice", "Dice Game", romsfree.DiceIcon)), standIn("shell", "Shell", romsfree.ShellIcon)
	viewer := takingFiles(standIn("viewer", "Viewer", nil))
	dice.ColorIcon, shell.File, viewer.File = romsfree.DiceColorIcon, "System/Shell", "Utilities/Viewer"
	config.Programs = []apps.Program{shell, viewer}
	program := workbench.Show(disk, standIn("pbswitch", "P.B.Switch", romsfree.PBSwitchIcon), dice,
		standIn("poptris", "PopTris", romsfree.PopTrisIcon), standIn("say", "Say", romsfree.SayIcon))
	r, main := &rig{t: t}, program.Main
	program.Main = func(p *apps.Process) error {
		r.dos = p.DOS
		return main(p)
	}
	r.Rig = hosttest.Start(t, config, program)
	return r
}

// create makes files that hold their own paths, or drawers for paths that end in a slash.
func (r *rig) create(paths ...string) {
	r.t.Helper()
	for _, path := range paths {
		if dir, ok := strings.CutSuffix(path, "/"); ok {
			require.NoError(r.t, r.dos.MakeDir(dir))
		} else {
			require.NoError(r.t, r.dos.WriteFile(path, []byte(path)))
		}
	}
	r.Run("wait 1", "wait idle")
}

func (r *rig) names(dir string) (names []string) {
	r.t.Helper()
	files, err := r.dos.ReadDir(dir)
	require.NoError(r.t, err)
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

func (r *rig) read(path string) string {
	r.t.Helper()
	data, err := r.dos.ReadFile(path)
	require.NoError(r.t, err)
	return string(data)
}

func (r *rig) front() intuition.WindowDump { return r.Dump().Screens[0].Windows[0] }

// corner returns, for a script, a free pixel at the bottom right of the front window.
func (r *rig) corner() string {
	w := r.front()
	return fmt.Sprint(w.X+w.Width-60, " ", w.Y+w.Height-40)
}

func (r *rig) rename(to string) { r.Run("key ramiga+x", fmt.Sprintf("type %q", to), "key return") }

// zipped returns a machine with an archive of files in DF0:.
func zipped(t testing.TB, files map[string]string) apps.Config {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := w.Create(name)
		require.NoError(t, err)
		_, err = file.Write([]byte(files[name]))
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	return apps.Config{Drives: [4]apps.DiskImage{{Name: "Games.zip", Data: archive.Bytes()}}}
}

// info returns a .info file whose picture has a stripe of each pen.
func info(icon icons.Icon, depth int) string {
	icon.Image = gfx.NewBitmap(32, 12, depth)
	for pen := range 1 << depth {
		icon.Image.RastPort(nil).Fill(gfx.Box(pen*32>>depth, 0, 32, 12), gfx.Pen(pen))
	}
	return string(icon.Encode())
}
