package shell

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

const (
	bytesPerStep = 16 << 10 // of a file that is read or written
	createSteps  = 10       // since a file in Home: must reach the host's disk
	maxTyped     = 1 << 20  // bytes of a file that is typed in
)

// streams are a command's input, output and messages. Messages go to the console even
// if the output goes to a file, but NIL: silences both.
type streams struct {
	in       io.Reader
	out      *output
	messages io.Writer
}

func (s *shell) standardStreams() streams {
	return streams{s.stdin, &output{Writer: s.stdout}, s.stdout}
}

// An output remembers its first error.
type output struct {
	io.Writer
	used bool
	err  error
}

func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		o.used = true
		n, o.err = o.Writer.Write(data)
	}
	return n, o.err
}

// A redirection is ">", ">>" or "<", and a path.
type redirection struct{ sign, path string }

// cutRedirections takes the redirections out of a command's arguments.
func cutRedirections(args string) (kept string, found []redirection, err error) {
	for args != "" {
		after := strings.TrimLeft(args, "<>")
		sign := args[:len(args)-len(after)]
		word, rest, err := dos.Cut(after)
		switch {
		case sign != "<" && sign != ">" && sign != ">>": // an unclosed quote is left for the command to report
			kept += args[:len(args)-len(rest)]
		case err != nil || word == "":
			return "", nil, cmp.Or[error](err, dos.ErrLineTooLong)
		default:
			found = append(found, redirection{sign, word})
		}
		args = rest
	}
	return kept, found, nil
}

// redirect changes the streams. Call finish with the command's error once it has run:
// finish writes the files, unless the command failed before it printed anything.
func (s *shell) redirect(redirections []redirection) (finish func(error) error, err error) {
	finish = func(err error) error { return err }
	for _, r := range redirections {
		if r.sign == "<" {
			data, err := s.readFile(r.path)
			if err != nil {
				return finish, s.failf(codeError, "%s: unable to open redirection file\n%w", s.running, err)
			}
			s.in = bytes.NewReader(data)
			continue
		}
		file, err := s.create(r.path, r.sign == ">>")
		if err != nil {
			return finish, s.failf(codeError, "%s: unable to open redirection file\n%w", s.running, err)
		}
		out, earlier := &output{Writer: file}, finish
		s.out = out
		if isNil(r.path) {
			s.messages = io.Discard
		}
		finish = func(err error) error {
			if err == nil || out.used || codeOf(err) < codeError {
				err = cmp.Or(file.Close(), err)
			}
			return earlier(err)
		}
	}
	return finish, nil
}

// printingTo calls run with the output redirected to the TO argument, if there is one.
func (s *shell) printingTo(args dos.Args, run func() error) error {
	if !args.Has("TO") {
		return run()
	}
	outer := s.streams
	defer func() { s.streams = outer }()
	finish, err := s.redirect([]redirection{{">", args.String("TO")}})
	if err != nil {
		return err
	}
	return finish(run())
}

func isNil(path string) bool { return strings.EqualFold(path, "NIL:") }

// isDevice reports whether a path is NIL: or the console, "*".
func isDevice(path string) bool { return isNil(path) || path == "*" }

type nopCloser struct{ io.Writer }

func (nopCloser) Close() error { return nil }

func (s *shell) create(path string, appending bool) (io.WriteCloser, error) {
	switch {
	case isNil(path):
		return nopCloser{io.Discard}, nil
	case path == "*":
		return nopCloser{s.stdout}, nil
	}
	s.steps += createSteps
	return s.DOS.Create(path, appending)
}

func (s *shell) readFile(path string) ([]byte, error) {
	switch {
	case isNil(path):
		return nil, nil
	case path == "*":
		data, err := io.ReadAll(io.LimitReader(s.in, maxTyped+1))
		if len(data) > maxTyped {
			return nil, errors.Join(err, dos.ErrNoMemory)
		}
		return data, err
	}
	data, err := s.DOS.ReadFile(path)
	s.steps += len(data) / bytesPerStep
	return data, err
}
