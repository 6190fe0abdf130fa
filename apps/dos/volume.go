package dos

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// A Volume describes a disk.
type Volume struct {
	Device string // as "DF0"
	Name   string
	// Path is the path of its root: the Name and a colon, or the Device and a colon if
	// the name was taken.
	Path       string
	Size, Used int64 // in bytes
	BlockSize  int   // the bytes of a file that a block holds
	ReadOnly   bool
	Err        error // why it is not a DOS disk, or nil
}

// A volume is a tree of nodes, and the store that holds their bytes.
type volume struct {
	Volume
	root  *node
	store store
}

// A store is where the files of one kind of volume are kept. Paths are from the root.
type store interface {
	// list fills a directory before it is looked into.
	list(dir *node) error
	read(file *node) ([]byte, error)
	// write and remove change the store, and leave the tree to the caller. The
	// store may keep data, and read may return it.
	write(path string, n *node, data []byte, replace bool) error
	remove(path string) error
}

func newVolume(v Volume, s store, date time.Time) *volume {
	v.Path, v.BlockSize = v.Name+":", cmp.Or(v.BlockSize, BlockSize)
	vol := &volume{Volume: v, store: s}
	vol.root = &node{name: v.Name, volume: vol, dir: true, date: date}
	return vol
}

// A node is a file or a directory.
type node struct {
	name       string
	volume     *volume
	parent     *node
	dir        bool
	children   map[string]*node // by folded name
	size       int64
	protection Protection
	note       string
	date       time.Time
	data       []byte // in a memoryStore
}

// path returns the node's path from the root.
func (n *node) path() string {
	if n.parent == nil {
		return ""
	}
	return n.parent.pathOf(n.name)
}

// pathOf returns the path from the root of a name in this directory.
func (n *node) pathOf(name string) string {
	if n.parent == nil {
		return name
	}
	return n.path() + "/" + name
}

func (n *node) fullPath() string { return n.volume.Path + n.path() }

func (n *node) info() Info {
	return Info{Name: n.name, Path: n.fullPath(), Dir: n.dir, Size: n.size, Protection: n.protection, Note: n.note, Date: n.date}
}

func (n *node) bytesUsed() int64 { return Blocks(n.size) * BlockSize }

// add puts a node into this directory.
func (n *node) add(child *node) {
	if n.children == nil {
		n.children = map[string]*node{}
	}
	child.parent, child.volume = n, n.volume
	n.children[fold(child.name)] = child
}

// child returns what a name stands for in this directory, or nil.
func (n *node) child(name string) (*node, error) {
	if !n.dir {
		return nil, ErrWrongType
	}
	err := n.volume.store.list(n)
	return n.children[fold(name)], err
}

// sorted returns what is in this directory, by name.
func (n *node) sorted() ([]*node, error) {
	if !n.dir {
		return nil, ErrWrongType
	}
	if err := n.volume.store.list(n); err != nil {
		return nil, err
	}
	nodes := make([]*node, 0, len(n.children))
	for _, key := range slices.Sorted(maps.Keys(n.children)) {
		nodes = append(nodes, n.children[key])
	}
	return nodes, nil
}

// walk visits a node and all below it, parents first, until an error.
func (n *node) walk(visit func(*node) error) error {
	if err := visit(n); err != nil || !n.dir {
		return err
	}
	children, err := n.sorted()
	for i := 0; i < len(children) && err == nil; i++ {
		err = children[i].walk(visit)
	}
	return err
}

func (n *node) within(dir *node) bool { return n != nil && (n == dir || n.parent.within(dir)) }

// memoryStore keeps each file's bytes in its node.
type memoryStore struct{}

func (memoryStore) list(*node) error                { return nil }
func (memoryStore) read(file *node) ([]byte, error) { return file.data, nil }
func (memoryStore) remove(string) error             { return nil }

func (memoryStore) write(_ string, n *node, data []byte, _ bool) error {
	n.data = data
	return nil
}
