package media

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media/internal/tree"
)

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

func openZip(data []byte) (*tree.Tree, error) {
	// Package zip keeps every entry in memory, so an archive with far too many is
	// refused before it is parsed. The margin allows for the entries of nested zips.
	if bytes.Count(data, []byte("PK\x01\x02")) > 4*tree.MaxEntries {
		return nil, tree.ErrTooMany
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // the tree makes paths safe
		return nil, err
	}
	t := tree.New(time.Time{})
	for _, f := range archive.File {
		_, zone := f.Modified.Zone()
		e := tree.Entry{
			Name: tree.Text([]byte(f.Name)), Note: tree.Text([]byte(f.Comment)),
			Time: f.Modified.UTC().Add(time.Duration(zone) * time.Second),
		}
		if !strings.HasSuffix(f.Name, "/") && !strings.HasSuffix(f.Name, `\`) {
			e.Size, e.Open = int64(f.UncompressedSize64), func() (io.Reader, error) { return f.Open() }
		}
		if f.Flags&1 != 0 && e.Open != nil {
			e.Open = tree.Damaged("it is encrypted")
		}
		if err := t.AddPath(e); err != nil {
			return nil, err
		}
	}
	return t, nil
}
