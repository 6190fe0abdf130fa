// Package lexicon pronounces single English words, by letter-to-sound rules and a list of words
// with their exceptions to the rules. Both were learned from CMUdict; the file NOTICE gives its terms.
package lexicon

import (
	"bytes"
	_ "embed" // for the data
	"encoding/binary"
	"errors"
	"sync"
)

//go:generate go run ../generate -o english.bin

//go:embed english.bin
var english []byte

var builtIn struct {
	sync.Once
	*Lexicon
}

// English returns the built-in lexicon. The embedded data is used in place, so nothing is loaded. A
// sync.OnceValue would link it even into a program that never speaks.
func English() *Lexicon {
	builtIn.Do(func() {
		l, err := Open(english)
		if err != nil {
			panic(err) // the build itself is broken
		}
		builtIn.Lexicon = l
	})
	return builtIn.Lexicon
}

// A Lexicon pronounces any word made of the letters a to z.
type Lexicon struct {
	Rules [26]Rules
	Words Words
}

// Lookup returns the phones of a word that is listed, or is a regular form of one that is.
// Like the dictionary, it marks every stress as primary; [RankStress] tells them apart.
func (l *Lexicon) Lookup(word string) ([]Phone, bool) {
	if phones, ok := l.listed(word); ok {
		return phones, true
	}
	return Derive(word, l.listed)
}

// Pronounce returns the phones of any word, with one primary stress if it has a vowel.
func (l *Lexicon) Pronounce(word string) []Phone {
	phones, ok := l.Lookup(word)
	if !ok {
		phones, ok = l.analyse(word)
		if ok {
			return phones
		}
		phones = l.Guess(word)
	}
	RankStress(word, phones)
	return phones
}

// Guess sounds a word out by the rules alone.
func (l *Lexicon) Guess(word string) []Phone { return l.apply(word, nil) }

func (l *Lexicon) listed(word string) ([]Phone, bool) {
	fixes, ok := l.Words.Find(word)
	if !ok {
		return nil, false
	}
	return l.apply(word, fixes), true
}

func (l *Lexicon) apply(word string, fixes []Fix) []Phone {
	return Spell(word, func(i int, c *Context) Sound {
		rules := &l.Rules[word[i]-'a']
		if len(fixes) == 0 || fixes[0].At != i {
			return rules.Sound(rules.Choose(c))
		}
		n := fixes[0].Sound
		fixes = fixes[1:]
		return rules.Sound(n)
	})
}

// A file is this header and then sections, each after its 32-bit length: the sounds and
// the tree of every letter, the index of the words, and their blocks.
const header = "Lorraine lexicon 1\n"

// Encode returns the file that holds rules and words.
func Encode(rules [26]Rules, words List) []byte {
	data := []byte(header)
	p := words.pack()
	for _, s := range sections(&rules, &p) {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(*s))), *s...)
	}
	return data
}

// Open returns the lexicon in a file that [Encode] made. It trusts what the sections hold.
func Open(data []byte) (*Lexicon, error) {
	data, ok := bytes.CutPrefix(data, []byte(header))
	if !ok {
		return nil, errors.New("lexicon: not a lexicon of version 1")
	}
	var l Lexicon
	var p packed
	for _, s := range sections(&l.Rules, &p) {
		if len(data) < 4 || binary.BigEndian.Uint32(data) > uint32(len(data)-4) {
			return nil, errors.New("lexicon: the file is cut short")
		}
		end := 4 + binary.BigEndian.Uint32(data)
		*s, data = data[4:end], data[end:]
	}
	l.Words = p
	return &l, nil
}

func sections(rules *[26]Rules, p *packed) []*[]byte {
	var list []*[]byte
	for i := range rules {
		list = append(list, &rules[i].Sounds, &rules[i].Tree)
	}
	return append(list, &p.index, &p.blocks)
}
