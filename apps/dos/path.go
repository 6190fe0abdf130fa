package dos

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxName = 30  // characters
	maxNote = 79  // characters
	maxPath = 255 // bytes after the colon, for what is created
)

// Join returns the path of a name in a directory. A name with a colon stands alone.
func Join(dir, name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return join(dir, name)
}

func join(dir, name string) string {
	if dir == "" || name == "" || strings.HasSuffix(dir, ":") || strings.HasSuffix(dir, "/") {
		return dir + name
	}
	return dir + "/" + name
}

// Split returns the directory and the last name of a path. A root, such as
// "RAM:", has no directory and is its own name.
func Split(path string) (dir, name string) {
	start := max(strings.LastIndexByte(path, '/'), strings.IndexByte(path, ':')) + 1
	dir, name = path[:start], path[start:]
	if name == "" && strings.HasSuffix(dir, ":") {
		return "", path
	}
	// A slash that follows no name means the parent, and must stay.
	if before, ok := strings.CutSuffix(dir, "/"); ok && before != "" && !strings.ContainsAny(before[len(before)-1:], ":/") {
		dir = before
	}
	return dir, name
}

// fold returns the key by which names are compared, ignoring case.
func fold(name string) string { return strings.ToUpper(name) }

func validName(name string) bool {
	return name != "" && utf8.RuneCountInString(name) <= maxName && !strings.ContainsAny(name, ":/") && printable(name)
}

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(c rune) bool { return unicode.IsControl(c) || c == '\uFEFF' })
}
