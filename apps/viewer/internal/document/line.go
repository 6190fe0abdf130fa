package document

import (
	"slices"

	"github.com/lorraine/lorraine/intuition/console"
)

// maxUnwrapped is the longest line that is taken to have been laid out by hand.
// It is left whole, and the window scrolls sideways.
const maxUnwrapped = 100

// A Line is one row of a page.
type Line struct {
	Cells  []console.Cell
	Links  []Link // from the left
	Source int    // the line of the node that it comes from, counted from 0
}

// A Link is a run of cells that can be clicked.
type Link struct {
	From, To int
	Target   string // a node, or a file and a node as "path/node"; empty if it would run something
	Line     int    // of the target, to show first
}

// Label returns the text of a link.
func (l Line) Label(link Link) string {
	var label []rune
	for _, c := range l.Cells[link.From:link.To] {
		label = append(label, c.Char)
	}
	return string(label)
}

// appendWrapped breaks a paragraph between words, and never within a link.
func appendWrapped(lines []Line, l Line, columns int, always bool) []Line {
	for len(l.Cells) > 0 && l.Cells[len(l.Cells)-1] == console.Plain(' ') && !l.inLink(len(l.Cells)-1) {
		l.Cells = l.Cells[:len(l.Cells)-1]
	}
	if !always && len(l.Cells) <= max(columns, maxUnwrapped) {
		return append(lines, l)
	}
	for start := 0; ; {
		end := l.breakAfter(start, max(columns, 1))
		part := Line{Cells: l.Cells[start:end:end], Source: l.Source}
		for ; len(l.Links) > 0 && l.Links[0].From < end; l.Links = l.Links[1:] {
			link := l.Links[0]
			link.From, link.To = link.From-start, link.To-start
			part.Links = append(part.Links, link)
		}
		lines = append(lines, part)
		for start = end; start < len(l.Cells) && l.isGap(start); {
			start++
		}
		if start == len(l.Cells) {
			return lines
		}
	}
}

// breakAfter returns where the row that begins at start ends.
func (l Line) breakAfter(start, columns int) int {
	end := start + columns
	if end >= len(l.Cells) {
		return len(l.Cells)
	}
	for gap := end; gap > start; gap-- {
		if l.isGap(gap) {
			return gap
		}
	}
	for end < len(l.Cells) && l.inLink(end-1) && l.link(end) == l.link(end-1) {
		end++
	}
	return end
}

func (l Line) isGap(x int) bool { return l.Cells[x].Char == ' ' && !l.inLink(x) }

func (l Line) inLink(x int) bool { return l.link(x) >= 0 }

// link returns the index of the link that holds a cell, or -1.
func (l Line) link(x int) int {
	i, _ := slices.BinarySearchFunc(l.Links, x+1, func(link Link, to int) int { return link.To - to })
	if i < len(l.Links) && l.Links[i].From <= x {
		return i
	}
	return -1
}

// indent moves a line to the right.
func (l *Line) indent(by int) {
	if by <= 0 {
		return
	}
	l.Cells = append(slices.Repeat([]console.Cell{console.Plain(' ')}, by), l.Cells...)
	for i := range l.Links {
		l.Links[i].From += by
		l.Links[i].To += by
	}
}
