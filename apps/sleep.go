package apps

// WakeAt returns the first field in which anything can be seen, heard or saved
// if there is no input. It is 0 if that may be the next, and math.MaxInt32 if only
// input can change anything.
func (m *Machine) WakeAt() int {
	if m.hadSound || !m.intuition.Still() {
		return 0
	}
	return m.kernel.WakeAt()
}
