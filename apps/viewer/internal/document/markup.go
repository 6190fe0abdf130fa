package document

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/intuition/look"
)

const (
	longestCommand = 512 // bytes between braces
	deepestMacro   = 4
	lineCost       = 8 // in cells, against maxCells
)

// A typesetter turns a node's text and inline commands into lines.
type typesetter struct {
	node    *Node
	columns int
	pens    look.Pens

	lines  []Line
	line   Line
	source int
	budget int

	style   console.Cell
	justify int // halves of the spare room that go before a line
	margin  int
	wrap    wrapping
}

func (n *Node) typeset(columns int, pens look.Pens) []Line {
	s := typesetter{node: n, columns: columns, pens: pens, budget: maxCells, style: console.Plain(' '), wrap: n.wrap}
	blanks := 0
	for line := range strings.Lines(n.body) {
		line = strings.TrimSuffix(line, "\n")
		blank := strings.TrimSpace(line) == ""
		if s.wrap == smartWrap && !blank && len(s.line.Cells) > 0 && !s.line.isGap(len(s.line.Cells)-1) {
			s.put(' ')
		}
		s.write(line, 0)
		s.source++
		blanks++
		if !blank {
			blanks = 0
		}
		if s.wrap == smartWrap && blanks == 1 && len(s.line.Cells) > 0 {
			s.endLine()
		}
		if s.wrap != smartWrap || blank {
			s.endLine()
		}
		if s.budget < 0 {
			return append(s.lines, Line{Cells: console.Lines([]byte("(cut short: too long)"), longestLine)[0], Source: s.source})
		}
	}
	if len(s.line.Cells) > 0 {
		s.endLine()
	}
	return s.lines
}

func (s *typesetter) endLine() {
	first, columns := len(s.lines), max(s.columns-s.margin, 1)
	s.lines = appendWrapped(s.lines, s.line, columns, s.wrap != noWrap)
	for i := first; i < len(s.lines) && s.budget >= 0; i++ {
		indent := s.margin + max(columns-len(s.lines[i].Cells), 0)*s.justify/2
		s.lines[i].indent(indent)
		s.budget -= lineCost + indent
	}
	s.line = Line{Source: s.source}
}

func (s *typesetter) put(char rune) {
	count := 1
	switch {
	case char == '\t':
		char, count = ' ', s.node.tab-len(s.line.Cells)%s.node.tab
	case unicode.IsControl(char):
		return
	}
	c := s.style
	c.Char = char
	for range count {
		s.line.Cells = append(s.line.Cells, c)
	}
	s.budget -= count
}

// write sets text that has no line ends, so many macros deep.
func (s *typesetter) write(text string, depth int) {
	for text != "" && s.budget >= 0 {
		if command, found := cutCommand(text); found {
			s.runCommand(command, depth)
			text = text[len("@{}")+len(command):]
			continue
		}
		if strings.HasPrefix(text, `\@`) || strings.HasPrefix(text, `\\`) {
			text = text[1:]
		}
		char, size := utf8.DecodeRuneInString(text)
		s.put(char)
		text = text[size:]
	}
}

// cutCommand returns what stands between the braces of a command that begins text.
func cutCommand(text string) (command string, found bool) {
	text, found = strings.CutPrefix(text, "@{")
	if !found {
		return "", false
	}
	text = text[:min(len(text), longestCommand)]
	quoted := false
	for i := range len(text) {
		if text[i] == '}' && !quoted {
			return text[:i], true
		}
		quoted = quoted != (text[i] == '"')
	}
	command, _, found = strings.Cut(text, "}") // a quote was left open
	return command, found
}

func (s *typesetter) runCommand(command string, depth int) {
	s.budget -= 1 + len(command)/8
	w := splitWords(command)
	if strings.HasPrefix(strings.TrimSpace(command), `"`) {
		s.button(w)
		return
	}
	switch name := strings.ToLower(w.at(0)); name {
	case "b", "ub":
		s.style.Bold = name == "b"
	case "i", "ui":
		s.style.Italic = name == "i"
	case "u", "uu":
		s.style.Underline = name == "u"
	case "plain":
		s.style.Bold, s.style.Italic, s.style.Underline = false, false, false
	case "fg":
		s.style.Ink = s.pen(w.at(1), s.pens.Text)
	case "bg":
		s.style.Paper = s.pen(w.at(1), s.pens.Background)
	case "apen":
		s.style.Ink = gfx.Pen(w.number(1))
	case "bpen":
		s.style.Paper = gfx.Pen(w.number(1))
	case "jleft":
		s.justify = 0
	case "jcenter":
		s.justify = 1
	case "jright":
		s.justify = 2
	case "lindent":
		s.margin = min(w.number(1), s.columns/2)
	case "pard":
		s.margin, s.style.Ink, s.style.Paper = 0, s.pens.Text, s.pens.Background
	case "code":
		s.wrap = noWrap
	case "body":
		s.wrap = s.node.wrap
	case "line":
		s.endLine()
	case "par":
		s.endLine()
		s.endLine()
	case "tab":
		s.put('\t')
	default:
		s.expand(s.node.macros[name], w, depth)
	}
}

func (s *typesetter) pen(name string, otherwise gfx.Pen) gfx.Pen {
	switch strings.ToLower(name) {
	case "text":
		return s.pens.Text
	case "shine":
		return s.pens.Shine
	case "shadow":
		return s.pens.Shadow
	case "fill":
		return s.pens.Fill
	case "filltext":
		return s.pens.FillText
	case "background", "back":
		return s.pens.Background
	case "highlight":
		return s.pens.Highlight
	}
	return otherwise
}

// button typesets a button's label. Only LINK and ALINK lead anywhere: SYSTEM, RX and
// the rest do nothing.
func (s *typesetter) button(w words) {
	link := Link{From: len(s.line.Cells)}
	if action := w[1:]; action.is("link") || action.is("alink") {
		link.Target, link.Line = action.at(1), action.number(2)
	}
	for _, char := range w[0] {
		s.put(char)
	}
	link.To = len(s.line.Cells)
	if link.To > link.From {
		s.line.Links = append(s.line.Links, link)
		s.budget -= lineCost
	}
}

// expand writes a macro, with its arguments for $1 to $9.
func (s *typesetter) expand(macro string, w words, depth int) {
	if macro == "" || len(macro) > longestCommand || depth == deepestMacro {
		return
	}
	var pairs []string
	for i := 1; i <= 9; i++ {
		pairs = append(pairs, "$"+strconv.Itoa(i), w.at(i))
	}
	macro = strings.NewReplacer(pairs...).Replace(macro)
	s.budget -= lineCost + len(macro)
	s.write(macro, depth+1)
}
