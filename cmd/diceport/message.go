package diceport

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"unicode"
)

// A Message is a command that has arrived at a Port.
type Message struct {
	Command Command

	port  *Port
	reply chan string
	sent  chan struct{}
}

func (p *Port) newMessage(command Command) Message {
	return Message{command, p, make(chan string, 1), make(chan struct{})}
}

// Reply says that the command has acted, or why it failed. The sender hears of
// it only if it asked to. While the port is open Reply never waits. Once it is
// closed Reply waits for the answer to leave, a second at most, so that the
// process may end straight after.
func (m Message) Reply(state State, err error) {
	m.reply <- formatReply(state, err)
	if m.port.isClosed() {
		<-m.sent
	}
}

// serve talks to one client. A slow client blocks only this goroutine.
func (p *Port) serve(conn net.Conn) {
	defer p.remove(conn)
	lines := bufio.NewScanner(conn)
	lines.Buffer(make([]byte, maxMessage), maxMessage)
	for !p.isClosed() && lines.Scan() {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		command, wantsReply, err := parseMessage(lines.Text())
		if err != nil {
			refuse(conn, err)
			return
		}
		p.markActive(conn)
		m := p.newMessage(command)
		select {
		case p.messages <- m:
		case <-p.closed:
			return
		}
		if reply := <-m.reply; wantsReply {
			// A client that has left without reading may have sent more commands.
			_, _ = io.WriteString(conn, reply)
		}
		close(m.sent)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		refuse(conn, fmt.Errorf("a message is shorter than %d bytes", maxMessage))
	}
}

func refuse(conn net.Conn, cause error) {
	_, _ = io.WriteString(conn, formatReply(State{}, cause)) // the client is disconnected next anyway
}

func parseMessage(line string) (command Command, wantsReply bool, err error) {
	words := strings.Fields(strings.TrimPrefix(line, "\uFEFF"))
	wantsReply = len(words) > 1 && strings.EqualFold(words[len(words)-1], askReply)
	if wantsReply {
		words = words[:len(words)-1]
	}
	command, err = ParseCommand(strings.Join(words, " "))
	return command, wantsReply || command == Status, err
}

func formatReply(state State, err error) string {
	var text []byte
	if err == nil {
		text, err = json.Marshal(state)
	}
	if err != nil {
		return replyError + " " + oneLine(err.Error()) + "\n"
	}
	return replyOK + " " + string(text) + "\n"
}

// oneLine replaces control characters with spaces, so that a file name cannot end a
// reply early or send escapes to a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
