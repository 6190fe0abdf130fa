package romsfree

import (
	"embed"
	"fmt"
)

//go:embed art/*.txt
var artFiles embed.FS

// picture parses an embedded file. That takes microseconds, so each caller gets
// pixels of its own to change. A fault in a file is a fault in this package's
// source, which its tests catch, hence the panics.
func picture(name string) Art {
	text, err := artFiles.ReadFile("art/" + name + ".txt")
	if err != nil {
		panic(fmt.Sprintf("romsfree: %v", err))
	}
	art, err := parseArt(string(text), colorPixelChars)
	if err != nil {
		panic(fmt.Sprintf("romsfree: %s: %v", name, err))
	}
	return art
}

// Pointers have lores pixels and are at most 16 wide. Value 0 is clear, and 1 to
// 3 are colour registers 17 to 19: red, black and cream.

// Arrow13 returns the pointer of the 1.3 look.
func Arrow13() Art { return picture("arrow13") }

// Arrow20 returns the pointer of the 2.0 look.
func Arrow20() Art { return picture("arrow20") }

// Busy13 returns the busy pointer of the 1.3 look, a sleepy cloud.
func Busy13() Art { return picture("busy13") }

// Busy20 returns the busy pointer of the 2.0 look, a stopwatch.
func Busy20() Art { return picture("busy20") }

// Hand returns P.B.Switch's pointer, whose hot spot is the fingertip.
func Hand() Art { return picture("hand") }

// Icons have hires pixels, twice as tall as wide. Value 0 is the background, 1 is
// dark, 2 light and 3 the accent; which pens those are depends on the look.

// DiskIcon returns a 3.5-inch disk, 40x18.
func DiskIcon() Art { return picture("disk") }

// PBSwitchIcon returns a board with discs on it, 56x24.
func PBSwitchIcon() Art { return picture("pbswitch") }

// DiceIcon returns dice and notes, 56x24.
func DiceIcon() Art { return picture("dice") }

// PopTrisIcon returns a piece falling into a well, 56x24.
func PopTrisIcon() Art { return picture("poptris") }

// SayIcon returns a head with a speech balloon, 56x24.
func SayIcon() Art { return picture("say") }

// ReadMeIcon returns an open book, 56x24.
func ReadMeIcon() Art { return picture("readme") }

// PrefsIcon returns a monitor that shows sliders, 56x24.
func PrefsIcon() Art { return picture("prefs") }

// DiceColorIcon is DiceIcon in the eight pens of MagicWB.
func DiceColorIcon() Art { return picture("dicecolor") }

// DrawerIcon returns a drawer.
func DrawerIcon() Art { return picture("drawer") }

// TrashcanIcon returns a dustbin.
func TrashcanIcon() Art { return picture("trashcan") }

// RAMDiskIcon returns a memory chip.
func RAMDiskIcon() Art { return picture("ramdisk") }

// HomeIcon returns a house.
func HomeIcon() Art { return picture("home") }

// NDOSIcon returns a disk with question marks.
func NDOSIcon() Art { return picture("ndos") }

// ShellIcon returns a window with a prompt.
func ShellIcon() Art { return picture("shell") }

// ToolIcon returns a cog wheel.
func ToolIcon() Art { return picture("tool") }

// ProjectIcon returns a blank sheet.
func ProjectIcon() Art { return picture("project") }

// TextIcon returns a sheet of writing.
func TextIcon() Art { return picture("text") }

// GuideIcon returns a sheet with a question mark.
func GuideIcon() Art { return picture("guide") }

// PictureIcon returns a framed view.
func PictureIcon() Art { return picture("picture") }

// SampleIcon returns a sheet with a wave.
func SampleIcon() Art { return picture("sample") }

// ArchiveIcon returns a parcel.
func ArchiveIcon() Art { return picture("archive") }

// Patterns returns tiles for a backdrop, in an icon's values: dots, a weave,
// bricks, waves and diamonds.
func Patterns() []Art {
	return []Art{picture("dots"), picture("weave"), picture("bricks"), picture("waves"), picture("diamonds")}
}

// Marks have hires pixels, 8 rows and only the values 0 and 1.

// CheckMark returns the tick of a chosen menu item.
func CheckMark() Art { return picture("checkmark") }

// AmigaKey returns the sign before a menu item's command key: a rounded plate
// of 1s with a slanted A in 0s.
func AmigaKey() Art { return picture("amigakey") }
