package intuition

// Scramble spoils every screen's pixels and marks them all as damaged, so that
// the next Picture is a full redraw that owes nothing to the last.
func (in *Intuition) Scramble() {
	for _, s := range in.screens {
		s.bitmap.RastPort(nil).Fill(s.Bounds(), 1)
		s.damageAll()
	}
	in.stale = true
}
