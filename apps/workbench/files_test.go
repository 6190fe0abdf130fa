package workbench_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/input"
)

// atHome returns a Workbench with only the window of Home: open, on these files.
func atHome(t *testing.T, disk saved.Disk, paths ...string) *rig {
	r := show(t, apps.Config{Disk: disk}, "Home:")
	r.create(paths...)
	return r
}

func TestDraggingMovesOnADiskAndCopiesToAnother(t *testing.T) {
	r := atHome(t, nil, "Home:Box/", "Home:a_b", "Home:Notes")
	r.Run("click Notes", "menu Icons Snapshot", "drag Notes RAM:", "drag Notes Box")
	assert.Equal(t, []string{"a_b", "Box"}, r.names("Home:"))
	assert.Equal(t, []string{"Notes", "Notes.info"}, r.names("Home:Box"))
	assert.Equal(t, "Home:Notes", r.read("RAM:Notes"))

	r.Run("doubleclick Box")
	to := r.corner()
	r.Run("drag a_b " + to)
	g := r.Gadget("a_b")
	assert.Equal(t, to, fmt.Sprint(g.X+g.Width/2, " ", g.Y+g.Height/2), "it lands where it was dropped")
	assert.Equal(t, []string{"Box"}, r.names("Home:"))

	r.Run("drag Box "+to, `expect "Cannot move Box: object is in use"`)
	r.Run("drag Box disk", `expect "disk is write-protected"`, "click Box", `expect "graphics mem"`)
	r.Run(`menu Workbench "Last Message"`, `expect "write-protected"`)
}

func TestNothingIsReplacedUnasked(t *testing.T) {
	r := atHome(t, nil, "Home:Notes", "RAM:Notes", "Home:T/")
	r.Run("drag Notes RAM:", `expect "is there already"`, "click Cancel")
	assert.Equal(t, "RAM:Notes", r.read("RAM:Notes"))
	r.Run("drag Notes RAM:", "click Replace", "drag T RAM:", `expect "already exists"`)
	assert.Equal(t, "Home:Notes", r.read("RAM:Notes"))
}

func TestAFullDiskLosesNothing(t *testing.T) {
	r := show(t, apps.Config{}, "RAM:")
	r.create("RAM:Big/", "RAM:Big/a")
	require.NoError(t, r.dos.WriteFile("RAM:Big/b", make([]byte, 1<<20)))
	r.Run("wait 1", "drag Big Trashcan", `expect "disk is full"`)
	assert.Equal(t, []string{"a", "b"}, r.names("RAM:Big"))
	assert.Empty(t, r.names("Home:Trashcan"))
}

func TestTheTrashcan(t *testing.T) {
	disk := saved.RAMDisk{}
	r := atHome(t, disk)
	r.Run("doubleclick Trashcan", "click Close", `menu Icons "Empty Trash"`)
	assert.Empty(t, disk, "it is made when it is first used")
	for range 3 {
		r.create("Home:Notes")
		r.Run("drag Notes Trashcan")
	}
	assert.Equal(t, []string{"Copy_2_of_Notes", "Copy_of_Notes", "Notes"}, r.names("Home:Trashcan"))
	r.Run(`menu Icons "Empty Trash"`)
	assert.Empty(t, r.names("Home:Trashcan"))
}

func TestABoxSelectsAndAllAreDragged(t *testing.T) {
	r := atHome(t, nil, "Home:a", "Home:b", "Home:c")
	a, b := r.Gadget("a"), r.Gadget("b")
	r.Run(fmt.Sprint("drag ", a.X-6, " ", a.Y-2, " ", b.X+4, " ", b.Y+4), "drag a RAM:")
	assert.Equal(t, []string{"a", "b", "Env", "T"}, r.names("RAM:"))
	r.Run("click a")
	assert.False(t, r.Gadget("b").Selected)
}

func TestIconsAreDroppedOnPrograms(t *testing.T) {
	r := start(t, apps.Config{})
	r.create("Home:Flute", "Home:Horn")
	r.Run("doubleclick Home", "drag Flute dice", `expect "Home:Flute"`, "drag Horn 560 175", `expect "Home:Horn"`)
	r.Run("doubleclick Say", "drag Horn 560 175", `expect "takes no icons"`)
}

func TestNewDrawerRenameCopyAndDelete(t *testing.T) {
	r := atHome(t, nil, "Home:Taken")
	r.Run("key ramiga+n", "expect Unnamed1", "key return", "drag Unnamed1 "+r.corner(), "key ramiga+s ramiga+r")
	place := r.Gadget("Unnamed1").BoxDump
	for name, refusal := range map[string]string{"taken": "already exists", "RAM:x": "name invalid", strings.Repeat("x", 28): "name invalid"} {
		r.rename(name)
		r.Run(fmt.Sprintf("expect %q", refusal))
	}
	r.rename("Café")
	assert.Equal(t, place, r.Gadget("Café").BoxDump)
	r.Run("click Café", "key ramiga+c")
	assert.Equal(t, []string{"Café", "Café.info", "Copy_of_Café", "Copy_of_Café.info", "Taken"}, r.names("Home:"))

	r.create("Home:Café/Inside")
	r.Run("doubleclick Café", `menu Window "Open Parent"`, "key ramiga+a", "menu Icons Delete", "key esc")
	assert.Len(t, r.names("Home:"), 5)
	r.Run("menu Icons Delete", "click Delete")
	assert.Empty(t, r.names("Home:"))
	assert.Len(t, r.Dump().Screens[0].Windows, 2, "the drawer's window went with it")
}

func TestFormatAsksFirst(t *testing.T) {
	r := atHome(t, nil, "Home:a")
	r.Run("click RAM:", `menu Icons "Format Disk"`, "click Cancel")
	assert.NotEmpty(t, r.names("RAM:"))
	r.Run(`menu Icons "Format Disk"`, "click Format")
	assert.Empty(t, r.names("RAM:"))
	assert.Equal(t, []string{"a"}, r.names("Home:"))
}

func TestSnapshotsLast(t *testing.T) {
	disk := saved.RAMDisk{}
	r := start(t, apps.Config{Disk: disk})
	r.create("Home:Box/", "Home:Notes")
	r.Run("drag Say 140 85", "drag 200 30 190 20", "menu Window Snapshot All", "drag RAM: 500 220", "menu Icons Snapshot")
	r.Run("click PopTris", `menu Icons "Leave Out"`, "doubleclick Home")
	r.Run("drag Notes "+r.corner(), "drag Size 400 240", "menu Window Snapshot All")
	again := start(t, apps.Config{Disk: disk})
	again.Run("doubleclick Home")
	for _, name := range []string{"say", "dice", "RAM:", "poptris", "Notes", "Box"} {
		assert.Equal(t, r.Gadget(name).BoxDump, again.Gadget(name).BoxDump, name)
	}
	assert.Equal(t, r.front().BoxDump, again.front().BoxDump)
	icon, err := icons.Decode([]byte(r.read("Home:Notes.info")))
	require.NoError(t, err)
	assert.True(t, icon.Placed)

	again.Run("click RAM:", "key ramiga+u", "click PopTris", "key ramiga+p", "menu Tools ResetWB")
	fresh := start(t, apps.Config{})
	assert.Equal(t, fresh.Gadget("RAM:").BoxDump, again.Gadget("RAM:").BoxDump)
	assert.Less(t, again.Gadget("poptris").X, 390)
}

func TestDamagedPlacesAreToldOfAndKept(t *testing.T) {
	const text = "Lorraine Places 1\nicon Home: 1 far\n"
	disk := saved.RAMDisk{"Workbench.places": []byte(text)}
	start(t, apps.Config{Disk: disk}).Run(`expect "Workbench.places is damaged"`, "click Say", "key ramiga+s", `expect "Cannot snapshot"`)
	assert.Equal(t, text, string(disk["Workbench.places"]))
}

func TestAResizeKeepsTheArrangementAndTheWheelScrolls(t *testing.T) {
	r := start(t, apps.Config{})
	say, readMe := r.Gadget("say"), r.Gadget("readme")
	r.Run("drag Size 200 100", "move 100 60")
	assert.Equal(t, readMe.BoxDump, r.Gadget("readme").BoxDump)
	require.NoError(t, r.Step(input.Event{Kind: input.Wheel, To: image.Pt(0, 1)}))
	assert.Equal(t, say.Y-27, r.Gadget("say").Y)
	r.Run("key right right right", "expect PopTris")
}

func TestViewByAndShow(t *testing.T) {
	r := atHome(t, nil, "Home:b", "Home:zoo/")
	r.Run("wait 2s")
	r.create("Home:c-long")
	r.Run("wait 2s")
	r.create("Home:aaa")
	for view, want := range map[string]string{"Name": "zoo aaa b c-long", "Date": "zoo aaa c-long b", "Size": "zoo c-long aaa b"} {
		r.Run(`menu Window "View By" ` + view)
		var rows []string
		for _, line := range r.front().Text[1:] {
			rows = append(rows, strings.Fields(line)[0])
		}
		assert.Equal(t, want, strings.Join(rows, " "), view)
	}
	r.Run("click b", "key ramiga+s", `menu Window Show "Only Icons"`)
	assert.Len(t, r.front().Text, 2)
}

func TestInformationChangesAFileAndItsIcon(t *testing.T) {
	r := atHome(t, nil, "Home:Notes")
	r.Run("click Notes", "key ramiga+i", `expect "Bytes: 10"`, "click Deletable", "click Script", "click comment", `type "Mine"`, "click Save")
	file, err := r.dos.Stat("Home:Notes")
	require.NoError(t, err)
	assert.Equal(t, dos.Script|dos.NoDelete, file.Protection)
	assert.Equal(t, "Mine", file.Note)
	assert.Equal(t, []string{"Notes"}, r.names("Home:"))

	r.Run("key ramiga+i", "click tool", `type "C:Ed"`, "click New", `type "A=1"`, "click New", `type "B"`, "click Del", "click New", `type "C=3"`, "click Save")
	icon, err := icons.Decode([]byte(r.read("Home:Notes.info")))
	require.NoError(t, err)
	assert.Equal(t, "C:Ed", icon.DefaultTool)
	assert.Equal(t, []string{"A=1", "C=3"}, icon.ToolTypes)
	r.Run("menu Icons Delete", "key return", `expect "protected from deletion"`)
}

func TestExecuteCommandAndTheShellsIcon(t *testing.T) {
	start(t, apps.Config{}).Run("key ramiga+e", `type "List"`, "key return", "expect List")
	start(t, apps.Config{}).Run("doubleclick Shell", `expect "shell runs"`)
}

func TestTheTitleCountsWhatIsOpen(t *testing.T) {
	r := start(t, apps.Config{})
	free := func() (chip, other int) {
		_, err := fmt.Sscanf(r.Dump().Screens[0].Text[0], "Lorraine Workbench. %d graphics mem %d other mem", &chip, &other)
		require.NoError(t, err)
		return chip, other
	}
	chip, other := free()
	r.create("RAM:x")
	r.Run("click Close")
	chipNow, otherNow := free()
	assert.Equal(t, []int{chip + 2*46*119, other - 1024}, []int{chipNow, otherNow})
}

func TestTheDeskCanBeAWindow(t *testing.T) {
	disk := saved.RAMDisk{}
	start(t, apps.Config{Disk: disk}).Run("key ramiga+b", "doubleclick RAM:", "expect Env")
	r := start(t, apps.Config{Disk: disk})
	assert.Equal(t, "Workbench", r.Dump().Screens[0].Windows[1].Title)
	r.Run("key ramiga+b")
	assert.Empty(t, r.Dump().Screens[0].Windows[1].Title)
}
