package packaging

import (
	"bytes"
	_ "embed"
	"errors"
	"slices"
	"strings"
	"text/template"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Cobra's own generator is no use here: it drops the names of the flags' values,
// and runs tables together as prose.
//
//go:embed man.tmpl
var manText string

var manTemplate = template.Must(template.New("").Funcs(template.FuncMap{
	"page": pageName, "upper": strings.ToUpper, "escape": escape, "paragraphs": paragraphs,
}).Parse(manText))

type manPage struct {
	*cobra.Command
	Date    string
	Related []*cobra.Command
}

// writeManPages writes a command's page, and those of the commands under it.
func writeManPages(share string, p manPage) error {
	p.InitDefaultHelpFlag()
	var text bytes.Buffer
	err := manTemplate.Execute(&text, p)
	for _, sub := range p.Commands() {
		if sub.IsAvailableCommand() {
			err = errors.Join(err, writeManPages(share, manPage{sub, p.Date, []*cobra.Command{p.Command}}))
		}
	}
	return errors.Join(err, writeFile(share+"/man/man1/"+pageName(p.Command)+".1", text.Bytes()))
}

func pageName(cmd *cobra.Command) string { return strings.ReplaceAll(cmd.CommandPath(), " ", "-") }

type option struct{ Shorthand, Name, Value, Usage string }

// Options returns the flags as --help shows them.
func (p manPage) Options() (options []option) {
	p.Flags().VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		if !f.Hidden {
			options = append(options, option{f.Shorthand, f.Name, value, usage})
		}
	})
	return options
}

// paragraphs turns help text into roff. An indented paragraph keeps its layout.
func paragraphs(text string) string {
	parts := strings.Split(text, "\n\n")
	for i, part := range parts {
		parts[i] = `\&` + strings.ReplaceAll(escape(part), "\n", "\n\\&") // so that no line is taken for a request
		if strings.HasPrefix(part, "  ") {
			parts[i] = ".nf\n" + parts[i] + "\n.fi"
		}
	}
	return strings.Join(parts, "\n.PP\n")
}

// escape keeps roff from prettifying what a reader may paste into a shell.
var escape = strings.NewReplacer("-", `\-`, `\`, `\(rs`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`).Replace
