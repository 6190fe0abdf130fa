package apps

import (
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
	"github.com/lorraine/lorraine/paula/audio"
)

// A Process is a running Program, and its way to the rest of the machine.
type Process struct {
	*exec.Task

	Intuition *intuition.Intuition
	Audio     *audio.Device
	Narrator  *narrator.Device
	Disk      saved.Disk
	DOS       *dos.DOS

	Args      string    // the command line after the program's name
	In        io.Reader // reading In or writing Out may make the task wait
	Out       io.Writer
	FromShell bool              // it was started by a command line
	Files     exec.Port[string] // paths that it was opened with, or that were dropped on it
	Break     exec.Signal       // is ready once it has been sent Ctrl-C

	Seed uint64     // the machine's seed on the program's first launch; different on each later one
	Rand *rand.Rand // the program's own generator, made from Seed and its name
	// Source is the state of Rand, which a program can save with a game.
	Source *rand.PCG

	machine        *Machine
	speech         []*narrator.Request
	reports        []*report
	busy           func() bool
	reopen         func()
	title          string
	hasUnsavedWork func() bool
	askToQuit      func()

	takesFiles  bool
	public      map[string]any // pointers, by the names that they were published under
	shellWaits  bool           // a Shell waits for it, and will print its error
	interactive bool           // it has opened a window or a screen
	breakSent   bool
	booting     bool
}

// OpenScreen opens a screen that closes when the program ends.
func (p *Process) OpenScreen(spec intuition.NewScreen) (*intuition.Screen, error) {
	p.interactive = true
	return p.Intuition.OpenScreen(p.Task, spec)
}

// OpenWindow opens a window that closes when the program ends.
func (p *Process) OpenWindow(spec intuition.NewWindow) (*intuition.Window, error) {
	p.interactive = true
	return p.Intuition.OpenWindow(p.Task, spec)
}

// OpenAudio returns a client of the audio device whose channels are freed when
// the program ends.
func (p *Process) OpenAudio() *audio.Client {
	client := p.Audio.Open()
	p.AtExit(client.Close)
	return client
}

// PlayEffect plays a short sound on both sides, or on one if only one is free. Music
// and speech take precedence; if they hold every channel, the sound is dropped without
// an error.
func (p *Process) PlayEffect(sound audio.Write) error {
	err := p.Audio.Play(audio.Effect, sound, append(audio.AnyPair(), audio.AnyChannel()...)...)
	if errors.Is(err, audio.ErrAllocFailed) {
		return nil
	}
	return err
}

// Say queues English text for the narrator, and returns at once.
func (p *Process) Say(english string, voice narrator.Voice) (*narrator.Request, error) {
	request, err := p.Speak(translator.Translate(english), voice)
	if err == nil {
		request.Text = english
	}
	return request, err
}

// Saying returns the Text of the request that the narrator is speaking, if any.
func (m *Machine) Saying() string {
	if !m.narrator.Speaking() {
		return ""
	}
	return m.narrator.Current().Text
}

// Speak is Say for phonemes. Speech that is unfinished when the program ends is cut off.
// If the user prefers the clear voice, it takes the place of the default timbre.
func (p *Process) Speak(phonemes string, voice narrator.Voice) (*narrator.Request, error) {
	if p.Prefs().ClearVoice {
		voice.Timbre = narrator.Clear
	}
	request, err := p.Narrator.Write(phonemes, voice)
	if err == nil {
		p.speech = append(slices.DeleteFunc(p.speech, (*narrator.Request).Done), request)
	}
	return request, err
}

func (p *Process) abortSpeech() {
	for _, request := range slices.Backward(p.speech) {
		request.Abort()
	}
}

// Timing returns the machine's rates, to turn durations into fields.
func (p *Process) Timing() Timing { return p.machine.Timing() }

// Launch starts another program. If it is running, it comes forward instead.
func (p *Process) Launch(program Program) { p.machine.launch(program) }

// Running reports whether a program is running.
func (p *Process) Running(program Program) bool { return p.machine.find(program) != nil }

// OnReopen replaces what happens when the running program is launched again, by its
// icon or its hot key; by default its windows come forward. The function runs outside
// the program's task, so it should only set a flag for the task.
func (p *Process) OnReopen(f func()) { p.reopen = f }

// SetTitle changes the title that the host's window shows for this program, if it is
// the machine's first program. The default is the Program's Title.
func (p *Process) SetTitle(title string) { p.title = title }

// BusyWhile gives the condition under which a script's "wait idle" must wait
// for this program, beyond its having unread input or unfinished speech.
func (p *Process) BusyWhile(condition func() bool) { p.busy = condition }

func (p *Process) isBusy() bool {
	return p.booting || p.busy != nil && p.busy()
}

type report struct {
	name    string
	marshal func() ([]byte, error)
}

// Report puts what state returns into each dump, as JSON under a name, until the
// program ends or calls remove.
func Report[State any](p *Process, name string, state func() State) (remove func()) {
	r := &report{name, func() ([]byte, error) { return json.Marshal(state()) }}
	p.reports = append(p.reports, r)
	return func() {
		p.reports = slices.DeleteFunc(p.reports, func(other *report) bool { return other == r })
	}
}
