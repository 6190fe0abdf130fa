package clidice

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
	"github.com/lorraine/lorraine/paula"
	"github.com/lorraine/lorraine/paula/audio"
)

// A brokenCard plays nothing, and refuses more if it has an error.
type brokenCard struct {
	err    error
	queued time.Duration
	closed bool
}

func (c *brokenCard) Queue(frames []paula.Frame) error {
	c.queued += paula.Duration(len(frames))
	return c.err
}

func (c *brokenCard) Queued() time.Duration { return c.queued }

func (c *brokenCard) Close() error {
	c.closed = true
	return nil
}

func TestTheWaltzOutlivesItsSoundCard(t *testing.T) {
	for cause, c := range map[string]struct {
		card *brokenCard
		bar  int // after eight seconds
	}{
		"unplugged":       {&brokenCard{err: errors.New("unplugged")}, 7},
		"stopped playing": {&brokenCard{}, 3},
	} {
		synctest.Test(t, func(t *testing.T) {
			var warnings []error
			s := &server{device: audio.New(paula.New(paula.PAL)), outlet: &outlet{
				latency:     latency,
				openSpeaker: func() (speaker, error) { return c.card, nil },
				warn:        func(err error) { warnings = append(warnings, err) },
			}}
			s.player = player.New(s.device, waltz.NewComposer(1).Compose(), player.Options{})
			run := func(d time.Duration) {
				for end := time.Now().Add(d); time.Now().Before(end) && s.outlet.hungry() != nil; s.feed() {
					<-s.outlet.hungry()
				}
			}
			s.obey(diceport.Play)
			run(8 * time.Second)
			assert.InDelta(t, c.bar, s.player.State().Bar, 1)
			assert.True(t, c.card.closed)
			require.Len(t, warnings, 1)
			require.ErrorContains(t, warnings[0], cause)

			s.obey(diceport.Stop)
			run(time.Second)
			assert.Nil(t, s.outlet.hungry(), "no timer is left")
		})
	}
}
