package pbswitch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/match"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// A command is a menu item with its single key and what it does.
type command struct {
	item    *intuition.Item
	key     string // as keyName gives it
	do      func()
	checked func() bool // nil if it has no tick
}

type items = []*intuition.Item

func (a *app) buildMenus(s *intuition.Screen) {
	opponent := func(label, key string, human bool) *intuition.Item {
		return a.option(label, key, func(o *match.Options) { o.Human = human })
	}
	level := func(level othello.Level) *intuition.Item {
		return a.option(fmt.Sprint("Level ", level), fmt.Sprint(level), func(o *match.Options) { o.Level = level })
	}
	a.menus = []*intuition.Menu{
		{Title: "Action", Items: items{
			a.action("Next Game", "N", a.nextGame),
			a.action("Champs", "C", a.showChampions),
			a.action("End Round", "E", a.endRound),
			a.action("Notice", "V", a.showNotice),
			a.action("Quit", "Q", a.quit),
			{},
			a.action("Resume Round", "R", a.resumeRound),
			a.action("Take Back", "B", a.takeBack),
			a.action("Hint", "I", a.hint),
			a.action("Review Game", "G", a.reviewGame),
			a.action("Save Game", "W", a.saveGame),
		}},
		{Title: "Opponent", Items: items{opponent("Computer", "A", false), opponent("Human", "H", true)}},
		{Title: "Level of Play", Items: items{level(othello.Frivolous), level(othello.Average), level(othello.Strong)}},
		{Title: "Preferences", Items: items{
			{Label: "Play Colour", Items: a.colourItems(s, 1, func(o *match.Options, c match.Colour) { o.PlayColour = c })},
			{Label: "First Move", Items: a.colourItems(s, 4, func(o *match.Options, c match.Colour) { o.FirstMove = c })},
			{},
			a.toggle("Level Display", "L", &a.switches.levelDisplay, nil),
			a.toggle("Conversation", "T", &a.switches.conversation, a.greet),
			a.toggle("Keyboard On", "", &a.switches.keyboard, nil),
			{},
			a.action("Modify Colours", "M", a.modifyColours),
			a.action("Save Menu Set-up", "S", a.saveSetup),
			{},
			a.toggle("Mark Moves", "K", &a.switches.markMoves, nil),
		}},
	}
}

func (a *app) add(item *intuition.Item, c command) *intuition.Item {
	c.item = item
	a.commands = append(a.commands, c)
	return item
}

func (a *app) action(label, key string, do func()) *intuition.Item {
	return a.add(&intuition.Item{Label: label}, command{key: key, do: do})
}

// option returns an item that sets a play option.
func (a *app) option(label, key string, set func(*match.Options)) *intuition.Item {
	chosen := func() match.Options {
		options := a.match.Options()
		set(&options)
		return options
	}
	return a.add(&intuition.Item{Label: label, CheckIt: true, Exclude: intuition.Others}, command{
		key: key, do: func() { a.setOptions(chosen()) }, checked: func() bool { return chosen() == a.match.Options() },
	})
}

// colourItems returns Random and the two Always items, on three function keys.
func (a *app) colourItems(s *intuition.Screen, firstKey int, set func(*match.Options, match.Colour)) (list items) {
	for i, colour := range match.Colours {
		item := a.option("Random", fmt.Sprint("F", firstKey+i), func(o *match.Options) { set(o, colour) })
		if colour != match.Random {
			item.Label, item.Name, item.Image = "Always", fmt.Sprint("Always Color", colour), s.NewBitmap(28, 8)
			art.Swatch(item.Image.RastPort(nil), item.Image.Bounds(), gfx.Pen(colour))
		}
		list = append(list, item)
	}
	return list
}

// toggle returns an item that turns a switch on and off, and then calls any further action.
func (a *app) toggle(label, key string, on *bool, more func()) *intuition.Item {
	flip := func() {
		*on = !*on
		a.show(fmt.Sprintf("%s is %s.", strings.TrimSuffix(label, " On"), saved.OnOff(*on)))
		if more != nil {
			more()
		}
	}
	return a.add(&intuition.Item{Label: label, CheckIt: true, Toggle: true},
		command{key: key, do: flip, checked: func() bool { return *on }})
}

// updateMenus sets the check marks from the options, since a key may have changed one
// or the user may have cancelled a pick. Keys are shown only while Keyboard On is set.
func (a *app) updateMenus() {
	for _, c := range a.commands {
		c.item.Checked, c.item.Hint = c.checked != nil && c.checked(), ""
		if a.switches.keyboard {
			c.item.Hint = c.key
		}
	}
}

func (a *app) pick(item *intuition.Item) {
	if i := slices.IndexFunc(a.commands, func(c command) bool { return c.item == item }); i >= 0 && !a.quitting {
		a.commands[i].do()
		a.updateMenus()
	}
}

var cursorNames = map[input.Key]string{
	input.KeyLeftArrow: "Left", input.KeyRightArrow: "Right", input.KeyUpArrow: "Up", input.KeyDownArrow: "Down",
}

// keyName returns a press as the manual names it, such as N or F2.
func keyName(m intuition.Message) string {
	if m.Key >= input.KeyF1 && m.Key <= input.KeyF10 {
		return fmt.Sprint("F", int(m.Key-input.KeyF1)+1)
	}
	return cmp.Or(cursorNames[m.Key], strings.ToUpper(string(m.Shortcut())))
}

func isHelp(m intuition.Message) bool { return m.Key == input.KeyHelp || m.Shortcut() == '?' }

// key acts on a press. Only the cursor keys repeat when they are held.
func (a *app) key(m intuition.Message) {
	name := keyName(m)
	i := slices.IndexFunc(a.commands, func(c command) bool { return c.key == name })
	switch step, cursor := cursorSteps[m.Key]; {
	case cursor:
		a.moveHand(m, step)
	case m.Qualifier.Has(input.Repeat):
	case m.Shortcut() == '\r':
		a.pressUnderHand(m)
	case isHelp(m):
		a.showHelp()
	case i < 0 && name != "P":
	case !a.switches.keyboard:
		a.show("Keys need Keyboard On, under Preferences.")
	case name == "P":
		a.tap(othello.Pass)
	default:
		a.pick(a.commands[i].item)
	}
}
