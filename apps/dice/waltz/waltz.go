// Package waltz has the rules and the music of the Musikalisches Würfelspiel
// attributed to Mozart: two number tables, 176 measures, and sixteen throws of
// two dice that pick a measure for each bar. It draws and plays nothing.
//
// A measure is one of the 176 in the print, and a bar is one of the sixteen in
// a waltz. The first eight bars are played twice, so a pass through a waltz has
// 24 places.
package waltz

const (
	// Bars is the number of bars in a waltz, and so of throws.
	Bars = 16
	// Places is the number of bars played in one pass, with the repeat.
	Places = 24

	partBars = 8
)

// tables gives the measure for each sum of two dice (rows) in each bar
// (columns). The print has a table for each part; here they stand side by side.
var tables = [highestSum + 1][Bars]uint8{
	2:  {96, 22, 141, 41, 105, 122, 11, 30, 70, 121, 26, 9, 112, 49, 109, 14},
	3:  {32, 6, 128, 63, 146, 46, 134, 81, 117, 39, 126, 56, 174, 18, 116, 83},
	4:  {69, 95, 158, 13, 153, 55, 110, 24, 66, 139, 15, 132, 73, 58, 145, 79},
	5:  {40, 17, 113, 85, 161, 2, 159, 100, 90, 176, 7, 34, 67, 160, 52, 170},
	6:  {148, 74, 163, 45, 80, 97, 36, 107, 25, 143, 64, 125, 76, 136, 1, 93},
	7:  {104, 157, 27, 167, 154, 68, 118, 91, 138, 71, 150, 29, 101, 162, 23, 151},
	8:  {152, 60, 171, 53, 99, 133, 21, 127, 16, 155, 57, 175, 43, 168, 89, 172},
	9:  {119, 84, 114, 50, 140, 86, 169, 94, 120, 88, 48, 166, 51, 115, 72, 111},
	10: {98, 142, 42, 156, 75, 129, 62, 123, 65, 77, 19, 82, 137, 38, 149, 8},
	11: {3, 87, 165, 61, 135, 47, 147, 33, 102, 4, 31, 164, 144, 59, 173, 78},
	12: {54, 130, 10, 103, 28, 37, 106, 5, 35, 20, 108, 92, 12, 124, 44, 131},
}

// A Waltz is the sixteen throws that compose it. Get one from a Composer or
// from ParseDice: the zero value has no throws and cannot be played.
type Waltz [Bars]Throw

// A Bar is the music at one place in a waltz.
type Bar struct {
	Number  int    // in the waltz, 1 to 16
	Measure int    // in the print, 1 to 176
	Repeat  bool   // this is the second time through the first part
	Notes   []Note // by onset, then left hand first, then lowest first
}

// Bar returns what is played at a place in the pass, counted from 0: bars 1 to
// 8 with the first ending, 1 to 8 with the second, then 9 to 16.
func (w Waltz) Bar(place int) Bar {
	index, repeat := place, place >= partBars && place < 2*partBars
	if place >= partBars {
		index -= partBars
	}
	measure := w.measure(index)
	return Bar{Number: index + 1, Measure: measure, Repeat: repeat, Notes: notesOf(measure, repeat)}
}

func (w Waltz) measure(index int) int { return int(tables[w[index].Sum()][index]) }

// State is a waltz and how far it has got, as scripts see it in JSON.
type State struct {
	Dice     [Bars]int `json:"dice"`     // the sum of each throw
	Measures [Bars]int `json:"measures"` // the measure that each picked
	Playing  bool      `json:"playing"`
	Bar      int       `json:"bar"` // being played, or played last: 1 to 16
}

// State describes the waltz standing still at its first bar.
func (w Waltz) State() State {
	s := State{Bar: 1}
	for i, throw := range w {
		s.Dice[i], s.Measures[i] = throw.Sum(), w.measure(i)
	}
	return s
}
