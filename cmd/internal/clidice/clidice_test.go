//go:build linux

package clidice_test

import (
	"debug/buildinfo"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
)

// loudness returns the peak of a WAV file as sox reads it, and its seconds.
func (u *user) loudness(file string) (peak, seconds float64) {
	u.Helper()
	_, err := fmt.Sscan(u.must("sox "+file+" -n stat 2>&1 | awk '/Maximum amplitude/ {print $3}'; soxi -D "+file), &peak, &seconds)
	require.NoError(u, err, "this test needs sox")
	return peak, seconds
}

func TestTheManualsStartUpScript(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	assert.Equal(t, "worked\n", u.must(`
		clidice --wav "a waltz.wav" --tempo 400
		until dicecommand status | grep -q '"bar":[2-9]'; do sleep 0.1; done
		echo worked
		dicecommand quit
		test ! -e port`))
	peak, seconds := u.loudness(`"a waltz.wav"`)
	assert.Greater(t, peak, 0.1)
	assert.Greater(t, seconds, 0.45)
	u.eventually("it has ended", func() bool { return len(u.processes()) == 0 })
}

func TestCommandsMeanWhatTheButtonsDo(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	composer := waltz.NewComposer(7)
	u.must("clidice -q --seed 7 --tempo 200 --mute")
	assert.Equal(t, composer.Compose().State(), u.status(), "-q waits")

	assert.Empty(t, u.must("dicecommand PLAY"))
	u.eventually("bar 2", func() bool { return u.status().Bar >= 2 })
	u.must("dicecommand Stop")
	stopped := u.status()
	assert.False(t, stopped.Playing)
	assert.GreaterOrEqual(t, stopped.Bar, 2)

	u.must("dicecommand continue")
	assert.True(t, u.status().Playing)
	assert.GreaterOrEqual(t, u.status().Bar, stopped.Bar)

	u.must("dicecommand new")
	assert.Equal(t, composer.Compose().State().Dice, u.status().Dice)
	assert.True(t, u.status().Playing)

	u.must("dicecommand stop; dicecommand new")
	assert.Equal(t, composer.Compose().State(), u.status())
}

// A bar lasts 3 s, and the queue reaches 0.25 to 0.5 s beyond what is heard.
func TestTheBarIsTheOneThatIsHeard(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice -q --tempo 60 --latency 500 --mute")
	client, start := diceport.Client{Path: u.port}, time.Now()
	state, err := client.Do(t.Context(), diceport.Play)
	for err == nil && state.Bar == 1 {
		time.Sleep(20 * time.Millisecond)
		state, err = client.Do(t.Context(), diceport.Status)
	}
	require.NoError(t, err)
	assert.Greater(t, time.Since(start), 2950*time.Millisecond)
}

func TestItLetsGoOfTheCaller(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice -q 3>&1 9>left-open | cat") // cat ends only when every writer has
	pid := u.pid()
	session, err := unix.Getsid(pid)
	require.NoError(t, err)
	assert.Equal(t, pid, session)
	assert.NotContains(t, openFiles(pid), filepath.Join(u.home, "left-open"))
	folder, err := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid))
	require.NoError(t, err)
	assert.Equal(t, "/", folder)
}

func TestItSleepsWhenItIsNotPlaying(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice -q")
	pid := u.pid()
	holdsCard := func() bool { return slices.Contains(openFiles(pid), filepath.Join(u.home, "heard")) }
	asleep := func() bool {
		before := wakeUps(pid)
		time.Sleep(time.Second)
		return before > 0 && wakeUps(pid) == before
	}
	assert.False(t, holdsCard())
	u.eventually("it sleeps before playing", asleep)

	u.must("dicecommand play")
	assert.Equal(t, hasSound, holdsCard())
	assert.False(t, asleep())

	u.must("dicecommand stop")
	u.eventually("the card is free", func() bool { return !holdsCard() })
	u.eventually("it sleeps after playing", asleep)
	if hasSound {
		heard, err := os.ReadFile(filepath.Join(u.home, "heard"))
		require.NoError(t, err)
		assert.Greater(t, len(slices.DeleteFunc(heard, func(b byte) bool { return b == 0 })), 10000)
	}
}

func TestWithNoSoundCardItWarnsAndPlaysOn(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	r := u.sh("SDL_AUDIODRIVER=none clidice --tempo 400")
	assert.Zero(t, r.status)
	assert.Regexp(t, "^clidice: .*silence\n$", r.stderr)
	u.eventually("bar 2", func() bool { return u.status().Bar >= 2 })
}

func TestTwentyStartsLeaveOne(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	var all sync.WaitGroup
	results := make([]result, 20)
	for i := range results {
		all.Go(func() { results[i] = u.sh("clidice -q") })
	}
	all.Wait()
	refused := slices.DeleteFunc(results, func(r result) bool { return r.status == 0 })
	require.Len(t, refused, 19)
	for _, r := range refused {
		assert.Equal(t, 1, r.status)
		assert.Regexp(t, "^clidice: CLIDice is already running at .*dicecommand quit.*\n$", r.stderr)
	}
	assert.Len(t, u.processes(), 1)
}

func TestASecondStartLeavesTheRecordingAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice --mute --wav out.wav; sleep 0.2; ! clidice --wav out.wav; dicecommand quit")
	peak, _ := u.loudness("out.wav")
	assert.Greater(t, peak, 0.1)
}

func TestAKilledOnesSocketIsTakenOver(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice -q")
	require.NoError(t, syscall.Kill(u.pid(), syscall.SIGKILL))
	u.eventually("it is dead", func() bool { return strings.Contains(u.sh("dicecommand play").stderr, "not running") })
	u.must("test -S port; clidice -q; dicecommand quit; clidice -q; dicecommand quit")
}

func TestADeletedSocketIsMadeAgain(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice --mute; touch port; rm port; dicecommand stop; mv port elsewhere")
	assert.Contains(t, u.sh("clidice").stderr, "already running at")
	u.must("dicecommand quit; test ! -e port")
}

func TestItQuitsWhenTheSocketsFolderIsDeleted(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must(`mkdir run; export LORRAINE_PORT=run/port
		clidice --foreground --mute --wav out.wav &
		until dicecommand status; do sleep 0.05; done
		rm -r run; wait $!`)
	peak, _ := u.loudness("out.wav")
	assert.Greater(t, peak, 0.1)
}

func TestASignalEndsItCleanly(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must(`clidice --foreground --mute --wav out.wav &
		until dicecommand status; do sleep 0.05; done
		kill $!; wait $!; test ! -e port`)
	_, seconds := u.loudness("out.wav")
	assert.Less(t, seconds, 60.0, "the header has its true length")
}

func TestSocatSpeaksTheProtocol(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice -q --mute")
	assert.Equal(t, "600\n", u.must("stat -c %a port"))
	assert.Empty(t, u.must("echo play | socat -t 30 - UNIX-CONNECT:port"))
	assert.Regexp(t, `^ok \{"dice":.*"playing":true,"bar":\d+\}\n$`, u.must("echo status | socat -t 30 - UNIX-CONNECT:port"))
	assert.Regexp(t, `^ok .*"playing":false`, u.must("printf 'QUIT reply' | socat -t 30 - UNIX-CONNECT:port; test ! -e port"))
}

func TestRudeClientsBlockNobody(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("clidice --mute --tempo 400")
	for _, text := range []string{
		"",                                 // silent
		"pl",                               // slow
		strings.Repeat("\xfe", 1<<20),      // babbling
		strings.Repeat("status\n", 100000), // never reading
		strings.Repeat("continue\n", 20000),
	} {
		conn, err := net.Dial("unix", u.port)
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, conn.Close()) })
		go func() { _, _ = io.WriteString(conn, text) }() // being cut off is fair
	}
	u.eventually("bar 2", func() bool { return u.status().Bar >= 2 })
	u.must("dicecommand quit")
	u.eventually("it has ended", func() bool { return len(u.processes()) == 0 })
}

func TestAnInstrumentMayComeThroughAPipe(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must(`sox -n -r 16000 -b 8 -c 1 c.8svx synth 1 sine 261.63 vol 0.1
		cat c.8svx | clidice --mute --instrument - --wav out.wav; sleep 0.2; dicecommand quit`)
	peak, _ := u.loudness("out.wav")
	assert.InDelta(t, 0.05, peak, 0.04, "as soft as the sample, and softer than the fortepiano")
}

func TestAFailedRecordingIsReported(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	r := u.sh(`(trap '' XFSZ; ulimit -f 8; clidice --mute --wav out.wav); sleep 0.5; dicecommand quit`)
	assert.Equal(t, 1, r.status)
	assert.Contains(t, r.stderr, "file too large")
}

func TestMistakesGetOneClearLine(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for script, want := range map[string]result{
		"dicecommand play":                 {status: 1, stderr: "dicecommand: CLIDice is not running at " + u.port + "; start it with clidice"},
		"dicecommand dance":                {status: 2, stderr: `unknown command "dance": use play, stop, continue, new, quit or status`},
		"dicecommand":                      {status: 2, stderr: "play, stop"},
		"dicecommand play stop":            {status: 2, stderr: "one command"},
		"clidice play":                     {status: 2, stderr: "dicecommand"},
		"clidice --tempo 5":                {status: 2, stderr: "30 to 400"},
		"clidice --wav -":                  {status: 2, stderr: "--foreground"},
		"clidice --wav no/such.wav":        {status: 1, stderr: "no/such.wav"},
		"clidice --instrument /dev/null":   {status: 1, stderr: "not an IFF 8SVX file"},
		"LORRAINE_PORT=no/such/p clidice":  {status: 1, stderr: "cannot open the port"},
		"touch f; LORRAINE_PORT=f clidice": {status: 1, stderr: "is no socket"},
	} {
		r := u.sh(script)
		assert.Equal(t, want.status, r.status, script)
		assert.Contains(t, r.stderr, want.stderr, script)
		assert.Equal(t, 1, strings.Count(r.stderr, "\n"), "%s: %s", script, r.stderr)
		assert.Empty(t, r.stdout, script)
	}
	assert.Empty(t, u.processes())
	assert.NoFileExists(t, u.port)
}

func TestDiceCommandNeedsNoSDL(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	assert.Contains(t, u.must("dicecommand --help"), "continue")
	build, err := buildinfo.ReadFile(filepath.Join(bin, "dicecommand"))
	require.NoError(t, err)
	assert.Contains(t, build.String(), "cobra")
	assert.NotContains(t, build.String(), "sdl")
}

// BenchmarkCost measures the real process for a whole pass, and then at rest.
func BenchmarkCost(b *testing.B) {
	const playing, resting = 30 * time.Second, 10 * time.Second
	u := newUser(b)
	start := time.Now()
	u.must("SDL_DISKAUDIOFILE=/dev/null clidice --seed 1")
	b.ReportMetric(time.Since(start).Seconds()*1000, "start-ms")
	pid := u.pid()
	cpu := func() (total time.Duration) {
		threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
		require.NoError(b, err)
		for _, thread := range threads {
			ns, err := strconv.ParseInt(strings.Fields(proc(pid, "task/"+thread.Name()+"/schedstat"))[0], 10, 64)
			require.NoError(b, err)
			total += time.Duration(ns)
		}
		return total
	}
	before := cpu()
	time.Sleep(playing)
	b.ReportMetric(100*(cpu()-before).Seconds()/playing.Seconds(), "playing-%cpu")
	b.ReportMetric(float64(statusField(pid, "VmHWM", strconv.Itoa(pid)))/1024, "peak-MB")

	u.must("dicecommand stop; sleep 2")
	before, woken := cpu(), wakeUps(pid)
	time.Sleep(resting)
	b.ReportMetric(float64(cpu()-before), "resting-cpu-ns")
	b.ReportMetric(float64(wakeUps(pid)-woken), "resting-wake-ups")
}
