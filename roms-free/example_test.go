package romsfree_test

import (
	"fmt"
	"strings"

	romsfree "github.com/lorraine/lorraine/roms-free"
)

func ExampleFont_Glyph() {
	pixels := strings.NewReplacer("0", ".", "1", "#")
	for _, row := range romsfree.Plain().Glyph('A') {
		fmt.Println(pixels.Replace(fmt.Sprintf("%08b", row)))
	}
	// Output:
	// ..####..
	// .##..##.
	// .##..##.
	// .##..##.
	// .######.
	// .##..##.
	// .##..##.
	// ........
}

func ExampleParseArt() {
	sight, err := romsfree.ParseArt(`
		hot 1 1
		.#.
		o+o
		.#.`)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%dx%d %v %v\n", sight.Width, sight.Height, sight.Hot, sight.Pix)
	// Output: 3x3 (1,1) [0 1 0 2 3 2 0 1 0]
}
