// Package packaging makes man pages and shell completions from the commands' own
// help. .ci/share puts them together with the folder share and the notices.
package packaging

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/internal/clidice"
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/dicecommand"
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
)

// spellings are the names that two of the commands had on the Amiga.
var spellings = map[string]string{"clidice": "CLIDice", "dicecommand": "DiceCommand"}

// Write adds the man pages, of the given date, and the completions to a share folder.
func Write(share, date string) (err error) {
	roots := []*cobra.Command{lorraine.Command(), clidice.Command(), dicecommand.Command()}
	for _, root := range roots {
		root.Version = command.Release
		root.InitDefaultVersionFlag()
		err = errors.Join(err, writeManPages(share, manPage{root, date, roots}), writeCompletions(share, root))
	}
	return err
}

// writeCompletions writes cobra's scripts, taught to serve the original spellings too.
func writeCompletions(share string, root *cobra.Command) error {
	var bash, zsh, fish bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh), root.GenFishCompletion(&fish, true))
	name, compdef := root.Name(), zsh.Bytes()
	if original, ok := spellings[name]; ok {
		fmt.Fprintf(&bash, "complete -o default -F __start_%s %s\n", name, original)
		fmt.Fprintf(&fish, "complete -c %s --wraps %s\n", original, name)
		compdef = bytes.Replace(compdef, []byte("#compdef "+name), []byte("#compdef "+name+" "+original), 1)
	}
	return errors.Join(err,
		writeFile(share+"/bash-completion/completions/"+name, bash.Bytes()),
		writeFile(share+"/zsh/site-functions/_"+name, compdef),
		writeFile(share+"/fish/vendor_completions.d/"+name+".fish", fish.Bytes()))
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
