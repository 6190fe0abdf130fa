package translator_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/lorraine/lorraine/narrator/translator"
)

func ExampleTranslate() {
	fmt.Println(translator.Translate("Hello world."))
	fmt.Println(translator.Translate("Is the Amiga from 1985?"))
	// Output:
	// /HEHLOW5 WER5LD.
	// IHZ DHIY AXMIY5GAX FRAHM NAY2NTIY5N EY5TIY FAY5V?
}

func ExampleScanner() {
	s := translator.NewScanner(strings.NewReader("Chapter IV\n\nDr. Lee paid\n$2. Why?"))
	for s.Scan() {
		fmt.Println(s.Phonemes())
	}
	if err := s.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// CHAE5PTER FOH5R.
	// DAA5KTER LIY5 PEY5D TUW5 DAA5LERZ.
	// WAY4.
}
