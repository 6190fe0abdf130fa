// Package wire is how a host talks to a machine in a WebAssembly module: Serve
// is the module's end, and Boot the host's. docs/editions.md has the protocol.
//
// Released modules never change, so neither may what they are sent or what they
// answer. A later edition may only add verbs, parts at the end of a message,
// and members of JSON objects, whose absence means their zero value.
package wire

import (
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/exec"
)

// What the host asks of a machine.
const (
	verbStart   = "start"
	verbStep    = "step"
	verbPicture = "picture"
	verbDump    = "dump"
	verbLocate  = "locate"
	verbList    = "list"
	verbFile    = "file"
	verbClose   = "close"
)

// What a machine asks of the host's disk, before it answers.
const (
	verbRead   = "read"
	verbUpdate = "update"
)

// The two answers, in either direction.
const (
	verbOK    = "ok"
	verbError = "error"
)

const frameSize = 8 // bytes of a paula.Frame

var order = binary.LittleEndian

// A message is a verb and its parts.
type message struct {
	verb  string
	parts [][]byte
}

func ok(parts ...[]byte) message { return message{verbOK, parts} }

// answer returns an error message for an error, and otherwise an ok with the parts.
func answer(err error, parts ...[]byte) message {
	if err != nil {
		return message{verbError, [][]byte{toJSON(faultOf(err))}}
	}
	return ok(parts...)
}

// part returns nothing for a part that is not there.
func (m message) part(i int) []byte {
	if i >= len(m.parts) {
		return nil
	}
	return m.parts[i]
}

// err returns the error that an answer holds, if any.
func (m message) err() error {
	if m.verb == verbOK {
		return nil
	}
	f := new(fault)
	if m.verb != verbError || json.Unmarshal(m.part(0), f) != nil {
		return errGarbled
	}
	return f
}

var errGarbled = errors.New("a message is garbled")

// appendTo writes the verb and then each part, after its length in four bytes.
func (m message) appendTo(data []byte) []byte {
	data = append(order.AppendUint32(data, uint32(len(m.verb))), m.verb...)
	for _, part := range m.parts {
		data = append(order.AppendUint32(data, uint32(len(part))), part...)
	}
	return data
}

// parse returns a message whose parts lie in data, or one with no verb.
func parse(data []byte) message {
	parts := make([][]byte, 0, 5)
	for len(data) >= 4 && uint64(order.Uint32(data)) <= uint64(len(data)-4) {
		end := 4 + order.Uint32(data)
		parts, data = append(parts, data[4:end]), data[end:]
	}
	if len(data) > 0 || len(parts) == 0 {
		return message{}
	}
	return message{string(parts[0]), parts[1:]}
}

// toJSON is for this package's own values, which always encode.
func toJSON[T any](value T) []byte {
	data, _ := json.Marshal(value)
	return data
}

// setup is a machine.Setup whose options are bytes, since a JSON string would corrupt a binary file.
type setup struct {
	machine.Setup
	Options map[string][]byte
}

// A fault is an error that has crossed the wire, with what hosts look for in it.
type fault struct {
	Text    string
	Crash   *exec.Crash             `json:",omitempty"`
	Unknown *intuition.UnknownError `json:",omitempty"`
}

func faultOf(err error) *fault {
	f := &fault{Text: err.Error()}
	f.Crash, _ = errors.AsType[*exec.Crash](err)
	f.Unknown, _ = errors.AsType[*intuition.UnknownError](err)
	return f
}

func (f *fault) Error() string { return f.Text }

func (f *fault) Unwrap() error {
	switch {
	case f.Crash != nil:
		return f.Crash
	case f.Unknown != nil:
		return f.Unknown
	}
	return nil
}

// report is the slow-changing part of the answer to start and step. It is sent
// only when it has changed, since JSON would cost more than most fields do.
type report struct {
	machine.Status
	Fault    *fault   `json:",omitempty"` // the Status's Err
	Failures []*fault `json:",omitempty"`
}
