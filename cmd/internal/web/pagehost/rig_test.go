package pagehost

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition/wire"
	"github.com/lorraine/lorraine/cmd/internal/ports"
)

// A tab stands for the page, with today's machine in place of any edition.
type tab struct {
	t       *testing.T
	storage saved.RAMDisk
	refused map[string]string // the error for a kind of question

	machines   map[int]func([]byte) []byte
	head, data []byte               // that the host receives next
	got        map[string][]message // during the last request, by kind
	status     status
	wait       func(struct{}) bool
	resume     func() (struct{}, bool)
}

type message struct {
	Kind  string
	Value json.RawMessage
	data  []byte
}

func openTab(t *testing.T, storage saved.RAMDisk, program string) *tab {
	b := &tab{t: t, storage: storage, machines: map[int]func([]byte) []byte{}, refused: map[string]string{}}
	b.resume, _ = iter.Pull(func(yield func(struct{}) bool) { // Serve never ends, so it is not stopped
		b.wait = yield
		Serve(b)
	})
	site := Site{Release: "1.1.0", Edition: machine.Edition(), Files: []string{apps.PrefsFile().Name}}
	for _, port := range ports.All() {
		site.Programs, site.Files = append(site.Programs, port.Program.Name), append(site.Files, port.Files...)
	}
	b.do(request{Verb: "site", Site: site}, "")
	b.do(request{Verb: "start", Program: program, Seed: "1"}, "")
	return b
}

func (b *tab) Receive() (head, data []byte) {
	if b.head == nil {
		b.wait(struct{}{})
	}
	head, b.head = b.head, nil
	return head, b.data
}

func (b *tab) Call(number int, request []byte) ([]byte, error) {
	if b.machines[number] == nil {
		return nil, errors.New("the machine has broken down")
	}
	return b.machines[number](request), nil
}

func decode[T any](t *testing.T, data []byte) (value T) {
	require.NoError(t, json.Unmarshal(data, &value))
	return value
}

func (b *tab) Send(head, data []byte) {
	m := decode[message](b.t, head)
	m.data = bytes.Clone(data)
	b.got[m.Kind] = append(b.got[m.Kind], m)
	switch m.Kind {
	case "edition":
		b.machines[decode[[2]int](b.t, m.Value)[1]] = wire.Serve(machine.BootOf(ports.All()...))
	case "read":
		b.data = bytes.Clone(b.storage[decode[string](b.t, m.Value)])
	case "write":
		if b.refused["commit"] == "" {
			b.storage[decode[string](b.t, m.Value)] = m.data
		}
		return
	case "status":
		b.status = decode[status](b.t, m.Value)
		return
	case "progress", "commit":
	default:
		return
	}
	b.head = []byte(`{"error":"` + b.refused[m.Kind] + `"}`)
}

// try returns the text of a request's error.
func (b *tab) try(r request, data string) string {
	head, err := json.Marshal(r)
	require.NoError(b.t, err)
	b.head, b.data, b.got = head, []byte(data), map[string][]message{}
	b.resume()
	if b.got["failed"] == nil {
		return ""
	}
	return b.text("failed")
}

func (b *tab) do(r request, data string) {
	b.t.Helper()
	require.Empty(b.t, b.try(r, data))
}

func (b *tab) text(kind string) string {
	b.t.Helper()
	require.Len(b.t, b.got[kind], 1, kind)
	return decode[string](b.t, b.got[kind][0].Value)
}

func (b *tab) run(script string) {
	b.t.Helper()
	b.do(request{Verb: "run"}, script)
}

// file returns the file that a request makes.
func (b *tab) file(r request) string {
	b.do(r, "")
	return string(b.got["file"][0].data)
}

func (b *tab) input(events ...event) { b.do(request{Verb: "step", Fields: 1, Events: events}, "") }

func (b *tab) dump() apps.Dump {
	b.run("dump")
	return decode[apps.Dump](b.t, b.got["dump"][0].data)
}
