package object

import (
	"image"
	"sync"

	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
	"github.com/lorraine/lorraine/intuition/look"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

// The default icons, each parsed when it is first needed.
var (
	diskArt, ramArt     = sync.OnceValue(romsfree.DiskIcon), sync.OnceValue(romsfree.RAMDiskIcon)
	homeArt, ndosArt    = sync.OnceValue(romsfree.HomeIcon), sync.OnceValue(romsfree.NDOSIcon)
	drawerArt, trashArt = sync.OnceValue(romsfree.DrawerIcon), sync.OnceValue(romsfree.TrashcanIcon)

	fileArt = [...]func() romsfree.Art{
		filetype.Unknown: sync.OnceValue(romsfree.ProjectIcon),
		filetype.Text:    sync.OnceValue(romsfree.TextIcon),
		filetype.Guide:   sync.OnceValue(romsfree.GuideIcon),
		filetype.Picture: sync.OnceValue(romsfree.PictureIcon),
		filetype.Sample:  sync.OnceValue(romsfree.SampleIcon),
		filetype.Icon:    sync.OnceValue(romsfree.ProjectIcon),
		filetype.Binary:  sync.OnceValue(romsfree.ToolIcon),
		filetype.Disk:    sync.OnceValue(romsfree.ArchiveIcon),
	}
)

// art returns the default icon.
func (o *Object) art() romsfree.Art {
	switch kind := o.Type(); {
	case o.Program != nil && o.Program.Icon != nil:
		return o.programArt()
	case o.Volume.Err != nil:
		return ndosArt()
	case kind == icons.Disk && o.Volume.Device == "RAM" && o.IsDisk():
		return ramArt()
	case kind == icons.Disk && o.Volume.Device == "Home" && o.IsDisk():
		return homeArt()
	case kind == icons.Disk || o.Pinned:
		return diskArt()
	case kind == icons.Trashcan:
		return trashArt()
	case kind == icons.Drawer:
		return drawerArt()
	case kind == icons.Tool:
		return fileArt[filetype.Binary]()
	}
	return fileArt[o.kind]()
}

func (o *Object) programArt() romsfree.Art {
	if o.programIcon.Pix == nil {
		o.programIcon = o.Program.Icon()
	}
	return o.programIcon
}

// setIcon attaches a .info file. If its image is one of the defaults, as Snapshot
// writes them, it is still drawn as a default, so that it suits either look.
func (o *Object) setIcon(icon *icons.Icon) {
	o.Icon = icon
	if icon == nil || icon.Stub() || sameImage(icon.Image, o.art()) {
		return
	}
	for _, art := range fileArt {
		if sameImage(icon.Image, art()) {
			return
		}
	}
	o.ownImage = true
}

func sameImage(b *gfx.Bitmap, art romsfree.Art) bool {
	same := b.Bounds().Size() == image.Pt(art.Width, art.Height)
	for y := 0; same && y < art.Height; y++ {
		same = string(b.Row(y)) == string(art.Pix[y*art.Width:][:art.Width])
	}
	return same
}

func bitmapOf(art romsfree.Art, depth int, pens [8]gfx.Pen) *gfx.Bitmap {
	b := gfx.NewBitmap(art.Width, art.Height, depth)
	port := b.RastPort(nil)
	for i, value := range art.Pix {
		port.Plot(i%art.Width, i/art.Width, pens[value&7])
	}
	return b
}

var (
	identityPens = [8]gfx.Pen{0, 1, 2, 3, 4, 5, 6, 7}
	darkerPens   = [8]gfx.Pen{4, 1, 5, 3, 3, 0, 6, 6} // of MagicWB's
)

// Size returns the size of its picture with the frame, which Identify does not change.
func (o *Object) Size() image.Point {
	art := o.art()
	switch {
	case o.ownImage:
		art.Width, art.Height = o.Icon.Image.Bounds().Dx(), o.Icon.Image.Bounds().Dy()
	case o.Type() == icons.Project && o.Program == nil:
		art = fileArt[filetype.Binary]() // the widest
	}
	return intuition.Icon{Art: art}.Size()
}

// WantsEightColors reports whether its picture was drawn for MagicWB.
func (o *Object) WantsEightColors() bool { return o.ownImage && o.Icon.Image.Depth() > 2 }

// A style is all that a rendered picture depends on.
type style struct {
	depth    int
	selected bool
}

// Draw paints the icon in a box of a window.
func (o *Object) Draw(c look.Canvas, w *intuition.Window, box image.Rectangle, selected bool) {
	s, l := style{2, selected}, w.Look()
	if len(w.Screen().Palette()) > 4 && l == look.V20() {
		s.depth = 3
	}
	if !o.ownImage && (s.depth < 3 || o.Program == nil || o.Program.ColorIcon == nil) {
		l.Icon(c, box, o.art(), selected)
		return
	}
	l.Icon(c, box, romsfree.Art{}, selected)
	c.Fill(gfx.Inset(box, 1, 1), c.Pens.Background)
	picture := o.render(s)
	c.Clip(gfx.Inset(box, 1, 1)).Blit(box.Min.Add(image.Pt(4, 3)), picture)
}

func (o *Object) render(s style) *gfx.Bitmap {
	if o.rendered == nil {
		o.rendered = map[style]*gfx.Bitmap{}
	}
	switch {
	case o.rendered[s] != nil:
	case o.ownImage:
		o.rendered[s] = o.Icon.Render(s.depth, s.selected)
	case s.selected:
		o.rendered[s] = bitmapOf(o.Program.ColorIcon(), s.depth, darkerPens)
	default:
		o.rendered[s] = bitmapOf(o.Program.ColorIcon(), s.depth, identityPens)
	}
	return o.rendered[s]
}
