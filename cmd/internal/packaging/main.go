// Packaging makes what is installed beside the commands: man pages, shell
// completions, a desktop entry, icons and the notices of all that is linked in.
// The Makefile runs it at the top of the repository.
//
//	packaging DIR        writes DIR/share for the commands that were built into DIR
//	packaging -ico FILE  writes the icon for Windows
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/internal/clidice"
	"github.com/lorraine/lorraine/cmd/internal/dicecommand"
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
)

//go:embed lorraine.desktop
var desktopEntry []byte

// A tree holds files by their paths below the share folder.
type tree map[string][]byte

// spellings are the names that two of the commands had on the Amiga.
var spellings = map[string]string{"clidice": "CLIDice", "dicecommand": "DiceCommand"}

func commands() []*cobra.Command {
	return []*cobra.Command{lorraine.Command(), clidice.Command(), dicecommand.Command()}
}

func main() {
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 1:
		err = writeShare(args[0])
	case len(args) == 2 && args[0] == "-ico":
		err = writeICO(args[1])
	default:
		err = errors.New("give the folder of the built commands, or -ico FILE")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func writeShare(dir string) error {
	roots := commands()
	builds, err := readBuilds(dir, roots)
	if err != nil {
		return err
	}
	share := tree{"applications/lorraine.desktop": desktopEntry}
	addManPages(share, roots, commitDate(builds[0]))
	if err := errors.Join(addCompletions(share, roots), addIcons(share), addNotices(share, builds)); err != nil {
		return err
	}
	return share.write(filepath.Join(dir, "share"))
}

// write replaces a folder, so that the page of a command that is gone goes too.
func (t tree) write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, data := range t {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
