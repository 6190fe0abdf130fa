package plaintext

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// closingQuotes gives the marks that may end a quotation, by the mark that began it.
// Word processors curl them in the manner of their language.
var closingQuotes = map[rune]string{
	'"': `"`, '“': `”"`, '”': `”"`, '„': `“”"`, '«': `»`,
	'\'': `'`, '‘': `’'`,
}

// maxWords keeps a line of tiny words from taking many times its size in memory.
const maxWords = 1 << 16

// Words splits a line at white space. A word that begins with # starts a
// comment. Quotes, straight or curly, keep spaces in a word; within them \" is
// a quote and \\ a backslash, and any other backslash stands for itself.
func Words(line string) ([]string, error) {
	var words []string
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" || line[0] == '#' {
			return words, nil
		}
		first, size := utf8.DecodeRuneInString(line)
		end := strings.IndexFunc(line, unicode.IsSpace)
		if end < 0 {
			end = len(line)
		}
		word, rest := line[:end], line[end:]
		if closingQuotes[first] != "" {
			if inside, after, ok := unquote(line[size:], closingQuotes[first]); ok {
				word, rest = inside, after
			} else if word != "'" {
				return nil, errors.New("a quote is opened and not closed")
			}
		}
		if strings.Contains(word, "\x00") {
			return nil, errNUL
		}
		if len(words) == maxWords {
			return nil, fmt.Errorf("a line may have at most %d words", maxWords)
		}
		words, line = append(words, word), rest
	}
}

// unquote reads up to a closing mark that ends a word, so that an apostrophe
// inside one closes nothing.
func unquote(text, marks string) (inside, after string, ok bool) {
	var b strings.Builder
	for text != "" {
		char, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		next, _ := utf8.DecodeRuneInString(text)
		switch {
		case char == '\\' && (next == '"' || next == '\\'):
			char, text = next, text[1:]
		case strings.ContainsRune(marks, char) && (text == "" || next == '#' || unicode.IsSpace(next)):
			return b.String(), text, true
		}
		b.WriteRune(char)
	}
	return "", "", false
}

// Line is the inverse of Words: it joins words, with quotes where they are
// needed. A control character, which could break the line, becomes a space.
func Line(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		word = strings.Map(func(char rune) rune {
			if unicode.IsControl(char) || char == '\uFEFF' {
				return ' '
			}
			return char
		}, word)
		first, _ := utf8.DecodeRuneInString(word)
		if word == "" || first == '#' || closingQuotes[first] != "" || strings.ContainsFunc(word, unicode.IsSpace) {
			word = `"` + escaper.Replace(word) + `"`
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// Straighten undoes what word processors and Macs do to typed text.
func Straighten(text string) string { return straightener.Replace(norm.NFC.String(text)) }

var straightener = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "…", "...", "\u00A0", " ")
