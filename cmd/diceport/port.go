package diceport

import (
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	// maxClients may be connected at once. One more disconnects the client that has been
	// quiet longest, so idle clients need no timeout and cannot lock others out.
	maxClients = 200

	// handoverTimeout is how long to wait for another process that is starting or ending.
	handoverTimeout = 3 * time.Second
	retryDelay      = 10 * time.Millisecond
	// restoreDelay lets whoever deleted the socket finish deleting its folder.
	restoreDelay = 200 * time.Millisecond
)

// A Port is the listening end of the socket.
type Port struct {
	path     string
	lock     *flock.Flock
	messages chan Message
	closed   chan struct{}

	mu       sync.Mutex
	listener *net.UnixListener
	clients  []net.Conn // ordered by last activity, the most recent last
}

// Listen opens the port at path, or where a zero Client looks if path is empty.
// It takes over a socket whose owner has died. Of several processes that try at
// once one succeeds, and the others get ErrRunning when that one is listening.
//
// Who owns the port is settled by a lock on an empty file beside it, whose name
// ends in ".lock". That file stays: removing it would let two processes each
// lock a file of that name.
//
// On Linux a socket that is deleted is made again. If it cannot be, as when its
// folder has gone too, nobody can reach the port any more and it delivers Quit.
func Listen(path string) (*Port, error) {
	path, err := locate(path)
	if err != nil {
		return nil, err
	}
	if err := checkSocket(path); err != nil {
		return nil, err
	}
	lock, err := claim(path)
	if err != nil {
		return nil, err
	}
	p := &Port{path: path, lock: lock, messages: make(chan Message), closed: make(chan struct{})}
	if err := p.listen(); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return p, nil
}

// listen makes the socket, unless the port has been closed.
func (p *Port) listen() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isClosed() {
		return nil
	}
	listener, err := bind(p.path)
	if err != nil {
		return err
	}
	p.listener = listener
	go p.accept(listener)
	onRemoval(p.path, p.closed, func() { p.restore(listener) })
	return nil
}

func (p *Port) restore(old *net.UnixListener) {
	p.mu.Lock()                 // Close may be what has removed the socket
	old.SetUnlinkOnClose(false) // the path will belong to the new listener
	p.mu.Unlock()
	time.Sleep(restoreDelay)
	if p.listen() == nil {
		_ = old.Close() // nobody can reach it
		return
	}
	quit := p.newMessage(Quit)
	close(quit.sent) // there is no sender to wait for
	select {
	case p.messages <- quit:
	case <-p.closed:
	}
}

// Messages delivers the commands of all clients. Each must get its Reply.
func (p *Port) Messages() <-chan Message { return p.messages }

// Close removes the socket, frees the port for another process and hangs up on
// the clients. A message that has been received can still be replied to. Close
// must be called only once.
func (p *Port) Close() error {
	close(p.closed)
	p.mu.Lock()
	defer p.mu.Unlock()
	err := errors.Join(p.listener.Close(), p.lock.Unlock())
	for _, conn := range p.clients {
		// These fail only if the client has gone, which is what we want.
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

func (p *Port) accept(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // out of file descriptors
			p.makeRoom(1)
			time.Sleep(retryDelay)
			continue
		}
		p.makeRoom(maxClients)
		p.markActive(conn)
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

// markActive puts a client at the end of the list.
func (p *Port) markActive(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clients = append(without(p.clients, conn), conn)
}

func (p *Port) remove(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clients = without(p.clients, conn)
	hangUp(conn)
}

func without(clients []net.Conn, conn net.Conn) []net.Conn {
	return slices.DeleteFunc(clients, func(c net.Conn) bool { return c == conn })
}
