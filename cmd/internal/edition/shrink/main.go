//go:build ignore

// This shrinks a module in place, for .ci/wasm.
package main

import (
	"log"
	"os"

	"github.com/lorraine/lorraine/cmd/internal/edition/shrink"
)

func main() {
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = shrink.Module(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
