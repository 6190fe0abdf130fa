package console

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lorraine/lorraine/intuition/gfx"
)

const (
	esc       = 0x1B
	csi       = 0x9B
	maxEscape = 64 // characters of a control sequence
	tabStop   = 8
)

// Decode returns the text of a stream's bytes: they are UTF-8 where they can be,
// and otherwise the Amiga's Latin-1.
func Decode(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	text := make([]byte, 0, len(data)*2)
	for len(data) > 0 {
		char, size := utf8.DecodeRune(data)
		if char == utf8.RuneError && size == 1 {
			char = rune(data[0])
		}
		text, data = utf8.AppendRune(text, char), data[size:]
	}
	return string(text)
}

func (p *page) write(text string) {
	for _, char := range text {
		p.writeChar(char)
	}
}

func (p *page) writeChar(char rune) {
	switch {
	case char == esc || char == csi:
		p.escape = append(p.escape[:0], char)
	case char < ' ':
		p.control(char)
	case len(p.escape) > 0:
		p.continueEscape(char)
	case !unicode.IsControl(char) && char != '\uFEFF':
		p.put(char)
	}
}

func (p *page) control(char rune) {
	p.escape = p.escape[:0]
	switch char {
	case '\a':
		p.bell = true
	case '\b':
		p.cursor.X = max(p.cursor.X-1, 0)
	case '\t':
		p.cursor.X = min((p.cursor.X/tabStop+1)*tabStop, p.size.X)
	case '\n':
		p.newLine()
	case '\v':
		p.up()
	case '\f':
		p.clear()
	case '\r':
		p.cursor.X = 0
	}
}

func (p *page) continueEscape(char rune) {
	switch {
	case p.escape[0] == esc && char == '[':
		p.escape[0] = csi
		return
	case p.escape[0] == esc:
		p.afterEsc(char)
	case char < '@' && len(p.escape) < maxEscape:
		p.escape = append(p.escape, char)
		return
	default:
		p.afterCSI(string(p.escape[1:]), char)
	}
	p.escape = p.escape[:0]
}

func (p *page) afterEsc(char rune) {
	switch char {
	case 'c':
		p.clear()
		p.pen, p.inverse, p.cursorHidden = Plain(' '), false, false
	case 'D':
		p.down()
	case 'E':
		p.newLine()
	case 'M':
		p.up()
	}
}

// afterCSI obeys a control sequence. One that it does not know does nothing.
func (p *page) afterCSI(parameters string, final rune) {
	var numbers []int
	for text := range strings.SplitSeq(strings.TrimSpace(parameters), ";") {
		// Skip parameters that are not numbers, such as 2.0's ">1" for the window's own colour.
		if n, err := strconv.ParseUint(text, 10, 16); err == nil || text == "" {
			numbers = append(numbers, int(n))
		}
	}
	padded := append(slices.Clone(numbers), 0, 0)
	n, x, y := max(padded[0], 1), p.cursor.X, p.cursor.Y
	switch final {
	case 'A':
		p.moveTo(x, y-n)
	case 'B':
		p.moveTo(x, y+n)
	case 'C':
		p.moveTo(x+n, y)
	case 'D':
		p.moveTo(x-n, y)
	case 'E':
		p.moveTo(0, y+n)
	case 'F':
		p.moveTo(0, y-n)
	case 'H', 'f':
		p.moveTo(padded[1]-1, n-1)
	case '@':
		r := p.row()
		r.cells = slices.Insert(r.cells, x, slices.Repeat([]Cell{Plain(' ')}, min(n, p.size.X))...)
		r.cells = r.cells[:min(len(r.cells), p.size.X)]
		p.allocated += int64(len(r.cells))
	case 'P':
		r := p.row()
		r.cells = slices.Delete(r.cells, x, min(x+n, len(r.cells)))
	case 'J':
		clear(p.visible()[y+1:])
		fallthrough
	case 'K':
		*p.row() = row{cells: p.row().cells[:x]}
	case 'L':
		p.shift(y, n)
	case 'M':
		p.shift(y, -n)
	case 'S':
		p.shift(0, -n)
	case 'T':
		p.shift(0, n)
	case 'p':
		p.cursorHidden = parameters == "0 "
	case 'm':
		for _, n := range numbers {
			p.setStyle(n)
		}
	}
}

func (p *page) setStyle(n int) {
	switch {
	case n == 0:
		p.pen, p.inverse = Plain(' '), false
	case n == 1 || n == 22:
		p.pen.Bold = n == 1
	case n == 3 || n == 23:
		p.pen.Italic = n == 3
	case n == 4 || n == 24:
		p.pen.Underline = n == 4
	case n == 7 || n == 27:
		p.inverse = n == 7
	case n >= 30 && n <= 37:
		p.pen.Ink = gfx.Pen(n - 30)
	case n >= 40 && n <= 47:
		p.pen.Paper = gfx.Pen(n - 40)
	case n == 39:
		p.pen.Ink = 1
	case n == 49:
		p.pen.Paper = 0
	}
}
