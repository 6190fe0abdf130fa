package shell_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/shell"
	"github.com/lorraine/lorraine/intuition"
)

func inLook(name string) apps.Config {
	config := apps.Config{Prefs: apps.DefaultPrefs()}
	config.Prefs.Look = name
	if name == "1.3" {
		config.Standard = intuition.NTSC
	}
	return config
}

func TestPictures(t *testing.T) {
	for _, look := range []string{"1.3", "2.0"} {
		r := start(t, inLook(look), shell.Program())
		r.enter("Dir S:", "List RAM:", `Echo "*E[1mbold *E[0;3mitalic *E[0;4munderlined*E[0m *E[7minverse*E[0;32;43m pens *E[0m"`)
		r.enter("NewShell CON:300/11/340/60/Small", "Echo This line is too long for so small a window")
		r.Run(`type "Echo typed"`, "key left", "key left", "screenshot shell-"+look+".png")
	}
}

func TestTheStateFollowsTheCommands(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	assert.Equal(t, []string{"New Shell process 1", "1.Lorraine:>"}, r.text())
	r.enter("CD RAM:", "Frob")
	assert.Equal(t, state{"Ram Disk:", 10, false}, r.state())
	assert.Equal(t, []string{"1.Ram Disk:> Frob", "Frob: Unknown command", "1.Ram Disk:>"}, r.tail(3))

	r.send("Wait 2")
	assert.True(t, r.state().Busy)
	before := r.Machine().Field()
	r.Run("wait idle")
	assert.InDelta(t, 100, r.Machine().Field()-before, 5)
	assert.Equal(t, state{"Ram Disk:", 0, false}, r.state())
}

func TestCommandsReadTheConsole(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.enter("Echo ?", "asked", "Copy * T:notes", "première")
	r.Run(`key ctrl+\`, "wait idle")
	r.enter("upper <T:notes", `Ask "Really?"`, "yes")
	assert.Equal(t, []string{
		"STRING/M,NOLINE/S,FIRST/K/N,LEN/K/N,TO/K: asked", "asked", "1.Lorraine:> Copy * T:notes", "première",
		"1.Lorraine:> upper <T:notes", "PREMIÈRE", `1.Lorraine:> Ask "Really?"`, "Really? yes", "1.Lorraine:>",
	}, r.tail(9))
	assert.Equal(t, 5, r.state().Code)
}

func TestCtrlCBreaksACommand(t *testing.T) {
	for _, command := range []string{"Wait 1000", "patient", "Ask Well?", "Type *", "Execute T:loop", "Echo `Execute T:loop`"} {
		r := start(t, apps.Config{}, shell.Program())
		r.enter(`Echo >T:loop "Lab a*NSkip a BACK"`)
		r.send(command)
		r.Run("wait 10")
		require.True(t, r.state().Busy, command)
		r.Run("key ctrl+c", "wait idle")
		assert.Contains(t, strings.Join(r.text(), "\n"), "***Break", command)
		assert.Equal(t, state{"Lorraine:", 10, false}, r.state(), command)
	}
}

func TestAnEndlessScriptLeavesThePointerMovingAndStopsAtCtrlD(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.enter(`Echo >T:inner "FailAt 99*NLab a*NEcho again*NSkip a BACK"`, `Echo >T:outer "FailAt 99*NLab a*NExecute T:inner*NSkip a BACK"`)
	r.send("Execute T:outer")
	r.Run("key ctrl+c", "move 100 20", "wait 5")
	assert.Equal(t, intuition.PointDump{X: 100, Y: 20}, r.Dump().Pointer)
	assert.True(t, r.state().Busy)
	r.Run("key ctrl+d", "wait idle")
	assert.Equal(t, []string{"SHELL: ***Break", "1.Lorraine:>"}, r.tail(2))
	r.enter("Echo fine")
	assert.Equal(t, []string{"fine", "1.Lorraine:>"}, r.tail(2))
}

func TestSeveralShellsTakeTheLowestNumbersAndTheLastEndsTheMachine(t *testing.T) {
	r := start(t, apps.Config{}, shell.Program())
	r.enter("CD T:", "NewShell", "NewShell", "CD RAM:")
	assert.Equal(t, []string{"New Shell process 3", "3.Ram Disk:T> CD RAM:", "3.Ram Disk:>"}, r.text())
	assert.Equal(t, "Ram Disk:", r.state().Directory)
	r.enter("EndCLI")
	assert.Equal(t, "Ram Disk:T", r.state().Directory)
	r.Run(`key ctrl+\`, "wait idle")
	r.enter("NewShell")
	assert.Equal(t, "New Shell process 2", r.text()[0])

	r.send("Wait 1000")
	r.Run("click Close", "wait idle")
	assert.Len(t, r.titles(), 1)
	r.enter("NewShell nonsense")
	assert.Equal(t, "invalid window description", r.tail(2)[0])
	require.False(t, r.Machine().Done())
	r.Run(`type "EndCLI"`, "key return")
	assert.True(t, r.Machine().Done())
}

func TestExecuteCommandOpensAWindowOnlyForOutput(t *testing.T) {
	desk := func(line string) apps.Program {
		return apps.Program{Name: "desk", Main: func(p *apps.Process) error {
			p.Intuition.Workbench()
			if err := p.Execute(line); err != nil {
				return err
			}
			p.Wait(p.Break)
			return nil
		}}
	}
	r := start(t, apps.Config{}, desk("MakeDir RAM:x"))
	r.Run("wait idle")
	assert.Empty(t, r.titles())

	r = start(t, apps.Config{}, desk(`Echo "a *"b*"" $RC`))
	r.Run("wait idle", "wait 50")
	assert.Equal(t, []string{"Output Window"}, r.titles())
	assert.Equal(t, []string{`a "b" 0`}, r.text())
	r.Run("click Close", "wait 1")
	assert.Empty(t, r.titles())
	assert.NotContains(t, r.Dump().State, "shell")
}

func TestRandomInput(t *testing.T) {
	for seed := range uint64(3) {
		r := start(t, inLook([]string{"1.3", "2.0"}[seed%2]), shell.Program())
		r.enter("NewShell", "Run Ed T:x")
		assert.Positive(t, r.Monkey(seed, 5000))
	}
}

// manyFiles is a script that fills T: with files.
func manyFiles(n int) []string {
	return []string{"Set n 0", "Lab a", "Echo >T:file$n $n", "Set n `Eval $n + 1`", fmt.Sprintf("If VAL %d GT $n", n), "Skip a BACK", "EndIf"}
}

func BenchmarkListOf5000FilesInAWindow(b *testing.B) {
	r := start(b, apps.Config{}, shell.Program())
	r.enter(`Echo >RAM:fill "`+strings.NewReplacer("$", "*$", "`", "*`").Replace(strings.Join(manyFiles(5000), "*N"))+`"`, "Execute RAM:fill")
	for b.Loop() {
		r.send("List T:")
		for !r.Machine().Idle() {
			require.NoError(b, r.Step())
			r.Machine().Picture()
		}
	}
	assert.Equal(b, "5000 files - 10000 blocks used", r.tail(2)[0])
}
