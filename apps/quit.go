package apps

import "slices"

// CarefulWhile gives the condition under which the user would lose work if the machine
// were switched off. While it holds, a request to quit calls askToQuit instead. That
// function runs outside the program's task, so it should only set a flag for the task.
// Once the user has agreed and the condition is false, the program calls RequestQuit.
func (p *Process) CarefulWhile(hasUnsavedWork func() bool, askToQuit func()) {
	p.hasUnsavedWork, p.askToQuit = hasUnsavedWork, askToQuit
}

// RequestQuit switches the machine off after this field, unless a program's
// CarefulWhile condition holds.
func (p *Process) RequestQuit() { p.machine.requestQuit() }

// CanQuit reports whether the user may switch the machine off.
func (p *Process) CanQuit() bool { return !p.machine.config.Kiosk }

// Careful reports whether a program would ask before the machine is switched off.
func (m *Machine) Careful() bool { return slices.ContainsFunc(m.processes, (*Process).careful) }

func (p *Process) careful() bool { return !p.Done() && p.hasUnsavedWork != nil && p.hasUnsavedWork() }

func (m *Machine) requestQuit() {
	if i := slices.IndexFunc(m.processes, (*Process).careful); i >= 0 {
		m.processes[i].askToQuit()
	} else {
		m.off = true
	}
}
