package host_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host"
)

const saverHome = "LORRAINE_TEST_SAVER"

// TestMain lets the test binary stand in as a saver, to be killed.
func TestMain(m *testing.M) {
	if home := os.Getenv(saverHome); home != "" {
		for {
			n, err := count(host.Folder(home))
			if err != nil {
				fmt.Println(err)
				os.Exit(1)
			}
			fmt.Println(n)
		}
	}
	os.Exit(m.Run())
}

// count adds one to a file that repeats its number, so that a torn one shows.
func count(f host.Folder) (n int, err error) {
	err = f.Update("count", func(old []byte) (_ []byte, err error) {
		n, err = readCount(old)
		if err != nil {
			return nil, err
		}
		n++
		return bytes.Repeat(fmt.Appendln(nil, n), 2000), nil
	})
	return n, err
}

func readCount(data []byte) (int, error) {
	if data == nil {
		return 0, nil
	}
	first, _, _ := strings.Cut(string(data), "\n")
	if string(data) != strings.Repeat(first+"\n", 2000) {
		return 0, fmt.Errorf("the file is torn: %d bytes", len(data))
	}
	return strconv.Atoi(first)
}

func stored(t testing.TB, f host.Folder) int {
	t.Helper()
	data, err := f.Read("count")
	require.NoError(t, err)
	n, err := readCount(data)
	require.NoError(t, err)
	return n
}

func killSavers(t testing.TB, times int) {
	folder, random := host.Folder(t.TempDir()), rand.New(rand.NewPCG(1, 1))
	for range times {
		saver := exec.Command(os.Args[0])
		saver.Env = append(os.Environ(), saverHome+"="+string(folder))
		out, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		confirmed, lines := 0, bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			confirmed, err = strconv.Atoi(lines.Text())
			require.NoError(t, err)
			if first {
				time.Sleep(time.Duration(random.IntN(5000)) * time.Microsecond)
				require.NoError(t, saver.Process.Kill())
			}
		}
		require.Error(t, saver.Wait())
		require.Positive(t, confirmed)
		require.Contains(t, []int{confirmed, confirmed + 1}, stored(t, folder))
	}
}

func TestAKilledSaverLosesNothingThatItConfirmed(t *testing.T) {
	times := 100
	if testing.Short() {
		times = 5
	}
	killSavers(t, times)
}

func BenchmarkThousandKilledSavers(b *testing.B) {
	for b.Loop() {
		killSavers(b, 1000)
	}
}

func TestSaversAtOnceLoseNothingOfEachOthers(t *testing.T) {
	folder := host.Folder(filepath.Join(t.TempDir(), "not", "yet"))
	var savers sync.WaitGroup
	for range 4 {
		savers.Go(func() {
			for range 5 {
				_, err := count(folder)
				assert.NoError(t, err)
			}
		})
	}
	savers.Wait()
	assert.Equal(t, 20, stored(t, folder))
}

func TestReadingMakesNoFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "lorraine")
	assert.Zero(t, stored(t, host.Folder(folder)))
	assert.NoDirExists(t, folder)
}

func TestAFolderRefusesWhatIsNoSavedFile(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "drawer"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "huge"), make([]byte, saved.MaxSize+1), 0o644))
	for name, want := range map[string]string{
		"drawer": "it is not an ordinary file", "huge": "it is larger than 1024 KB", "../up": "that is not the name of a file",
	} {
		assert.EqualError(t, host.Folder(folder).Update(name, func([]byte) ([]byte, error) { return nil, nil }), want)
	}
}
