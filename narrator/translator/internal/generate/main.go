// Generate learns the translator's rules and exceptions from the Carnegie Mellon Pronouncing
// Dictionary, as the University of Edinburgh prepared it for Festival (Debian's festlex-cmu).
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"

	"github.com/lorraine/lorraine/narrator/translator/internal/cmudict"
	"github.com/lorraine/lorraine/narrator/translator/internal/learn"
	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

func main() {
	dictionary := flag.String("dictionary", cmudict.Path, "the `file` to learn from")
	output := flag.String("o", "english.bin", "the `file` to write")
	flag.Parse()
	if err := generate(*dictionary, *output); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func generate(dictionary, output string) error {
	text, err := os.ReadFile(dictionary)
	if err != nil {
		return fmt.Errorf("%w; install festlex-cmu", err)
	}
	entries, err := cmudict.Read(bytes.NewReader(text))
	if err != nil {
		return err
	}
	if len(entries) == 0 {
		return fmt.Errorf("%s has no entries in Festival's format", dictionary)
	}
	rules, words := learn.Lexicon(entries)
	data := lexicon.Encode(rules, words)
	fmt.Fprintf(os.Stderr, "%d entries, %d listed, %d bytes, of which rules %d\n",
		len(entries), len(words), len(data), len(lexicon.Encode(rules, nil)))
	return os.WriteFile(output, data, 0o644)
}
