package pbswitch

import (
	"fmt"
	"strings"
)

func (a *app) saveGame() { a.show(a.writeTranscript()) }

// writeTranscript saves the game's moves in Home:, numbered after those that are
// there, and returns a message about it.
func (a *app) writeTranscript() string {
	transcript := a.match.Game().Transcript()
	if transcript == "" {
		return "There is no move to save yet."
	}
	files, err := a.DOS.ReadDir("Home:")
	last := 0
	for _, f := range files {
		var number int
		if _, err := fmt.Sscanf(strings.ToLower(f.Name), "pbswitch-%9d.txt", &number); err == nil {
			last = max(last, number)
		}
	}
	path := fmt.Sprintf("Home:PBSwitch-%03d.txt", last+1)
	if err == nil {
		err = a.DOS.WriteFile(path, []byte(transcript+"\n"))
	}
	if err != nil {
		a.reportFileError(fmt.Errorf("%s cannot be saved: %w", path, err), "You can try again until the next game starts.")
		return "The game is not saved."
	}
	return "Saved as " + path + "."
}
