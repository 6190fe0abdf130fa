package say

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/apps/plaintext"
	"github.com/lorraine/lorraine/intuition/exec"
	"github.com/lorraine/lorraine/narrator"
	"github.com/lorraine/lorraine/narrator/translator"
)

const usage = "Say [-m] [-f] [-n] [-r] [-s<rate>] [-p<pitch>] [-x <file>] [text]"

// A commandLine is what a Shell asks of Say.
type commandLine struct {
	voice      narrator.Voice
	file, text string
}

// command speaks the process's arguments, and returns when they have been heard.
func command(p *apps.Process, voice narrator.Voice) error {
	if strings.TrimSpace(p.Args) == "?" {
		_, err := fmt.Fprintln(p.Out, usage)
		return err
	}
	c := commandLine{voice: voice, text: strings.TrimSpace(p.Args)}
	if err := c.parse(); err != nil {
		return err
	}
	text := []byte(c.text)
	if c.file != "" {
		data, err := p.DOS.ReadFile(c.file)
		if err != nil {
			return fmt.Errorf("%s: %w", c.file, err)
		}
		text = data
	}

	// One sentence waits behind the one being spoken, so there is no gap.
	var last *narrator.Request
	wait := func() error {
		if last != nil {
			p.Wait(exec.When(last.Done), p.Break)
			if !last.Done() {
				return dos.ErrBreak
			}
		}
		return nil
	}
	sentences := translator.NewScanner(plaintext.NewReader(bytes.NewReader(text)))
	for sentences.Scan() {
		next, err := p.Speak(sentences.Phonemes(), c.voice)
		if err == nil {
			next.Text = sentences.Text()
		}
		if err := cmp.Or(err, wait()); err != nil {
			return err
		}
		last = next
	}
	return cmp.Or(wait(), sentences.Err())
}

// parse takes the options off the front of the text. A number such as -5 is not an option.
func (c *commandLine) parse() error {
	for len(c.text) > 1 && c.text[0] == '-' && c.text[1] >= 'A' {
		word, rest, err := dos.Cut(c.text)
		c.text = rest
		for letters := word[1:]; err == nil && letters != ""; {
			letters, err = c.option(letters)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case c.file == "" && c.text == "":
		return dos.ErrArgMissing
	case c.file != "" && c.text != "":
		return dos.ErrTooManyArgs
	}
	return c.voice.Validate()
}

// option obeys the first of a cluster of options, such as "fs150", and returns the others.
func (c *commandLine) option(letters string) (rest string, err error) {
	rest = letters[1:]
	switch strings.ToLower(letters[:1]) {
	case "m":
		c.voice.Sex = narrator.Male
	case "f":
		c.voice.Sex = narrator.Female
	case "n":
		c.voice.Mode = narrator.Natural
	case "r":
		c.voice.Mode = narrator.Robotic
	case "s":
		return c.number(&c.voice.Rate, rest)
	case "p":
		return c.number(&c.voice.Pitch, rest)
	case "x":
		c.file, err = c.value(rest)
		return "", err
	default:
		err = fmt.Errorf("unknown option -%.1s; use %s", letters, usage)
	}
	return rest, err
}

// value returns what is joined to an option, or else the next word.
func (c *commandLine) value(joined string) (word string, err error) {
	switch {
	case joined != "":
		return joined, nil
	case c.text == "":
		return "", dos.ErrKeyNeedsArg
	}
	word, c.text, err = dos.Cut(c.text)
	return word, err
}

// number sets n to an option's value, and returns the options that follow its digits.
func (c *commandLine) number(n *int, joined string) (rest string, err error) {
	word, err := c.value(joined)
	if err != nil {
		return "", err
	}
	rest = strings.TrimLeft(word, "0123456789")
	*n, err = strconv.Atoi(strings.TrimSuffix(word, rest))
	if err != nil {
		return "", dos.ErrBadNumber
	}
	return rest, nil
}
