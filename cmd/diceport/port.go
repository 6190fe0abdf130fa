package diceport

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	// maxClients may be connected at once. One more cuts off the one that has
	// been quiet longest, so idle clients need no timer and keep nobody out.
	maxClients = 200

	// patience is how long to wait for another process that is starting or ending.
	patience = 3 * time.Second
	retry    = 10 * time.Millisecond
)

// A Port is the listening end of the socket.
type Port struct {
	listener net.Listener
	lock     *flock.Flock
	messages chan Message
	closed   chan struct{}

	mu      sync.Mutex
	clients []net.Conn // the one heard from last is last
}

// Listen opens the port at path, or where a zero Client looks if path is empty.
// It takes over a socket whose owner has died. Of several processes that try at
// once one succeeds, and the others get ErrRunning when that one is listening.
//
// Who owns the port is settled by a lock on an empty file beside it, whose name
// ends in ".lock". That file stays: removing it would let two processes each
// lock a file of that name.
func Listen(path string) (*Port, error) {
	path, err := locate(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() != fs.ModeSocket {
		return nil, fmt.Errorf("the port %s exists and is no socket; name another in LORRAINE_PORT", path)
	}
	lock, err := claim(path)
	if err != nil {
		return nil, err
	}
	listener, err := bind(path)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	p := &Port{listener: listener, lock: lock, messages: make(chan Message), closed: make(chan struct{})}
	go p.accept()
	return p, nil
}

func claim(path string) (*flock.Flock, error) {
	lock := flock.New(path + ".lock")
	for deadline := time.Now().Add(patience); ; time.Sleep(retry) {
		switch locked, err := lock.TryLock(); {
		case err != nil:
			return nil, fmt.Errorf("cannot open the port: %w", err)
		case locked:
			return lock, nil
		case answers(path) || time.Now().After(deadline):
			return nil, fmt.Errorf("%w at %s", ErrRunning, path)
		}
	}
}

func bind(path string) (net.Listener, error) {
	if answers(path) { // somebody has cleared its lock file away
		return nil, fmt.Errorf("%w at %s", ErrRunning, path)
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot take the port over: %w", err)
	}
	listener, err := listenPrivately(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the port: %w", err)
	}
	return listener, nil
}

func answers(path string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", path)
	if err == nil {
		hangUp(conn)
	}
	return err == nil
}

// Messages delivers the commands of all clients. Each must get its Reply.
func (p *Port) Messages() <-chan Message { return p.messages }

// Close removes the socket, frees the port for another process and hangs up on
// the clients. A message that has been received can still be replied to. Close
// must be called only once.
func (p *Port) Close() error {
	close(p.closed)
	err := errors.Join(p.listener.Close(), p.lock.Unlock())
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.clients {
		// These fail only if the client has gone, which is the aim.
		_ = conn.SetReadDeadline(time.Now())
		_ = conn.SetWriteDeadline(time.Now().Add(time.Second))
	}
	return err
}

func (p *Port) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}

func (p *Port) accept() {
	for !p.isClosed() {
		conn, err := p.listener.Accept()
		if err != nil { // closed, or out of file descriptors
			p.makeRoom(1)
			time.Sleep(retry)
			continue
		}
		p.makeRoom(maxClients)
		p.heard(conn)
		go p.serve(conn)
	}
}

// makeRoom cuts off the quietest client if there are as many as limit.
func (p *Port) makeRoom(limit int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.clients) >= limit && !p.isClosed() {
		hangUp(p.clients[0])
		p.clients = slices.Delete(p.clients, 0, 1)
	}
}

// heard puts a client at the end of the list.
func (p *Port) heard(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clients = append(without(p.clients, conn), conn)
}

func (p *Port) forget(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clients = without(p.clients, conn)
	hangUp(conn)
}

func without(clients []net.Conn, conn net.Conn) []net.Conn {
	return slices.DeleteFunc(clients, func(c net.Conn) bool { return c == conn })
}
