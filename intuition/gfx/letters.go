package gfx

import (
	"image"
	"iter"
	"slices"
)

// A Letter is a character that can be read on a bitmap. It lasts until a fill,
// a blit or other text covers its centre.
type Letter struct {
	Char   rune
	Centre image.Point
	Width  int
}

// Letters yields what can be read, from the top row down and from the left.
func (b *Bitmap) Letters() iter.Seq[Letter] {
	return func(yield func(Letter) bool) {
		for _, row := range b.letters {
			slices.SortFunc(row, func(l, m Letter) int { return l.Centre.X - m.Centre.X })
			for _, letter := range row {
				if !yield(letter) {
					return
				}
			}
		}
	}
}

// Follows reports whether l stands right after m in one line of text.
func (l Letter) Follows(m Letter) bool { return l.Centre == m.Centre.Add(image.Pt(m.Width, 0)) }

// remember notes a character in its cell, of which the part drawn shows.
func (b *Bitmap) remember(char rune, cell, drawn image.Rectangle) {
	const firstBox, lastBlock = '\u2500', '\u259F' // borders and shading are no text
	centre := cell.Min.Add(cell.Size().Div(2))
	if centre.In(drawn) && (char < firstBox || char > lastBlock) {
		b.letters[centre.Y] = append(b.letters[centre.Y], Letter{char, centre, cell.Dx()})
	}
}

func (b *Bitmap) erase(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if row := b.letters[y]; len(row) > 0 {
			b.letters[y] = slices.DeleteFunc(row, func(l Letter) bool {
				return l.Centre.X >= r.Min.X && l.Centre.X < r.Max.X
			})
		}
	}
}
