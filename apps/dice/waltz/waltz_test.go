package waltz

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// always returns the waltz in which every throw has the same sum.
func always(t testing.TB, sum int) Waltz {
	t.Helper()
	w, err := ParseDice(strings.Repeat(fmt.Sprint(sum, ","), Bars))
	require.NoError(t, err)
	return w
}

func names(notes []Note, hand Hand) string {
	var all []string
	for _, n := range notes {
		if n.Hand == hand {
			all = append(all, n.Pitch.String())
		}
	}
	return strings.Join(all, " ")
}

func TestTablesHoldEachMeasureOnce(t *testing.T) {
	var got []int
	for sum := 2; sum <= 12; sum++ {
		state := always(t, sum).State()
		got = append(got, state.Measures[:]...)
	}
	slices.Sort(got)
	require.Len(t, got, 176)
	require.Len(t, measures(), 176)
	for i, number := range got {
		require.Equal(t, i+1, number)
	}
}

func TestThrowPicksRowAndBarPicksColumn(t *testing.T) {
	w, err := ParseDice("10 7 2 3 4 5 6 8 9 11 12 2 3 4 5 6")
	require.NoError(t, err)
	text, err := json.Marshal(w.State())
	require.NoError(t, err)
	assert.JSONEq(t, `{"dice": [10,7,2,3,4,5,6,8,9,11,12,2,3,4,5,6],
		"measures": [98,157,141,63,153,2,36,127,120,4,108,9,174,58,52,93],
		"playing": false, "bar": 1}`, string(text))
}

func TestFirstPartIsPlayedTwiceWithTwoEndings(t *testing.T) {
	w := NewComposer(3).Compose()
	var numbers []int
	for place := range Places {
		numbers = append(numbers, w.Bar(place).Number)
		assert.Equal(t, place/8 == 1, w.Bar(place).Repeat)
	}
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, numbers)
	for place := range 7 {
		assert.Equal(t, w.Bar(place).Notes, w.Bar(place+8).Notes)
	}
	assert.Equal(t, "G2 G3 F3 E3 D3", names(w.Bar(7).Notes, Left))
	assert.Equal(t, "G2 B3 G3 F#3 E3", names(w.Bar(15).Notes, Left))
	assert.Equal(t, "G4 B4 D5 G5", names(w.Bar(15).Notes, Right))
}

func TestScoreHasEveryNoteOfThePrint(t *testing.T) {
	count, ornaments := 0, map[int]Ornament{}
	for i, m := range measures() {
		count += len(m.first)
		if !slices.Equal(m.first, m.second) {
			count += len(strings.Fields(names(m.second, Left)))
		}
		for _, n := range slices.Concat(m.first, m.second) {
			assert.True(t, n.Pitch >= 36 && n.Pitch <= 86 && n.Onset+n.Length <= BarLength, "measure %d: %v", i+1, n)
			if n.Ornament != Plain {
				ornaments[i+1] = n.Ornament
			}
		}
	}
	assert.Equal(t, 1441, count)
	assert.Equal(t, map[int]Ornament{4: Trill, 80: Turn, 138: Trill, 150: Trill}, ornaments)
}

func TestOrnamentsFillTheirNote(t *testing.T) {
	for number, want := range map[int]string{
		4:   "E5 D5 E5 D5 E5 D5 E5 D5 E5 D5",
		80:  "B4 A4 G4 A4",
		138: "G5 F#5 G5 F#5 G5 F#5 G5 F#5 G5 F#5",
		150: "F5 E5 F5 E5 F5 E5 F5 E5 F5 E5",
	} {
		notes := notesOf(number, false)
		n := notes[slices.IndexFunc(notes, func(n Note) bool { return n.Ornament != Plain })]
		assert.Equal(t, want, names(n.Strokes(), Right))
		at := n.Onset
		for _, stroke := range n.Strokes() {
			assert.Equal(t, at, stroke.Onset)
			at += stroke.Length
		}
		assert.Equal(t, n.Onset+n.Length, at)
	}
}

func TestDiceAreFairAndIndependent(t *testing.T) {
	const waltzes = 9000
	var counts [faces][faces]float64
	composer := NewComposer(7)
	for range waltzes {
		for _, throw := range composer.Compose() {
			counts[throw[0]-1][throw[1]-1]++
		}
	}
	const expected = waltzes * Bars / (faces * faces)
	chiSquare := 0.0
	for _, row := range counts {
		for _, n := range row {
			chiSquare += (n - expected) * (n - expected) / expected
		}
	}
	assert.Less(t, chiSquare, 66.6, "fair dice pass this 999 times in 1000")
}

func TestNeighbouringSeedsGiveDifferentWaltzes(t *testing.T) {
	seen := map[Waltz]bool{}
	for seed := range uint64(1000) {
		seen[NewComposer(seed).Compose()] = true
	}
	assert.Len(t, seen, 1000)
}

func TestParseDiceNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "a waltz takes 16 throws, not 0",
		"7,7,7":                  "a waltz takes 16 throws, not 3",
		strings.Repeat("7,", 17): "a waltz takes 16 throws, not 17",
		"7,13":                   `throw 2 is "13", but two dice give 2 to 12`,
		"1":                      `throw 1 is "1", but two dice give 2 to 12`,
		"7, seven":               `throw 2 is "seven", but two dice give 2 to 12`,
	} {
		_, err := ParseDice(text)
		assert.EqualError(t, err, want)
	}
}

func TestNotation(t *testing.T) {
	m, err := parseMeasure("G4+C5 F#5(tr) _ | C3-B2 . C2")
	require.NoError(t, err)
	assert.Equal(t, []Note{
		{48, Left, 0, Sixteenth, Plain},
		{67, Right, 0, Eighth, Plain},
		{72, Right, 0, Eighth, Plain},
		{47, Left, Sixteenth, Sixteenth, Plain},
		{78, Right, Eighth, Quarter, Trill},
		{36, Left, Quarter, Eighth, Plain},
	}, m.first)

	for text, want := range map[string]string{
		"2 C4 . . | . . .":       "where measure 1 belongs",
		"1 C4 . .":               "not two hands",
		"1 C4 . | . . .":         "not three beats",
		"1 . _ . | . . .":        "no eighth note",
		"1 H4 . . | . . .":       `"H4" is not a note`,
		"1 C4-D4-E4 . . | . . .": `"D4-E4" is not a note`,
	} {
		_, err := parseScore(text)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzParseDice(f *testing.F) {
	f.Add("2,3,4,5,6,7,8,9,10,11,12, 7 7\t7,7,7\n")
	f.Fuzz(func(t *testing.T, text string) {
		if w, err := ParseDice(text); err == nil {
			for place := range Places {
				require.NotEmpty(t, w.Bar(place).Notes)
			}
		}
	})
}

func FuzzNotation(f *testing.F) {
	f.Add("# a comment\n1 G4+C5 F#5(tr) _ | C3-B2 . C2 | C3 A4(turn) .\n")
	f.Fuzz(func(t *testing.T, text string) {
		all, _ := parseScore(text) // a refusal leaves nothing to check
		for _, m := range all {
			for _, n := range slices.Concat(m.first, m.second) {
				require.LessOrEqual(t, n.Onset+n.Length, BarLength)
				require.NotEmpty(t, n.Strokes())
			}
		}
	})
}
