package intuition

import (
	"unicode"

	"github.com/lorraine/lorraine/intuition/gfx"
)

// A Menu is one title of a window's menu strip, with the items under it.
type Menu struct {
	Title    string
	Disabled bool
	Items    []*Item
}

// An Item is one line of a menu. A program may change its fields at any time;
// open menus show the change when the pointer next moves to another line. An
// Item with neither Label nor Image is a rule between groups.
type Item struct {
	Label string
	Name  string      // for scripts, where the Label would not do
	Image *gfx.Bitmap // shows after the Label

	Command rune   // with Right Amiga, picks the item
	Hint    string // shows at the right in place of a Command; the program handles that key

	CheckIt  bool // picking it sets Checked, which shows as a tick
	Toggle   bool // picking it flips Checked
	Checked  bool
	Exclude  uint64 // picking it unchecks each other item of its list whose bit is set
	Disabled bool

	Items []*Item // one level of sub-items; their parent cannot be picked
}

// Others is the Exclude of an item that excludes all the rest of its list.
const Others = ^uint64(0)

// SetMenus replaces the window's menu strip.
func (w *Window) SetMenus(menus ...*Menu) {
	if m := w.in.menus; m != nil && m.window == w {
		w.in.closeMenus()
	}
	w.menus = menus
}

func (item *Item) name() string {
	if item.Name != "" {
		return item.Name
	}
	return item.Label
}

func (item *Item) isRule() bool { return item.Label == "" && item.Image == nil }

// check updates the ticks of a list for a pick of one of its items.
func (item *Item) check(list []*Item) {
	if !item.CheckIt && !item.Toggle {
		return
	}
	item.Checked = !item.Toggle || !item.Checked
	for i, other := range list {
		if other != item && item.Exclude>>i&1 != 0 {
			other.Checked = false
		}
	}
}

// pickCommand picks the item that has a command key, and reports whether one has.
func (w *Window) pickCommand(letter rune) bool {
	if letter == 0 || w.modal() {
		return false
	}
	for _, menu := range w.menus {
		if item, list := findCommand(menu.Items, letter); item != nil && !menu.Disabled {
			item.check(list)
			w.send(Message{Class: MenuPick, Picks: []*Item{item}})
			return true
		}
	}
	return false
}

func findCommand(list []*Item, letter rune) (*Item, []*Item) {
	for _, item := range list {
		if item.Disabled {
			continue
		}
		if len(item.Items) == 0 && unicode.ToLower(item.Command) == letter {
			return item, list
		}
		if sub, subs := findCommand(item.Items, letter); sub != nil {
			return sub, subs
		}
	}
	return nil, nil
}
