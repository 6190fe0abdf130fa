package capture

import (
	"bytes"
	"io"

	"github.com/lorraine/lorraine/cmd/host/recording"
)

// ReadRecording reads a recording, or a screenshot and the one that it holds.
// See recording.ReadBudgeted for the budget.
func ReadRecording(data []byte, budgeted bool) (rec *recording.Recording, shot *Shot, err error) {
	var text io.Reader = bytes.NewReader(data)
	if IsPNG(data) {
		shot, err = ReadPNG(data)
		if err != nil {
			return nil, nil, err
		}
		text = shot.Recording
	}
	read := recording.Read
	if budgeted {
		read = recording.ReadBudgeted
	}
	rec, err = read(text)
	return rec, shot, err
}
