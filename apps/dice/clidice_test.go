package dice_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/apps/workbench"
	"github.com/lorraine/lorraine/cmd/host/hosttest"
	"github.com/lorraine/lorraine/intuition/exec"
)

func withShell(disk saved.RAMDisk) apps.Config {
	return apps.Config{Seed: 1, Disk: disk, Programs: append(append(shell.Programs(), dice.Commands()...), dice.Program(dice.Options{}))}
}

// diskWith returns a disk on which an earlier run has left a file.
func diskWith(t *testing.T, path, data string) saved.RAMDisk {
	t.Helper()
	disk := saved.RAMDisk{}
	hosttest.Start(t, apps.Config{Disk: disk}, apps.Program{Main: func(p *apps.Process) error {
		return errors.Join(p.DOS.MakeDir("Home:S"), p.DOS.WriteFile(path, []byte(data)))
	}})
	return disk
}

// runShell runs lines as a script, and returns the lines that they print.
func runShell(t *testing.T, disk saved.RAMDisk, lines ...string) []string {
	t.Helper()
	m := apps.New(withShell(disk), shell.Script(lines, false))
	defer m.Close()
	for !m.Done() {
		require.Less(t, m.Field(), 1000)
		m.Step()
	}
	require.NoError(t, m.Err())
	return strings.Split(strings.TrimSpace(string(m.TakeOutput())), "\n")
}

func TestTheManualsUserStartup(t *testing.T) {
	disk := diskWith(t, "Home:S/User-Startup", "CLIDice\r\nEcho \"At work\"\r\nWait 4\r\nDiceCommand quit\r\n")
	r := hosttest.Start(t, withShell(disk), shell.Startup(workbench.Program()))
	assert.Greater(t, peak(r.Listen(`wait text "At work"`, "wait 3s")), 0.1)
	want := waltz.NewComposer(1).Compose().State()
	want.Playing, want.Bar = true, 3
	assert.Equal(t, want, hosttest.State[waltz.State](r, "clidice"))

	r.Run(`wait text "ReadMe"`, "wait 10")
	assert.NotContains(t, r.Dump().State, "clidice")
	assert.Less(t, peak(r.Listen("wait 1s")), 0.001)
}

func TestCommandsInTheShell(t *testing.T) {
	const status = "DiceCommand status"
	printed := runShell(t, saved.RAMDisk{"Dice.prefs": []byte("Lorraine DiceSettings 1\ntempo 400")},
		"CLIDice -q", "Wait 1", status, "dicecommand PLAY", "Wait 1", "DiceCommand stop", "Wait 1", status,
		"DiceCommand continue", status, "DiceCommand new", status, "DiceCommand quit", "CLIDice", "DiceCommand quit")
	composer := waltz.NewComposer(1)
	first, second := composer.Compose().State(), composer.Compose().State()
	want := []waltz.State{first, first, first, second}
	want[1].Bar, want[2].Bar, want[2].Playing, want[3].Playing = 3, 3, true, true
	var got []waltz.State
	require.NoError(t, json.Unmarshal([]byte("["+strings.Join(printed, ",")+"]"), &got), printed)
	assert.Equal(t, want, got)
}

func TestWhatTheCommandsRefuse(t *testing.T) {
	printed := strings.Join(runShell(t, saved.RAMDisk{"Dice.prefs": []byte("?")},
		"FailAt 21", "DiceCommand play", "CLIDice", "CLIDice", "DiceCommand dance", "DiceCommand", "dice RAM:none"), "\n")
	for _, message := range []string{"is not running", "Dice.prefs is damaged", "running already", `not "dance"`, "required argument", "RAM:none: object not found"} {
		assert.Contains(t, printed, message)
	}
}

func TestTheGameOpensFilesNamedInTheShell(t *testing.T) {
	r := hosttest.Start(t, withShell(diskWith(t, "Home:twelves", twelves(16))), shell.Program())
	r.Run(`type "dice Home:twelves"`, "key return", `wait text "Bar 1, measure 54"`)
}

func TestAnyProgramCanSendToThePort(t *testing.T) {
	var driver, cliDice *apps.Process
	r := hosttest.Start(t, apps.Config{}, apps.Program{Name: "blanker", Main: func(p *apps.Process) (err error) {
		driver = p
		cliDice, err = p.Start(dice.Commands()[0], apps.Command{Args: "-q"})
		p.Delay(math.MaxInt32)
		return err
	}})
	port := apps.Find[exec.Port[dice.Message]](driver, dice.PortName)
	var reply exec.Port[waltz.State]
	port.Put(dice.Message{Command: "play"})
	port.Put(dice.Message{Command: "status", Reply: &reply})
	assert.Greater(t, peak(r.Listen("wait 10")), 0.1)
	answer, _ := reply.Get()
	assert.True(t, answer.Playing)
	assert.False(t, reply.Ready())

	cliDice.SendBreak()
	r.Run("wait 15")
	assert.Nil(t, apps.Find[exec.Port[dice.Message]](driver, dice.PortName))
	assert.True(t, cliDice.Done())
}
