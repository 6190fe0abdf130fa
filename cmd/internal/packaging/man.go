package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

// An entry is a term and what it means.
type entry struct{ term, meaning string }

var (
	socket = entry{"LORRAINE_PORT", "The path of the socket on which clidice takes orders."}

	// environments holds what --help has no place for, by page.
	environments = map[string][]entry{
		"lorraine": {
			{"LORRAINE_HOME", "The folder of the saved files, unless --home is given. " +
				"By default it is lorraine in the user's data folder, which on Linux is ~/.local/share."},
			{"SDL_VIDEODRIVER, SDL_AUDIODRIVER", "SDL's drivers for the window and for sound."},
		},
		"clidice":     {socket},
		"dicecommand": {socket},
	}

	statuses = []entry{
		{fmt.Sprint(command.Done), "Done."},
		{fmt.Sprint(command.Failed), "Failed; a line on standard error names the cause."},
		{fmt.Sprint(command.WrongUsage), "Wrong usage."},
	}
)

// addManPages adds a page for each command. Cobra's own generator is no use here:
// it drops the names of the flags' values, and runs tables together as prose.
func addManPages(share tree, roots []*cobra.Command, date time.Time) {
	var add func(cmd *cobra.Command, related []*cobra.Command)
	add = func(cmd *cobra.Command, related []*cobra.Command) {
		share["man/man1/"+pageName(cmd)+".1"] = manPage(cmd, related, date)
		for _, sub := range subcommands(cmd) {
			add(sub, []*cobra.Command{cmd})
		}
	}
	for i, root := range roots {
		root.Version = command.Release
		root.InitDefaultVersionFlag()
		add(root, slices.Concat(roots[:i], roots[i+1:]))
	}
}

func pageName(cmd *cobra.Command) string { return strings.ReplaceAll(cmd.CommandPath(), " ", "-") }

func subcommands(cmd *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(cmd.Commands()), func(c *cobra.Command) bool { return !c.IsAvailableCommand() })
}

func manPage(cmd *cobra.Command, related []*cobra.Command, date time.Time) []byte {
	cmd.InitDefaultHelpFlag()
	var p page
	name := pageName(cmd)
	p.request(`.TH %s 1 %s "Lorraine %s" "Lorraine Manual"`, strings.ToUpper(name), date.Format(time.DateOnly), command.Release)
	p.request(".nh\n.ad l")
	p.request(".SH NAME\n%s \\- %s", name, escape(cmd.Short))

	p.request(".SH SYNOPSIS\n.B %s", cmd.CommandPath())
	p.text(strings.TrimSpace(strings.TrimPrefix(cmd.UseLine(), cmd.CommandPath())))
	if cmd.HasAvailableSubCommands() {
		p.request(".br\n.B %s\nCOMMAND ...", cmd.CommandPath())
	}

	p.request(".SH DESCRIPTION")
	if cmd.Long == "" {
		p.text(cmd.Short + ".")
	}
	p.paragraphs(cmd.Long)

	var subs []entry
	for _, sub := range subcommands(cmd) {
		subs = append(subs, entry{sub.Name(), fmt.Sprintf("%s; see %s(1).", sub.Short, pageName(sub))})
	}
	p.list("COMMANDS", subs)
	p.options(cmd)
	p.list("ENVIRONMENT", environments[name])
	p.list("EXIT STATUS", statuses)
	if cmd.HasExample() {
		p.request(".SH EXAMPLES")
		p.paragraphs(cmd.Example)
	}

	p.request(".SH SEE ALSO")
	for _, other := range related {
		p.request(".BR %s (1),", pageName(other))
	}
	p.text("and the manual in share/doc/lorraine.")
	return p.Bytes()
}

// A page is a man page in the making, in roff.
type page struct{ bytes.Buffer }

func (p *page) request(format string, args ...any) { fmt.Fprintf(&p.Buffer, format+"\n", args...) }

// text adds lines that roff will not take for requests.
func (p *page) text(text string) {
	for line := range strings.Lines(text) {
		p.request(`\&%s`, escape(strings.TrimSpace(line)))
	}
}

// paragraphs adds help text, whose indented paragraphs keep their layout.
func (p *page) paragraphs(text string) {
	for i, paragraph := range strings.Split(text, "\n\n") {
		if i > 0 {
			p.request(".PP")
		}
		if !strings.HasPrefix(paragraph, "  ") {
			p.text(paragraph)
			continue
		}
		p.request(".nf")
		for line := range strings.SplitSeq(paragraph, "\n") {
			p.request("%s", escape(line))
		}
		p.request(".fi")
	}
}

func (p *page) list(heading string, entries []entry) {
	if len(entries) > 0 {
		p.request(".SH %s", heading)
	}
	for _, e := range entries {
		p.request(".TP\n.B %s", escape(e.term))
		p.text(e.meaning)
	}
}

func (p *page) options(cmd *cobra.Command) {
	p.request(".SH OPTIONS")
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if f.Hidden {
			return
		}
		term := `\fB\-\-` + escape(f.Name) + `\fR`
		if f.Shorthand != "" {
			term = `\fB\-` + f.Shorthand + `\fR, ` + term
		}
		value, usage := pflag.UnquoteUsage(f)
		if value != "" {
			term += ` \fI` + escape(value) + `\fR`
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		p.request(".TP\n%s", term)
		p.text(usage)
	})
}

// escape keeps roff from prettifying what a reader may paste into a shell.
var escape = strings.NewReplacer("-", `\-`, `\`, `\(rs`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`).Replace
