package document

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

type wrapping uint8

const (
	noWrap    wrapping = iota
	wordWrap           // each line is a paragraph
	smartWrap          // blank lines part the paragraphs
)

const maxNodes = 50_000

// readGuide finds the nodes and their line commands. It returns nil if there are
// no nodes. Commands before the first node hold for all of them.
func readGuide(text string) *Document {
	d := &Document{Guide: true, byName: map[string]*Node{}}
	defaults := Node{guide: true, tab: 8, macros: map[string]string{}}
	node := &defaults
	var body strings.Builder
	finish := func() {
		if node != &defaults {
			node.body = body.String()
		}
		body.Reset()
		node = &defaults
	}
	for line := range strings.Lines(text) {
		if len(line) < 2 || line[0] != '@' || line[1] == '{' || unicode.IsSpace(rune(line[1])) {
			body.WriteString(line)
			continue
		}
		switch w := splitWords(line[1:]); {
		case w.is("node") && len(d.Nodes) < maxNodes:
			finish()
			node = new(defaults)
			node.Name, node.Title = w.at(1), strings.Join(w[min(2, len(w)):], " ")
			d.Nodes = append(d.Nodes, node)
		case w.is("node") || w.is("endnode"):
			finish()
		default:
			node.runCommand(w)
		}
	}
	finish()
	if len(d.Nodes) == 0 {
		return nil
	}
	d.linkNodes(defaults)
	return d
}

// runCommand applies a line command. It ignores the others, which are remarks or would
// run a program.
func (n *Node) runCommand(w words) {
	switch strings.ToLower(w.at(0)) {
	case "title":
		n.Title = strings.Join(w[1:], " ")
	case "toc":
		n.Contents = w.at(1)
	case "index":
		n.Index = w.at(1)
	case "help":
		n.Help = w.at(1)
	case "prev":
		n.Previous = w.at(1)
	case "next":
		n.Next = w.at(1)
	case "wordwrap":
		n.wrap = wordWrap
	case "smartwrap":
		n.wrap = smartWrap
	case "tab":
		n.tab = max(1, min(w.number(1), 32))
	case "macro":
		n.macros[strings.ToLower(w.at(1))] = w.at(2)
	}
}

// linkNodes indexes the nodes by name, and fills in the button targets that they left out.
func (d *Document) linkNodes(defaults Node) {
	for _, n := range d.Nodes {
		if d.Node(n.Name) == nil {
			d.byName[strings.ToUpper(n.Name)] = n
		}
	}
	d.Main = cmp.Or(d.Node("Main"), d.Nodes[0])
	d.byName["MAIN"] = d.Main
	for i, n := range d.Nodes {
		n.Contents, n.Index, n.Help = cmp.Or(n.Contents, "Main"), cmp.Or(n.Index, defaults.Index), cmp.Or(n.Help, defaults.Help)
		if n != d.Main {
			n.Title = cmp.Or(n.Title, n.Name)
		}
		if i > 0 {
			before := d.Nodes[i-1]
			n.Previous, before.Next = cmp.Or(n.Previous, before.Name), cmp.Or(before.Next, n.Name)
		}
	}
}

// words are a command and its arguments.
type words []string

// splitWords splits at white space outside quotes.
func splitWords(text string) (w words) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		var word string
		if quoted, found := strings.CutPrefix(text, `"`); found {
			word, text, _ = strings.Cut(quoted, `"`)
		} else {
			end := strings.IndexFunc(text, func(c rune) bool { return c == '"' || unicode.IsSpace(c) })
			if end < 0 {
				end = len(text)
			}
			word, text = text[:end], text[end:]
		}
		w = append(w, word)
	}
	return w
}

func (w words) at(i int) string {
	if i < len(w) {
		return w[i]
	}
	return ""
}

func (w words) is(command string) bool { return strings.EqualFold(w.at(0), command) }

// number returns 0 for what is not a small number.
func (w words) number(i int) int {
	n, err := strconv.ParseUint(w.at(i), 10, 24)
	if err != nil {
		return 0
	}
	return int(n)
}
