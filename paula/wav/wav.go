// Package wav writes Paula's output as a WAV file: 48 kHz stereo, in 16 bits or
// in floats. It streams, so memory does not grow with the length of the sound. A
// file that outgrows WAV's 4 GB, which is six hours of 16 bits, becomes RF64.
package wav

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/lorraine/lorraine/paula"
)

// Format is the type of a sample in the file.
type Format int

// The formats.
const (
	Int16 Format = iota
	Float32
)

var errClosed = errors.New("the WAV file is already closed")

const (
	// unknownSize stands in a header that cannot be corrected. Readers take it to
	// mean "until the end of the stream".
	unknownSize = math.MaxUint32
	bufferSize  = 32 << 10
)

func (f Format) frameSize() int64 {
	if f == Float32 {
		return 8
	}
	return 4
}

// Writer writes one WAV file. It buffers, so it must be closed.
type Writer struct {
	w      io.Writer
	format Format
	info   []byte    // the encoded LIST chunk
	seeker io.Seeker // nil if w cannot seek
	start  int64     // the header's offset
	frames int64
	buffer []byte
	err    error
}

// NewWriter writes a header to w at once, so that a bad output fails early. If
// w can seek, Close puts the true sizes in that header; if not, as with a pipe,
// it goes on saying that the length is unknown. To write to a file that is open
// for appending, hide its Seek method.
func NewWriter(w io.Writer, format Format) (*Writer, error) {
	return NewWriterWithInfo(w, format, Info{})
}

// NewWriterWithInfo is NewWriter for a file with metadata.
func NewWriterWithInfo(w io.Writer, format Format, info Info) (*Writer, error) {
	wr := &Writer{w: w, format: format, info: info.chunk(), buffer: make([]byte, 0, bufferSize)}
	if s, ok := w.(io.Seeker); ok {
		// An *os.File has Seek even when it is a pipe, so try it to find out.
		if start, err := s.Seek(0, io.SeekCurrent); err == nil {
			wr.seeker, wr.start = s, start
		}
	}
	if _, err := w.Write(wr.header(-1)); err != nil {
		return nil, fmt.Errorf("writing WAV: %w", err)
	}
	return wr, nil
}

// Write adds frames to the file.
func (w *Writer) Write(frames []paula.Frame) error {
	size := int(w.format.frameSize())
	for len(frames) > 0 {
		if len(w.buffer) == bufferSize {
			w.flush()
		}
		n := min(len(frames), (bufferSize-len(w.buffer))/size)
		w.format.encode(w.buffer[len(w.buffer):bufferSize], frames[:n])
		w.buffer, w.frames, frames = w.buffer[:len(w.buffer)+n*size], w.frames+int64(n), frames[n:]
	}
	return w.err
}

func (f Format) encode(out []byte, frames []paula.Frame) {
	le := binary.LittleEndian
	if f == Float32 {
		for i, frame := range frames {
			le.PutUint64(out[8*i:8*i+8], uint64(math.Float32bits(frame.Left))|uint64(math.Float32bits(frame.Right))<<32)
		}
		return
	}
	for i, frame := range frames {
		left, right := frame.Int16()
		le.PutUint32(out[4*i:4*i+4], uint32(uint16(left))|uint32(right)<<16)
	}
}

// Close completes the file. It does not close the underlying writer.
func (w *Writer) Close() error {
	w.flush()
	if w.err != nil {
		return w.err
	}
	w.err = errClosed
	if w.seeker == nil {
		return nil
	}
	if err := w.correctHeader(); err != nil {
		return fmt.Errorf("completing the WAV header: %w", err)
	}
	return nil
}

func (w *Writer) flush() {
	if w.err == nil && len(w.buffer) > 0 {
		if _, err := w.w.Write(w.buffer); err != nil {
			w.err = fmt.Errorf("writing WAV: %w", err)
		}
	}
	w.buffer = w.buffer[:0]
}

func (w *Writer) correctHeader() error {
	if _, err := w.seeker.Seek(w.start, io.SeekStart); err != nil {
		return err
	}
	h, frames := w.header(w.frames), w.frames
	if int64(len(h))+frames*w.format.frameSize() > unknownSize {
		h, frames = w.longHeader(frames)
	}
	if _, err := w.w.Write(h); err != nil {
		return err
	}
	_, err := w.seeker.Seek(frames*w.format.frameSize(), io.SeekCurrent)
	return err
}

// longHeader returns the header of RF64, the form of WAV with 64-bit sizes, and
// how many frames follow it. It is longer than the plain header, and overwrites
// the first few frames. That spares every shorter file a padded header, and
// Paula's output begins with half a millisecond of silence.
func (w *Writer) longHeader(frames int64) ([]byte, int64) {
	const chunk = 40 // bytes of ds64, a whole number of frames
	le, format, plain := binary.LittleEndian, w.format, w.header(-1)
	frames -= chunk / format.frameSize()
	data := uint64(frames * format.frameSize())
	h := le.AppendUint32(append(le.AppendUint32([]byte("RF64"), unknownSize), "WAVEds64"...), chunk-8)
	h = le.AppendUint64(le.AppendUint64(h, uint64(len(plain)+chunk-8)+data), data)
	h = le.AppendUint64(le.AppendUint64(h, uint64(frames)), 0) // no table of other sizes
	return append(h, plain[12:]...), frames
}

// header returns all that precedes the samples, for a number of frames that is
// negative if unknown.
func (w *Writer) header(frames int64) []byte {
	le, format := binary.LittleEndian, w.format
	size := func(n int64) uint32 {
		if frames < 0 {
			return unknownSize
		}
		return uint32(n)
	}
	tag, fmtSize, frameSize := uint16(1), uint32(16), format.frameSize()
	if format == Float32 {
		tag, fmtSize = 3, 18
	}
	h := le.AppendUint32([]byte("RIFF....WAVEfmt "), fmtSize)
	h = le.AppendUint16(h, tag)
	h = le.AppendUint16(h, 2)
	h = le.AppendUint32(h, paula.FrameRate)
	h = le.AppendUint32(h, paula.FrameRate*uint32(frameSize))
	h = le.AppendUint16(h, uint16(frameSize))
	h = le.AppendUint16(h, uint16(frameSize*8/2))
	if format == Float32 { // all but PCM need an empty extension and a count of frames
		h = le.AppendUint32(append(h, "\x00\x00fact"...), 4)
		h = le.AppendUint32(h, size(frames))
	}
	h = le.AppendUint32(append(append(h, w.info...), "data"...), size(frames*frameSize))
	le.PutUint32(h[4:], size(int64(len(h))-8+frames*frameSize))
	return h
}
