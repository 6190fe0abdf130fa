package lexicon

import (
	"fmt"
	"slices"
	"strings"
)

// A Phone is one of the narrator's phonemes, with a stress flag if it is a stressed vowel.
// The zero Phone is no sound.
type Phone uint8

// The stress flags.
const (
	Primary   Phone = 0x40
	Secondary Phone = 0x80
)

// The phones, vowels first. The data file stores these values.
const (
	IY Phone = iota + 1
	IH
	EH
	AE
	AA
	AH
	AO
	UH
	ER
	AX
	EY
	AY
	OY
	AW
	OW
	UW
	P
	T
	K
	F
	TH
	S
	SH
	CH
	Z
	ZH
	J
	B
	D
	G
	V
	DH
	R
	L
	W
	Y
	M
	N
	NX
	H
)

var codes = [...]string{
	"", "IY", "IH", "EH", "AE", "AA", "AH", "AO", "UH", "ER", "AX", "EY", "AY", "OY", "AW", "OW", "UW",
	"P", "T", "K", "F", "TH", "S", "SH", "CH", "Z", "ZH", "J", "B", "D", "G", "V", "DH",
	"R", "L", "W", "Y", "M", "N", "NX", "/H",
}

// Bare returns p without its stress.
func (p Phone) Bare() Phone { return p &^ (Primary | Secondary) }

// Stressed reports whether p has either stress.
func (p Phone) Stressed() bool { return p != p.Bare() }

// Vowel reports whether p is a vowel.
func (p Phone) Vowel() bool { return IY <= p.Bare() && p.Bare() <= UW }

// Code returns p in the narrator's alphabet, without stress.
func (p Phone) Code() string { return codes[p.Bare()] }

func (p Phone) voiceless() bool { return P <= p && p <= CH }
func (p Phone) sibilant() bool  { return S <= p && p <= J }

// Parse reads phones in the narrator's alphabet, where 1 after a vowel is primary stress and 2 secondary.
func Parse(s string) ([]Phone, error) {
	phones := make([]Phone, 0, len(s))
	for rest := s; rest != ""; {
		i := slices.Index(codes[:], rest[:min(2, len(rest))])
		if i < 0 {
			i = slices.Index(codes[:], rest[:1])
		}
		if i < 0 {
			return nil, fmt.Errorf("lexicon: no phone at %q in %q", rest, s)
		}
		p := Phone(i)
		rest = rest[len(codes[i]):]
		if after, ok := strings.CutPrefix(rest, "1"); ok && p.Vowel() {
			p, rest = p|Primary, after
		} else if after, ok := strings.CutPrefix(rest, "2"); ok && p.Vowel() {
			p, rest = p|Secondary, after
		}
		phones = append(phones, p)
	}
	return phones, nil
}

// Syllables counts the vowels in phones.
func Syllables(phones []Phone) int {
	n := 0
	for _, p := range phones {
		if p.Vowel() {
			n++
		}
	}
	return n
}
