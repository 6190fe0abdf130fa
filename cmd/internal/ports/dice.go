package ports

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dice"
	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/machine"
)

// waltzLength is how long a waltz lasts: 24 bars of three eighth notes.
const waltzLength = 24 * 3 * time.Minute / time.Duration(waltz.DefaultTempo)

func dicePort() machine.Port {
	port := machine.Port{
		Program: dice.Program(dice.Options{}), Files: dice.Files(), Tools: dice.Commands(),
		Options: append(MusicOptions(), DiceOption()),
		Author:  "Marzio De Biasi", Year: "1994",
		Summary: "Compose waltzes with the Musical Dice Game",
		Help: `Play Marzio De Biasi's Musical Dice Game, which composes waltzes with two dice.

The buttons' keys are P to play, S to stop, C to continue, N for a new waltz and
Q to quit.`,
		With: func(o machine.Options) (apps.Program, error) {
			music, err := Music(o)
			first, _ := waltz.ParseDice(o["dice"]) // the option's Check has validated any that was given
			return dice.Program(dice.Options{Tempo: music.Tempo, Instrument: music.Instrument, Waltz: first}), err
		},
	}
	return withDemo(port, "The Musical Dice Game is said to be by Mozart. Sixteen throws of two dice pick sixteen bars of music. "+
		"Here is a waltz that has probably never been played before.", dice.Blanker(), waltzLength)
}

// DiceOption chooses a waltz by its throws.
func DiceOption() machine.Option {
	return machine.Option{Name: "dice", Value: "7,7,...", Help: "the sixteen throws, each 2 to 12", Check: func(text string) error {
		_, err := waltz.ParseDice(text)
		return err
	}}
}

// MusicOptions are those of whatever plays waltzes.
func MusicOptions() []machine.Option {
	return []machine.Option{{
		Name: "tempo", Value: "N", Default: strconv.Itoa(int(waltz.DefaultTempo)), Help: "eighth notes a minute",
		Least: int(waltz.MinTempo), Most: int(waltz.MaxTempo),
	}, {
		Name: "instrument", Value: "FILE", File: true, Help: "play the 8SVX sample in FILE instead of the fortepiano",
		Check: func(file string) error {
			_, err := player.ReadInstrument(strings.NewReader(file))
			return err
		},
	}}
}

// Music reads the MusicOptions. What was not given is zero.
func Music(o machine.Options) (music player.Options, err error) {
	if file, given := o["instrument"]; given {
		music.Instrument, err = player.ReadInstrument(strings.NewReader(file))
	}
	if err != nil {
		return music, fmt.Errorf("the instrument: %w", err)
	}
	return music, o.Int("tempo", (*int)(&music.Tempo))
}
