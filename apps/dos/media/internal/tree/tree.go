// Package tree is the read-only file system that the disk and archive readers
// fill. It makes their names safe and holds them to the limits.
package tree

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// The limits of one disk or archive.
const (
	MaxBytes   = 128 << 20 // unpacked
	MaxEntries = 50_000
	MaxDepth   = 64 // directories within each other

	maxName = 255 // characters
	maxNote = 79
)

// The errors for what is past a limit.
var (
	ErrTooBig  = fmt.Errorf("it unpacks to more than the limit of %d MB", MaxBytes>>20)
	ErrTooMany = fmt.Errorf("it has more than the limit of %d entries", MaxEntries)
	ErrTooDeep = fmt.Errorf("its directories are deeper than the limit of %d", MaxDepth)
)

// An Entry describes a file or a directory.
type Entry struct {
	Name       string
	Size       int64
	Time       time.Time
	Protection uint32
	Note       string
	// Open returns a file's bytes. It is nil for a directory.
	Open func() (io.Reader, error)
}

// Damaged returns an Open for a file that cannot be read.
func Damaged(cause string) func() (io.Reader, error) {
	return func() (io.Reader, error) { return nil, errors.New(cause) }
}

// Link turns e into the placeholder for a link that cannot be followed: an empty file
// whose note names the target.
func (e Entry) Link(target string) Entry {
	e.Size, e.Note = 0, "Link to "+target
	e.Open = func() (io.Reader, error) { return strings.NewReader(""), nil }
	return e
}

// A Node is an entry in its place.
type Node struct {
	entry    Entry
	depth    int
	children []*Node
	byName   map[string]*Node // in upper case
	byPath   map[string]*Node // the directories, as an archive's paths spell them
	clashes  int              // how many names have clashed so far
}

// A Tree is an fs.FS whose names ignore case.
type Tree struct {
	Root    *Node
	entries int
	paths   int // calls of AddPath, some of which repeat a directory
	bytes   int64
}

// New returns an empty tree.
func New(changed time.Time) *Tree {
	return &Tree{Root: &Node{entry: Entry{Name: ".", Time: changed}}}
}

// Blocks returns the room that the entries would take on a disk, with a header each.
func (t *Tree) Blocks(size int) int { return 1 + t.entries + (int(t.bytes)+size-1)/size }

// Add puts an entry in a directory. A name that is taken gets a number.
func (t *Tree) Add(dir *Node, e Entry) (*Node, error) {
	switch {
	case t.entries == MaxEntries:
		return nil, ErrTooMany
	case e.Size < 0 || e.Size > MaxBytes-t.bytes:
		return nil, ErrTooBig
	case dir.depth > MaxDepth:
		return nil, ErrTooDeep
	}
	t.entries++
	t.bytes += e.Size
	name := SafeName(e.Name)
	e.Name, e.Note = name, printable(e.Note, maxNote)
	for dir.child(e.Name) != nil {
		dir.clashes++
		e.Name = fmt.Sprintf("%s_%d", name, 1+dir.clashes)
	}
	if dir.byName == nil {
		dir.byName, dir.byPath = map[string]*Node{}, map[string]*Node{}
	}
	node := &Node{entry: e, depth: dir.depth + 1}
	dir.children = append(dir.children, node)
	dir.byName[strings.ToUpper(e.Name)] = node
	return node, nil
}

// AddPath adds an entry whose Name is a path, and the directories that it implies.
// The path's "." and ".." are dropped.
func (t *Tree) AddPath(e Entry) error {
	t.paths++
	if t.paths > MaxEntries {
		return ErrTooMany
	}
	names := make([]string, 0, MaxDepth+1)
	for name := range strings.FieldsFuncSeq(e.Name, func(c rune) bool { return c == '/' || c == '\\' }) {
		if name != "." && name != ".." {
			names = append(names, name)
		}
	}
	if e.Time.After(t.Root.entry.Time) {
		t.Root.entry.Time = e.Time
	}
	if e.Open == nil {
		dir, err := t.makeDirs(names, e.Time)
		if err == nil && dir != t.Root {
			dir.entry.Time, dir.entry.Protection, dir.entry.Note = e.Time, e.Protection, printable(e.Note, maxNote)
		}
		return err
	}
	if len(names) == 0 {
		names = []string{""}
	}
	dir, err := t.makeDirs(names[:len(names)-1], e.Time)
	if err == nil {
		e.Name = names[len(names)-1]
		_, err = t.Add(dir, e)
	}
	return err
}

func (t *Tree) makeDirs(names []string, at time.Time) (dir *Node, err error) {
	dir = t.Root
	for _, name := range names {
		next := dir.byPath[name]
		if next == nil {
			next, err = t.makeDir(dir, name, at)
			if err != nil {
				return nil, err
			}
			dir.byPath[name] = next
		}
		dir = next
	}
	return dir, nil
}

func (t *Tree) makeDir(parent *Node, name string, at time.Time) (*Node, error) {
	if dir := parent.child(SafeName(name)); dir != nil && dir.IsDir() {
		return dir, nil
	}
	return t.Add(parent, Entry{Name: name, Time: at})
}

func (n *Node) child(name string) *Node { return n.byName[strings.ToUpper(name)] }
