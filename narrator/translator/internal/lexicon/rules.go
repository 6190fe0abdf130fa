package lexicon

import "encoding/binary"

// A Sound is what one letter says: no phone, one or two.
type Sound [2]Phone

// A Context holds the facts that a rule may ask about a letter. Words are read from
// the right, since endings govern stress, so the sounds after the letter are known.
type Context [Facts]byte

const (
	letterWindow = 6 // letters seen on each side
	vowelWindow  = 4 // those of them that are also seen as vowel or consonant
)

// The places of the facts in a Context.
const (
	nextPhone = 2*letterWindow + 2*vowelWindow + iota
	secondPhone
	nextVowel
	consonantsToVowel
	syllablesAfter
	stressesAfter
	syllablesToStress
	vowelGroupsBefore

	// Facts is the number of facts in a Context.
	Facts
)

// Spell sounds out a word from its last letter to its first, asking choose for each letter's sound.
func Spell(word string, choose func(i int, c *Context) Sound) []Phone {
	phones := make([]Phone, 2*len(word))
	first := len(phones)
	var c Context
	for i := len(word) - 1; i >= 0; i-- {
		c.setLetters(word, i)
		sound := choose(i, &c)
		for _, p := range [...]Phone{sound[1], sound[0]} {
			if p != 0 {
				first--
				phones[first] = p
				c.addPhone(p)
			}
		}
	}
	return phones[first:]
}

// setLetters records the letters around word[i].
func (c *Context) setLetters(word string, i int) {
	for k := range 2 * letterWindow {
		at := i + (k/2+1)*(1-k%2*2) // i+1, i-1, i+2, i-2, …
		c[k] = 0
		if 0 <= at && at < len(word) {
			c[k] = word[at]
		}
	}
	for k := range 2 * vowelWindow {
		c[2*letterWindow+k] = min(c[k], 1)
		if vowelLetter(c[k]) {
			c[2*letterWindow+k] = 2
		}
	}
	c[vowelGroupsBefore] = 0
	for k := 0; k < i && c[vowelGroupsBefore] < 4; k++ {
		if vowelLetter(word[k]) && !vowelLetter(word[k+1]) {
			c[vowelGroupsBefore]++
		}
	}
}

// addPhone records that p comes before the phones found so far.
func (c *Context) addPhone(p Phone) {
	c[secondPhone], c[nextPhone] = c[nextPhone], byte(p)
	if !p.Vowel() {
		c[consonantsToVowel]++
		return
	}
	c[nextVowel], c[consonantsToVowel] = byte(p), 0
	c[syllablesAfter]++
	c[syllablesToStress]++
	if p.Stressed() {
		c[stressesAfter], c[syllablesToStress] = 1, 0
	}
}

func vowelLetter(b byte) bool {
	return b == 'a' || b == 'e' || b == 'i' || b == 'o' || b == 'u' || b == 'y'
}

// A letter's rules are a tree of questions, stored in pre-order. A byte below question is
// a leaf, the number of a sound. A question is followed by the value that it looks for, by
// the size of its yes branch unless that is a leaf, and by the yes and no branches.
const (
	question = 0x80
	yesLeaf  = 0x40

	// MaxSounds is the number of different sounds that a letter may have.
	MaxSounds = question
)

// Leaf returns the tree that always chooses the given sound.
func Leaf(sound int) []byte { return []byte{byte(sound)} }

// Question returns the tree that follows yes where a fact has the given value, and no elsewhere.
func Question(fact int, value byte, yes, no []byte) []byte {
	tree := []byte{question | byte(fact), value}
	if len(yes) == 1 {
		tree[0] |= yesLeaf
	} else {
		tree = binary.AppendUvarint(tree, uint64(len(yes)))
	}
	return append(append(tree, yes...), no...)
}

// Rules say how one letter sounds.
type Rules struct {
	Sounds []byte // two phones for each sound, commonest first
	Tree   []byte
}

// Choose returns the number of the letter's sound in a context.
func (r *Rules) Choose(c *Context) int {
	tree := r.Tree
	for tree[0] >= question {
		head, yes := 2, 1
		if tree[0]&yesLeaf == 0 {
			size, n := binary.Uvarint(tree[2:])
			head, yes = 2+n, int(size)
		}
		if c[tree[0]%yesLeaf] == tree[1] {
			tree = tree[head:]
		} else {
			tree = tree[head+yes:]
		}
	}
	return int(tree[0])
}

// Sound returns the letter's sound of that number.
func (r *Rules) Sound(n int) Sound { return Sound{Phone(r.Sounds[2*n]), Phone(r.Sounds[2*n+1])} }
