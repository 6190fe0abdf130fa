package champs

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

// FileName is the name of the saved table.
const FileName = "PBSwitchChamp.tbl"

// The longest round, with every button won.
const (
	maxGames = 40
	maxScore = maxGames * 64
)

// A Book is the table on a disk, which other copies of the program may share,
// together with the champions that could not be written to it yet.
type Book struct {
	disk    saved.Disk
	file    saved.File[Table]
	stored  Table
	unsaved Table
}

// NewBook returns a book that is empty until it is read.
func NewBook(disk saved.Disk) *Book { return &Book{disk: disk, file: file().Cached()} }

// Table returns every champion that is known.
func (b *Book) Table() Table { return b.stored.With(b.unsaved...) }

// Read reloads the table from the disk. After an error the book is as it was.
func (b *Book) Read() error {
	stored, _, err := b.file.Load(b.disk)
	if err == nil {
		b.stored = stored
	}
	return err
}

// Enter adds a champion and saves the table. After an error the champion stays
// in the book, for Save to try again.
func (b *Book) Enter(c Champion) error {
	b.unsaved = b.unsaved.With(c)
	return b.Save()
}

// Save adds the champions that are unsaved, if there are any, to the file as it
// is at that moment.
func (b *Book) Save() error {
	if len(b.unsaved) == 0 {
		return nil
	}
	stored, err := b.file.Update(b.disk, func(t Table) Table { return t.With(b.unsaved...) })
	if err == nil {
		b.stored, b.unsaved = stored, nil
	}
	return err
}

func file() saved.File[Table] {
	return saved.File[Table]{
		Name: FileName, Kind: "PBSwitchChamp", Version: 1,
		Comment: "champion LEVEL SCORE GAMES NAME",
		Default: func() Table { return nil }, Parse: (*Table).parse, Print: Table.entries,
	}
}

func (t Table) entries() (entries [][]string) {
	for _, c := range t {
		entries = append(entries, []string{
			"champion", strconv.Itoa(int(c.Level)), strconv.Itoa(c.Score), strconv.Itoa(c.Games), c.Name,
		})
	}
	return entries
}

func (t *Table) parse(e saved.Entry) error {
	if e.Key != "champion" {
		return e.Unknown()
	}
	level, errLevel := e.Int(0, int(othello.Frivolous), int(othello.Strong))
	score, errScore := e.Int(1, 1, maxScore)
	games, errGames := e.Int(2, 1, maxGames)
	if err := cmp.Or(errLevel, errScore, errGames); err != nil {
		return err
	}
	name := norm.NFC.String(Name(strings.Join(e.Words[3:], " ")))
	if utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("the name %.40q has more than %d characters", name, MaxName)
	}
	*t = t.With(Champion{othello.Level(level), score, games, name})
	return nil
}
