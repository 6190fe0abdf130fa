package asl_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/asl"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// A rig runs a program that asks for a file again and again.
type rig struct {
	*hosttest.Rig
	dos     *dos.DOS
	answers []string
}

func start(t *testing.T, config apps.Config, requester asl.FileRequester) *rig {
	t.Helper()
	r := &rig{}
	r.Rig = hosttest.Start(t, config, apps.Program{Name: "asker", Main: func(p *apps.Process) error {
		r.dos = p.DOS
		require.NoError(t, p.DOS.MakeDir("Home:Songs"))
		for i := range 30 {
			require.NoError(t, p.DOS.WriteFile(fmt.Sprintf("Home:Songs/Song%02d", i), nil))
		}
		for _, name := range []string{"Bell.8svx", "Notes", "Über alle Maßen lang benannt 1"} {
			require.NoError(t, p.DOS.WriteFile("Home:"+name, make([]byte, 4000*len(name))))
		}
		w, err := p.OpenWindow(intuition.NewWindow{Title: "Asker", Box: gfx.Box(0, 20, 120, 40), Flags: intuition.DragBar})
		for err == nil {
			var path string
			path, err = requester.Request(p, w)
			r.answers = append(r.answers, path)
		}
		return err
	}})
	return r
}

func TestChoosing(t *testing.T) {
	for name, c := range map[string]struct {
		script []string
		want   []string
	}{
		"click and OK":               {[]string{"click Notes", "click OK"}, []string{"Home:Notes"}},
		"a double-click":             {[]string{"doubleclick Notes"}, []string{"Home:Notes"}},
		"a name in any case":         {[]string{`type "notes"`, "key return"}, []string{"Home:Notes"}},
		"a path":                     {[]string{`type "home:songs/song29"`, "key return"}, []string{"Home:Songs/Song29"}},
		"a drawer's name is entered": {[]string{`type "Songs"`, "key return", `type "Song01"`, "key return"}, []string{"Home:Songs/Song01"}},
		"the Drawer gadget":          {[]string{"click drawer", `type "songs"`, "key return", `type "Song02"`, "key return"}, []string{"Home:Songs/Song02"}},
		"a double-click on a drawer": {[]string{"doubleclick Songs", `expect "Song00"`}, nil},
		"Parent":                     {[]string{"click Songs", "click Parent", "doubleclick Notes"}, []string{"Home:Notes"}},
		"the disks above a root":     {[]string{"click Parent", `expect "Assign"`, `click "Ram Disk"`, `expect "Ram Disk:"`}, nil},
		"Disks and back":             {[]string{"click Disks", `expect "SYS:"`, "click Disks", `expect "Bell.8svx"`}, nil},
		"the last choice is offered": {[]string{"click Songs", "doubleclick Song03", "key return"}, []string{"Home:Songs/Song03", "Home:Songs/Song03"}},
		"no name":                    {[]string{"click OK"}, nil},
		"a file that is not there":   {[]string{`type "x"`, "key return", `expect "not found"`, "key return", `expect "Pattern"`}, nil},
		"each way to cancel":         {[]string{"click Notes", "click Cancel", "click Close", "key esc esc"}, []string{"", "", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, apps.Config{}, asl.FileRequester{Drawer: "home:"})
			r.Run(c.script...)
			assert.Equal(t, c.want, r.answers)
		})
	}
}

func TestSavingAsksBeforeItReplaces(t *testing.T) {
	r := start(t, apps.Config{}, asl.FileRequester{Drawer: "Home:", File: "New", Save: true})
	r.Run("key return", "doubleclick Notes", `expect "Replace it?"`, "key esc")
	assert.Equal(t, []string{"Home:New"}, r.answers)
	r.Run("key return", "click Replace", "key ctrl+x", `type "Nowhere/x"`, "key return", `expect "not found"`)
	assert.Equal(t, []string{"Home:New", "Home:Notes"}, r.answers)
}

func TestThePatternHidesFilesButNotDrawers(t *testing.T) {
	r := start(t, apps.Config{}, asl.FileRequester{Drawer: "Home:", Pattern: "#?.8SVX"})
	r.Run(`expect "Bell.8svx"`, `expect "Songs"`)
	require.Error(t, r.Try(`expect "Notes"`))
	r.Run("click pattern", "key ctrl+x return", `expect "Notes"`)
}

func TestTheListScrollsAndFollowsTheDisk(t *testing.T) {
	r := start(t, apps.Config{}, asl.FileRequester{Drawer: "Home:Songs"})
	r.Run("move Song00")
	require.NoError(t, r.Step(input.Event{Kind: input.Wheel, To: image.Pt(0, 100)}))
	r.Run(`expect "Song29"`)
	require.NoError(t, r.dos.DeleteAll("Home:Songs"))
	r.Run("wait 1", `expect "not found"`, "click Parent", `expect "Notes"`)
}

func TestPictures(t *testing.T) {
	old := apps.DefaultPrefs()
	old.Look = "1.3"
	for name, config := range map[string]apps.Config{"pal": {}, "ntsc": {Standard: intuition.NTSC, Prefs: old}} {
		start(t, config, asl.FileRequester{Drawer: "Home:"}).Run("click Notes", "screenshot "+name)
	}
}

func TestMonkey(t *testing.T) {
	for seed := range uint64(4) {
		start(t, apps.Config{}, asl.FileRequester{Save: seed%2 == 0}).Monkey(seed, 3000)
	}
}
