// Package icons reads and writes the Workbench's .info files.
//
// It draws the planar images of 1.x, 2.x and MagicWB. The images that NewIcons
// and GlowIcons add are not drawn, but Encode writes them back as they were.
package icons

import (
	"image"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// Type is what an icon stands for.
type Type uint8

// The types, with the Amiga's numbers.
const (
	Disk Type = 1 + iota
	Drawer
	Tool
	Project
	Trashcan
	Device
	Kickstart
	AppIcon
)

// String returns the type's name, such as Project.
func (t Type) String() string {
	if t < Disk || t > AppIcon {
		return "Unknown"
	}
	return [...]string{"Disk", "Drawer", "Tool", "Project", "Trashcan", "Device", "Kickstart", "AppIcon"}[t-Disk]
}

// An Icon is what a .info file holds. Name.info is the icon of Name, and
// Disk.info that of its volume.
type Icon struct {
	Type     Type
	Revision int // 0 if saved by 1.x, 1 by 2.x

	Image    *gfx.Bitmap // may be nil, or a stub: see Stub
	Selected *gfx.Bitmap // nil if Image is complemented instead
	Backfill bool        // the complement spares the background around the image

	Placed bool
	Place  image.Point // of its top left corner in its drawer, if Placed
	Window *Window     // of a disk, drawer or trashcan; may be nil

	DefaultTool string
	ToolTypes   []string
	ToolWindow  string
	Stack       int

	newIcon []string // the tool types that hold a NewIcon's images
	rest    []byte   // what follows the icon, such as a GlowIcon's images
}

// A Window is how a drawer opens.
type Window struct {
	Box    image.Rectangle // on the screen, with its borders
	Scroll image.Point     // the place that shows at its top left
	Show   Show
	ViewBy ViewBy
}

// Show says which files a window shows.
type Show uint8

// The choices of the Show menu.
const (
	ShowDefault Show = iota
	ShowIcons
	ShowAll
)

// ViewBy says how a window shows its files.
type ViewBy uint8

// The choices of the View By menu.
const (
	ByDefault ViewBy = iota
	ByIcon
	ByName
	ByDate
	BySize
)
