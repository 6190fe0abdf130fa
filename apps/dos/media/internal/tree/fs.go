package tree

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"time"
)

// Open implements fs.FS. A damaged file opens, and fails when it is read.
func (t *Tree) Open(path string) (fs.File, error) {
	if !fs.ValidPath(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}
	}
	node := t.Root
	if path != "." {
		for name := range strings.SplitSeq(path, "/") {
			node = node.child(name)
			if node == nil {
				return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
			}
		}
	}
	return &file{node: node, path: path, unread: node.entry.Size, unlisted: node.children}, nil
}

// Name implements fs.FileInfo.
func (n *Node) Name() string { return n.entry.Name }

// Size implements fs.FileInfo.
func (n *Node) Size() int64 { return n.entry.Size }

// ModTime implements fs.FileInfo.
func (n *Node) ModTime() time.Time { return n.entry.Time }

// IsDir implements fs.FileInfo.
func (n *Node) IsDir() bool { return n.entry.Open == nil }

// Mode implements fs.FileInfo.
func (n *Node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

// Sys returns the node itself, for its Protection and Note.
func (n *Node) Sys() any { return n }

// Protection returns the bits HSPARWED as a disk holds them: a set R, W, E or D bit
// forbids the action.
func (n *Node) Protection() uint32 { return n.entry.Protection }

// Note returns the file note.
func (n *Node) Note() string { return n.entry.Note }

type file struct {
	node     *Node
	path     string
	content  io.Reader
	unread   int64
	unlisted []*Node
	err      error // of the last read
}

func (f *file) Stat() (fs.FileInfo, error) { return f.node, nil }

func (f *file) Close() error { return nil }

func (f *file) Read(p []byte) (n int, err error) {
	if f.err == nil {
		n, f.err = f.read(p)
	}
	if f.err == nil || errors.Is(f.err, io.EOF) {
		return n, f.err
	}
	return 0, &fs.PathError{Op: "read", Path: f.path, Err: f.err}
}

// read yields exactly Size bytes, and withholds the last of them if the content does
// not end cleanly.
func (f *file) read(p []byte) (n int, err error) {
	if f.node.IsDir() {
		return 0, errors.New("it is a directory")
	}
	if f.content == nil {
		f.content, err = f.node.entry.Open()
	}
	if err == nil {
		n, err = io.ReadFull(f.content, p[:min(int64(len(p)), f.unread)])
		f.unread -= int64(n)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, errors.New("it is cut short")
	}
	if err != nil || f.unread > 0 {
		return n, err
	}
	_, err = io.ReadFull(f.content, make([]byte, 1))
	if err == nil {
		err = errors.New("it is longer than its header says")
	}
	if errors.Is(err, io.EOF) && n > 0 {
		f.content, err = strings.NewReader(""), nil
	}
	return n, err
}

func (f *file) ReadDir(count int) ([]fs.DirEntry, error) {
	switch {
	case !f.node.IsDir():
		return nil, &fs.PathError{Op: "readdir", Path: f.path, Err: errors.New("it is not a directory")}
	case count > 0 && len(f.unlisted) == 0:
		return nil, io.EOF
	case count <= 0 || count > len(f.unlisted):
		count = len(f.unlisted)
	}
	entries := make([]fs.DirEntry, count)
	for i := range entries {
		entries[i] = fs.FileInfoToDirEntry(f.unlisted[i])
	}
	f.unlisted = f.unlisted[count:]
	return entries, nil
}
