// Package filetype tells what a file holds by its content, as datatypes.library does.
package filetype

import (
	"bytes"

	"github.com/lorraine/lorraine/apps/dos/media"
)

// headSize is how many bytes of a file Of needs. The exception is the image of a
// non-DOS floppy, which is recognized by its length.
const headSize = 1024

// Kind is what a file holds.
type Kind uint8

// The kinds.
const (
	Unknown Kind = iota
	Text         // an empty file too
	Guide        // AmigaGuide
	Picture      // ILBM
	Sample       // 8SVX
	Icon
	Binary // an Amiga program
	Disk   // what package media opens
)

// String returns the kind's name in lower case.
func (k Kind) String() string {
	return [...]string{"unknown", "text", "guide", "picture", "sample", "icon", "binary", "disk"}[k]
}

// Of returns the kind of a file, given all of it or its first 1024 bytes.
func Of(data []byte) Kind {
	at := func(offset int, mark string) bool {
		return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(mark))
	}
	head := data[:min(len(data), headSize)]
	switch {
	case at(0, "FORM") && at(8, "ILBM"):
		return Picture
	case at(0, "FORM") && at(8, "8SVX"):
		return Sample
	case at(0, "\xE3\x10\x00\x01"):
		return Icon
	case at(0, "\x00\x00\x03\xF3"):
		return Binary
	case media.Is(data):
		return Disk
	case !isText(head):
		return Unknown
	case isGuide(head):
		return Guide
	}
	return Text
}

// isText accepts the console's control characters, and up to 1% of other control bytes.
func isText(head []byte) bool {
	if bytes.HasPrefix(head, []byte("\xFF\xFE")) || bytes.HasPrefix(head, []byte("\xFE\xFF")) {
		return true // UTF-16
	}
	strays := 0
	for _, c := range head {
		if c < ' ' && bytes.IndexByte([]byte("\a\b\t\n\v\f\r\x0E\x0F\x1A\x1B"), c) < 0 {
			strays++
		}
	}
	return strays <= len(head)/100
}

func isGuide(head []byte) bool {
	const mark = "@database"
	head = bytes.TrimLeft(bytes.ReplaceAll(head, []byte{0}, nil), "\uFEFF\xFF \t\r\n")
	return bytes.EqualFold(head[:min(len(head), len(mark))], []byte(mark))
}
