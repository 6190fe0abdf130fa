package dos

import (
	"slices"
	"strings"
	"unicode"
)

const maxPattern = 255 // characters

// A Pattern matches names, ignoring case. The zero Pattern matches all.
//
//	?      any character        (a|b)  either
//	#x     any number of x      ~x     anything but x
//	%      nothing              [a-f]  one of a range, or with ~ first, none of it
//	'x     x itself
type Pattern struct{ root *term }

// A term is a part of a pattern. Its kind is the character that introduces it,
// 'x' for a letter or a range, or '&' for a sequence.
type term struct {
	kind   rune
	ranges []rune // pairs of first and last
	parts  []*term
}

// IsPattern reports whether a name has any of the characters that patterns use.
func IsPattern(name string) bool { return strings.ContainsAny(name, "?#(|~%[") }

// ParsePattern reads a pattern.
func ParsePattern(text string) (Pattern, error) {
	p := &patternParser{rest: []rune(fold(text))}
	if len(p.rest) > maxPattern {
		return Pattern{}, ErrLineTooLong
	}
	root := p.alternatives()
	if p.bad || len(p.rest) > 0 {
		return Pattern{}, ErrBadTemplate
	}
	return Pattern{root}, nil
}

type patternParser struct {
	rest []rune
	bad  bool
}

func (p *patternParser) at(chars string) bool {
	return len(p.rest) > 0 && strings.ContainsRune(chars, p.rest[0])
}

func (p *patternParser) skip(char string) bool {
	found := p.at(char)
	if found {
		p.next()
	}
	return found
}

func (p *patternParser) next() (c rune) {
	if len(p.rest) == 0 {
		p.bad = true
		return 0
	}
	c, p.rest = p.rest[0], p.rest[1:]
	return c
}

func (p *patternParser) alternatives() *term {
	alternatives := &term{kind: '|'}
	for more := true; more; more = p.skip("|") {
		sequence := &term{kind: '&'}
		for len(p.rest) > 0 && !p.at("|)") {
			sequence.parts = append(sequence.parts, p.term())
		}
		alternatives.parts = append(alternatives.parts, sequence)
	}
	return alternatives
}

func (p *patternParser) term() *term {
	c := p.next()
	switch c {
	case '?':
		return &term{kind: c}
	case '%':
		return &term{kind: '&'}
	case '#', '~':
		return &term{kind: c, parts: []*term{p.term()}}
	case '(':
		inner := p.alternatives()
		p.bad = p.bad || !p.skip(")")
		return inner
	case '[':
		return p.class()
	case '\'':
		if p.at("?#()|~%[]'") {
			c = p.next()
		}
	}
	return &term{kind: 'x', ranges: []rune{c, c}}
}

func (p *patternParser) class() *term {
	class := &term{kind: 'x'}
	if p.skip("~") {
		class.kind = '^'
	}
	for !p.bad && !p.skip("]") {
		p.skip("'")
		first := p.next()
		last := first
		if len(p.rest) > 1 && p.rest[1] != ']' && p.skip("-") {
			last = p.next()
		}
		class.ranges = append(class.ranges, first, last)
	}
	return class
}

// Match reports whether the pattern matches the whole of a name.
func (p Pattern) Match(name string) bool {
	if p.root == nil {
		return true
	}
	m := matcher{name: []rune(name)}
	return m.endsFrom(p.root, 0)[len(m.name)]
}

// A matcher works on sets of positions in the name, so no pattern takes exponential time.
type matcher struct {
	name []rune
	memo map[memoKey][]bool
}

type memoKey struct {
	term  *term
	start int
}

// endsFrom returns the positions at which a term may end if it starts at start.
// Results are memoized.
func (m *matcher) endsFrom(t *term, start int) []bool {
	if ends, ok := m.memo[memoKey{t, start}]; ok {
		return ends
	}
	starts := make([]bool, len(m.name)+1)
	starts[start] = true
	ends := m.ends(t, starts)
	if m.memo == nil {
		m.memo = map[memoKey][]bool{}
	}
	m.memo[memoKey{t, start}] = ends
	return ends
}

// ends returns the positions at which a term may end if it starts at any of starts.
func (m *matcher) ends(t *term, starts []bool) []bool {
	ends := make([]bool, len(starts))
	add := func(first int, set []bool, member bool) {
		for i := first; i < len(set); i++ {
			ends[i] = ends[i] || set[i] == member
		}
	}
	switch t.kind {
	case '&':
		for _, part := range t.parts {
			starts = m.ends(part, starts)
		}
		return starts
	case '|':
		for _, part := range t.parts {
			add(0, m.ends(part, starts), true)
		}
	case '~':
		for i, start := range starts {
			if start {
				add(i, m.endsFrom(t.parts[0], i), false)
			}
		}
	case '#':
		copy(ends, starts)
		for i, c := range m.name {
			if part := t.parts[0]; ends[i] && part.single() {
				ends[i+1] = ends[i+1] || part.has(c)
			} else if ends[i] {
				add(i, m.endsFrom(part, i), true)
			}
		}
	default:
		for i, c := range m.name {
			ends[i+1] = starts[i] && t.has(c)
		}
	}
	return ends
}

// single reports whether a term stands for one character.
func (t *term) single() bool { return t.kind == '?' || t.kind == 'x' || t.kind == '^' }

func (t *term) has(c rune) bool {
	c = unicode.ToUpper(c)
	for r := range slices.Chunk(t.ranges, 2) {
		if c >= r[0] && c <= r[1] {
			return t.kind == 'x'
		}
	}
	return t.kind != 'x'
}
