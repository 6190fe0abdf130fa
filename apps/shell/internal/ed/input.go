package ed

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

const (
	far        = math.MaxInt32 / 2
	tabStop    = 3
	maxCommand = 300 // bytes
)

// menuCommands gives the command of each item. One that ends in a space is left
// for the user to finish.
var menuCommands = map[string]string{
	"Save": "SA", "Save As...": "SA ", "Save & Exit": "X", "Quit": "Q",
	"Top": "T", "Bottom": "B", "Go To Line...": "M ", "Find...": "F ", "Delete Line": "D",
}

func menus() []*intuition.Menu {
	return []*intuition.Menu{
		{Title: "Project", Items: []*intuition.Item{
			{Label: "Save", Command: 'S'}, {Label: "Save As...", Command: 'A'}, {Label: "Save & Exit", Command: 'X'},
			{}, {Label: "Quit", Command: 'Q'},
		}},
		{Title: "Edit", Items: []*intuition.Item{
			{Label: "Top", Command: 'T'}, {Label: "Bottom", Command: 'B'}, {Label: "Go To Line...", Command: 'L'},
			{Label: "Find...", Command: 'F'}, {}, {Label: "Delete Line", Command: 'D'},
		}},
	}
}

func (e *editor) handle(m intuition.Message) {
	switch m.Class {
	case intuition.MouseMove: // of the scroller, which leaves the cursor where it is
		return
	case intuition.NewSize, intuition.RefreshWindow:
		e.grid = console.Grid{}
	case intuition.CloseWindow:
		e.quit()
	case intuition.MouseButtons:
		if at := m.Mouse.Sub(e.window.Inner().Min).Div(gfx.CellSize); !m.Released {
			e.moveTo(e.left+at.X, e.scroller.Value+at.Y)
		}
	case intuition.MenuPick:
		for _, item := range m.Picks {
			command := menuCommands[item.Label]
			e.status, e.typing = "*"+command, true
			if !strings.HasSuffix(command, " ") {
				e.command()
			}
		}
	case intuition.RawKey, intuition.VanillaKey:
		if e.typing {
			e.commandKey(m)
		} else if !m.Qualifier.Has(input.Amiga) {
			e.status = ""
			e.key(m)
		}
	}
	e.scrollToCursor()
}

func (e *editor) key(m intuition.Message) {
	across, down := 1, 1
	if m.Qualifier.Has(input.Shift) {
		across, down = far, e.size().Y
	}
	switch ctrl := m.Qualifier.Has(input.Ctrl); {
	case m.Key == input.KeyEsc:
		e.status, e.typing = "*", true
	case m.Key == input.KeyLeftArrow:
		e.moveTo(e.x-across, e.y)
	case m.Key == input.KeyRightArrow:
		e.moveTo(e.x+across, e.y)
	case m.Key == input.KeyUpArrow:
		e.moveTo(e.x, e.y-down)
	case m.Key == input.KeyDownArrow:
		e.moveTo(e.x, e.y+down)
	case m.Key == input.KeyBackspace:
		e.backspace()
	case m.Key == input.KeyDel:
		e.delete()
	case m.Key == input.KeyTab:
		for range tabStop - e.x%tabStop {
			e.insert(' ')
		}
	case m.Char == '\r':
		e.split()
	case ctrl && m.Key.Char(false) == 'b':
		e.deleteLine()
	case ctrl && m.Key.Char(false) == 'y':
		e.deleteToEnd()
	case !ctrl && !unicode.IsControl(m.Char):
		e.insert(m.Char)
	}
}

func (e *editor) commandKey(m intuition.Message) {
	switch typed := []rune(e.status); {
	case m.Char == '\r':
		e.command()
	case m.Key == input.KeyEsc:
		e.status, e.typing = "", false
	case m.Key == input.KeyBackspace:
		e.status = string(typed[:max(len(typed)-1, 1)])
	case !unicode.IsControl(m.Char) && len(e.status) < maxCommand:
		e.status += string(m.Char)
	}
}

// command obeys what was typed after Esc. Its argument may stand between two
// quotes or slashes.
func (e *editor) command() {
	line := strings.TrimSpace(e.status[1:])
	argument := strings.TrimLeftFunc(line, unicode.IsLetter)
	name := strings.ToUpper(strings.TrimSuffix(line, argument))
	argument = strings.TrimSpace(argument)
	if last := len(argument) - 1; last > 0 && argument[0] == argument[last] && strings.ContainsAny(argument[:1], `"/`) {
		argument = argument[1:last]
	}
	e.status, e.typing = "", false
	switch name {
	case "":
	case "SA":
		e.save(cmp.Or(argument, e.path))
	case "X":
		e.done = e.save(e.path)
	case "Q":
		e.quit()
	case "T":
		e.moveTo(0, 0)
	case "B":
		e.moveTo(far, far)
	case "D":
		e.deleteLine()
	case "M":
		if n, err := strconv.ParseUint(argument, 10, 30); err == nil {
			e.moveTo(0, int(n)-1)
		} else {
			e.status = "Number expected"
		}
	case "F":
		if !e.find(argument) {
			e.status = "Search failed"
		}
	default:
		e.status = "Unknown command"
	}
}

func (e *editor) save(path string) bool {
	if err := e.DOS.WriteFile(path, e.bytes()); err != nil {
		e.status = "Not saved: " + err.Error()
		return false
	}
	e.path, e.changed, e.status = path, false, "Saved"
	e.window.SetTitle("Ed: " + path)
	return true
}

func (e *editor) quit() {
	if !e.changed {
		e.done = true
		return
	}
	choice, err := e.window.SystemRequest(intuition.Question{
		Title: "Ed", Text: "The edits will be lost.", Choices: []string{"_Save", "_Discard", "_Cancel"},
	})
	if err != nil {
		e.status = err.Error()
		return
	}
	e.done = choice == 1 || choice == 0 && e.save(e.path)
}
