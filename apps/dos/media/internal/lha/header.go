package lha

import (
	"bytes"
	"encoding/binary"
	"errors"
	"time"
)

// The offsets that all levels of header share.
const (
	atMethod    = 2
	atPacked    = 7
	atSize      = 11
	atTime      = 15
	atAttribute = 19
	atLevel     = 20
)

// The types of extended header.
const (
	extCRC       = 0x00
	extName      = 0x01
	extDirectory = 0x02
	extComment   = 0x3F
	extAttribute = 0x40
	extUnixTime  = 0x54
	extAmigaNote = 0x71
)

var (
	order     = binary.LittleEndian
	errHeader = errors.New("its header is damaged")
)

type header struct {
	method                string
	directory, name, note []byte
	size                  int64
	time                  time.Time
	protection            uint32
	crc                   uint16
	packed                []byte // truncated if the archive is
	rest                  []byte // the archive after this entry

	system byte // that made it: 'A' for an Amiga, 0 if unknown
	crcAt  int  // where the header has a CRC of itself, or 0
}

func readHeader(data []byte) (*header, error) {
	if !Is(data) {
		return nil, errHeader
	}
	h := &header{method: string(data[atMethod:][:5]), size: int64(order.Uint32(data[atSize:]))}
	// Archivers of other systems write MS-DOS's "archive" bit here.
	if attribute := data[atAttribute]; attribute != 0x20 {
		h.protection = uint32(attribute)
	}
	read := h.readLevel0Or1
	switch data[atLevel] {
	case 2:
		read = h.readLevel2
	case 3:
		return nil, errors.New("its header is of level 3, which cannot be read")
	}
	start, packed := read(data)
	if start == 0 || packed < 0 {
		return nil, errHeader
	}
	if name, note, found := bytes.Cut(h.name, []byte{0}); found {
		h.name, h.note = name, note
	}
	if h.system != 0 && h.system != 'A' {
		h.protection = 0
	}
	end := min(int64(start)+packed, int64(len(data)))
	h.packed, h.rest = data[start:end], data[end:]
	return h, nil
}

// readLevel0Or1 returns where the packed data starts, or 0, and its size.
func (h *header) readLevel0Or1(data []byte) (start int, packed int64) {
	const atName = 22
	length, level := int(data[0])+2, int(data[atLevel])
	if length > len(data) || length < atName || checksum(data[2:length]) != data[1] {
		return 0, 0
	}
	nameEnd := atName + int(data[atName-1])
	if nameEnd+2+3*level > length {
		return 0, 0
	}
	h.name = slashes(data[atName:nameEnd])
	h.crc, h.time = order.Uint16(data[nameEnd:]), dosTime(order.Uint32(data[atTime:]))
	if nameEnd+2 < length {
		h.system = data[nameEnd+2]
	}
	start = length
	if level == 1 {
		start = h.readExtensions(data, length)
	}
	return start, int64(order.Uint32(data[atPacked:])) - int64(start-length)
}

// readLevel2 returns where the packed data starts, or 0, and its size.
func (h *header) readLevel2(data []byte) (start int, packed int64) {
	const atCRC, atSystem, atExtensions = 21, 23, 26
	length := int(order.Uint16(data))
	if length > len(data) || length < atExtensions {
		return 0, 0
	}
	h.crc, h.system, h.time = order.Uint16(data[atCRC:]), data[atSystem], unixTime(data[atTime:])
	if h.readExtensions(data[:length], atExtensions) == 0 {
		return 0, 0
	}
	if at := h.crcAt; at != 0 {
		crc := updateCRC(updateCRC(updateCRC(0, data[:at]), []byte{0, 0}), data[at+2:length])
		if crc != order.Uint16(data[at:]) {
			return 0, 0
		}
	}
	return length, int64(order.Uint32(data[atPacked:]))
}

// readExtensions reads the chain whose first size stands just before at. It
// returns where the chain ends, or 0.
func (h *header) readExtensions(data []byte, at int) int {
	const mostExtensions = 64
	for range mostExtensions {
		size := int(order.Uint16(data[at-2:]))
		if size == 0 {
			return at
		}
		if size < 3 || at+size > len(data) {
			return 0
		}
		kind, body := data[at], data[at+1:at+size-2]
		switch {
		case kind == extCRC && len(body) >= 2:
			h.crcAt = at + 1
		case kind == extName:
			h.name = body
		case kind == extDirectory:
			h.directory = slashes(body)
		case kind == extComment || kind == extAmigaNote:
			h.note = body
		case kind == extAttribute && len(body) >= 1:
			h.protection = uint32(body[0])
		case kind == extUnixTime && len(body) >= 4:
			h.time = unixTime(body)
		}
		at += size
	}
	return 0
}

func checksum(data []byte) (sum byte) {
	for _, b := range data {
		sum += b
	}
	return sum
}

func slashes(path []byte) []byte { return bytes.ReplaceAll(path, []byte{0xFF}, []byte{'/'}) }

func unixTime(data []byte) time.Time { return time.Unix(int64(order.Uint32(data)), 0).UTC() }

func dosTime(t uint32) time.Time {
	field := func(shift, width int) int { return int(t >> shift & (1<<width - 1)) }
	return time.Date(1980+field(25, 7), time.Month(field(21, 4)), field(16, 5), field(11, 5), field(5, 6), 2*field(0, 5), 0, time.UTC)
}
