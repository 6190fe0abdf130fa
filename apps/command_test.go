package apps_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/intuition/input"
)

// startIdle returns a machine, and the process of a first program that only waits.
func startIdle(t *testing.T, config apps.Config) (m *apps.Machine, first *apps.Process) {
	m = apps.New(config, apps.Program{Name: "first", Main: func(p *apps.Process) error {
		first = p
		p.Wait(p.Break)
		return nil
	}})
	t.Cleanup(m.Close)
	return m, first
}

func TestAProgramIsAFileThatOpensOthers(t *testing.T) {
	var (
		opened []string
		task   *exec.Task
	)
	tool := apps.Program{Name: "tool", Title: "A/B Tool", Guide: "@database", TakesFiles: true, Main: func(p *apps.Process) error {
		task = p.Task
		for {
			opened = append(opened, p.Files.Next(p.Task))
		}
	}}
	m, p := startIdle(t, apps.Config{Programs: []apps.Program{tool}})
	require.NoError(t, p.DOS.Copy("SYS:A-B Tool", "RAM:copy"))
	found, ok := p.ProgramAt("RAM:copy")
	require.True(t, ok)
	_, ok = p.ProgramAt("SYS:A-B Tool.guide")
	assert.False(t, ok)

	p.Open(found, "RAM:one")
	p.Open(found, "RAM:two")
	m.Step()
	assert.True(t, p.Drop(task, "RAM:three"))
	assert.False(t, p.Drop(p.Task, "RAM:four"))
	m.Step()
	assert.Equal(t, []string{"RAM:one", "RAM:two", "RAM:three"}, opened)
	require.EqualError(t, p.Execute("Dir"), "this machine has no Shell")
}

func TestOnlyAnErrorThatNoShellWaitsForIsAnAlert(t *testing.T) {
	m, p := startIdle(t, apps.Config{})
	failing := func(err error) apps.Program {
		return apps.Program{Name: "failing", Main: func(*apps.Process) error { return err }}
	}
	_, err := p.Start(failing(errors.New("told by the Shell")), apps.Command{})
	require.NoError(t, err)
	m.Step()
	p.Launch(failing(apps.ReturnCode(20)))
	m.Step()
	assert.False(t, m.Intuition().Alerting())
	assert.Empty(t, m.TakeFailures())

	p.Launch(failing(errors.New("untold")))
	m.Step()
	assert.True(t, m.Intuition().Alerting())
	m.Step(input.Event{Kind: input.KeyDown, Key: input.KeyCtrl}, input.Event{Kind: input.KeyDown, Key: input.KeyLeftAmiga},
		input.Event{Kind: input.KeyDown, Key: input.KeyRightAmiga})
	assert.False(t, m.Intuition().Alerting(), "a reset clears it")
}

func TestANameIsPublicWhileItsProgramRuns(t *testing.T) {
	m, p := startIdle(t, apps.Config{})
	server, err := p.Start(apps.Program{Name: "server", Main: func(p *apps.Process) error {
		port := new(exec.Port[int])
		apps.Publish(p, "port", port)
		return apps.ReturnCode(port.Next(p.Task))
	}}, apps.Command{})
	require.NoError(t, err)
	m.Step()
	assert.False(t, apps.Publish(p, "port", p))
	assert.Nil(t, apps.Find[string](p, "port"))
	apps.Find[exec.Port[int]](p, "port").Put(7)
	m.Step()
	assert.Equal(t, apps.ReturnCode(7), server.Err())
	assert.Nil(t, apps.Find[exec.Port[int]](p, "port"))
}

func TestMemoryFollowsScreensAndRAM(t *testing.T) {
	_, p := startIdle(t, apps.Config{})
	before := p.Memory()
	_, err := p.OpenScreen(intuition.NewScreen{Depth: 5})
	require.NoError(t, errors.Join(err, p.DOS.WriteFile("RAM:x", make([]byte, 100*dos.BlockSize))))
	assert.Equal(t, 320*256*5/8, before.Chip.Free()-p.Memory().Chip.Free())
	assert.Equal(t, 101*dos.BlockSize, before.Fast.Free()-p.Memory().Fast.Free())
	assert.Equal(t, dos.ErrDiskFull, p.DOS.WriteFile("RAM:y", make([]byte, p.Memory().Fast.Free())))
}

func TestTheClockAndTheDrives(t *testing.T) {
	config := apps.Config{Date: time.Date(2001, 2, 3, 23, 59, 59, 0, time.FixedZone("", 7200))}
	config.Drives[1] = apps.DiskImage{Name: "empty.adf"}
	m, p := startIdle(t, config)
	for range 50 {
		m.Step()
	}
	assert.Equal(t, "2001-02-04 00:00:00 +0000 UTC", fmt.Sprint(p.DOS.Now()))
	for _, want := range []int{0, 2, 3} {
		drive, err := m.Insert(apps.DiskImage{})
		require.NoError(t, err)
		assert.Equal(t, want, drive)
	}
	_, err := m.Insert(apps.DiskImage{})
	require.EqualError(t, err, "all four drives hold a disk")
	require.NoError(t, m.Eject(1))
	require.EqualError(t, m.Eject(1), "DF1: no disk in drive")
}

func TestACatalogFromALaterReleaseIsLeftAlone(t *testing.T) {
	disk := saved.RAMDisk{"Home.catalog": []byte("Lorraine Home 2\n")}
	m, p := startIdle(t, apps.Config{Disk: disk})
	require.ErrorIs(t, p.DOS.WriteFile("Home:x", nil), saved.ErrNewer)
	m.Step()
	assert.Equal(t, saved.RAMDisk{"Home.catalog": []byte("Lorraine Home 2\n")}, disk)
}
