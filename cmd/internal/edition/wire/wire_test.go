package wire

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	osexec "os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
)

// direct is a module in this process. It breaks once it has had its calls.
type direct struct {
	serve func([]byte) []byte
	calls int
}

func (d *direct) Call(request []byte) ([]byte, error) {
	d.calls--
	if d.calls == 0 {
		return nil, errors.New("trap")
	}
	return d.serve(slices.Clone(request)), nil
}

func (*direct) Close() {}

// both starts one machine directly, and its twin through the wire.
func both(t *testing.T, setup machine.Setup, list ...machine.Port) (near, far machine.Machine) {
	boot := machine.BootOf(list...)
	near, err := boot(setup, saved.RAMDisk{})
	require.NoError(t, err)
	far, err = Boot(&direct{serve: Serve(boot)}, setup, saved.RAMDisk{})
	require.NoError(t, err)
	t.Cleanup(near.Close)
	t.Cleanup(far.Close)
	return near, far
}

func assertSamePicture(t *testing.T, near, far machine.Machine) {
	t.Helper()
	want, got := near.Picture(), far.Picture()
	require.Equal(t, want.Image(), got.Image())
	require.Equal(t, want.RGB, got.RGB)
	require.True(t, want.Pointer.Equal(got.Pointer))
	require.Equal(t, want.Front.Bitmap.Row(20), got.Front.Bitmap.Row(20))
}

func TestTheWireChangesNothing(t *testing.T) {
	near, far := both(t, machine.Setup{Program: "workbench", Seed: 1<<64 - 1}, ports.All()...)
	chance := rand.New(rand.NewPCG(1, 2))
	for field := range 600 {
		key := input.KeyFor(rune("npzx 1"[chance.IntN(6)]))
		if field == 300 {
			key = input.KeyF9
		}
		in := machine.Input{Events: []input.Event{
			{Kind: input.MouseMove, To: image.Pt(chance.IntN(500), 30+chance.IntN(200))},
			{Kind: input.ButtonDown, Double: field%2 == 1}, {Kind: input.ButtonUp},
			{Kind: input.KeyDown, Key: key, Char: key.Char(false)}, {Kind: input.KeyUp, Key: key},
		}[:chance.IntN(6)]}
		want, _ := near.Step(in)
		got, _ := far.Step(in)
		require.Equal(t, want, got)
		require.Equal(t, near.Status(), far.Status())
		if field%40 == 0 {
			assertSamePicture(t, near, far)
			wantDump, _ := near.Dump()
			gotDump, err := far.Dump()
			require.NoError(t, err)
			require.Equal(t, wantDump, gotDump)
		}
	}
	_, err := far.Locate(machine.Place{Name: "nothing"})
	assert.ErrorAs(t, err, new(*intuition.UnknownError))
}

func TestExactColoursCross(t *testing.T) {
	pattern := "ppmpat -argyle2 -color=rgb:01/23/45,rgb:fe/dc/ba,rgb:10/99/33 700 300 | pamscale 0.9 | "
	for _, convert := range []string{"ppmtoilbm -24force", "pnmquant 200 | ppmtoilbm -maxplanes 8"} {
		file, err := osexec.CommandContext(t.Context(), "sh", "-c", pattern+convert).Output()
		require.NoError(t, err)
		near, far := both(t, machine.Setup{Program: "viewer", Options: map[string]string{"file": string(file)}}, ports.All()...)
		for range 2 {
			near.Step(machine.Input{})
			far.Step(machine.Input{})
			assertSamePicture(t, near, far)
		}
		require.NotEmpty(t, far.Picture().Colors)
	}
}

// full is a disk that takes nothing.
type full struct{ saved.RAMDisk }

func (d full) Update(name string, change func([]byte) ([]byte, error)) error {
	_, err := change(d.RAMDisk[name])
	return cmp.Or(err, errors.New("no space"))
}

func TestTheDiskOutputAndCrashesCross(t *testing.T) {
	refusal := errors.New("refused")
	port := machine.Port{Program: apps.Program{Name: "test", Main: func(p *apps.Process) error {
		data, err := p.Disk.Read("old")
		refused := p.Disk.Update("old", func([]byte) ([]byte, error) { return nil, refusal })
		failed := p.Disk.Update("old", func([]byte) ([]byte, error) { return nil, nil })
		if _, err := fmt.Fprint(p.Out, string(data), err, errors.Is(refused, refusal), failed); err != nil {
			return err
		}
		panic("oops")
	}}}
	m, err := Boot(&direct{serve: Serve(machine.BootOf(port))}, machine.Setup{Program: "test"}, full{saved.RAMDisk{"old": []byte("\xFFold")}})
	require.NoError(t, err)
	assert.Equal(t, "\xFFold<nil> true no space", m.Status().Output)
	_, failures := m.Step(machine.Input{})
	require.Len(t, failures, 1)
	require.ErrorAs(t, failures[0], new(*exec.Crash))
	require.EqualError(t, m.Status().Err, "test: panic: oops")
}

func TestABrokenModuleIsAMachineThatIsDone(t *testing.T) {
	for calls := 1; calls < 12; calls++ {
		m, err := Boot(&direct{Serve(machine.BootOf(ports.All()...)), calls}, machine.Setup{Program: "pbswitch"}, saved.RAMDisk{})
		for err == nil {
			m.Step(machine.Input{})
			m.Picture()
			err = m.Status().Err
			require.Equal(t, err != nil, m.Status().Done)
		}
		require.EqualError(t, err, "trap")
	}
}
