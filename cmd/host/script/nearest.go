package script

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
)

const (
	maxSuggestions = 3  // names in a message
	maxCompared    = 40 // letters of a name that are compared
)

// unknown returns the error for a name that is not known, with the nearest that are.
func unknown(kind, name string, known []string) error {
	name = fmt.Sprintf("%.*s", maxCompared, name)
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q; there is none here", kind, name)
	}
	known = nearest(known, func(other string) int {
		// A name that begins with the given one counts as one typing error, and the dots of "About..." as none.
		if strings.HasPrefix(strings.ToLower(other), strings.ToLower(name)) {
			return 1
		}
		return distance(name, strings.TrimRight(other, "."), false)
	})
	for i := range known {
		known[i] = plaintext.Line(known[i])
	}
	return fmt.Errorf("unknown %s %q; the nearest are %s", kind, name, strings.Join(known, ", "))
}

// nearestLines returns the end of the error for a missing text: the most similar lines that do show.
func nearestLines(lines []string, want string) string {
	if len(lines) == 0 {
		return "no text does"
	}
	want = fmt.Sprintf("%.*s", maxCompared, want)
	lines = nearest(lines, func(line string) int { return distance(want, line, true) })
	for i, line := range lines {
		lines[i] = strconv.Quote(strings.TrimSpace(line))
	}
	return "the nearest that does is " + strings.Join(lines, ", ")
}

func nearest(texts []string, distance func(string) int) []string {
	texts = slices.SortedStableFunc(slices.Values(texts), func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	return texts[:min(len(texts), maxSuggestions)]
}

// distance counts the letters to add, drop or change to get from one text to
// another, or to any part of it. It ignores letter case.
func distance(from, to string, anyPart bool) int {
	from, to = strings.ToLower(from), strings.ToLower(to)
	row := make([]int, len(to)+1)
	if !anyPart {
		for j := range row {
			row[j] = j
		}
	}
	for i := range len(from) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(to) {
			if from[i] != to[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	if anyPart {
		return slices.Min(row)
	}
	return row[len(to)]
}
