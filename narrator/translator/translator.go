// Package translator turns English text into the narrator's phonemes, as the Amiga's
// translator.library did.
//
// The result has stress digits, a space between words, and the marks . ? , and - for the
// tune. Numbers, money, times and abbreviations are read as a listener expects. Any text is
// accepted: what cannot be spoken is skipped.
//
// Pronunciations are American. They were learned from the Carnegie Mellon Pronouncing
// Dictionary, whose terms are in internal/lexicon/NOTICE.
package translator

import (
	"bufio"
	"io"
	"strings"
)

// Translate returns the phonemes of UTF-8 text: the sentences that a [Scanner] finds,
// with a space between them. Text with nothing to say gives an empty string.
func Translate(text string) string {
	var out strings.Builder
	for s := newScanner(strings.NewReader(text)); s.Scan(); {
		if out.Len() > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(s.Phonemes())
	}
	return out.String()
}

// A Scanner translates a stream of UTF-8 text one sentence at a time, in constant memory.
//
// A sentence ends at its closing mark, at a blank line, or with a list's item or a heading,
// but not at any other line break.
// One of more than about 200 words comes in several pieces.
type Scanner struct {
	sentences splitter
	phonemes  string
}

// NewScanner returns a Scanner that reads from r. It does not wait for input beyond the space
// after a sentence, unless the last word may be an abbreviation or the day of a date.
func NewScanner(r io.Reader) *Scanner { return newScanner(bufio.NewReader(r)) }

func newScanner(r source) *Scanner {
	return &Scanner{sentences: splitter{lexer: lexer{characters: characters{source: r}}}}
}

// Scan moves to the next sentence that has something to say. It returns false at the end of the
// input or, once the text before it has been translated, at an error.
func (s *Scanner) Scan() bool {
	for s.phonemes = ""; s.phonemes == ""; {
		sentence, ok := s.sentences.next()
		if !ok {
			return false
		}
		words := read(sentence)
		chooseHomographs(words)
		placeStress(words)
		s.phonemes = write(words)
	}
	return true
}

// Phonemes returns the sentence that Scan found. It ends in a mark.
func (s *Scanner) Phonemes() string { return s.phonemes }

// Text returns that sentence in English, without its markup and accents.
func (s *Scanner) Text() string {
	var text strings.Builder
	for i, t := range s.sentences.buffer {
		if i > 0 && !t.joined {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// Err returns the error that the reader gave, unless that was [io.EOF].
func (s *Scanner) Err() error {
	if err := s.sentences.lexer.err; err != io.EOF { //nolint:errorlint // readers return EOF itself
		return err
	}
	return nil
}
