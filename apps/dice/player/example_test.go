package player_test

import (
	"fmt"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

func Example() {
	device := audio.New(paula.New(paula.PAL))
	p := player.New(device, waltz.NewComposer(1).Compose(), player.Options{Tempo: 180})
	p.Play()
	var sound []paula.Frame
	for len(sound) < 5*paula.FrameRate/2 {
		p.Update()
		sound = device.Run(player.MaxInterval, sound)
	}
	fmt.Println("bar", p.State().Bar)
	// Output: bar 3
}
