package learn

import (
	"github.com/lorraine/lorraine/narrator/translator/internal/cmudict"
	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

// soundModel holds how likely each letter is to say each sound, stress aside.
type soundModel [26][lexicon.H + 1][lexicon.H + 1]float64

func soundOf(phones []lexicon.Phone) (s lexicon.Sound) {
	copy(s[:], phones)
	return s
}

func (m *soundModel) of(letter byte, phones []lexicon.Phone) *float64 {
	s := soundOf(phones)
	return &m[letter-'a'][s[0].Bare()][s[1].Bare()]
}

// estimateModel finds by expectation-maximization which letters say which sounds.
func estimateModel(entries []cmudict.Entry) *soundModel {
	const rounds = 6
	m := new(soundModel)
	for letter := range m {
		for first := range m[letter] {
			for second := range m[letter][first] {
				m[letter][first][second] = 0.01 // two phones for a letter are rare
			}
			m[letter][first][0] = 1
		}
	}
	for range rounds {
		counts := new(soundModel)
		for _, e := range entries {
			m.count(e, counts)
		}
		counts.normalize()
		m = counts
	}
	return m
}

// steps calls visit for each way in which letter i can say the n phones from j on.
func steps(e cmudict.Entry, i int, visit func(j, n int)) {
	for j := max(0, len(e.Phones)-2*(len(e.Word)-i)); j <= min(2*i, len(e.Phones)); j++ {
		for n := range min(2, len(e.Phones)-j) + 1 {
			visit(j, n)
		}
	}
}

// A lattice has a value for each number of letters and of phones.
type lattice struct {
	values []float64
	width  int
}

func newLattice(e cmudict.Entry) lattice {
	return lattice{make([]float64, (len(e.Word)+1)*(len(e.Phones)+1)), len(e.Phones) + 1}
}

func (l lattice) at(letters, phones int) *float64 { return &l.values[letters*l.width+phones] }

// count adds to counts how often each letter of e is expected to say each sound.
func (m *soundModel) count(e cmudict.Entry, counts *soundModel) {
	forward, backward := newLattice(e), newLattice(e)
	*forward.at(0, 0) = 1
	for i := range len(e.Word) {
		steps(e, i, func(j, n int) {
			*forward.at(i+1, j+n) += *forward.at(i, j) * *m.of(e.Word[i], e.Phones[j:j+n])
		})
	}
	total := *forward.at(len(e.Word), len(e.Phones))
	if total == 0 {
		return
	}
	*backward.at(len(e.Word), len(e.Phones)) = 1 / total
	for i := len(e.Word) - 1; i >= 0; i-- {
		steps(e, i, func(j, n int) {
			rest := *m.of(e.Word[i], e.Phones[j:j+n]) * *backward.at(i+1, j+n)
			*backward.at(i, j) += rest
			*counts.of(e.Word[i], e.Phones[j:j+n]) += *forward.at(i, j) * rest
		})
	}
}

func (m *soundModel) normalize() {
	for letter := range m {
		total := 1e-9
		for _, row := range m[letter] {
			for _, count := range row {
				total += count
			}
		}
		for first := range m[letter] {
			for second := range m[letter][first] {
				m[letter][first][second] /= total
			}
		}
	}
}

// align returns the likeliest sound of each letter, or nil for an entry such as "mr"
// that has too few letters for its phones.
func (m *soundModel) align(e cmudict.Entry) []lexicon.Sound {
	// Rounding must not decide which of two identical letters is the silent one.
	const margin = 1.0001
	best, taken := newLattice(e), newLattice(e)
	*best.at(0, 0) = 1
	for i := range len(e.Word) {
		steps(e, i, func(j, n int) {
			if p := *best.at(i, j) * *m.of(e.Word[i], e.Phones[j:j+n]); p > *best.at(i+1, j+n)*margin {
				*best.at(i+1, j+n), *taken.at(i+1, j+n) = p, float64(n)
			}
		})
	}
	if *best.at(len(e.Word), len(e.Phones)) == 0 {
		return nil
	}
	sounds := make([]lexicon.Sound, len(e.Word))
	for i, j := len(e.Word), len(e.Phones); i > 0; i-- {
		n := int(*taken.at(i, j))
		sounds[i-1] = soundOf(e.Phones[j-n : j])
		j -= n
	}
	return sounds
}
