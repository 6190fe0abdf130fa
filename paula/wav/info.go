package wav

import "encoding/binary"

// Info is the metadata in a file's LIST chunk. Any text may be empty.
type Info struct{ Title, Artist, Software, Comment string }

func (i Info) chunk() []byte {
	if i == (Info{}) {
		return nil
	}
	le, list := binary.LittleEndian, []byte("INFO")
	for _, text := range [][2]string{{"INAM", i.Title}, {"IART", i.Artist}, {"ISFT", i.Software}, {"ICMT", i.Comment}} {
		if text[1] != "" {
			// At least one NUL ends it, and more keep the samples aligned.
			padded := append([]byte(text[1]), make([]byte, 4-len(text[1])%4)...)
			list = append(le.AppendUint32(append(list, text[0]...), uint32(len(padded))), padded...)
		}
	}
	return append(le.AppendUint32([]byte("LIST"), uint32(len(list))), list...)
}
