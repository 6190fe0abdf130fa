package diceport_test

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/diceport"
)

// standInForCLIDice answers the example's three messages on a port of its own.
func standInForCLIDice() (path string, cleanUp func()) {
	folder, err := os.MkdirTemp("", "port")
	if err != nil {
		log.Fatal(err)
	}
	path = filepath.Join(folder, "port")
	port, err := diceport.Listen(path)
	if err != nil {
		log.Fatal(err)
	}
	go func() {
		for range 3 {
			(<-port.Messages()).Reply(waltz.NewComposer(1).Compose().State(), nil)
		}
	}()
	return path, func() {
		if err := errors.Join(port.Close(), os.RemoveAll(folder)); err != nil {
			log.Fatal(err)
		}
	}
}
