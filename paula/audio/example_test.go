package audio_test

import (
	"fmt"
	"log"

	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

const field = 71051 // ticks in a PAL field

var square = []int8{100, 100, 100, 100, -100, -100, -100, -100}

// Two notes with a rest between them, timed to the tick.
func Example() {
	chip := paula.New(paula.PAL)
	device := audio.New(chip)
	client := device.Open()
	channel, err := client.Allocate(audio.Music, audio.AnyChannel()...)
	if err != nil {
		log.Fatal(err)
	}

	var starts []int64
	for _, period := range []int{1000, 800} {
		note, err := client.Write(channel, audio.Write{Data: square, Period: period, Volume: 64, Cycles: 100})
		if err != nil {
			log.Fatal(err)
		}
		note.OnStart = func() { starts = append(starts, chip.Now()) }
		if _, err := client.Rest(channel, 200_000); err != nil {
			log.Fatal(err)
		}
	}

	var frames []paula.Frame
	for !device.Quiet() {
		frames = device.Run(field, frames[:0]) // these go to a sound card or a file
	}
	client.Close()
	fmt.Println(starts[1]-starts[0], "ticks from note to note")
	// Output: 1000000 ticks from note to note
}

// Speech borrows two channels from the music, which gets them back.
func ExampleClient_Await() {
	device := audio.New(paula.New(paula.PAL))
	music := device.Open()
	if _, err := music.Allocate(audio.Music, audio.All); err != nil {
		log.Fatal(err)
	}
	music.OnStolen = func(lost audio.Mask) {
		fmt.Printf("lost %04b\n", lost)
		music.Await(audio.Music, lost).OnDone = func() { fmt.Printf("has %04b again\n", music.Channels()) }
	}

	word := audio.Write{Data: square, Period: 160, Volume: 64, Cycles: 500}
	if err := device.Play(audio.Speech, word, audio.AnyPair()...); err != nil {
		log.Fatal(err)
	}
	for !device.Quiet() {
		device.Run(field, nil)
	}
	// Output:
	// lost 0011
	// has 1111 again
}
