//go:build linux

package clidice_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/diceport"
)

// bin holds the real clidice and dicecommand.
var bin string

func TestMain(m *testing.M) {
	var err error
	bin, err = os.MkdirTemp("", "clidice")
	if err != nil {
		log.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", bin, "../../clidice", "../../dicecommand").CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	status := m.Run()
	if err := os.RemoveAll(bin); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

// A user has a folder and a port of their own, no display, and a sound card that
// is a file.
type user struct {
	testing.TB
	home, port string
	env        []string
}

func newUser(t testing.TB) *user {
	t.Helper()
	home, err := os.MkdirTemp(bin, "") //nolint:usetesting // t.TempDir is too long for a socket
	require.NoError(t, err)
	u := &user{TB: t, home: home, port: filepath.Join(home, "port")}
	u.env = []string{
		"PATH=" + bin + ":" + os.Getenv("PATH"), "HOME=" + home, "LORRAINE_PORT=" + u.port,
		"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + filepath.Join(home, "heard"),
	}
	t.Cleanup(func() {
		for _, pid := range u.processes() {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended meanwhile
		}
	})
	return u
}

type result struct {
	stdout, stderr string
	status         int
}

// sh runs a script, and waits until all who hold its output have let go.
func (u *user) sh(script string) result {
	ctx, cancel := context.WithTimeout(u.Context(), time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	sh := exec.CommandContext(ctx, "sh", "-ec", script)
	sh.Dir, sh.Env, sh.Stdout, sh.Stderr, sh.WaitDelay = u.home, u.env, &stdout, &stderr, 10*time.Second
	if err := sh.Run(); err != nil {
		assert.ErrorAs(u, err, new(*exec.ExitError), script)
	}
	return result{stdout.String(), stderr.String(), sh.ProcessState.ExitCode()}
}

func (u *user) must(script string) string {
	u.Helper()
	r := u.sh(script)
	require.Zero(u, r.status, "%s\n%s", script, r.stderr)
	return r.stdout
}

func (u *user) status() (state diceport.State) {
	u.Helper()
	require.NoError(u, json.Unmarshal([]byte(u.must("dicecommand status")), &state))
	return state
}

// processes returns the living processes of this user's clidice.
func (u *user) processes() (pids []int) {
	links, _ := filepath.Glob("/proc/[0-9]*/exe") // the pattern is well formed
	for _, link := range links {
		if exe, err := os.Readlink(link); err != nil || exe != filepath.Join(bin, "clidice") {
			continue
		}
		pid, _ := strconv.Atoi(strings.Split(link, "/")[2]) // digits, by the pattern
		if strings.Contains(proc(pid, "environ"), "LORRAINE_PORT="+u.port+"\x00") {
			pids = append(pids, pid)
		}
	}
	return pids
}

func (u *user) pid() int {
	u.Helper()
	pids := u.processes()
	require.Len(u, pids, 1)
	return pids[0]
}

func (u *user) eventually(what string, condition func() bool) {
	u.Helper()
	for deadline := time.Now().Add(30 * time.Second); !condition(); time.Sleep(20 * time.Millisecond) {
		require.True(u, time.Now().Before(deadline), "gave up waiting until %s", what)
	}
}

// proc reads what the kernel tells of a process; nothing, if it has gone.
func proc(pid int, name string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, name))
	return string(text)
}

// statusField sums a number of the status file over the threads of a process.
func statusField(pid int, field string, threads string) (sum int) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/%s/status", pid, threads)) // the pattern is well formed
	for _, file := range files {
		text, _ := os.ReadFile(file) // a thread that has gone counts for nothing
		var n int
		if _, rest, ok := strings.Cut(string(text), "\n"+field+":"); ok {
			_, _ = fmt.Sscan(rest, &n)
		}
		sum += n
	}
	return sum
}

// wakeUps counts the times that any thread of a process has run and slept again.
func wakeUps(pid int) int {
	return statusField(pid, "voluntary_ctxt_switches", "*") + statusField(pid, "nonvoluntary_ctxt_switches", "*")
}

// openFiles returns where the descriptors of a process lead.
func openFiles(pid int) (files []string) {
	links, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid)) // the pattern is well formed
	for _, link := range links {
		if file, err := os.Readlink(link); err == nil {
			files = append(files, file)
		}
	}
	return files
}
