package apps

import "github.com/lorraine/lorraine/apps/dos"

// Peek returns the machine's files, for a host to look at. See dos.System.Peek.
func (m *Machine) Peek() *dos.DOS { return m.dos.Peek() }
