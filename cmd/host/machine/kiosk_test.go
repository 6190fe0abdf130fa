package machine_test

import (
	"errors"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/input"
)

// A stand is a kiosk whose program adds each key to a file, and ends at q, ! and ?.
type stand struct {
	machine.Machine
	started []string // each program, with the file that it found
	disk    saved.RAMDisk
}

func newStand(t *testing.T, kiosk machine.Kiosk) *stand {
	t.Helper()
	s := &stand{disk: saved.RAMDisk{}}
	start := func(p *apps.Process) {
		file, _ := p.Disk.Read("keys")
		s.started = append(s.started, p.Name()+":"+string(file))
	}
	demo := func(name string) apps.Program {
		return apps.Program{Name: name, Main: func(p *apps.Process) error { start(p); p.Delay(200); return nil }}
	}
	typist := apps.Program{Name: "typist", Main: func(p *apps.Process) error {
		start(p)
		w, err := p.OpenWindow(intuition.NewWindow{Box: gfx.Box(0, 20, 200, 100), IDCMP: intuition.VanillaKey})
		for err == nil {
			switch key := w.Next().Char; key {
			case 'q':
				return nil
			case '!':
				panic("oops")
			case '?':
				return errors.New("broken")
			default:
				err = p.Disk.Update("keys", func(old []byte) ([]byte, error) { return append(old, byte(key)), nil })
			}
		}
		return err
	}}
	boot := machine.BootOf(machine.Port{Program: typist, Demo: demo("one")}, machine.Port{Program: apps.Program{Name: "other"}, Demo: demo("two")})
	var err error
	s.Machine, err = boot(machine.Setup{Program: "typist", Kiosk: kiosk}, s.disk)
	require.NoError(t, err)
	t.Cleanup(s.Close)
	return s
}

func (s *stand) wait(fields int) {
	for range fields {
		s.Step(machine.Input{})
	}
}

func (s *stand) key(char rune) (failures []error) {
	key := input.KeyFor(char)
	_, failures = s.Step(machine.Input{Events: []input.Event{{Kind: input.KeyDown, Key: key, Char: char}, {Kind: input.KeyUp, Key: key}}})
	return failures
}

func TestAKioskDemonstratesUntilSomebodyComes(t *testing.T) {
	s := newStand(t, machine.Kiosk{Idle: 2})
	s.wait(90)
	s.key('a')
	s.wait(90)
	assert.Equal(t, []string{"typist:"}, s.started, "input puts the demonstration off")
	s.Step(machine.Input{Events: []input.Event{{Kind: input.FocusLost}}})
	s.wait(450)
	assert.Equal(t, []string{"typist:", "one:", "two:", "one:"}, s.started)

	s.started = nil
	s.Step(machine.Input{Events: []input.Event{{Kind: input.MouseMove, To: image.Pt(80, 60)}}})
	assert.Equal(t, []string{"typist:"}, s.started, "at once, and without the last visitor's file")
	assert.Equal(t, image.Pt(80, 60), s.Picture().Pointer.At)
	dump, err := s.Dump()
	require.NoError(t, err)
	assert.Equal(t, []int{633, 633}, []int{s.Status().Field, dump.Frame})
	assert.Empty(t, s.disk)
}

func TestAKioskThatSavesDoesNotTypeTheKeyThatWakesIt(t *testing.T) {
	s := newStand(t, machine.Kiosk{Idle: 1, Saves: true})
	s.key('a')
	s.wait(60)
	s.key('b')
	s.key('c')
	assert.Equal(t, []string{"typist:", "one:", "typist:a"}, s.started)
	assert.Equal(t, "ac", string(s.disk["keys"]))
}

func TestAKioskNeverEnds(t *testing.T) {
	for key, wait := range map[rune]int{'q': 0, '!': 250, '?': 250} {
		s := newStand(t, machine.Kiosk{Idle: 100})
		assert.Equal(t, key != 'q', len(s.key(key)) == 1, "the host hears of a failure")
		s.wait(wait)
		serial := s.Picture().Serial
		assert.Len(t, s.started, 1, "%c", key)
		assert.False(t, s.Status().Done)
		require.NoError(t, s.Status().Err)
		s.wait(1)
		assert.Equal(t, []string{"typist:", "typist:"}, s.started, "%c", key)
		assert.Greater(t, s.Picture().Serial, serial)
	}
}
