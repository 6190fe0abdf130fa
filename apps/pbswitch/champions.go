package pbswitch

import (
	"image"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/pages"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func (a *app) showChampions() {
	a.readBook()
	table := a.book.Table()
	a.showPage("champs", "Champions Table", func(rp gfx.RastPort, body image.Rectangle) {
		pages.Champions(rp, body, a.colours, table, a.newest)
	})
}

// readBook catches up with the saved table. It tells of each fault only once.
func (a *app) readBook() {
	if err := a.book.Read(); err != nil && err.Error() != a.bookFault {
		a.bookFault = err.Error()
		a.reportFile(err, "Its champions cannot be shown.")
	}
}
