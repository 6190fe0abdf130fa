// Package svx reads, writes and plays IFF 8SVX, the Amiga's format for sampled
// sound.
package svx

// MaxSize is the largest file that is read or written: over 19 minutes at
// Paula's highest rate.
const MaxSize = 32 << 20

// Unity is 1.0 in the 16.16 fixed point of volumes.
const Unity = 1 << 16

// Voice is the content of an 8SVX file.
type Voice struct {
	// Tracks holds one track, or left and right for stereo, or four for quad.
	// All have the same shape.
	Tracks []Track

	Rate            int    // samples a second
	SamplesPerCycle int    // of the highest octave's wave, or 0 if unknown
	Volume          uint32 // 0 to Unity
	Side            Side   // where a single track is meant to sound
	Compression     Compression

	Name, Author, Copyright string
	Annotations             []string
	Attack, Release         []Point

	// Missing is how many bytes the file lacked, by the size of its BODY or FORM.
	// It deserves a warning. [Write] ignores it.
	Missing int64
}

// Track is the sound for one channel, in one or more octaves. The highest comes
// first, and each is twice as long as the one before.
type Track []Octave

// Octave is a sound at one pitch: a part that is played once, and then a part
// that repeats while the note is held. Either may be empty.
type Octave struct {
	OneShot, Repeat []int8

	// Tail is the rest of a recording whose loop was set in its middle. Only a sound
	// with one octave has one, and only [Sound.Once] reaches it.
	Tail []int8
}

// Side is the speaker for which a single track is meant.
type Side int

// The sides, with their values in the CHAN chunk.
const (
	AnySide Side = 0
	Left    Side = 2
	Right   Side = 4
)

// The other values of the CHAN chunk.
const (
	chanStereo = 6
	chanQuad   = 15
)

// Compression is the way that a file stores its samples.
type Compression int

// The kinds of compression.
const (
	Uncompressed Compression = iota
	Fibonacci                // four bits a sample, and lossy
)

// Point is a segment of an envelope, which takes so long to reach a volume.
type Point struct {
	Milliseconds uint16
	Volume       uint32 // 0 to Unity
}

// header is the VHDR chunk. Its lengths are those of the highest octave.
type header struct {
	OneShot, Repeat, SamplesPerCycle uint32
	Rate                             uint16
	Octaves, Compression             uint8
	Volume                           uint32
}

const (
	pointSize  = 6
	maxOctaves = 24 // more could not fit in a file
)
