package dos

import "strings"

const blanks = " \t\r\n"

// Cut returns the first word of a command line, and the rest. Double quotes
// keep blanks in a word. Within them *N is a new line, *E an escape, and a star
// before anything else stands for what follows it.
func Cut(line string) (word, rest string, err error) {
	line = strings.TrimLeft(line, blanks)
	if !strings.HasPrefix(line, `"`) {
		if end := strings.IndexAny(line, blanks); end >= 0 {
			return line[:end], strings.TrimLeft(line[end:], blanks), nil
		}
		return line, "", nil
	}
	var text []byte
	for i := 1; i < len(line); i++ {
		c := line[i]
		if c == '"' {
			return string(text), strings.TrimLeft(line[i+1:], blanks), nil
		}
		if c == '*' && i+1 < len(line) {
			i++
			c = line[i]
			switch c {
			case 'N', 'n':
				c = '\n'
			case 'E', 'e':
				c = '\x1B'
			}
		}
		text = append(text, c)
	}
	return "", "", ErrUnmatchedQuotes
}

var quoter = strings.NewReplacer("*", "**", `"`, `*"`, "\n", "*N", "\x1B", "*E", "$", "*$", "`", "*`")

// Quote returns a word as it is written in a command line, where it is never a
// keyword, a variable or a redirection.
func Quote(word string) string { return `"` + quoter.Replace(word) + `"` }
