package tube

import "image"

// plain is the look of a flat panel: sharp pixels, blended only where an edge
// falls inside one of the host's.
type plain struct{ across, down axis }

func newPlain(s setting) plain {
	return plain{
		across: newAxis(s.Room.X, s.Picture.Min.X, s.Picture.Max.X, s.size.X, 0),
		down:   newAxis(s.Room.Y, s.Picture.Min.Y, s.Picture.Max.Y, s.size.Y, 0),
	}
}

func (p plain) affected(changed image.Rectangle) (r image.Rectangle) {
	r.Min.X, r.Max.X = p.across.touching(changed.Min.X, changed.Max.X)
	r.Min.Y, r.Max.Y = p.down.touching(changed.Min.Y, changed.Max.Y)
	return r
}

func (p plain) paint(t *Tube, w *worker, r image.Rectangle) {
	across, roots := p.across[r.Min.X:r.Max.X], squareRoots()
	upper, lower := w.rows[0][:r.Dx()], w.rows[1][:r.Dx()]
	at := -2 // the line of the signal that upper holds
	for y := r.Min.Y; y < r.Max.Y; y++ {
		tap := p.down[y]
		for at = max(at, int(tap.at)-2); at < int(tap.at); at++ {
			upper, lower = lower, upper
			across.stretch(lower, t.signal.line(at+2))
		}
		row := t.row(y, r)
		copy(row, upper)
		if tap.share == 0 {
			continue
		}
		for x, below := range lower {
			if below != row[x] {
				row[x] = roots.blend(row[x], below, int32(tap.share))
			}
		}
	}
}
