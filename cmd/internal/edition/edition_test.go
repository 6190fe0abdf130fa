package edition

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition/input"
)

func TestEachEditionIsWhatTheListSays(t *testing.T) {
	all, err := All()
	require.NoError(t, err)
	require.Len(t, all, machine.Edition())
	assert.Equal(t, []string{
		"b49d73b502d89e3bfae3b541c8026c050d9377947527b3e8ae3df8da4e0b76fd",
		"d9f53e0921622a48bb1b7b753b519af0d2d3aba64e5639e933f29d61a7c37cca",
	}, []string{all[0].SHA256, all[1].SHA256}, "a released edition never changes")
	for i, e := range all {
		assert.Equal(t, i+1, e.Number)
		wasm, err := e.unpack()
		require.NoError(t, err)
		assert.Equal(t, e.SHA256, fmt.Sprintf("%x", sha256.Sum256(wasm)))
	}
}

// tiny returns a module whose call does what some instructions say. It has one
// page of memory, and imports the clock.
func tiny(instructions ...byte) []byte {
	section := func(id byte, body string) string { return string([]byte{id, byte(len(body))}) + body }
	function := func(code string) string { return string([]byte{byte(len(code) + 2), 0}) + code + "\x0B" }
	return []byte("\x00asm\x01\x00\x00\x00" +
		section(1, "\x03"+"\x60\x01\x7F\x01\x7F"+"\x60\x00\x01\x7F"+"\x60\x03\x7F\x7E\x7F\x01\x7F") + // the three types
		section(2, "\x01\x16wasi_snapshot_preview1\x0Eclock_time_get\x00\x02") +
		section(3, "\x02\x00\x01") + section(5, "\x01\x00\x01") +
		section(7, "\x03"+"\x06memory\x02\x00"+"\x07prepare\x00\x01"+"\x04call\x00\x02") +
		section(10, "\x02"+function("\x41\x00")+function(string(instructions))))
}

const (
	unreachable, loop, empty, end, branch, call, drop, grow, i32, i64 = 0x00, 0x03, 0x40, 0x0B, 0x0C, 0x10, 0x1A, 0x40, 0x41, 0x42
)

func callTiny(ctx context.Context, t *testing.T, instructions ...byte) error {
	c, err := compile(t.Context(), tiny(instructions...), "")
	require.NoError(t, err)
	i, err := instantiate(ctx, c, 7)
	require.NoError(t, err)
	defer i.Close()
	_, err = i.Call([]byte("x"))
	return err
}

func TestATrapIsOneLine(t *testing.T) {
	require.EqualError(t, callTiny(t.Context(), t, unreachable), "the machine of edition 7 has stopped: wasm error: unreachable")
}

func TestAModuleHasAMemoryCap(t *testing.T) {
	// Growing by 16,000 pages is refused with -1, which is no address of a reply.
	require.ErrorContains(t, callTiny(t.Context(), t, i32, 0x80, 0xFD, 0, grow, 0), "outside its memory")
	require.NoError(t, callTiny(t.Context(), t, i32, 1, grow, 0, drop, i32, 8))
}

func TestCtrlCStopsAFieldThatWouldNeverEnd(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	err := callTiny(ctx, t, loop, empty, i32, 1, i64, 0, i32, 0, call, 0, drop, branch, 0, end, i32, 0)
	require.ErrorIs(t, err, context.Canceled)
}

func TestCtrlCStopsARealModuleInALongField(t *testing.T) {
	first, err := Find(1)
	require.NoError(t, err)
	_, err = first.load(t.Context(), func() {})
	require.NoError(t, err)
	ctx, interrupt := context.WithCancel(t.Context())
	disk := saved.RAMDisk{"PBSwitchChamp.tbl": []byte("Lorraine PBSwitchChamp 1\n" + strings.Repeat("# a remark\n", 90_000))}
	m, err := first.Boot(ctx, machine.Setup{Program: "pbswitch"}, disk, nil)
	require.NoError(t, err)
	defer m.Close()
	interrupt()
	c := input.KeyFor('c')
	for field := 0; !m.Status().Done; field++ {
		require.Less(t, field, 100)
		m.Step(machine.Input{Events: slices.Repeat([]input.Event{{Kind: input.KeyDown, Key: c, Char: 'c'}, {Kind: input.KeyUp, Key: c}}, 200)})
	}
	assert.ErrorIs(t, m.Status().Err, context.Canceled)
}

func TestACacheCostsOnlyTime(t *testing.T) {
	folder, wasm := filepath.Join(t.TempDir(), "lorraine", "edition"), tiny(i32, 8)
	saysSlow := func(folder string) (slow bool) {
		var said atomic.Bool
		c, err := compileCached(t.Context(), func() ([]byte, error) { return wasm, nil }, folder, func() { said.Store(true) })
		require.NoError(t, err)
		i, err := instantiate(t.Context(), c, 1)
		require.NoError(t, err)
		defer i.Close()
		_, err = i.Call(nil)
		require.NoError(t, err)
		return said.Load()
	}
	assert.True(t, saysSlow(folder), "missing")
	assert.False(t, saysSlow(folder), "whole")

	files, err := filepath.Glob(folder + "/*/*")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, name := range files {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		data[len(data)/3] ^= 0xFF
		require.NoError(t, os.WriteFile(name, data, 0o600))
	}
	assert.True(t, saysSlow(folder), "damaged")
	assert.False(t, saysSlow(folder), "mended")
	assert.True(t, saysSlow(filepath.Join(files[0], "under a file")), "unwritable")
	assert.True(t, saysSlow(""), "nowhere")
}
