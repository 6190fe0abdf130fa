package waltz

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

const (
	faces      = 6
	lowestSum  = 2
	highestSum = 2 * faces
)

// A Throw is the faces of two dice, each 1 to 6.
type Throw [2]int

// Sum returns the row of the tables that the throw picks.
func (t Throw) Sum() int { return t[0] + t[1] }

// A Composer throws two fair dice. Its waltzes depend on its seed alone.
type Composer struct{ rng *rand.Rand }

// NewComposer returns a composer whose dice follow from seed.
func NewComposer(seed uint64) *Composer {
	const stream = 0x4b353136 // "K516", so that other users of the seed draw other numbers
	return &Composer{rand.New(rand.NewPCG(seed, stream))}
}

// Compose throws the dice for another waltz.
func (c *Composer) Compose() Waltz {
	var w Waltz
	for i := range w {
		w[i] = Throw{1 + c.rng.IntN(faces), 1 + c.rng.IntN(faces)}
	}
	return w
}

// ParseDice makes the waltz of sixteen sums from 2 to 12, with commas or spaces
// between them. Each sum is split between its two dice as evenly as it can be.
func ParseDice(text string) (Waltz, error) {
	var w Waltz
	count := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		count++
		sum, err := strconv.Atoi(word)
		if err != nil || sum < lowestSum || sum > highestSum {
			return Waltz{}, fmt.Errorf("throw %d is %.20q, but two dice give %d to %d", count, word, lowestSum, highestSum)
		}
		if count <= Bars {
			w[count-1] = Throw{sum - sum/2, sum / 2}
		}
	}
	if count != Bars {
		return Waltz{}, fmt.Errorf("a waltz takes %d throws, not %d", Bars, count)
	}
	return w, nil
}

// Dice returns the sums of the throws, as ParseDice takes them.
func (w Waltz) Dice() string {
	var sums []string
	for _, throw := range w {
		sums = append(sums, strconv.Itoa(throw.Sum()))
	}
	return strings.Join(sums, ",")
}
