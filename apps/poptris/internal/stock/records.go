package stock

import (
	"fmt"
	"math/rand/v2"
	"strconv"
)

const records = 1184

// fields are the columns of the database. A negative width aligns to the left.
var fields = [...]struct {
	name  string
	width int
}{{"Part_no", -7}, {"Descript", -24}, {"Bin", -4}, {"On_hand", 7}, {"Cost", 6}, {"Value", 7}, {"Ord", -3}}

var (
	items = []string{
		"Bracket", "Bushing", "Clamp", "Coupling", "Elbow", "Ferrule", "Flange", "Gasket",
		"Grommet", "Hex nut", "Rivet", "Set screw", "Shim", "Spacer", "Split pin", "Washer",
	}
	materials = []string{"brass", "copper", "nylon", "steel", "zinc"}
	sizes     = []string{`1/8"`, `3/16"`, `1/4"`, `5/16"`, `3/8"`, `1/2"`, `5/8"`, `3/4"`}
)

// record invents a record, the same each time.
func record(n int) [len(fields)]string {
	rng := rand.New(rand.NewPCG(uint64(n), 1990))
	pick := func(words []string) string { return words[rng.IntN(len(words))] }
	money := func(cents int) string { return fmt.Sprintf("%d.%02d", cents/100, cents%100) }
	count, cents, reorder := rng.IntN(900), 3+rng.IntN(480), "N"
	if count < 100 {
		reorder = "Y"
	}
	return [...]string{
		fmt.Sprintf("%d-%d", 4000+3*n+rng.IntN(3), 10+rng.IntN(90)),
		fmt.Sprintf("%s, %s %s", pick(items), pick(materials), pick(sizes)),
		fmt.Sprintf("%c-%02d", 'A'+rng.IntN(8), 1+rng.IntN(40)),
		strconv.Itoa(count), money(cents), money(count * cents), reorder,
	}
}
