// Package media opens the images of Amiga floppies, and archives that stand in
// for them, as read-only file systems: ADF, gzipped ADF, LhA and zip.
//
// An archive has at most 50,000 entries, 64 directories deep, and unpacks to at
// most 128 MB.
package media

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media/internal/adf"
	"github.com/lorraine/lorraine/apps/dos/media/internal/lha"
	"github.com/lorraine/lorraine/apps/dos/media/internal/tree"
)

const (
	maxGzipped = 4 << 20 // bytes; twice a high density disk
	maxLabel   = 30      // characters
)

// Open returns these, wrapped, for files that are not damaged but in a format that it cannot read.
var (
	ErrNotDOS = adf.ErrNotDOS // a floppy with a loader or a format of its own
	ErrFormat = errors.New("not an ADF, ADZ, LhA or zip file")
)

// A Disk is a volume that cannot be changed.
//
// Its names are UTF-8, ignore case, and hold no '/', '\' or ':'. A link appears as
// what it leads to; if that is missing or would make a loop, as an empty file
// with a note. A damaged file is listed, and fails when it is read. The Sys of a
// FileInfo has the methods Protection() uint32 and Note() string.
type Disk struct {
	fs.FS

	Label   string
	Format  string // OFS, FFS, LhA or zip
	Created time.Time
	// An archive counts as a disk that is exactly full.
	Blocks, Used, BlockSize int
}

// Is reports whether a file, or the start of one, looks like a disk or an archive.
func Is(data []byte) bool {
	if isGzip(data) {
		start, _ := gunzip(data) // a truncated file still yields its start
		return adf.Is(start)
	}
	return isZip(data) || lha.Is(data) || adf.Is(data)
}

// Open reads a disk by its content, and keeps data. An archive takes its label
// from the file's name, with which errors also begin.
func Open(name string, data []byte) (*Disk, error) {
	disk, err := open(name, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return disk, nil
}

func open(name string, data []byte) (*Disk, error) {
	switch {
	case isZip(data):
		return openArchive(name, "zip", data, openZip)
	case lha.Is(data):
		return openArchive(name, "LhA", data, lha.Open)
	case isGzip(data):
		image, err := gunzip(data)
		if err != nil {
			return nil, err
		}
		return openFloppy(image)
	}
	return openFloppy(data)
}

func openFloppy(image []byte) (*Disk, error) {
	if !adf.Is(image) {
		return nil, ErrFormat
	}
	v, err := adf.Open(image)
	if err != nil {
		return nil, err
	}
	disk := &Disk{FS: v.Tree, Label: v.Label, Format: "OFS", Created: v.Created, Blocks: v.Blocks, Used: v.Used, BlockSize: v.DataBytes()}
	if v.Fast {
		disk.Format = "FFS"
	}
	return disk, nil
}

func openArchive(name, format string, data []byte, read func([]byte) (*tree.Tree, error)) (*Disk, error) {
	t, err := read(data)
	if err != nil {
		return nil, err
	}
	label := path.Base(strings.ReplaceAll(name, `\`, "/"))
	switch ending := path.Ext(label); strings.ToLower(ending) {
	case ".lha", ".lzh", ".zip":
		label = strings.TrimSuffix(label, ending)
	}
	blocks := t.Blocks(adf.BlockSize)
	return &Disk{
		FS: t, Label: tree.SafeName(fmt.Sprintf("%.*s", maxLabel, label)), Format: format, Created: t.Root.ModTime(),
		Blocks: blocks, Used: blocks, BlockSize: adf.BlockSize,
	}, nil
}

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1F\x8B\x08")) }

// gunzip returns what it could unpack, even with an error.
func gunzip(data []byte) (image []byte, err error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		r.Multistream(false) // what follows is padding
		image, err = io.ReadAll(io.LimitReader(r, maxGzipped+1))
	}
	switch {
	case err != nil:
		return image, fmt.Errorf("its gzip packing is damaged: %w", err)
	case len(image) > maxGzipped:
		return nil, fmt.Errorf("it unpacks to more than the limit of %d MB for a gzipped disk", maxGzipped>>20)
	}
	return image, nil
}
