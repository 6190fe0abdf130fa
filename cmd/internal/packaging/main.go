//go:build ignore

// This is left out of the package so that "go install ./cmd/..." brings only
// Lorraine's commands. .ci/share runs it with a folder and a date.
package main

import (
	"log"
	"os"

	"github.com/lorraine/lorraine/cmd/internal/packaging"
)

func main() {
	if err := packaging.Write(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
