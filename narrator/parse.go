package narrator

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A phrase with no punctuation takes a breath at the first word after
// longPhrase phones, or within a word at maxPhrase. That keeps memory flat.
const longPhrase, maxPhrase = 200, 400

// The characters that are neither codes nor stress digits.
const (
	spaces      = " \t\n\v\f\r"
	marks       = ".?,-()"
	terminators = "#\x00"
)

// A token is one code, with its stress digit, or one other character.
type token struct {
	sounds [2]sound // the second is for contractions
	stress uint8
	mark   byte // punctuation or white space
}

// A codeKey indexes the table of codes by a code's two letters: 1 to 26 for A to
// Z, 27 for '/', and 0 for none.
type codeKey [2]uint8

func keyOf(s string) (key codeKey) {
	for i := range min(len(s), len(key)) {
		switch c := s[i]; {
		case c == '/':
			key[i] = 27
		case c|0x20 >= 'a' && c|0x20 <= 'z':
			key[i] = c & 0x1f
		}
	}
	return key
}

// codes gives the sounds for each codeKey.
var codes = sync.OnceValue(func() *[28][28][2]sound {
	var table [28][28][2]sound
	add := func(code string, first, second sound) {
		key := keyOf(code)
		table[key[0]][key[1]] = [2]sound{first, second}
	}
	for s := range soundCount {
		if !slices.Contains(allophones, s) {
			add(inventory[s].name, s, silence)
		}
	}
	// Codes from before version 37 are read as their nearest sounds.
	for code, s := range map[string]sound{"UX": uw, "KX": kk, "KH": kk, "GX": gg, "GH": gg, "/B": hh, "/M": hh, "/R": hh} {
		add(code, s, silence)
	}
	for _, s := range []sound{ll, mm, nn} {
		add("U"+inventory[s].name, ax, s)
		add("I"+inventory[s].name, ix, s)
	}
	return &table
})

func isStress(c byte) bool { return c >= '0' && c <= '9' }

// A parser reads a string of phonemes.
type parser struct {
	text    string
	pos     int
	codes   *[28][28][2]sound
	inWord  bool
	grouped bool
}

// newParser checks the whole of text, as one fault fails a whole request.
func newParser(text string) (parser, error) {
	if end := strings.IndexAny(text, terminators); end >= 0 {
		text = text[:end]
	}
	p := parser{text: text, codes: codes()}
	for !p.done() {
		if _, ok := p.token(); !ok {
			_, size := utf8.DecodeRuneInString(text[p.pos:])
			return parser{}, &PhonemeError{Pos: p.pos, Text: text[p.pos : p.pos+size]}
		}
	}
	p.pos = 0
	return p, nil
}

func (p *parser) done() bool { return p.pos == len(p.text) }

// token reads the next token, or stays where it is if there is a fault.
func (p *parser) token() (t token, ok bool) {
	if c := p.text[p.pos]; c < 'A' && strings.IndexByte(spaces+marks, c) >= 0 {
		p.pos++
		return token{mark: c}, true
	}
	key := keyOf(p.text[p.pos:])
	switch pair, single := p.codes[key[0]][key[1]], p.codes[key[0]][0]; {
	case pair[0] != silence && key[1] != 0:
		t.sounds, p.pos = pair, p.pos+2
	case single[0] != silence:
		t.sounds, p.pos = single, p.pos+1
	default:
		return t, false
	}
	if !p.done() && isStress(p.text[p.pos]) && inventory[t.sounds[0]].manner == vowel {
		t.stress = p.text[p.pos] - '0'
		p.pos++
	}
	return t, true
}

// read fills f with the next phrase, and reports whether there was one.
func (p *parser) read(f *phrase) bool {
	f.phones, f.mark = f.phones[:0], 0
	for f.mark == 0 && !p.done() && len(f.phones) < maxPhrase && (p.inWord || len(f.phones) < longPhrase) {
		pos := p.pos
		t, _ := p.token() // newParser has found no fault
		switch t.mark {
		case 0:
			for _, s := range t.sounds {
				if s != silence {
					f.phones = append(f.phones, phone{pos: pos, stress: t.stress, wordStart: !p.inWord, grouped: p.grouped})
					f.assign(f.at(-1), s)
					p.inWord = true
				}
			}
			continue
		case '(', ')':
			p.grouped = t.mark == '('
		case '.', '?', ',', '-':
			f.mark = t.mark
		}
		p.inWord = false
	}
	if f.mark == 0 {
		if len(f.phones) == 0 {
			return false
		}
		f.mark = '-'
	}
	f.phones = append(f.phones, phone{pos: p.pos})
	f.assign(f.at(-1), silence)
	return true
}
