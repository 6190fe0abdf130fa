// Package say is the narrator's window: type a line, hear it, and see its
// phonemes and a mouth that moves with them.
package say

import (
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

// Program returns the Say window, set to a voice. If there is a text, it is
// spoken as the window opens.
func Program(voice narrator.Voice, text string) apps.Program {
	return apps.Program{Name: name, Title: "Say", Icon: romsfree.SayIcon, Main: func(p *apps.Process) error {
		s := &speaker{Process: p, controls: newControls(voice, text)}
		return s.run()
	}}
}

type speaker struct {
	*apps.Process
	controls
	window   *intuition.Window
	phonemes string
	speech   *narrator.Request // nil when silent
}

// state is what a dump shows.
type state struct {
	Text     string `json:"text"`
	Phonemes string `json:"phonemes"`
	Speaking bool   `json:"speaking"`
	Mouth    [2]int `json:"mouth"` // width and height, 0 to 15
}

func (s *speaker) run() (err error) {
	s.window, err = s.OpenWindow(intuition.NewWindow{
		Title: "Say", ScreenTitle: "Type a line and press Return. After Esc, the underlined keys work.",
		Box:   gfx.Centre(windowSize, s.Intuition.Workbench().Bounds()),
		Flags: intuition.CloseGadget | intuition.DragBar | intuition.DepthGadget | intuition.Activate,
		IDCMP: intuition.CloseWindow | intuition.GadgetUp | intuition.VanillaKey | intuition.RefreshWindow |
			intuition.ActiveWindow | intuition.MouseButtons,
		Gadgets: s.gadgets(),
	})
	if err != nil {
		return err
	}
	apps.Report(s.Process, name, func() state {
		mouth := s.view().mouth
		return state{s.text.Text, s.phonemes, s.speech != nil, [2]int{mouth.Width, mouth.Height}}
	})
	err = s.speak()

	shown := s.view()
	shown.draw(s.window)
	for quit := false; err == nil && !quit; {
		s.Wait(s.window.Port, exec.When(func() bool { return s.view() != shown || s.speech != nil && s.speech.Done() }))
		if s.speech != nil && s.speech.Done() {
			s.speech = nil
		}
		if m, ok := s.window.Port.Get(); ok {
			quit, err = s.obey(s.window.Shortcut(m))
			// Typing goes to the text, unless Esc has left it for the shortcuts.
			if m.Class == intuition.GadgetUp || m.Class == intuition.ActiveWindow || m.Class == intuition.MouseButtons {
				s.window.ActivateGadget(s.text)
			}
		}
		shown = s.view()
		shown.draw(s.window)
	}
	return err
}

func (s *speaker) obey(m intuition.Message) (quit bool, err error) {
	switch {
	case m.Class == intuition.CloseWindow || m.Gadget == s.quit:
		return true, nil
	case m.Gadget == s.stop || m.Key == input.KeyEsc:
		s.hush()
	case m.Gadget == s.text || m.Gadget == s.say || m.Char == '\r':
		s.window.ActivateGadget(s.text)
		return false, s.speak()
	}
	return false, nil
}

func (s *speaker) hush() {
	if s.speech != nil {
		s.speech.Abort()
		s.speech = nil
	}
}

func (s *speaker) speak() (err error) {
	s.hush()
	if s.phonemes = translator.Translate(s.text.Text); s.phonemes != "" {
		s.speech, err = s.Speak(s.phonemes, s.voice())
	}
	return err
}

func (s *speaker) view() view {
	v := view{phonemes: s.phonemes}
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
