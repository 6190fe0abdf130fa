package facts

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/cmd/host/capture"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// Label returns the label of a file that a command makes with no machine.
func Label(credit capture.Credit, program string, details ...string) capture.Label {
	return capture.Label{Credit: credit, Release: command.Release, Program: program, Details: append(details, "build "+command.Build())}
}

var labelLine = regexp.MustCompile(`^Lorraine (\S*): (.+)$`)

// ErrNoLabel is the error of a file that does not say that Lorraine made it.
var ErrNoLabel = errors.New("it has no label of Lorraine's; another program or an earlier release made it")

// tags are what a file says of itself.
type tags struct {
	format string
	capture.Credit
	comments []string
	seconds  float64
}

// facts reads the first comment that is a capture.Label.
func (t tags) facts(ports []machine.Port) (Facts, error) {
	for _, comment := range t.comments {
		line := labelLine.FindStringSubmatch(strings.TrimRight(comment, "\x00"))
		if line == nil {
			continue
		}
		details := strings.Split(line[2], ", ")
		f := Facts{Format: t.format, Release: line[1], Program: details[0], Options: map[string]string{}}
		for _, detail := range details[1:] {
			name, value, _ := strings.Cut(detail, " ")
			f.setDetail(name, value)
		}
		f.Title, f.Author = t.Title, t.Author
		f.credit(ports)
		f.setLength(t.seconds)
		return f, nil
	}
	return Facts{}, ErrNoLabel
}

func (f *Facts) setDetail(name, value string) {
	switch number, err := strconv.ParseUint(value, 10, 64); {
	case name == "build":
		f.Build = value
	case name == "seed" && err == nil:
		f.Seed = &number
	case name == "field" && err == nil:
		f.Fields = new(int(number))
	case name == "edition" && err == nil:
		f.Edition = int(number)
	case value != "":
		f.Options[name] = value
	}
}
