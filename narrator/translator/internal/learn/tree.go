package learn

import (
	"math"
	"slices"

	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// An example is one letter of one word.
type example struct {
	context lexicon.Context
	sound   uint8
}

// mistakeCost is about how many bytes a wrong letter adds to the exceptions. A question stays in the
// tree only if it saves more bytes than it takes.
const mistakeCost = 2.9

// A tally counts examples by their sound.
type tally [lexicon.MaxSounds]int32

// A grower builds a decision tree, each time asking the question that leaves least entropy.
type grower struct {
	nLogN   []float64
	byValue [256]tally // scratch, zero between uses
}

func growTree(examples []example) []byte {
	g := grower{nLogN: make([]float64, len(examples)+1)}
	for n := 1; n < len(g.nLogN); n++ {
		g.nLogN[n] = float64(n) * math.Log(float64(n))
	}
	tree, _ := g.grow(examples)
	return tree
}

// grow returns a pruned tree for the examples, and how many of them it gets wrong.
func (g *grower) grow(examples []example) (tree []byte, mistakes int) {
	var all tally
	for i := range examples {
		all[examples[i].sound]++
	}
	most := slices.Max(all[:])
	leaf, leafMistakes := lexicon.Leaf(slices.Index(all[:], most)), len(examples)-int(most)
	if leafMistakes == 0 {
		return leaf, 0
	}
	fact, value, ok := g.bestQuestion(examples, &all)
	if !ok {
		return leaf, leafMistakes
	}
	n := 0
	for i := range examples {
		if examples[i].context[fact] == value {
			examples[i], examples[n] = examples[n], examples[i]
			n++
		}
	}
	yes, yesMistakes := g.grow(examples[:n])
	no, noMistakes := g.grow(examples[n:])
	tree, mistakes = lexicon.Question(fact, value, yes, no), yesMistakes+noMistakes
	if float64(leafMistakes-mistakes)*mistakeCost <= float64(len(tree)-len(leaf)) {
		return leaf, leafMistakes
	}
	return tree, mistakes
}

func (g *grower) bestQuestion(examples []example, all *tally) (fact int, value byte, ok bool) {
	var sounds []int
	for sound, n := range all {
		if n > 0 {
			sounds = append(sounds, sound)
		}
	}
	least := math.Inf(1)
	for f := range lexicon.Facts {
		var sizes [256]int
		for i := range examples {
			v := examples[i].context[f]
			sizes[v]++
			g.byValue[v][examples[i].sound]++
		}
		for v, size := range &sizes {
			if size == 0 {
				continue
			}
			yes := &g.byValue[v]
			entropy := g.nLogN[size] + g.nLogN[len(examples)-size]
			for _, s := range sounds {
				entropy -= g.nLogN[yes[s]] + g.nLogN[all[s]-yes[s]]
				yes[s] = 0
			}
			// The margin gives a tie to the nearer letter on every processor.
			if size < len(examples) && entropy < least-1e-6 {
				least, fact, value, ok = entropy, f, byte(v), true
			}
		}
	}
	return fact, value, ok
}
