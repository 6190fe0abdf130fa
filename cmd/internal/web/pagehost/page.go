package pagehost

import (
	"encoding/json"
	"errors"
	"fmt"
	"unsafe"
)

// A Page is the JavaScript round the host. A message is a head in JSON, and bytes.
type Page interface {
	// Receive waits for a request, or for the answer to a question.
	Receive() (head, data []byte)
	Send(head, data []byte)
	// Call passes a request to an edition's module. The reply is valid until the next Call.
	Call(machine int, request []byte) ([]byte, error)
}

// A link wraps a Page with the host's messages.
type link struct{ Page }

// send tells the page something, which page/worker.js looks up by its kind.
func send[T any](l link, kind string, value T, data []byte) {
	head, _ := json.Marshal(struct { // this package's own values always encode
		Kind  string `json:"kind"`
		Value T      `json:"value"`
	}{kind, value})
	l.Send(head, data)
}

// sendData is send with no value. It avoids the cost of JSON for messages that go in every field.
func (l link) sendData(kind string, data []byte) { l.Send([]byte(`{"kind":"`+kind+`"}`), data) }

// ask sends a question that the browser needs time for, and waits for the answer.
func ask[T any](l link, kind string, value T, data []byte) ([]byte, error) {
	send(l, kind, value, data)
	head, data := l.Receive()
	var answer struct{ Error string }
	if err := json.Unmarshal(head, &answer); err != nil {
		return nil, err
	}
	if answer.Error != "" {
		return nil, errors.New(answer.Error)
	}
	return data, nil
}

// bytesOf returns the memory of samples or pixels, which a typed array reads as it is.
func bytesOf[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0])))
}

func (l link) notice(format string, args ...any) {
	send(l, "notice", fmt.Sprintf(format, args...), nil)
}

// A module is an instance of an edition's module, which the page knows by a number.
type module struct {
	link
	number int
}

func (m module) Call(request []byte) ([]byte, error) { return m.Page.Call(m.number, request) }
func (m module) Close()                              { send(m.link, "discard", m.number, nil) }
