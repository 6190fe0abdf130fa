//go:build unix

package command

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestMain lets the test binary stand in for a command that signals itself.
func TestMain(m *testing.M) {
	if os.Getenv("LORRAINE_TEST_SIGNALS") == "" {
		os.Exit(m.Run())
	}
	Main(&cobra.Command{Use: "signals", RunE: func(cmd *cobra.Command, _ []string) error {
		for _, s := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGTERM} {
			if err := syscall.Kill(os.Getpid(), s); err != nil {
				return err
			}
			if s == syscall.SIGTERM {
				<-cmd.Context().Done()
			}
			time.Sleep(10 * time.Millisecond)
			cmd.Println(cmd.Context().Err())
		}
		return nil
	}})
}

func TestNohupIsObeyedAndADoubledSignalCountsOnce(t *testing.T) {
	cmd := exec.Command("nohup", os.Args[0])
	cmd.Env = append(os.Environ(), "LORRAINE_TEST_SIGNALS=1")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Contains(t, string(out), "<nil>\ncontext canceled\ncontext canceled\n")
}
