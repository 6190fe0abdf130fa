package dice

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/intuition/exec"
)

// PortName is the name under which CLIDice publishes its exec.Port of Message.
const PortName = "CLIDice"

// A Message is what any program in the machine may send to CLIDice.
type Message struct {
	Command string                  // play, stop, continue, new or quit; any other changes nothing
	Reply   *exec.Port[waltz.State] // if not nil, gets the state once the command has acted
}

// Commands returns CLIDice, DiceCommand and the Blanker, for the Shell.
func Commands() []apps.Program {
	return []apps.Program{
		{Name: "clidice", Title: "CLIDice", File: "C/CLIDice", Multiple: true, Main: cliDice},
		{Name: "dicecommand", Title: "DiceCommand", File: "C/DiceCommand", Multiple: true, Main: diceCommand},
		Blanker(),
	}
}

// cliDice detaches from its Shell, and plays until it is told to quit.
func cliDice(p *apps.Process) error {
	args, err := p.ReadArgs("-q=QUIET/S")
	if err != nil {
		return err
	}
	var port exec.Port[Message]
	if !apps.Publish(p, PortName, &port) {
		return errors.New("it is running already")
	}
	pb := newPlayback(p)
	music, _, problem := savedMusic(p, Options{})
	if problem != nil {
		if _, err := fmt.Fprintln(p.Out, "CLIDice:", problem); err != nil {
			return err
		}
	}
	pb.player.SetOptions(music)
	if !args.Has("QUIET") {
		pb.player.Play()
	}
	apps.Report(p, "clidice", pb.player.State)
	p.Detach()
	pb.serve(p, &port)
	return nil
}

// serve plays and answers messages, until one says quit or Break is sent.
func (pb playback) serve(p *apps.Process, port *exec.Port[Message]) {
	for quit := false; !quit; {
		m, ok := port.Get()
		if !ok && !p.Break.Ready() {
			pb.player.Update()
			p.Wait(port, pb.nextUpdate(p.Task), p.Break)
			continue
		}
		quit = !ok || pb.runCommand(m.Command)
		if quit {
			for pb.player.Stop(); !pb.player.Idle(); p.Delay(1) { // lets the dampers fall
				pb.player.Update()
			}
		}
		if m.Reply != nil {
			m.Reply.Put(pb.player.State())
		}
	}
}

func diceCommand(p *apps.Process) error {
	args, err := p.ReadArgs("COMMAND/A")
	if err != nil {
		return err
	}
	command := strings.ToLower(args.String("COMMAND"))
	if command != "status" && !slices.Contains(commands, command) {
		return fmt.Errorf("the command is %s or status, not %.40q", strings.Join(commands, ", "), command)
	}
	state, answered := send(p, command)
	switch {
	case !answered:
		return errors.New("CLIDice is not running")
	case command == "status":
		return json.NewEncoder(p.Out).Encode(state)
	}
	return nil
}

func findCLIDice(p *apps.Process) *exec.Port[Message] {
	return apps.Find[exec.Port[Message]](p, PortName)
}

// send gives CLIDice a command, and waits for the answer as long as it runs.
func send(p *apps.Process, command string) (state waltz.State, answered bool) {
	var reply exec.Port[waltz.State]
	if port := findCLIDice(p); port != nil {
		port.Put(Message{Command: command, Reply: &reply})
		p.Wait(&reply, exec.When(func() bool { return findCLIDice(p) != port }))
	}
	return reply.Get()
}
