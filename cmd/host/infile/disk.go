package infile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/lorraine/lorraine/apps/dos/media"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// The limits of a disk, which are those of package media.
const (
	maxDisk    = 128 << 20
	maxEntries = 50_000
)

// DiskOrFile reads any file, or makes a disk of a folder.
func DiskOrFile(ctx context.Context, name string, stdin io.Reader) (disk machine.Disk, err error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return disk, err
	}
	disk.Name = filepath.Base(full)
	if info, failure := os.Stat(full); failure == nil && info.IsDir() {
		disk.Data, err = zipFolder(ctx, name)
	} else {
		disk.Data, err = ReadAll(ctx, name, stdin, maxDisk)
	}
	if err != nil || !media.Is(disk.Data) {
		return disk, err
	}
	// A disk that is not a DOS disk is no error, since an Amiga would accept it too.
	if _, err := media.Open(disk.Name, disk.Data); err != nil && !errors.Is(err, media.ErrNotDOS) {
		return disk, err
	}
	return disk, nil
}

// Disk reads a disk image, an archive or a folder.
func Disk(ctx context.Context, name string) (machine.Disk, error) {
	disk, err := DiskOrFile(ctx, name, strings.NewReader(""))
	if err == nil && !media.Is(disk.Data) {
		return disk, fmt.Errorf("%s is not an ADF, ADZ, LhA or zip file, nor a folder", name)
	}
	return disk, err
}

// zipFolder leaves out dates, so that a copy of the folder is the same disk, and
// links, which could lead anywhere.
func zipFolder(ctx context.Context, name string) ([]byte, error) {
	var data bytes.Buffer
	archive, folder, entries := zip.NewWriter(&data), os.DirFS(name), 0
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." || !entry.IsDir() && !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		entries++
		switch {
		case err != nil || ctx.Err() != nil:
			return errors.Join(err, ctx.Err())
		case entries > maxEntries || int64(data.Len())+info.Size() > maxDisk:
			return fmt.Errorf("a folder may hold %d MB in %d files and folders", maxDisk>>20, maxEntries)
		}
		header, content := &zip.FileHeader{Name: path + "/", Modified: time.Date(1993, 1, 1, 0, 0, 0, 0, time.UTC)}, []byte(nil)
		if !entry.IsDir() {
			header.Name = path
			content, err = fs.ReadFile(folder, path)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, outfile.Cause(err))
		}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(content)
		}
		return err
	})
	if err := errors.Join(err, archive.Close()); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return data.Bytes(), nil
}
