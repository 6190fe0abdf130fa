// Package document reads plain text and AmigaGuide into pages of styled lines.
package document

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/lorraine/lorraine/apps/dos/filetype"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/look"
)

// The limits of a document.
const (
	maxSize  = 4 << 20 // bytes
	maxLines = 200_000
	maxCells = 4 << 20 // of a page, counting each line and each link as several

	longestLine = 1 << 12 // of a text, after which it is broken anywhere
)

// A Document is a guide's nodes, or a text as its only one.
type Document struct {
	Guide bool
	Nodes []*Node // at least one
	Main  *Node

	byName map[string]*Node // in upper case
}

// A Node is one page.
type Node struct {
	Name  string
	Title string // may be empty for the main node
	// These are targets for the buttons, or empty where there is none.
	Contents, Index, Help, Previous, Next string

	body   string
	guide  bool
	wrap   wrapping
	tab    int
	macros map[string]string
}

// Read reads a guide or, failing that, a text.
func Read(data []byte) (*Document, error) {
	if len(data) > maxSize {
		return nil, fmt.Errorf("it is longer than the limit of %d MB for a text", maxSize>>20)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("it is longer than the limit of %d lines for a text", maxLines)
	}
	if filetype.Of(data) == filetype.Guide {
		if guide := readGuide(text); guide != nil {
			return guide, nil
		}
	}
	node := &Node{Name: "Main", body: text}
	return &Document{Nodes: []*Node{node}, Main: node, byName: map[string]*Node{"MAIN": node}}, nil
}

// decode keeps the console's control sequences, and ends each line in "\n".
func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF")) {
		return plaintext.Decode(data)
	}
	text := strings.ReplaceAll(strings.TrimPrefix(console.Decode(bytes.TrimRight(data, "\x1A\x00")), "\uFEFF"), "\r\n", "\n")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text, nil
}

// Node returns the node with a name in any case, or nil. "Main" always names one.
func (d *Document) Node(name string) *Node { return d.byName[strings.ToUpper(name)] }

// Lines sets the node in a window of so many columns. Some lines may be longer.
func (n *Node) Lines(columns int, pens look.Pens) (lines []Line) {
	if n.guide {
		return n.typeset(columns, pens)
	}
	// On the console a form feed would wipe out the line before it.
	for i, cells := range console.Lines([]byte(strings.ReplaceAll(n.body, "\f", "")), longestLine) {
		lines = appendWrapped(lines, Line{Cells: cells, Source: i}, columns, false)
	}
	return lines
}
