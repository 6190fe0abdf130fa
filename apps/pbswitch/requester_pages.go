package pbswitch

import (
	"image"
	"strings"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/pbswitch/internal/pages"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/intuition/look"
)

// showPage covers the console with a page to read, until the user resumes.
func (a *app) showPage(name, heading string, drawBody func(gfx.RastPort, image.Rectangle)) {
	whole := image.Rectangle{Max: a.console.Room.Size()}
	gap := whole.Dy() / 60
	sign := gfx.Box(8, gap, whole.Dx()-16, 16+2*gap)
	resume := &intuition.Gadget{Label: "_Resume", Box: gfx.Box((whole.Dx()-120)/2, whole.Max.Y-gap-14, 120, 14)}
	a.request(&panel{
		name: name, box: a.console.Room, gadgets: []*intuition.Gadget{resume},
		draw: func(c look.Canvas) {
			c.Fill(whole, art.PenPanel)
			pages.Sign(c.RastPort, sign, a.colours, heading)
			drawBody(c.RastPort, image.Rect(sign.Min.X, sign.Max.Y+gap-1, sign.Max.X, resume.Box.Min.Y-gap+1))
		},
	}, func(m intuition.Message) bool {
		leaves := isHelp(m) || m.Key == input.KeyEsc || strings.ContainsRune("cvr\r", m.Shortcut())
		return m.Gadget == resume || leaves && !m.Qualifier.Has(input.Repeat)
	})
}

func (a *app) showHelp() { a.showPage("help", "Keyboard Equivalents", pages.Help) }

func (a *app) showNotice() {
	a.showPage("notice", "Notice", func(rp gfx.RastPort, body image.Rectangle) {
		pages.Notice(rp, body, a.colours, a.console.Gadgets[0].Box.Size())
	})
}

func (a *app) showChampions() {
	a.readBook()
	table := a.book.Table()
	a.showPage("champs", "Champions Table", func(rp gfx.RastPort, body image.Rectangle) {
		pages.Champions(rp, body, a.colours, table, a.newest)
	})
}

// showNewest shows the table of the newest champion's level over the board. Unlike a
// page it is not modal: the next key or click removes it, and is handled as usual.
func (a *app) showNewest() {
	table := a.book.Table()
	a.console.Cover(func(rp gfx.RastPort, box image.Rectangle) { pages.Newest(rp, box, table, a.newest) })
}

// readBook reloads the saved table. It reports each error only once.
func (a *app) readBook() {
	if err := a.book.Read(); err != nil && err.Error() != a.bookError {
		a.bookError = err.Error()
		a.reportFileError(err, "Its champions cannot be shown.")
	}
}
