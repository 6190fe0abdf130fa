package score

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
)

// Speak returns a recording of the narrator.
func Speak(phonemes string, timbre narrator.Timbre) ([]int8, error) {
	v := narrator.DefaultVoice()
	v.Timbre = timbre
	s, err := narrator.NewSynthesizer(phonemes, v)
	if err != nil {
		return nil, err
	}
	var sound []int8
	buf := make([]int8, rate)
	for n := s.Read(buf); n > 0; n = s.Read(buf) {
		sound = append(sound, buf[:n]...)
	}
	return sound, nil
}

// ReadCapture reads NAME.wav through sox, and translates its words from NAME.txt.
func ReadCapture(wav string) (sound []int8, phonemes string, err error) {
	text, err := os.ReadFile(strings.TrimSuffix(wav, ".wav") + ".txt")
	if err != nil {
		return nil, "", err
	}
	raw, err := exec.Command("sox", "-D", "-t", "wav", wav, "-t", "s8", "-c", "1", "-r", strconv.Itoa(rate), "-").Output()
	if err != nil {
		return nil, "", fmt.Errorf("sox cannot read %s: %w", wav, err)
	}
	for _, b := range raw {
		sound = append(sound, int8(b))
	}
	return sound, translator.Translate(string(text)), nil
}
