package narrator_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func ExampleSynthesizer() {
	const phonemes = "/HEHLOW5 WER4LD."
	synth, err := narrator.NewSynthesizer(phonemes, narrator.DefaultVoice())
	if err != nil {
		log.Fatal(err)
	}
	samples := make([]int8, 512)
	for synth.Read(samples) > 0 {
		for _, e := range synth.Events() {
			if e.Sync&narrator.SyllableStart != 0 {
				fmt.Println(phonemes[e.Pos:])
			}
		}
	}
	// Output:
	// /HEHLOW5 WER4LD.
	// LOW5 WER4LD.
	// WER4LD.
}

func ExampleDevice() {
	sound := audio.New(paula.New(paula.PAL))
	device := narrator.NewDevice(sound)

	voice := narrator.DefaultVoice()
	voice.Mode = narrator.Robotic
	request, err := device.Write("YOHR MUW5V.", voice)
	if err != nil {
		log.Fatal(err)
	}
	var frames []paula.Frame
	for !request.Done() {
		frames = sound.Run(int(paula.PAL)/50, frames[:0]) // for the sound card
		device.Update()
		for _, e := range device.Events() {
			if e.Sync&narrator.WordStart != 0 {
				start, end := device.Word()
				fmt.Println(request.Phonemes()[start:end])
			}
		}
	}
	// Output:
	// YOHR
	// MUW5V
}

func ExamplePhonemeError() {
	_, err := narrator.NewSynthesizer("OW5 HEHLOW5.", narrator.DefaultVoice())
	if bad, ok := errors.AsType[*narrator.PhonemeError](err); ok {
		fmt.Println(bad.Pos, bad)
	}
	// Output: 4 bad phoneme "H" at position 5
}

func ExampleVoice_Validate() {
	voice := narrator.DefaultVoice()
	voice.Rate = 30
	err := voice.Validate()
	fmt.Println(errors.Is(err, narrator.ErrRate), err)
	// Output: true rate 30 is not between 40 and 400
}
