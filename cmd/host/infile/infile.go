// Package infile reads what the user names: a file, a pipe or standard input.
// Every wait ends when the context does, and every error names the input.
package infile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// A File is an open input.
type File struct {
	Size int64 // or -1 if that is not known

	name   string
	reader io.Reader
	close  func()
}

// Name returns what messages call an input.
func Name(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

// Open opens a file, or for "-" standard input.
func Open(ctx context.Context, name string, stdin io.Reader) (*File, error) {
	f := &File{Size: -1, name: Name(name), close: func() {}}
	open := func() (io.ReadCloser, error) { return os.Open(name) }
	info, err := os.Stat(name)
	if name == "-" {
		open, info, err = func() (io.ReadCloser, error) { return io.NopCloser(stdin), nil }, nil, nil
		if file, ok := stdin.(*os.File); ok {
			info, _ = file.Stat() // if Stat fails, stdin is read like a pipe
		}
	}
	if err != nil {
		return nil, f.explain(err)
	}
	if info == nil || !info.Mode().IsRegular() {
		f.reader, f.close = interruptible(ctx, open)
		return f, nil
	}
	file, err := open()
	if err != nil {
		return nil, f.explain(err)
	}
	f.Size, f.reader, f.close = info.Size(), file, func() { _ = file.Close() } // it was only read
	return f, nil
}

// interruptible opens and reads on a goroutine, since nothing wakes a reader of
// a terminal, or one that waits for a named pipe's writer.
func interruptible(ctx context.Context, open func() (io.ReadCloser, error)) (io.Reader, func()) {
	r, w := io.Pipe()
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		from, err := open()
		if err == nil {
			_, err = io.Copy(w, from)
			_ = from.Close() // it was only read
		}
		w.CloseWithError(err)
	}()
	return r, cancel
}

func (f *File) explain(err error) error {
	return fmt.Errorf("cannot read %s: %w", f.name, outfile.Cause(err))
}

func (f *File) Read(p []byte) (int, error) {
	n, err := f.reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = f.explain(err)
	}
	return n, err
}

// Close closes the input.
func (f *File) Close() { f.close() }

// ReadAll returns the whole of an input, which may have at most limit bytes.
func ReadAll(ctx context.Context, name string, stdin io.Reader, limit int64) ([]byte, error) {
	f, err := Open(ctx, name, stdin)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var data bytes.Buffer
	if f.Size <= limit {
		data.Grow(int(f.Size) + bytes.MinRead) // so that a file of known size is not copied as it grows
		_, err = data.ReadFrom(io.LimitReader(f, limit+1))
	}
	if max(f.Size, int64(data.Len())) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB", f.name, limit>>20)
	}
	return data.Bytes(), err
}

// An Item is one value of a sequence, or an error in its place.
type Item[T any] struct {
	Value T
	Err   error
}

// Ahead runs a sequence on a goroutine, a little ahead of a consumer that must keep a picture
// or a sound going. The channel is closed when the sequence or the context ends.
func Ahead[T any](ctx context.Context, all iter.Seq2[T, error]) <-chan Item[T] {
	items := make(chan Item[T], 16)
	go func() {
		defer close(items)
		for value, err := range all {
			select {
			case items <- Item[T]{value, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return items
}
