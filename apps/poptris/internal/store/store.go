// Package store is PopTris's saved files: its settings, the best scores and the
// unfinished games. Changes that cannot be written stay in memory, and are retried at
// each Save.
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

	errs     []error // without duplicates
	reported int
}

// Open reads the files. One that cannot be read is treated as missing, and its error
// is kept for NextError.
func Open(disk saved.Disk) *Store {
	settings, errSettings := open(disk, settingsFile())
	scores, errScores := open(disk, scoresFile())
	games, errGames := open(disk, gamesFile())
	s := &Store{settings: settings, scores: scores, games: games}
	for _, err := range []error{errSettings, errScores, errGames} {
		s.addError(err)
	}
	return s
}

// NextError returns the next error that the user has not been told of, or nil.
func (s *Store) NextError() error {
	if s.reported == len(s.errs) {
		return nil
	}
	s.reported++
	return s.errs[s.reported-1]
}

// addError keeps an error for NextError, and reports whether it is a new one.
func (s *Store) addError(err error) bool {
	if err == nil || slices.ContainsFunc(s.errs, func(old error) bool { return old.Error() == err.Error() }) {
		return false
	}
	s.errs = append(s.errs, err)
	return true
}

// Settings returns the settings in force.
func (s *Store) Settings() Settings { return s.settings.value }

// Change edits the settings and saves them. The settings in force do not pick up
// changes that another copy has saved.
func (s *Store) Change(edit func(*Settings)) {
	s.settings.edit(func(old Settings) Settings {
		edit(&old)
		return old
	})
	mine := s.settings.value
	if err := s.settings.save(); err != nil {
		s.addError(err)
		s.settings.edits = []func(Settings) Settings{func(Settings) Settings { return mine }} // so that failed edits do not pile up
	}
	s.settings.value = mine
}

// Best returns the best scores.
func (s *Store) Best() Scores { return s.scores.value }

// Count enters a result in the best scores, if it is good enough. For a game that was
// brought back, before is its earlier result, which r replaces.
func (s *Store) Count(r, before Result) {
	s.scores.edit(func(old Scores) Scores { return old.withResult(r, before) })
}

// Name puts a name to one of the best scores.
func (s *Store) Name(r Result, name string) {
	s.scores.edit(func(old Scores) Scores { return old.withName(r, name) })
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
	s.addError(s.games.load())
	if !s.Waiting() {
		return game, false
	}
	game = s.games.value[0]
	s.games.edit(func(old games) games { return old.without(game) })
	return game, true
}

// Save writes all unsaved changes, and returns any error that has not occurred before.
// A full disk gives one error, not one for each file.
func (s *Store) Save() error {
	mine := s.settings.value
	_ = s.settings.save() // Change has noted why it fails
	s.settings.value = mine
	if err := cmp.Or(s.scores.save(), s.games.save()); s.addError(err) {
		return err
	}
	return nil
}
