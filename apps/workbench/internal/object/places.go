package object

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/icons"
)

// MaxPlace is how far from its drawer's corner an icon may be, in pixels.
const MaxPlace = 1 << 28

// validPlaces bounds a place in a .info file. One outside it is ignored.
var validPlaces = image.Rect(-1<<12, -1<<12, 1<<12, 1<<20)

// Places are the snapshots that no .info file can keep: those of disks, and of
// what is on a disk that is read-only. The maps are by Key.
type Places struct {
	Icons    map[string]image.Point
	Windows  map[string]icons.Window
	LeftOut  map[string]bool // on the desk, or put away from it
	Windowed bool            // the desk is a window, not a backdrop
}

var (
	showWords = []string{"default", "icons", "all"}
	viewWords = []string{"default", "icon", "name", "date", "size"}
)

// PlacesFile returns the file that keeps the Places.
func PlacesFile() saved.File[Places] {
	return saved.File[Places]{
		Name: "Workbench.places", Kind: "Places", Version: 1,
		Comment: "Written by Snapshot and Leave Out.",
		Default: func() Places {
			return Places{Icons: map[string]image.Point{}, Windows: map[string]icons.Window{}, LeftOut: map[string]bool{}}
		},
		Parse: (*Places).parse, Print: Places.entries,
	}
}

func (ps Places) entries() [][]string {
	entries := [][]string{{"backdrop", saved.OnOff(!ps.Windowed)}}
	line := func(kind, key string, numbers ...int) []string {
		words := []string{kind, key}
		for _, n := range numbers {
			words = append(words, strconv.Itoa(n))
		}
		return words
	}
	for _, key := range slices.Sorted(maps.Keys(ps.Icons)) {
		entries = append(entries, line("icon", key, ps.Icons[key].X, ps.Icons[key].Y))
	}
	for _, key := range slices.Sorted(maps.Keys(ps.Windows)) {
		w := ps.Windows[key]
		words := line("window", key, w.Box.Min.X, w.Box.Min.Y, w.Box.Dx(), w.Box.Dy(), w.Scroll.X, w.Scroll.Y)
		entries = append(entries, append(words, showWords[w.Show], viewWords[w.ViewBy]))
	}
	for _, key := range slices.Sorted(maps.Keys(ps.LeftOut)) {
		entries = append(entries, []string{"out", key, saved.OnOff(ps.LeftOut[key])})
	}
	return entries
}

func (ps *Places) parse(e saved.Entry) (err error) {
	key := ""
	if len(e.Words) > 0 {
		key = KeyOf(e.Words[0])
	}
	keep := func(n int, failure error) int {
		err = cmp.Or(err, failure)
		return n
	}
	number := func(i int) int { return keep(e.Int(i, -MaxPlace, MaxPlace)) }
	switch e.Key {
	case "backdrop":
		on, err := e.Switch(0)
		ps.Windowed = !on
		return cmp.Or(err, e.Want(1))
	case "icon":
		ps.Icons[key] = image.Pt(number(1), number(2))
		return cmp.Or(err, e.Want(3))
	case "window":
		ps.Windows[key] = icons.Window{
			Box: gfx.Box(number(1), number(2), number(3), number(4)), Scroll: image.Pt(number(5), number(6)),
			Show: icons.Show(keep(e.Choice(7, showWords...))), ViewBy: icons.ViewBy(keep(e.Choice(8, viewWords...))),
		}
		return cmp.Or(err, e.Want(9))
	case "out":
		ps.LeftOut[key], err = e.Switch(1)
		return cmp.Or(err, e.Want(2))
	}
	return e.Unknown()
}

// Update changes the places, here and in their file. If that cannot be saved,
// the change holds until the Workbench ends.
func (ps *Places) Update(p *apps.Process, change func(*Places)) error {
	change(ps)
	_, err := PlacesFile().Update(p.Disk, func(stored Places) Places {
		change(&stored)
		return stored
	})
	return err
}

// Place returns where an object's icon was snapshot, if it was.
func (ps *Places) Place(o *Object) (image.Point, bool) {
	if at, ok := ps.Icons[o.Key]; ok || o.Icon == nil {
		return at, ok
	}
	return o.Icon.Place, o.Icon.Placed && o.Icon.Place.In(validPlaces)
}

// Window returns how a drawer's window was snapshot. Its Box is empty if it never was.
func (ps *Places) Window(o *Object) icons.Window {
	w, ok := ps.Windows[o.Key]
	if !ok && o.Icon != nil && o.Icon.Window != nil {
		w = *o.Icon.Window
	}
	if !w.Scroll.In(validPlaces) {
		w.Scroll = image.Point{}
	}
	w.Show, w.ViewBy = min(w.Show, icons.ShowAll), min(w.ViewBy, icons.BySize)
	return w
}

// A Snapshot is what is to be kept of an object. A part that is nil stays as it was.
type Snapshot struct {
	*Object
	Place  *image.Point
	Window *icons.Window
	Forget bool // the place, as UnSnapshot does
}

// Save keeps snapshots in their objects' .info files, or else in the places file.
func (ps *Places) Save(p *apps.Process, snapshots ...Snapshot) error {
	var ours []Snapshot
	for _, s := range snapshots {
		switch {
		case s.Volume.ReadOnly || s.IsDisk():
			ours = append(ours, s)
		case s.Forget && s.Icon == nil:
		default:
			if err := s.SaveIcon(p, s.changeIcon); err != nil {
				return err
			}
		}
	}
	if len(ours) == 0 {
		return nil
	}
	return ps.Update(p, func(ps *Places) {
		for _, s := range ours {
			s.changePlaces(ps)
		}
	})
}

func (s Snapshot) changeIcon(icon *icons.Icon) {
	if s.Place != nil {
		icon.Placed, icon.Place = true, *s.Place
	}
	icon.Placed = icon.Placed && !s.Forget
	icon.Window = cmp.Or(s.Window, icon.Window)
}

func (s Snapshot) changePlaces(ps *Places) {
	if s.Place != nil {
		ps.Icons[s.Key] = *s.Place
	}
	if s.Window != nil {
		ps.Windows[s.Key] = *s.Window
	}
	if s.Forget {
		delete(ps.Icons, s.Key)
		delete(ps.Windows, s.Key)
	}
}
