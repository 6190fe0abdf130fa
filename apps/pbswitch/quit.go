package pbswitch

func (a *app) quit() {
	if a.match.Options().Human && a.match.Round().UnderWay {
		a.giveUpRound("Quitting")
	}
	a.quitting = a.mayQuit()
}

// installQuitGuard makes the program ask before Quit, from the Workbench or the host,
// ends a round against the computer.
func (a *app) installQuitGuard() {
	a.CarefulWhile(func() bool { return a.match.Round().UnderWay && !a.match.Options().Human && !a.quitAgreed }, func() {
		a.quitAsked = true
		a.window.Screen().ToFront()
	})
}

// answerQuit asks the user about a Quit from the Workbench or the host, and lets it
// proceed if they agree.
func (a *app) answerQuit() {
	a.quitAsked = false
	if a.mayQuit() {
		a.quitAgreed = true
		a.RequestQuit()
	}
}

// mayQuit asks what is to become of a round, and about anything that cannot be saved.
func (a *app) mayQuit() bool {
	const lost = " would be lost. Quit all the same?"
	if a.match.Round().UnderWay {
		switch a.warn(a.endRoundWarning("Quitting")+"\n\nKeep saves it for later, and quits.", "_OK", "_Keep", "_Cancel") {
		case 0:
			a.match.EndRound()
			a.closeRound()
		case 1:
			if err := a.keeper.Save(); err != nil && !a.askAboutFile(err, "The round"+lost, "_OK", "_Cancel") {
				return false
			}
		default:
			return false
		}
	}
	err := a.book.Save()
	return err == nil || a.askAboutFile(err, "The new champions"+lost, "_OK", "_Cancel")
}

// saveAtExit retries any saves that failed earlier. No requester can open now, so a
// failed write is left for the host to report.
func (a *app) saveAtExit() { _, _ = a.book.Save(), a.keeper.Save() }
