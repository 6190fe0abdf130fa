package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/plaintext"
)

// unknown returns the error for a name that is not known, with the nearest that are.
func unknown(kind, name string, known []string) error {
	const offered, longest = 3, 40
	name = fmt.Sprintf("%.*s", longest, name)
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q; there is none here", kind, name)
	}
	known = slices.Clone(known)
	slices.SortStableFunc(known, func(a, b string) int { return cmp.Compare(distance(name, a), distance(name, b)) })
	known = known[:min(len(known), offered)]
	for i := range known {
		known[i] = plaintext.Line(known[i])
	}
	return fmt.Errorf("unknown %s %q; the nearest are %s", kind, name, strings.Join(known, ", "))
}

// distance counts the letters to add, drop or change between two names. One
// that begins with the other is as near as a single slip, and the dots of
// "About..." do not count.
func distance(from, to string) int {
	from, to = strings.ToLower(from), strings.ToLower(strings.TrimRight(to, "."))
	if strings.HasPrefix(to, from) {
		return 1
	}
	row := make([]int, len(to)+1)
	for j := range row {
		row[j] = j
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
	return row[len(to)]
}
