package main

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

// addCompletions adds cobra's scripts, taught to serve the original spellings too.
func addCompletions(share tree, roots []*cobra.Command) error {
	for _, root := range roots {
		var bash, zsh, fish bytes.Buffer
		if err := errors.Join(
			root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh), root.GenFishCompletion(&fish, true),
		); err != nil {
			return err
		}
		name, compdef := root.Name(), zsh.Bytes()
		if original, ok := spellings[name]; ok {
			fmt.Fprintf(&bash, "complete -o default -F __start_%s %s\n", name, original)
			fmt.Fprintf(&fish, "complete -c %s --wraps %s\n", original, name)
			compdef = bytes.Replace(compdef, []byte("#compdef "+name), []byte("#compdef "+name+" "+original), 1)
		}
		share["bash-completion/completions/"+name] = bash.Bytes()
		share["zsh/site-functions/_"+name] = compdef
		share["fish/vendor_completions.d/"+name+".fish"] = fish.Bytes()
	}
	return nil
}
