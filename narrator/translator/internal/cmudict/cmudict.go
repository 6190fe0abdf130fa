// Package cmudict reads the Carnegie Mellon Pronouncing Dictionary in Festival's format.
package cmudict

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// Path is where Debian's festlex-cmu puts the dictionary.
const Path = "/usr/share/festival/dicts/cmu/cmudict-0.4.out"

// An Entry is one pronunciation of a word. Every stress is marked as primary.
type Entry struct {
	Word   string
	Phones []lexicon.Phone
}

// Read returns the entries whose words are plain letters, in lower case and in the file's order.
// A line looks like this:
//
//	("hello" nil (((hh ax) 0) ((l ow) 1)))
func Read(r io.Reader) ([]Entry, error) {
	var entries []Entry
	lines := bufio.NewScanner(r)
	for n := 1; lines.Scan(); n++ {
		fields := strings.FieldsFunc(lines.Text(), func(r rune) bool { return strings.ContainsRune(`()" `, r) })
		if len(fields) < 3 {
			continue
		}
		word := strings.ToLower(fields[0])
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		phones, err := Phones(fields[2:])
		if err != nil {
			return nil, fmt.Errorf("cmudict: line %d: %w", n, err)
		}
		entries = append(entries, Entry{word, phones})
	}
	return entries, lines.Err()
}

var toNarrator = strings.NewReplacer("HH", "/H", "NG", "NX", "JH", "J")

// Phones converts the dictionary's phone names. A 1 stresses the last vowel before it.
func Phones(names []string) ([]lexicon.Phone, error) {
	var phones []lexicon.Phone
	vowel := -1
	for _, name := range names {
		if name == "1" && vowel >= 0 {
			phones[vowel] |= lexicon.Primary
		}
		if name == "0" || name == "1" {
			vowel = -1
			continue
		}
		p, err := lexicon.Parse(toNarrator.Replace(strings.ToUpper(name)))
		if err != nil || len(p) != 1 {
			return nil, fmt.Errorf("unknown phone %q", name)
		}
		if p[0].Vowel() {
			vowel = len(phones)
		}
		phones = append(phones, p[0])
	}
	return phones, nil
}
