package document_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/viewer/internal/document"
	"github.com/lorraine/lorraine/intuition/console"
	"github.com/lorraine/lorraine/intuition/look"
)

var pens = look.V20().Style().Pens

func read(t testing.TB, text string) *document.Document {
	t.Helper()
	d, err := document.Read([]byte(text))
	require.NoError(t, err)
	return d
}

// page returns a node's lines with "|" between them, and each link as [label>target].
func page(n *document.Node, columns int) string {
	var rows []string
	for _, line := range n.Lines(columns, pens) {
		row, at := "", 0
		for _, link := range line.Links {
			row += line.Label(document.Link{From: at, To: link.From}) + "[" + line.Label(link) + ">" + link.Target + "]"
			at = link.To
		}
		rows = append(rows, row+line.Label(document.Link{From: at, To: len(line.Cells)}))
	}
	return strings.Join(rows, "|")
}

func TestMarkup(t *testing.T) {
	for _, c := range []struct{ name, header, body, want string }{
		{"links", "", `a @{"b c" LINK "d e" 3} @{ " }" link f}`, "a [b c>d e] [ }>f]"},
		{"what would run", "@onopen x", `@{"a" system "Format"}@{"b" rx x}@{"c" quit}`, "[a>][b>][c>]"},
		{"quoting", "", `\@{b} a@b.c C:\x \\ @{`, `@{b} a@b.c C:\x \ @{`},
		{"remarks", "", "a\n@rem b\n@font x 8\n@ c", "a|@ c"},
		{"tabs", "@tab 4", "a\tb@{tab}c", "a   b   c"},
		{"a line set by hand", "", "one two three four five six", "one two three four five six"},
		{"word wrap", "@wordwrap", "one two three four five six\n\nx", "one two three four|five six||x"},
		{"a link is not broken", "@wordwrap", `one two three @{"four five" link x}`, "one two three|[four five>x]"},
		{"a long word", "@wordwrap", strings.Repeat("a", 25), strings.Repeat("a", 20) + "|aaaaa"},
		{"smart wrap", "@smartwrap", "one\ntwo\n\nthree@{line}four@{par}five", "one two||three|four||five"},
		{"justification", "", "@{jcenter}@{\"ab\" link x}\n@{jright}ab\n@{jleft}@{lindent 2}ab", "         [ab>x]|                  ab|  ab"},
		{"macros", `@macro twice "$1-$1@{tab}"`, `@{twice "a b"}c@{unknown}`, "a b-a b c"},
		{"a macro that calls itself", `@macro m "x@{m}"`, "@{m}", "xxxx"},
	} {
		d := read(t, fmt.Sprintf("@DataBase x\n%s\n@NODE main\n%s\n@EndNode\nstray", c.header, c.body))
		assert.Equal(t, c.want, page(d.Main, 20), c.name)
	}
}

func TestStyles(t *testing.T) {
	want := []console.Cell{
		{Char: 'a', Ink: 1, Bold: true}, {Char: 'b', Ink: 2, Paper: 3, Bold: true, Italic: true, Underline: true}, console.Plain('c'),
	}
	for _, text := range []string{
		"@database\n@node main\n@{B}a@{i}@{u}@{fg shine}@{bpen 3}b@{plain}@{fg text}@{bg background}c",
		"\x1B[1ma\x9B3;4;32;43mb\x1B[0mc",
	} {
		assert.Equal(t, want, read(t, text).Main.Lines(80, pens)[0].Cells)
	}
}

func TestNodesKnowTheirNeighbours(t *testing.T) {
	d := read(t, "@database\n@node One\n@node Main \"The start\"\n@next One\n@node \"Last one\"\n@toc One\n@title End\n@endnode\n@index One")
	var got [][]string
	for _, n := range d.Nodes {
		got = append(got, []string{n.Title, n.Previous, n.Next, n.Contents, n.Index})
	}
	assert.Equal(t, [][]string{{"One", "", "Main", "Main", "One"}, {"The start", "One", "One", "Main", "One"}, {"End", "Main", "", "One", "One"}}, got)
	assert.Same(t, d.Nodes[1], d.Main)
	assert.Same(t, d.Nodes[2], d.Node("LAST ONE"))
	assert.False(t, read(t, "@database with no nodes").Guide)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, clean := range []string{"Grüße\nzwei\n", "@database\n@node main\nGrüße\nzwei\n"} {
		wide := "\xFF\xFE"
		for _, unit := range utf16.Encode([]rune(clean)) {
			wide += string([]byte{byte(unit), byte(unit >> 8)})
		}
		for _, text := range []string{
			wide, "\uFEFF" + clean, strings.TrimSpace(clean), clean + "\x1A", strings.ReplaceAll(clean, "\n", " \r\n"),
			strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "üß", "\xFC\xDF"),
		} {
			assert.Equal(t, "Grüße|zwei", page(read(t, text).Main, 80), "%q", text)
		}
	}
}

func TestOnlyParagraphsOfATextAreWrapped(t *testing.T) {
	table := strings.Repeat("cell ", 15) + "end"
	assert.Equal(t, table+"|"+strings.Repeat("word ", 13)+"word|"+strings.Repeat("word ", 10)+"word",
		page(read(t, table+"\f\n"+strings.Repeat("word ", 25)).Main, 70))
}

func TestLimits(t *testing.T) {
	_, err := document.Read(make([]byte, 4<<20+1))
	require.EqualError(t, err, "it is longer than the limit of 4 MB for a text")
	_, err = document.Read([]byte(strings.Repeat("\n", 200_001)))
	require.EqualError(t, err, "it is longer than the limit of 200000 lines for a text")
	many := strings.Repeat("@{m}", 100)
	lines := read(t, "@database\n@macro m \"x"+many+"\"\n@node main\n"+many).Main.Lines(80, pens)
	last := lines[len(lines)-1]
	assert.Equal(t, "(cut short: too long)", last.Label(document.Link{To: len(last.Cells)}))
}

func FuzzRead(f *testing.F) {
	f.Add("@database\n@smartwrap\n@macro m \"@{b}$1\"\n@node main\n@{jcenter}a @{\"b c\" link d 2}\t@{m e}\n\n@{lindent 9}f", uint8(5))
	f.Add("a\x9B1;31mb\tc\r\n\x1B[5Cd", uint8(80))
	f.Fuzz(func(t *testing.T, text string, columns uint8) {
		d, err := document.Read([]byte(text))
		if err != nil {
			return
		}
		for _, line := range d.Main.Lines(int(columns), pens) {
			end := 0
			for _, link := range line.Links {
				require.True(t, end <= link.From && link.From < link.To && link.To <= len(line.Cells), "%+v", line)
				end = link.To
			}
		}
	})
}
