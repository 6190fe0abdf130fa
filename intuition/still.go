package intuition

import "slices"

// Still reports whether Tick has nothing to do until there is input, or a task runs.
func (in *Intuition) Still() bool {
	w := in.active()
	return in.keyboard.repeatAt == 0 && (in.grab == nil || in.grab.tick == nil) &&
		(w == nil || w.idcmp&IntuiTicks == 0) && len(in.alerts) == 0 &&
		!slices.ContainsFunc(in.screens, func(s *Screen) bool { return s.beep > 0 })
}
