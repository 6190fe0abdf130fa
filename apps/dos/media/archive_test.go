package media_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/dos/media"
)

func crc16(data []byte) (crc uint16) {
	for _, b := range data {
		crc ^= uint16(b)
		for range 8 {
			crc = crc>>1 ^ crc&1*0xA001
		}
	}
	return crc
}

// member returns an LhA entry of level 0, dated 12 June 1991, 21:06:54.
func member(method, name string, attribute byte, packed, content []byte) []byte {
	order := binary.LittleEndian
	h := order.AppendUint32(order.AppendUint32([]byte(method), uint32(len(packed))), uint32(len(content)))
	h = append(order.AppendUint32(h, 11<<25|6<<21|12<<16|21<<11|6<<5|27), attribute, 0, byte(len(name)))
	h = order.AppendUint16(append(h, name...), crc16(content))
	var sum byte
	for _, b := range h {
		sum += b
	}
	return slices.Concat([]byte{byte(len(h)), sum}, h, packed)
}

func stored(name, content string) []byte {
	return member("-lh0-", name, 0x20, []byte(content), []byte(content))
}

// jlha packs files with an outside archiver.
func jlha(t testing.TB, options string, files contents) []byte {
	dir := t.TempDir()
	for path, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, path), []byte(content), 0o600))
	}
	run(t, dir, "jlha", "a"+options, "out.lzh", "top")
	data, err := os.ReadFile(filepath.Join(dir, "out.lzh"))
	require.NoError(t, err)
	return data
}

func TestWhatJlhaPacks(t *testing.T) {
	files := contents{
		"top/empty": "", "top/same": strings.Repeat("a", 3000), "top/noise": string(noise(300)),
		"top/deep/far": strings.Repeat(fmt.Sprintf("%d%x", noise(2000), noise(12_000)), 2),
	}
	for options, method := range map[string]string{"0o5": "-lh5-", "1o6": "-lh6-", "2o7": "-lh7-"} {
		data := jlha(t, options, files)
		require.Contains(t, string(data), method)
		require.Equal(t, options[0]-'0', data[20], "the header's level")
		disk := open(t, data)
		requireHolds(t, disk, files)
		assert.Equal(t, []string{"Test", "LhA"}, []string{disk.Label, disk.Format})
	}
}

// Any bits are valid lh1, and this many make its tree start anew several times.
func TestLhasaUnpacksLh1Alike(t *testing.T) {
	const size = 600_000
	packed := noise(200_000)
	file, err := open(t, member("-lh1-", "f", 0, packed, make([]byte, size+1))).Open("f")
	require.NoError(t, err)
	ours := make([]byte, size)
	_, err = io.ReadFull(file, ours)
	require.NoError(t, err)

	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.lzh"), member("-lh1-", "f", 0, packed, ours), 0o600))
	assert.True(t, bytes.Equal(ours, run(t, dir, "lhasa", "pq", "a.lzh")))
}

func TestAnAmigaArchiveKeepsNotesBitsAndEmptyDrawers(t *testing.T) {
	disk := open(t, slices.Concat(
		member("-lh0-", "S\\Caf\xE9\x00a note", 0x42, []byte("x"), []byte("x")),
		stored(`s\Plain`, "y"), stored(`Empty\`, ""), member("-lhd-", "Other", 0, nil, nil), []byte{0}, []byte("padding"),
	))
	requireHolds(t, disk, contents{"S/Café": "x", "S/Plain": "y"})
	info, amiga := stat(t, disk, "s/café")
	assert.Equal(t, []any{"a note", uint32(0x42)}, []any{amiga.Note(), amiga.Protection()})
	assert.Equal(t, time.Date(1991, 6, 12, 21, 6, 54, 0, time.UTC), info.ModTime())
	_, amiga = stat(t, disk, "S/Plain")
	assert.Zero(t, amiga.Protection(), "MS-DOS's archive bit is not the Amiga's pure")
	for _, dir := range []string{"Empty", "Other"} {
		info, _ = stat(t, disk, dir)
		assert.True(t, info.IsDir())
	}
}

func TestDamageInAnArchiveSpoilsOneFile(t *testing.T) {
	badSum := stored("bad", "data")
	badSum[1]++
	for want, bad := range map[[2]string][]byte{
		{"bad", "its CRC is wrong"}:                                           member("-lh0-", "bad", 0, []byte("dada"), []byte("data")),
		{"bad", "it is cut short"}:                                            member("-lh0-", "bad", 0, []byte("da"), []byte("data")),
		{"bad", "its packed data is damaged"}:                                 member("-lh5-", "bad", 0, []byte("\x00\x01\xFF\xFF"), []byte("data")),
		{"Damaged-26", "its header is damaged"}:                               badSum,
		{"bad", `it is packed with the method "-lh2-", which cannot be read`}: member("-lh2-", "bad", 0, nil, []byte("data")),
	} {
		disk := open(t, slices.Concat(stored("a", "1"), bad, stored("z", "2")))
		assert.Equal(t, contents{"a": "1", want[0]: "! " + want[1], "z": "2"}, read(t, disk))
	}

	data := zipOf(t, "bad", string(noise(100)), "good", "fine")
	data[60]++
	assert.Equal(t, contents{"bad": "! zip: checksum error", "good": "fine"}, read(t, open(t, data)))
}

func TestNamesInAnArchiveStayInsideAndNoneIsLost(t *testing.T) {
	files := []string{"../../up", "1", "/abs/x", "2", "C:/y", "3", "Twin", "4", "TWIN", "5", "twin/z", "6", "..", "7"}
	var lha []byte
	for pair := range slices.Chunk(files, 2) {
		lha = append(lha, stored(pair[0], pair[1])...)
	}
	for _, data := range [][]byte{lha, zipOf(t, files...)} {
		requireHolds(t, open(t, data), contents{"up": "1", "abs/x": "2", "C_/y": "3", "Twin": "4", "TWIN_2": "5", "twin_3/z": "6", "_": "7"})
	}
}

func TestArchivesPastALimitAreRefused(t *testing.T) {
	big := member("-lh5-", "big", 0, nil, make([]byte, 1<<20))
	for limit, data := range map[string][]byte{
		"it unpacks to more than the limit of 128 MB":     bytes.Repeat(big, 129),
		"it has more than the limit of 50000 entries":     bytes.Repeat(stored("a", ""), 50_001),
		"its directories are deeper than the limit of 64": zipOf(t, strings.Repeat("d/", 65)+"f", ""),
	} {
		_, err := media.Open("Bomb", data)
		require.EqualError(t, err, "Bomb: "+limit)
	}
	for _, data := range [][]byte{bytes.Repeat(big, 128), bytes.Repeat(stored("a", ""), 50_000), zipOf(t, strings.Repeat("d/", 64)+"f", "")} {
		entries, err := fs.ReadDir(open(t, data), ".")
		require.NoError(t, err)
		assert.NotEmpty(t, entries)
	}
}
