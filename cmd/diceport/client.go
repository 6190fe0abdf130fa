package diceport

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"strings"
	"time"
)

var errHungUp = errors.New("CLIDice hung up before the command had acted")

// A Client sends commands to CLIDice, each on a connection of its own. The zero
// value finds the port as the commands do.
type Client struct {
	// Path is the socket. If it is empty, the one in LORRAINE_PORT is used, and
	// failing that the user's own.
	Path string
}

// Do returns once the command has acted, with the state that it left. For Quit
// that is when the socket is gone and any WAV file is complete.
func (c Client) Do(ctx context.Context, command Command) (State, error) {
	conn, err := c.send(ctx, command, " "+askReply)
	if err != nil {
		return State{}, err
	}
	defer hangUp(conn)
	defer context.AfterFunc(ctx, func() { hangUp(conn) })()

	line, err := bufio.NewReader(io.LimitReader(conn, maxReply)).ReadString('\n')
	switch {
	case err == nil:
		return parseReply(line)
	case ctx.Err() != nil:
		return State{}, fmt.Errorf("CLIDice did not answer: %w", context.Cause(ctx))
	default:
		return State{}, errHungUp
	}
}

// Post sends a command and does not wait for it to act, as the original
// DiceCommand did. Commands posted in quick succession may act in any order.
func (c Client) Post(ctx context.Context, command Command) error {
	conn, err := c.send(ctx, command, "")
	if err != nil {
		return err
	}
	return conn.Close()
}

func (c Client) send(ctx context.Context, command Command, suffix string) (net.Conn, error) {
	if _, err := ParseCommand(string(command)); err != nil {
		return nil, err
	}
	path, err := locate(c.Path)
	if err != nil {
		return nil, err
	}
	conn, err := connect(ctx, path)
	if err != nil {
		return nil, err
	}
	if _, err := io.WriteString(conn, string(command)+suffix+"\n"); err != nil {
		hangUp(conn)
		return nil, errHungUp
	}
	return conn, nil
}

// connect waits for a CLIDice that is starting, ending or making its socket again.
func connect(ctx context.Context, path string) (net.Conn, error) {
	for deadline := time.Now().Add(handoverTimeout); time.Now().Before(deadline); time.Sleep(retryDelay) {
		conn, err := new(net.Dialer).DialContext(ctx, "unix", path)
		switch {
		case err == nil:
			return conn, nil
		case !errors.Is(err, fs.ErrNotExist) && !refused(err):
			return nil, fmt.Errorf("cannot reach CLIDice: %w", err)
		case !isClaimed(path):
			return nil, fmt.Errorf("%w at %s", ErrNotRunning, path)
		}
	}
	return nil, noSocketError(path)
}

func parseReply(line string) (State, error) {
	var state State
	switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); {
	case word == replyOK && json.Unmarshal([]byte(rest), &state) == nil:
		return state, nil
	case word == replyError:
		return State{}, errors.New("CLIDice: " + oneLine(rest))
	default:
		return State{}, fmt.Errorf("something other than CLIDice is on the port: it said %.40q", line)
	}
}

func hangUp(conn net.Conn) {
	_ = conn.Close() // nothing is left to send, and it may be closed already
}
