package script

import (
	"fmt"

	"github.com/lorraine/lorraine/apps"
)

// Fields returns the length of a time as the command wait takes it.
func Fields(time string, timing apps.Timing) (int, error) {
	s, ok := parseSpan(time)
	if !ok {
		return 0, fmt.Errorf("%.40q is neither fields (50) nor a time of up to a day (1m30s)", time)
	}
	return s.fields + timing.Fields(s.time), nil
}
