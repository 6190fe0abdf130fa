package workbench_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
)

const binary = "\x00\x00\x03\xF3\x00\x00\x00\x00"

func games(t testing.TB) apps.Config {
	return zipped(t, map[string]string{
		"Disk.info":     info(icons.Icon{Type: icons.Disk, Window: &icons.Window{Box: gfx.Box(10, 20, 440, 170)}}, 2),
		"PBSwitch":      binary,
		"PBSwitch.info": info(icons.Icon{Type: icons.Tool, Placed: true, Place: image.Pt(30, 10)}, 2),
		"Start.info": info(icons.Icon{
			Type: icons.Project, Placed: true, Place: image.Pt(130, 20), Stack: 4096,
			DefaultTool: "C:IconX", ToolTypes: []string{"WINDOW=CON:0/0/640/200", "(DELAY=2)"},
		}, 2),
		"Magic/Wand":      binary,
		"Magic/Wand.info": info(icons.Icon{Type: icons.Tool}, 3),
		"Title.txt":       "FORM\x00\x00\x00\x04ILBM",
		"Boom":            "FORM\x00\x00\x00\x048SVX",
		"Help":            "@database Help",
		"ReadMe":          "Hello",
		"Data":            "\x01\x02\x03",
		"Bad.info":        "\xE3\x10\x00\x01",
		"Lemmings":        binary,
	})
}

func TestDiskPictures(t *testing.T) {
	for look, standard := range map[string]intuition.Standard{"2.0": intuition.PAL, "1.3": intuition.NTSC} {
		config := games(t)
		config.Standard, config.Prefs = standard, apps.DefaultPrefs()
		config.Prefs.Look, config.Drives[1] = look, apps.DiskImage{Name: "Demo.adf", Data: make([]byte, 901120)}
		shot := func(name string) string { return "screenshot " + name + "-" + look + ".png" }
		show(t, config, "DF0:").Run(
			"click Start", shot("disk"), "key ramiga+i", shot("information"), "key esc",
			`menu Window "View By" Size`, "key ramiga+e", shot("list"),
		)
	}
}

func TestADiskOpensAsItsIconsSay(t *testing.T) {
	config := games(t)
	r := start(t, apps.Config{})
	_, err := r.Machine().Insert(config.Drives[0])
	require.NoError(t, err)
	r.Run("wait 1", "doubleclick Games")
	assert.Equal(t, intuition.BoxDump{X: 10, Y: 20, Width: 440, Height: 170}, r.front().BoxDump)
	assert.Equal(t, intuition.BoxDump{X: 44, Y: 41, Width: 40, Height: 18}, r.Gadget("PBSwitch").BoxDump)

	r.Run("doubleclick Magic")
	assert.Len(t, r.Dump().Screens[0].Palette, 8, "for the MagicWB icon")
	require.NoError(t, r.Machine().Eject(0))
	r.Run("wait 1")
	assert.Len(t, r.Dump().Screens[0].Windows, 2)
	assert.Len(t, r.Dump().Screens[0].Palette, 4)
	require.Error(t, r.Try("expect Games"))
}

func TestADoubleClickGoesByContent(t *testing.T) {
	for name, script := range map[string][]string{
		"Title.txt": {`expect "viewer runs"`, "expect Games:Title.txt"},
		"Lemmings":  {`expect "runs no Amiga binaries"`, "click OK"},
		"PBSwitch":  {`expect "port of P.B.Switch"`, "key return", `expect "pbswitch runs"`},
		"Start":     {`expect "starts C:IconX"`},
	} {
		show(t, games(t), "DF0:").Run(append([]string{"doubleclick " + name}, script...)...)
	}
}

func TestAnArchivesOnlyDrawerIsShown(t *testing.T) {
	show(t, zipped(t, map[string]string{"Game/Docs": "text"}), "DF0:").Run("expect Docs")
}

func TestADiskInsertedBehindAFullWindowFindsAFreePlace(t *testing.T) {
	r := start(t, apps.Config{})
	r.Run("click Zoom")
	for range 2 {
		_, err := r.Machine().Insert(games(t).Drives[0])
		require.NoError(t, err)
	}
	r.Run("wait 1", "click Zoom", "click DF0:", "click DF1:")
	assert.NotEqual(t, r.Gadget("DF0:").BoxDump, r.Gadget("DF1:").BoxDump)
}

func TestADiskThatIsNotDOS(t *testing.T) {
	config := apps.Config{Drives: [4]apps.DiskImage{{Name: "Demo.adf", Data: make([]byte, 901120)}}}
	show(t, config, "DF0:").Run(`expect "not a DOS disk"`, "click OK", "drag DF0:NDOS RAM:", `expect "Cannot copy"`)
	show(t, config, "DF1:").Run(`expect "no disk in drive"`)
}

func TestAWholeDiskIsCopiedAsADrawer(t *testing.T) {
	r := start(t, games(t))
	r.Run("drag Games RAM:")
	assert.Equal(t, "Hello", r.read("RAM:Games/ReadMe"))
}

func TestAbsurdIconsStayWithinReach(t *testing.T) {
	far := image.Pt(math.MaxInt32, math.MinInt32+1)
	r := show(t, zipped(t, map[string]string{
		"Disk.info": info(icons.Icon{Type: icons.Disk, Placed: true, Place: far, Window: &icons.Window{
			Box: gfx.Box(-9000, 9000, 30000, 1), Scroll: far, Show: 200,
		}}, 2),
		"Far.info": info(icons.Icon{Type: 99, Placed: true, Place: far}, 1),
	}), "DF0:")
	r.Run("click Far", "menu Window Snapshot All", "key ramiga+i", "key esc", "click Games", "menu Tools ResetWB", `expect "graphics mem"`)
}

func TestRandomInput(t *testing.T) {
	for seed := range uint64(4) {
		r := start(t, games(t))
		r.create("Home:Box/", "Home:Box/a", "Home:b")
		r.Run("doubleclick Games", "doubleclick Home")
		assert.Positive(t, r.Monkey(seed, 5000))
	}
}

func BenchmarkFirstPicture(b *testing.B) {
	for b.Loop() {
		start(b, apps.Config{}).Machine().Picture()
	}
}

func BenchmarkDrawerOf500Icons(b *testing.B) {
	files := map[string]string{}
	for n := range 500 {
		files[fmt.Sprint("File", n)], files[fmt.Sprint("File", n, ".info")] = "text", info(icons.Icon{Type: icons.Project}, 3)
	}
	config := zipped(b, files)
	for b.Loop() {
		show(b, config, "DF0:").Machine().Picture()
	}
}

func TestEjectDisk(t *testing.T) {
	const eject = `menu Icons "Eject Disk"`
	r := start(t, games(t))
	r.Run("click Games", eject, "wait idle")
	require.Error(t, r.Try("expect Games"))
	require.Error(t, r.Machine().Eject(0), "the drive is empty")

	config := games(t)
	config.Kiosk = true
	r = start(t, config)
	r.Run("click Games")
	_ = r.Try(eject) // the item is ghosted
	r.Run("wait idle", "expect Games")
}
