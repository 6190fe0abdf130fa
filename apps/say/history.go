package say

import "strings"

const maxHistory = 100 // lines

// A history holds the lines that have been spoken, oldest first.
type history struct {
	lines []string
	back  int    // how many lines back the user has gone
	draft string // what was being typed before that
}

func (h *history) last() string {
	if len(h.lines) == 0 {
		return ""
	}
	return h.lines[len(h.lines)-1]
}

// add keeps a line, unless it is blank or a repeat.
func (h *history) add(line string) {
	h.back = 0
	if strings.TrimSpace(line) != "" && line != h.last() {
		h.lines = append(h.lines[max(len(h.lines)+1-maxHistory, 0):], line)
	}
}

// move goes a step back (-1) or forward (+1) from the line shown, and returns the one to show.
func (h *history) move(step int, shown string) string {
	if h.back == 0 {
		h.draft = shown
	}
	h.back = min(max(h.back-step, 0), len(h.lines))
	if h.back == 0 {
		return h.draft
	}
	return h.lines[len(h.lines)-h.back]
}
