// Package say is the narrator's window: type a line, hear it, and see its
// phonemes and a mouth that moves with them.
package say

import (
	"cmp"
	_ "embed"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
	romsfree "github.com/lorraine/lorraine/roms-free"
)

const name = "say"

//go:embed say.guide
var guide string

// Program returns the Say window, set to a voice. If there is a text, it is
// spoken as the window opens. Given arguments in a Shell, it speaks them and
// opens no window.
func Program(voice narrator.Voice, text string) apps.Program {
	main := func(p *apps.Process) error {
		if p.Args != "" {
			return command(p, voice)
		}
		if !apps.Publish(p, name, p.Task) { // commands may be many, but there is one window
			p.Intuition.BringForward(apps.Find[exec.Task](p, name))
			return nil
		}
		s := &speaker{Process: p, controls: newControls(voice)}
		if p.Prefs().ClearVoice {
			s.timbre.Value = int(narrator.Clear)
		}
		s.history.add(text)
		return s.run()
	}
	return apps.Program{Name: name, Title: "Say", Icon: romsfree.SayIcon, Guide: guide, Multiple: true, Main: main}
}

type speaker struct {
	*apps.Process
	controls
	window   *intuition.Window
	history  history
	phonemes string            // of the last line
	speech   *narrator.Request // nil when silent
}

// state is what a dump shows.
type state struct {
	Text     string `json:"text"` // being typed, or else last spoken
	Voice    string `json:"voice"`
	Phonemes string `json:"phonemes"`
	Speaking bool   `json:"speaking"`
	Mouth    [2]int `json:"mouth"` // width and height, 0 to 15
}

func (s *speaker) run() (err error) {
	s.window, err = s.OpenWindow(intuition.NewWindow{
		Title: "Say", ScreenTitle: "Type, then Return. Up recalls a line. After Esc, underlined keys work.",
		Box:   gfx.Centre(windowSize, s.Intuition.Workbench().Bounds()),
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: intuition.CloseWindow | intuition.GadgetUp | intuition.VanillaKey | intuition.RawKey |
			intuition.RefreshWindow | intuition.ActiveWindow | intuition.MouseButtons,
		Gadgets: s.gadgets(),
	})
	if err != nil {
		return err
	}
	apps.Report(s.Process, name, func() state {
		mouth := s.view().mouth
		return state{cmp.Or(s.text.Text, s.history.last()), s.voice().Timbre.String(), s.phonemes, s.speech != nil, [2]int{mouth.Width, mouth.Height}}
	})
	s.BusyWhile(func() bool { return s.speech != nil })
	s.AtExit(s.stopSpeech)
	err = s.speak()

	shown := s.view()
	shown.draw(s.window)
	for quit := false; err == nil && !quit; {
		s.Wait(s.window.Port, exec.When(func() bool { return s.view() != shown || s.speech != nil && s.speech.Done() }))
		if s.speech != nil && s.speech.Done() {
			s.speech = nil
		}
		if m, ok := s.window.Port.Get(); ok {
			quit, err = s.handle(s.window.Shortcut(m))
			// Typing goes to the text, unless Esc has left it for the shortcuts.
			if m.Class == intuition.GadgetUp || m.Class == intuition.ActiveWindow || m.Class == intuition.MouseButtons {
				s.window.ActivateGadget(s.text)
			}
			s.view().draw(s.window)
		} else {
			s.view().drawOver(s.window, shown)
		}
		shown = s.view()
	}
	return err
}

func (s *speaker) handle(m intuition.Message) (quit bool, err error) {
	switch {
	case m.Class == intuition.CloseWindow || m.Gadget == s.quit:
		return true, nil
	case m.Gadget == s.stop || m.Key == input.KeyEsc:
		s.stopSpeech()
	case m.Key == input.KeyUpArrow:
		s.recall(-1)
	case m.Key == input.KeyDownArrow:
		s.recall(+1)
	case m.Gadget == s.text || m.Gadget == s.say || m.Char == '\r':
		s.history.add(s.text.Text)
		s.text.Text = ""
		s.window.ActivateGadget(s.text)
		return false, s.speak()
	}
	return false, nil
}

func (s *speaker) recall(step int) {
	s.text.Text = s.history.move(step, s.text.Text)
	s.window.ActivateGadget(s.text)
}

func (s *speaker) stopSpeech() {
	if s.speech != nil {
		s.speech.Abort()
		s.speech = nil
	}
}

// speak says the last line.
func (s *speaker) speak() (err error) {
	s.stopSpeech()
	s.phonemes = translator.Translate(s.history.last())
	if s.phonemes == "" {
		return nil
	}
	// Straight to the device, since the Voice gadget overrules the preference.
	s.speech, err = s.Narrator.Write(s.phonemes, s.voice())
	if err == nil {
		s.speech.Text = s.history.last()
	}
	return err
}

func (s *speaker) view() view {
	v := view{line: s.history.last(), phonemes: s.phonemes}
	// Another program may have the narrator just now.
	if s.speech != nil && s.Narrator.Current() == s.speech {
		v.mouth = s.Narrator.Mouth()
		v.wordStart, v.wordEnd = s.Narrator.Word()
	}
	return v
}

// The window's layout.
var (
	windowSize = image.Pt(560, 142)
	faceBox    = gfx.Box(12, 16, 136, 102)
	phonemeBox = gfx.Box(208, 34, 340, 46)
)
