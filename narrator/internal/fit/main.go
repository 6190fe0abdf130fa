// Fit improves one of the narrator's voices, and rewrites its file in
// narrator/internal/speaker. Run it from the top of the repository:
//
//	go run ./narrator/internal/fit -voice amiga -capture FILE.wav -steps 2000
//
// It prints the voice's scores as it goes. With no steps it does only that.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"github.com/lorraine/lorraine/narrator"
)

// reportEvery is how many steps pass between one saving of the voice and the next.
const reportEvery = 500

func main() {
	name := flag.String("voice", "amiga", "amiga or clear")
	capture := flag.String("capture", "", "a `WAV` of the original, with its words in a .txt beside it")
	steps := flag.Int("steps", 0, "how many lines to try, each twice")
	seed := flag.Uint64("seed", 1, "chooses the lines and the trials")
	likeness := flag.Float64("likeness", 1, "the weight of the amiga voice's likeness against its clarity")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*name, *capture, *steps, *seed, *likeness); err != nil {
		log.Fatal("fit: ", err)
	}
}

func run(name, capture string, steps int, seed uint64, likeness float64) error {
	timbre, err := narrator.ParseTimbre(name)
	if err != nil {
		return err
	}
	if capture == "" {
		return errors.New("name a recording of the original with -capture")
	}
	f, err := newFitter(timbre, capture, seed, likeness)
	if err != nil {
		return err
	}
	fmt.Printf("capture: %s\n%7d: %s\n", describe(f.goal), 0, f.report())
	for step := 1; step <= steps; step++ {
		f.step(step, 1-0.9*float64(step)/float64(steps))
		if step%reportEvery != 0 && step != steps {
			continue
		}
		if err := save(filepath.Join("narrator", "internal", "speaker", timbre.String()+".go"), timbre, f.speaker); err != nil {
			return err
		}
		fmt.Printf("%7d: %s\n", step, f.report())
	}
	return nil
}
