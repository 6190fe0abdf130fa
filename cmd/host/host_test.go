package host_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host"
	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/recording"
	"github.com/lorraine/lorraine/cmd/host/script"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/paula"
)

// diary adds each key to a file and shows how that went. It quits at q and panics at !.
var diary = apps.Program{Name: "diary", Main: func(p *apps.Process) error {
	w, err := p.OpenWindow(intuition.NewWindow{Box: gfx.Box(0, 20, 640, 200), IDCMP: intuition.VanillaKey})
	for line := 0; err == nil; line++ {
		key := w.Next().Char
		if key == 'q' {
			break
		} else if key == '!' {
			panic("oops")
		}
		failure := p.Disk.Update("diary", func(old []byte) ([]byte, error) { return append(old, byte(key)), nil })
		text, unread := p.Disk.Read("diary")
		w.Canvas().TextOn(w.Inner().Min.Add(gfx.Box(0, line%20*8, 0, 0).Min), fmt.Sprintf("%s %v %v", text, failure, unread), 1, 0)
	}
	return err
}}

func diaryRun(t *testing.T, text string) host.Run {
	t.Helper()
	commands, err := script.Parse(strings.NewReader(text))
	require.NoError(t, err)
	return host.Run{Program: diary, Setup: recording.Setup{Program: "diary"}, Script: commands}
}

func Example() {
	run := host.Run{
		Program: diary, Stdout: os.Stdout,
		Pipe: strings.NewReader("type hi\nexpect ho"),
	}
	fmt.Println(run.Start(context.Background()))
	// Output: line 2: "ho" does not show; the nearest that does is "Workbench Screen", "h <nil> <nil>", "hi <nil> <nil>"
}

// A fakeConsole is a console at which the user does one thing in each field, and then closes the window.
type fakeConsole struct {
	actions []host.Activity
	shown   int
	notices []string
}

func (d *fakeConsole) Await(context.Context) (host.Activity, error) {
	if len(d.actions) == 0 {
		return host.Activity{Closed: true}, nil
	}
	next := d.actions[0]
	d.actions = d.actions[1:]
	return next, nil
}

func (d *fakeConsole) Present(*apps.Machine, []paula.Frame) error { d.shown++; return nil }
func (d *fakeConsole) Notice(text string)                         { d.notices = append(d.notices, text) }
func (d *fakeConsole) open() (host.Console, error)                { return d, nil }

func typing(text string) (actions []host.Activity) {
	for _, char := range text {
		key := input.KeyFor(char)
		actions = append(actions, host.Activity{Events: []input.Event{
			{Kind: input.KeyDown, Key: key, Char: char}, {Kind: input.KeyUp, Key: key},
		}})
	}
	return actions
}

func readShot(t *testing.T, name string) (*capture.Shot, *recording.Recording) {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	shot, err := capture.ReadPNG(data)
	require.NoError(t, err)
	rec, err := recording.Read(shot.Recording)
	require.NoError(t, err)
	return shot, rec
}

func replayOf(rec *recording.Recording) host.Run {
	return host.Run{Program: diary, Setup: rec.Setup, Disk: rec.Disk(), Replay: rec}
}

func TestTheUserTakesOverFromAScript(t *testing.T) {
	disk, d := saved.RAMDisk{}, &fakeConsole{actions: typing("xxab")}
	run := diaryRun(t, "key s")
	run.Disk, run.OpenConsole = disk, d.open
	require.NoError(t, run.Start(t.Context()))
	assert.Equal(t, "sab", string(disk["diary"]), "and not before")
	assert.Equal(t, 4, d.shown)
}

func TestAKeyThatWasHeldDoesNotStickForTheUser(t *testing.T) {
	rec, err := recording.Read(strings.NewReader("Lorraine Recording 1\nprogram diary\n1 keydown 20 61\n"))
	require.NoError(t, err)
	disk, d := saved.RAMDisk{}, &fakeConsole{actions: make([]host.Activity, 100)}
	run := replayOf(rec)
	run.Disk, run.OpenConsole = disk, d.open
	require.NoError(t, run.Start(t.Context()))
	assert.Equal(t, "a", string(disk["diary"]))
}

func TestF12NumbersItsScreenshotsAndEachIsAGameToGoOnWith(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("lorraine-0001.png", []byte("mine"), 0o644))
	d := &fakeConsole{actions: append(typing("ab"), host.Activity{Screenshot: true})}
	run := diaryRun(t, "")
	run.OpenConsole = d.open
	require.NoError(t, run.Start(t.Context()))
	assert.Equal(t, []string{"Saved lorraine-0002.png"}, d.notices)

	_, rec := readShot(t, "lorraine-0002.png")
	d = &fakeConsole{actions: append(typing("c"), host.Activity{Screenshot: true})}
	run = replayOf(rec)
	run.Rush, run.OpenConsole = true, d.open
	require.NoError(t, run.Start(t.Context()))
	assert.Contains(t, d.notices[0], "Nothing will be saved")
	assert.Equal(t, 2, d.shown, "only the fields after the screenshot's")

	shot, rec := readShot(t, "lorraine-0003.png")
	run = replayOf(rec)
	run.Inspect = func(m *apps.Machine) error {
		assert.Contains(t, m.Intuition().Dump().Text(), "abc <nil> <nil>")
		return shot.Compare(m.Picture())
	}
	require.NoError(t, run.Start(t.Context()))
}

// A fickleDisk is changed by someone else, and fails in each way, by turns.
type fickleDisk struct {
	saved.RAMDisk
	updates int
}

func (d *fickleDisk) Read(name string) ([]byte, error) {
	if d.updates == 5 {
		return nil, errors.New("gone")
	}
	return d.RAMDisk.Read(name)
}

func (d *fickleDisk) Update(name string, change func([]byte) ([]byte, error)) error {
	d.updates++
	switch d.updates {
	case 2:
		d.RAMDisk[name] = []byte("100% \"another's\" \xE9")
	case 3:
		return errors.New("read-only")
	case 4:
		_, err := change(bytes.Clone(d.RAMDisk[name]))
		return errors.Join(err, errors.New("full"))
	}
	return d.RAMDisk.Update(name, change)
}

func TestWhatTheDiskDidIsReplayed(t *testing.T) {
	t.Chdir(t.TempDir())
	run := diaryRun(t, "type abcdef\nexpect read-only\nexpect full\nexpect gone\nexpect another\nexpect start")
	run.Setup.Files = saved.RAMDisk{"diary": []byte("start")}
	run.Disk = &fickleDisk{RAMDisk: saved.RAMDisk{"diary": []byte("start")}}
	run.Screenshot = "end.png"
	require.NoError(t, run.Start(t.Context()))

	shot, rec := readShot(t, "end.png")
	run = replayOf(rec)
	run.Inspect = func(m *apps.Machine) error { return shot.Compare(m.Picture()) }
	require.NoError(t, run.Start(t.Context()))
}

func TestAPanicEndsAScriptedRunButNotAUsers(t *testing.T) {
	crasher := apps.Program{Name: "crasher", Main: func(*apps.Process) error { panic("oops") }}
	hotKeys := map[input.Key]apps.Program{input.KeyFor('9'): crasher}
	for _, text := range []string{"key !", "key 9"} {
		run := diaryRun(t, text)
		run.HotKeys = hotKeys
		require.ErrorAs(t, run.Start(t.Context()), new(*exec.Crash))
	}

	var warnings []error
	disk := saved.RAMDisk{}
	run := host.Run{Program: diary, HotKeys: hotKeys, Disk: disk, Warn: func(err error) { warnings = append(warnings, err) }}
	enter := host.Activity{Events: []input.Event{{Kind: input.KeyDown, Key: input.KeyReturn}}}
	run.OpenConsole = (&fakeConsole{actions: append(append(typing("9"), enter), typing("a!")...)}).open
	require.EqualError(t, run.Start(t.Context()), "diary: panic: oops")
	require.Len(t, warnings, 1)
	require.EqualError(t, warnings[0], "crasher: panic: oops")
	assert.Equal(t, "a", string(disk["diary"]))
}

func TestACheckAfterQuittingIsNotPassedInSilence(t *testing.T) {
	var warnings []error
	run := diaryRun(t, "key q\nwait 5\nexpect never")
	run.Warn = func(err error) { warnings = append(warnings, err) }
	require.NoError(t, run.Start(t.Context()))
	require.Len(t, warnings, 1)
	require.EqualError(t, warnings[0], "line 3 was not run, since the program had quit")

	run.Until = new(0)
	require.NoError(t, run.Start(t.Context()))
	require.Len(t, warnings, 2)
	assert.EqualError(t, warnings[1], "line 3 was not run, since the run had ended")
}

func TestAFailedRunKeepsOnlyItsRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	run := diaryRun(t, "key a\nwait 5\nexpect never")
	run.Outputs = host.Outputs{Record: "a.rec", Screenshot: "a.png", WAV: "a.wav", Video: "a.gif"}
	require.ErrorContains(t, run.Start(t.Context()), `"never" does not show`)
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	require.Len(t, entries, 1)
	rec, err := recording.Read(strings.NewReader(contentOf(t, "a.rec")))
	require.NoError(t, err)
	assert.Equal(t, 7, rec.Fields)
}

// refusing is a stream that fails every write that has a word in it.
type refusing struct {
	word string
	err  error
}

func (r refusing) Write(data []byte) (int, error) {
	if bytes.Contains(data, []byte(r.word)) {
		return 0, r.err
	}
	return len(data), nil
}

func TestARecordingThatCannotBeEndedFailsTheRun(t *testing.T) {
	t.Chdir(t.TempDir())
	run := diaryRun(t, "wait 5")
	run.Record, run.Screenshot, run.Stdout = "-", "a.png", refusing{"hash", io.ErrShortWrite}
	require.ErrorIs(t, run.Start(t.Context()), io.ErrShortWrite)
	assert.NoFileExists(t, "a.png")
}

func TestAPipeThatIsClosedAtTheStartDoesNotEndTheRun(t *testing.T) {
	disk := saved.RAMDisk{}
	run := host.Run{
		Boot: machine.BootOf(ports.All()...), Disk: disk, Until: new(500), Output: refusing{"early", syscall.EPIPE},
		Setup: recording.Setup{Program: "shell", Options: map[string]string{"lines": "Echo early\nWait 1\nEcho >Home:late"}},
	}
	require.NoError(t, run.Start(t.Context()))
	assert.Contains(t, disk, saved.HomePrefix+"late")
}

func TestAnEndedContextLeavesCompleteOutputs(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	silent, _ := io.Pipe()
	run := diaryRun(t, "wait 200")
	run.Pipe, run.Screenshot = silent, "end.png"
	run.Progress = func(field int) {
		if field > 0 {
			cancel()
		}
	}
	require.NoError(t, run.Start(ctx))
	_, rec := readShot(t, "end.png")
	assert.Equal(t, 65, rec.Fields)
}

func TestF12NeverReusesANumber(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("lorraine-0041.png", nil, 0o644))
	console := &fakeConsole{actions: []host.Activity{{Screenshot: true}}}
	require.NoError(t, host.Run{Program: diary, OpenConsole: console.open}.Start(t.Context()))
	assert.Equal(t, []string{"Saved lorraine-0042.png"}, console.notices)
}

func TestAReplayThatDivergesSaysSoBeforeHandingOver(t *testing.T) {
	rec, err := recording.Read(strings.NewReader("Lorraine Recording 1\nprogram diary\n1 hash 00000000 00000000\n3 focus on\n"))
	require.NoError(t, err)
	console := &fakeConsole{actions: make([]host.Activity, 5)}
	err = host.Run{Program: diary, Replay: rec, OpenConsole: console.open}.Start(t.Context())
	require.ErrorAs(t, err, new(*host.DivergedError))
	require.Len(t, console.notices, 2)
	assert.Contains(t, console.notices[0], "field 1 is the first whose picture differs")
	assert.Contains(t, console.notices[1], "has gone wrong. The controls are yours")
}

func TestClosingTheWindowAsksOnceIfSomethingIsAtStake(t *testing.T) {
	asked := 0
	careful := apps.Program{Name: "careful", Main: func(p *apps.Process) error {
		p.CarefulWhile(func() bool { return true }, func() { asked++ })
		return diary.Main(p)
	}}
	console := &fakeConsole{actions: []host.Activity{{}, {Closed: true}, {}, {}}}
	require.NoError(t, host.Run{Program: careful, OpenConsole: console.open}.Start(t.Context()))
	assert.Equal(t, 1, asked)
	assert.Equal(t, 4, console.shown)
}

func TestAFloodOfInputIsSpreadOverFieldsAndStaysInBudget(t *testing.T) {
	flood := host.Activity{Events: slices.Repeat([]input.Event{{Kind: input.FocusGained}}, 600)}
	var record bytes.Buffer
	run := host.Run{Program: diary, Stdout: &record, OpenConsole: (&fakeConsole{actions: []host.Activity{flood, {}, {}}}).open}
	run.Record = "-"
	require.NoError(t, run.Start(t.Context()))
	assert.Equal(t, 600, strings.Count(record.String(), "focus on"))
	_, err := recording.ReadBudgeted(&record)
	require.NoError(t, err)
}

func TestARunWhoseFieldsDisagreeIsRefused(t *testing.T) {
	boot := machine.BootOf(machine.Port{Program: diary})
	for want, run := range map[string]host.Run{
		"either a Boot or a Program": {Boot: boot, Program: diary},
		"needs either":               {},
		"no use for HotKeys":         {Boot: boot, HotKeys: map[input.Key]apps.Program{}},
		"a console that has Show":    {Boot: boot, Setup: recording.Setup{Program: "diary"}, OpenConsole: new(fakeConsole).open},
	} {
		assert.ErrorContains(t, run.Start(t.Context()), want)
	}
}
