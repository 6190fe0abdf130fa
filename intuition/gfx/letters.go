package gfx

import (
	"image"
	"iter"
	"slices"
	"sort"
)

// A Letter is a character that can be read on a bitmap. It lasts until a fill,
// a blit or other text covers its centre.
type Letter struct {
	Char   rune
	Centre image.Point
	Width  int
}

// Follows reports whether l stands right after m in one line of text.
func (l Letter) Follows(m Letter) bool { return l.Centre == m.Centre.Add(image.Pt(m.Width, 0)) }

// Letters yields what can be read, from the top row down and from the left.
func (b *Bitmap) Letters() iter.Seq[Letter] {
	return func(yield func(Letter) bool) {
		for y, row := range b.letters {
			for _, l := range row {
				if !yield(Letter{l.char, image.Pt(int(l.x), y), int(l.width)}) {
					return
				}
			}
		}
	}
}

// A letterRow holds the letters whose centres are in one row, from the left.
// They are packed, since a screen of text has thousands.
type letterRow []packedLetter

type packedLetter struct {
	char     rune
	x, width int16
}

// before returns how many letters are left of a column.
func (row letterRow) before(x int) int {
	if len(row) == 0 || int(row[len(row)-1].x) < x { // as when a line is being written
		return len(row)
	}
	return sort.Search(len(row), func(i int) bool { return int(row[i].x) >= x })
}

// addLetter records the character in a cell, if the cell's centre is in the drawn area.
func (b *Bitmap) addLetter(char rune, cell, drawn image.Rectangle) {
	const firstBox, lastBlock = '\u2500', '\u259F' // borders and shading are no text
	centre := cell.Min.Add(cell.Size().Div(2))
	if centre.In(drawn) && (char < firstBox || char > lastBlock) {
		row := b.letters[centre.Y]
		b.letters[centre.Y] = slices.Insert(row, row.before(centre.X), packedLetter{char, int16(centre.X), int16(cell.Dx())})
	}
}

func (b *Bitmap) eraseLetters(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if row := b.letters[y]; len(row) > 0 {
			b.letters[y] = slices.Delete(row, row.before(r.Min.X), row.before(r.Max.X))
		}
	}
}

// copyLetters replaces the letters in r with those of another bitmap, shifted.
func (b *Bitmap) copyLetters(r image.Rectangle, from *Bitmap, shift image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, source := b.letters[y], from.letters[y-shift.Y]
		source = source[source.before(r.Min.X-shift.X):source.before(r.Max.X-shift.X)]
		first := row.before(r.Min.X)
		row = slices.Replace(row, first, row.before(r.Max.X), source...)
		for i := range source {
			row[first+i].x += int16(shift.X)
		}
		b.letters[y] = row
	}
}
