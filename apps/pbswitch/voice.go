package pbswitch

import (
	"errors"
	"slices"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/banter"
	"github.com/lorraine/lorraine/narrator"
)

// A voice is the state of the Conversation.
type voice struct {
	talker *banter.Talker
	speech []*narrator.Request // the remark being spoken, and at most one after it
	said   string
}

// remark has the narrator comment, while play goes on. A remark that is still queued
// is dropped, so the talk never falls behind the game.
func (a *app) remark(occasion banter.Occasion) {
	if !a.switches.conversation || occasion == banter.None {
		return
	}
	v := &a.voice
	v.abortAfter(1)
	v.said = v.talker.Remark(occasion)
	request, err := a.Say(v.said, narrator.DefaultVoice())
	// If other programs have filled the narrator's queue, the remark is just not heard.
	if err == nil {
		v.speech = append(v.speech, request)
	} else if !errors.Is(err, narrator.ErrQueueFull) {
		a.check(err)
	}
}

// abortAfter aborts all but the first keep of the unfinished remarks.
func (v *voice) abortAfter(keep int) {
	v.speech = slices.DeleteFunc(v.speech, (*narrator.Request).Done)
	for _, request := range slices.Backward(v.speech[min(keep, len(v.speech)):]) {
		request.Abort()
	}
}

// greet stops any speech when Conversation is switched, and says hello if it is now on.
func (a *app) greet() {
	a.voice.abortAfter(0)
	a.remark(banter.Hello)
}
