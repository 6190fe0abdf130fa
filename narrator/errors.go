package narrator

import (
	"errors"
	"fmt"
)

// The reasons for which a request is refused or cut short, for [errors.Is].
// The comments give narrator.device's names for them.
var (
	ErrPhoneme      = errors.New("bad phoneme")            // ND_PhonErr
	ErrRate         = errors.New("bad rate")               // ND_RateErr
	ErrPitch        = errors.New("bad pitch")              // ND_PitchErr
	ErrSex          = errors.New("bad sex")                // ND_SexErr
	ErrMode         = errors.New("bad mode")               // ND_ModeErr
	ErrFrequency    = errors.New("bad sampling frequency") // ND_FreqErr
	ErrVolume       = errors.New("bad volume")             // ND_VolErr
	ErrCentralize   = errors.New("bad centralization")     // ND_DCentErr
	ErrCentralVowel = errors.New("bad central vowel")      // ND_CentPhonErr
	ErrControl      = errors.New("bad voice control")      // any other V37 control
	ErrQueueFull    = errors.New("too much speech queued") // ND_NoMem
	ErrNoChannels   = errors.New("no audio channels")      // ND_CantAlloc
	ErrAborted      = errors.New("speech aborted")         // IOERR_ABORTED
)

// A RangeError reports a field of a [Voice] that is out of range.
type RangeError struct {
	Name            string // of the field, in words
	Value, Min, Max int
	Err             error // ErrRate, ErrPitch and so on
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s %d is not between %d and %d", e.Name, e.Value, e.Min, e.Max)
}

// Unwrap returns e.Err.
func (e *RangeError) Unwrap() error { return e.Err }

// A PhonemeError reports the first fault in a string of phonemes.
type PhonemeError struct {
	Pos  int    // byte offset, from 0
	Text string // the character found there
}

// Error counts positions from 1, as people do.
func (e *PhonemeError) Error() string {
	if len(e.Text) == 1 && isStress(e.Text[0]) {
		return fmt.Sprintf("stress digit %s at position %d does not follow a vowel", e.Text, e.Pos+1)
	}
	return fmt.Sprintf("bad phoneme %q at position %d", e.Text, e.Pos+1)
}

// Unwrap returns [ErrPhoneme].
func (e *PhonemeError) Unwrap() error { return ErrPhoneme }
