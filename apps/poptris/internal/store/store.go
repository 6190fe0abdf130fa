// Package store is PopTris's saved files: its settings, the best scores and the
// unfinished games. What the disk will not take stays in memory, and is offered
// again at each Save.
package store

import (
	"cmp"
	"slices"

	"github.com/lorraine/lorraine/apps/poptris/internal/rules"
	"github.com/lorraine/lorraine/apps/saved"
)

// Names returns the names of the files.
func Names() []string { return []string{settingsFile().Name, scoresFile().Name, gamesFile().Name} }

// A Store is the three files.
type Store struct {
	settings *file[Settings]
	scores   *file[Scores]
	games    *file[games]

	troubles []error // none twice
	told     int
}

// Open reads the files. One that cannot be read is a Trouble, and stands as if it were not there.
func Open(disk saved.Disk) *Store {
	settings, errSettings := open(disk, settingsFile())
	scores, errScores := open(disk, scoresFile())
	games, errGames := open(disk, gamesFile())
	s := &Store{settings: settings, scores: scores, games: games}
	for _, err := range []error{errSettings, errScores, errGames} {
		s.note(err)
	}
	return s
}

// Trouble returns the next error that the user has not been told of, or nil.
func (s *Store) Trouble() error {
	if s.told == len(s.troubles) {
		return nil
	}
	s.told++
	return s.troubles[s.told-1]
}

// note keeps an error for Trouble, and reports whether it is a new one.
func (s *Store) note(err error) bool {
	if err == nil || slices.ContainsFunc(s.troubles, func(old error) bool { return old.Error() == err.Error() }) {
		return false
	}
	s.troubles = append(s.troubles, err)
	return true
}

// Settings returns those in force.
func (s *Store) Settings() Settings { return s.settings.value }

// Change edits the settings and saves them. Those in force take on nothing
// that another copy has changed.
func (s *Store) Change(edit func(*Settings)) {
	s.settings.edit(func(old Settings) Settings {
		edit(&old)
		return old
	})
	mine := s.settings.value
	if err := s.settings.save(); err != nil {
		s.note(err)
		s.settings.edits = []func(Settings) Settings{func(Settings) Settings { return mine }} // so that they do not pile up
	}
	s.settings.value = mine
}

// Best returns the best scores.
func (s *Store) Best() Scores { return s.scores.value }

// Count offers a result to the best scores. For a game that was brought back,
// before is the result that it was counted with then.
func (s *Store) Count(r, before Result) {
	s.scores.edit(func(old Scores) Scores { return old.counting(r, before) })
}

// Name puts a name to one of the best scores.
func (s *Store) Name(r Result, name string) {
	s.scores.edit(func(old Scores) Scores { return old.naming(r, name) })
}

// Waiting reports whether there is a game to bring back.
func (s *Store) Waiting() bool { return len(s.games.value) > 0 }

// PutFirst keeps an unfinished game, as the next to be brought back.
func (s *Store) PutFirst(game rules.State) {
	s.games.edit(func(old games) games { return old.with(game, 0) })
}

// PutLast keeps an unfinished game, to be brought back after the others.
func (s *Store) PutLast(game rules.State) {
	s.games.edit(func(old games) games { return old.with(game, maxGames) })
}

// Take takes out the next game to be brought back, if there is one.
func (s *Store) Take() (game rules.State, ok bool) {
	s.note(s.games.load())
	if !s.Waiting() {
		return game, false
	}
	game = s.games.value[0]
	s.games.edit(func(old games) games { return old.without(game) })
	return game, true
}

// Save offers the disk all that it has not taken yet, and returns any error
// that is news. One full disk makes one Trouble, not one for each file.
func (s *Store) Save() error {
	mine := s.settings.value
	_ = s.settings.save() // Change has noted why it fails
	s.settings.value = mine
	if err := cmp.Or(s.scores.save(), s.games.save()); s.note(err) {
		return err
	}
	return nil
}
