package lexicon

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"sort"
)

// A Fix overrules the rules at one letter of a word.
type Fix struct {
	At    int // the letter's index
	Sound int // the number of its sound
}

// Words are the words that a lexicon knows. Most need no fix; the others are its exceptions.
type Words interface {
	// Find returns the word's fixes, last letter first, and whether it is listed.
	Find(word string) ([]Fix, bool)
}

// A List is words that are still being collected.
type List map[string][]Fix

// Find implements [Words].
func (l List) Find(word string) ([]Fix, bool) {
	fixes, ok := l[word]
	return fixes, ok
}

// blockSize is the number of words between two entries of the index.
const blockSize = 32

// packed words are searched in place, without unpacking. They are in alphabetical order, and within a
// block each word gives only the letters in which it differs from the one before.
type packed struct {
	index  []byte // 32-bit offsets of the blocks
	blocks []byte
}

func (l List) pack() packed {
	var p packed
	for block := range slices.Chunk(slices.Sorted(maps.Keys(l)), blockSize) {
		var w bitWriter
		previous := ""
		for _, word := range block {
			w.writeEntry(previous, word, l[word])
			previous = word
		}
		w.writeEntry(previous, previous, nil) // no new letters: the end of the block
		p.index = binary.BigEndian.AppendUint32(p.index, uint32(len(p.blocks)))
		p.blocks = append(p.blocks, w.data...)
	}
	return p
}

// byFrequency orders the letters so that common ones get short codes.
const byFrequency = "eaisnrotlducgmhybpkvfzwxjq"

func (w *bitWriter) writeEntry(previous, word string, fixes []Fix) {
	shared := 0
	for shared < len(previous) && previous[shared] == word[shared] {
		shared++
	}
	w.writeGolomb(len(word)-shared, 2)
	w.write(shared, bits.Len(uint(len(previous))))
	for _, letter := range []byte(word[shared:]) {
		w.writeGolomb(slices.Index([]byte(byFrequency), letter), 3)
	}
	limit := len(word)
	for _, f := range fixes {
		w.write(1, 1)
		w.write(f.At, bits.Len(uint(limit-1)))
		w.writeGolomb(f.Sound, 1)
		limit = f.At
	}
	w.write(0, 1)
}

// An entry is a place in a block.
type entry struct {
	bitReader
	word  []byte
	fixes []Fix
}

// next moves to the following word, and reports whether the block has one.
func (e *entry) next() bool {
	newLetters := e.readGolomb(2)
	if newLetters == 0 {
		return false
	}
	e.word = e.word[:e.read(bits.Len(uint(len(e.word))))]
	for range newLetters {
		e.word = append(e.word, byFrequency[e.readGolomb(3)])
	}
	e.fixes = e.fixes[:0]
	for at := len(e.word); e.read(1) == 1; {
		at = e.read(bits.Len(uint(at - 1)))
		e.fixes = append(e.fixes, Fix{At: at, Sound: e.readGolomb(1)})
	}
	return true
}

// Find implements [Words].
func (p packed) Find(word string) ([]Fix, bool) {
	e := entry{word: make([]byte, 0, 32), fixes: make([]Fix, 0, 4)}
	open := func(block int) {
		e.bitReader = bitReader{data: p.blocks[binary.BigEndian.Uint32(p.index[4*block:]):]}
		e.word = e.word[:0]
	}
	after := sort.Search(len(p.index)/4, func(block int) bool {
		open(block)
		return e.next() && string(e.word) > word
	})
	if after == 0 {
		return nil, false
	}
	for open(after - 1); e.next() && string(e.word) <= word; {
		if string(e.word) == word {
			return e.fixes, true
		}
	}
	return nil, false
}
