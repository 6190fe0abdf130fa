package exhibit

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// A packedFile is a gzip file, encoded by encode7Bit.
type packedFile struct {
	Name string
	Size int
	Text template.HTML
}

func pack(name string, data []byte) packedFile {
	return packedFile{name, len(data), template.HTML(encode7Bit(data))}
}

// mediaTypes is used in place of the host's list, which would make the output differ between hosts.
var mediaTypes = map[string]string{".png": "image/png", ".css": "text/css", ".rec": "text/plain"}

// Single returns the exhibit as one HTML file. page/loader.js unpacks the element.
func (e *Exhibit) Single() ([]byte, error) {
	v, err := e.view()
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(v.Files)) {
		switch path.Ext(name) {
		case ".gz":
			v.Packed = append(v.Packed, pack(name, v.Files[name]))
		case ".js", ".css", ".json":
			texts[name] = string(v.Files[name])
		}
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := json.NewEncoder(w).Encode(texts); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	loader, err := page.ReadFile("page/loader.js")
	if err != nil {
		return nil, err
	}
	v.Packed, v.Loader = append(v.Packed, pack("texts.json.gz", packed.Bytes())), template.JS(loader)
	return v.render(func(name string) template.URL {
		return template.URL("data:" + mediaTypes[path.Ext(name)] + ";base64," + base64.StdEncoding.EncodeToString(v.Files[name]))
	})
}

// unsafeChars would not survive in HTML, or a change of line endings. page/loader.js
// has the same list.
const unsafeChars = "\x00\n\r\x1A\x1B<"

// encode7Bit returns bytes as UTF-8 that is a seventh longer, where base64 would be a
// third. Each character carries seven bits. Seven that would make one of the
// unsafeChars share a two-byte character with the next seven.
func encode7Bit(data []byte) []byte {
	seven := func(at int) byte {
		var pair [2]byte
		copy(pair[:], data[min(at/8, len(data)):])
		return byte((int(pair[0])<<8|int(pair[1]))>>(9-at%8)) & 0x7F
	}
	text := make([]byte, 0, len(data)*8/7+2)
	for at := 0; at < 8*len(data); at += 7 {
		char := rune(seven(at))
		if i := strings.IndexRune(unsafeChars, char); i >= 0 {
			at += 7
			char = rune(i+1)<<7 | rune(seven(at))
		}
		text = utf8.AppendRune(text, char)
	}
	return text
}
