package apps

import "slices"

// CarefulWhile gives the condition under which the user would lose something if
// the machine were switched off. A request to quit then calls ask instead. That
// runs outside the program's task, so it should only leave a note for it. Once
// the user has agreed and nothing is at stake, the program calls RequestQuit.
func (p *Process) CarefulWhile(atStake func() bool, ask func()) { p.atStake, p.ask = atStake, ask }

// RequestQuit switches the machine off after this field, unless a program has
// something at stake.
func (p *Process) RequestQuit() { p.machine.requestQuit() }

// CanQuit reports whether the user may switch the machine off.
func (p *Process) CanQuit() bool { return !p.machine.config.Kiosk }

// Careful reports whether a program would ask before the machine is switched off.
func (m *Machine) Careful() bool { return slices.ContainsFunc(m.processes, (*Process).careful) }

func (p *Process) careful() bool { return !p.Done() && p.atStake != nil && p.atStake() }

func (m *Machine) requestQuit() {
	if i := slices.IndexFunc(m.processes, (*Process).careful); i >= 0 {
		m.processes[i].ask()
	} else {
		m.off = true
	}
}
