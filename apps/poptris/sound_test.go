package poptris_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/poptris"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// peak returns the highest level, as a share of full scale.
func peak(sound []paula.Frame) (level float64) {
	for _, f := range sound {
		level = max(level, math.Abs(float64(f.Left)), math.Abs(float64(f.Right)))
	}
	return level
}

func TestSoundIsOffUntilChosenAndThenQuiet(t *testing.T) {
	d := start(t)
	assert.Zero(t, peak(d.Listen("key left up space", "wait 1s")))
	d.Run("key o s return", "wait 2s")
	for _, key := range []string{"left", "up", "space"} {
		level := peak(d.Listen("key "+key, "wait 1s"))
		assert.Greater(t, level, 0.005, key)
		assert.Less(t, level, 0.15, key)
	}
}

func TestEscSilencesIt(t *testing.T) {
	d := start(t)
	d.Run("key o s return")
	for !d.after("key space").Over {
		d.Run("wait 5")
	}
	require.Greater(t, peak(d.Listen("wait 2")), 0.02, "the closing tune has begun")
	sound := d.Listen("keydown esc", "wait 1s")
	assert.Less(t, peak(sound[48*5:]), 0.001, "it fades within 5 ms")
}

func TestEffectsShareTheChannels(t *testing.T) {
	var client *audio.Client
	d := boot(t, apps.Config{}, apps.Program{Name: "music", Main: func(p *apps.Process) error {
		client = p.OpenAudio()
		return poptris.PopUp(p, poptris.Options{})
	}})
	d.Run("key o s return space", "wait 1s")
	_, err := client.Allocate(audio.Background, audio.All)
	require.NoError(t, err, "they are free between effects")

	d.Run("key space")
	_, err = client.Allocate(audio.Music, audio.All&^client.Channels())
	require.NoError(t, err, "and music may take them during one")
	require.NoError(t, client.SetPrecedence(audio.All, audio.Music))
	d.Run("wait 1s")
	assert.Zero(t, peak(d.Listen("key left space", "wait 1s")))
	assert.Equal(t, audio.All, client.Channels())
}
