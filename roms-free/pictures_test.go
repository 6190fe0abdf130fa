package romsfree

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func valuesIn(art Art) []uint8 {
	return slices.Compact(slices.Sorted(slices.Values(art.Pix)))
}

func TestPointersFitASprite(t *testing.T) {
	for name, c := range map[string]struct {
		art     Art
		tallest int
	}{
		"Arrow13": {Arrow13(), 16},
		"Arrow20": {Arrow20(), 16},
		"Hand":    {Hand(), 16},
		"Busy13":  {Busy13(), 24},
		"Busy20":  {Busy20(), 24},
	} {
		assert.LessOrEqual(t, c.art.Width, 16, name)
		assert.LessOrEqual(t, c.art.Height, c.tallest, name)
		assert.Equal(t, []uint8{0, 1, 2, 3}, valuesIn(c.art), name)
		assert.NotZero(t, c.art.Pix[c.art.Hot.Y*c.art.Width+c.art.Hot.X], "the hot spot of %s is clear", name)
	}
}

func TestHotSpotsAreAtTheTips(t *testing.T) {
	assert.Equal(t, image.Pt(1, 1), Arrow13().Hot, "just inside the outline")
	assert.Equal(t, image.Pt(0, 0), Arrow20().Hot)

	hand := Hand()
	firstInk := slices.IndexFunc(hand.Pix, func(value uint8) bool { return value != 0 })
	assert.Equal(t, image.Pt(firstInk, 0), hand.Hot)
}

func TestIcons(t *testing.T) {
	program, disk, wide, sheet := image.Pt(56, 24), image.Pt(40, 18), image.Pt(44, 20), image.Pt(36, 20)
	seen := map[string]bool{}
	for name, c := range map[string]struct {
		art  Art
		size image.Point
	}{
		"Disk":     {DiskIcon(), disk},
		"PBSwitch": {PBSwitchIcon(), program},
		"Dice":     {DiceIcon(), program},
		"PopTris":  {PopTrisIcon(), program},
		"Say":      {SayIcon(), program},
		"ReadMe":   {ReadMeIcon(), program},
		"Prefs":    {PrefsIcon(), program},
		"Drawer":   {DrawerIcon(), image.Pt(56, 17)},
		"Trashcan": {TrashcanIcon(), image.Pt(40, 22)},
		"RAMDisk":  {RAMDiskIcon(), disk},
		"Home":     {HomeIcon(), disk},
		"Shell":    {ShellIcon(), disk},
		"Tool":     {ToolIcon(), wide},
		"Project":  {ProjectIcon(), sheet},
		"Text":     {TextIcon(), sheet},
		"Guide":    {GuideIcon(), sheet},
		"Picture":  {PictureIcon(), wide},
		"Sample":   {SampleIcon(), sheet},
		"Archive":  {ArchiveIcon(), wide},
	} {
		assert.Equal(t, c.size, image.Pt(c.art.Width, c.art.Height), name)
		assert.Equal(t, []uint8{0, 1, 2, 3}, valuesIn(c.art), name)
		assert.False(t, seen[string(c.art.Pix)], "%s repeats another icon", name)
		seen[string(c.art.Pix)] = true
	}
}

func TestTheColourIconHasEightPens(t *testing.T) {
	art := DiceColorIcon()
	assert.Len(t, valuesIn(art), 8)
	assert.Len(t, art.Pix, len(DiceIcon().Pix))
}

func TestMarksFitAMenuItem(t *testing.T) {
	for name, c := range map[string]struct {
		art    Art
		widest int
	}{
		"CheckMark": {CheckMark(), 15},
		"AmigaKey":  {AmigaKey(), 18},
	} {
		assert.LessOrEqual(t, c.art.Width, c.widest, name)
		assert.Equal(t, cellSize, c.art.Height, name)
		assert.Equal(t, []uint8{0, 1}, valuesIn(c.art), name)
	}
}

func TestCallersOwnTheirPixels(t *testing.T) {
	want := slices.Clone(Hand().Pix)
	clear(Hand().Pix)
	assert.Equal(t, want, Hand().Pix)
}
