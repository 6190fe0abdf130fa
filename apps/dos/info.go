package dos

import "time"

// Info describes a file or a directory.
type Info struct {
	Name       string // for a root, the name of its volume
	Path       string // in full, as "Ram Disk:T/Notes"
	Dir        bool
	Size       int64
	Protection Protection
	Note       string
	Date       time.Time
}

// Protection is the bits hsparwed as a disk holds them, so that 0 allows everything.
type Protection uint32

// The protection bits.
const (
	NoDelete Protection = 1 << iota
	NoExecute
	NoWrite
	NoRead
	Archived
	Pure
	Script
	Hold
)

// String returns the bits as List shows them: "----rwed" for 0.
func (p Protection) String() string {
	letters := []byte("hsparwed")
	for i := range letters {
		if (p^(Archived-1))&(Hold>>i) == 0 {
			letters[i] = '-'
		}
	}
	return string(letters)
}

// BlockSize is the bytes in a block of SYS:, RAM: and Home:.
const BlockSize = 512

// Blocks returns how many blocks a file takes, with its header.
func Blocks(size int64) int64 { return 1 + (size+BlockSize-1)/BlockSize }

// FormatDate returns a day as "22-Apr-96".
func FormatDate(t time.Time) string { return t.Format("02-Jan-06") }
