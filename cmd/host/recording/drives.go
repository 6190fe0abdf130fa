package recording

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/lorraine/lorraine/cmd/host/machine"
)

// A DiskID names a disk that a recording needs, without holding its contents.
type DiskID struct{ Name, SHA256 string }

// IDOf returns how a recording names a disk.
func IDOf(disk machine.Disk) DiskID {
	sum := sha256.Sum256(disk.Data)
	return DiskID{disk.Name, hex.EncodeToString(sum[:])}
}

// diskWords returns the line for a disk. If disks are embedded, its first line has its bytes.
func (j *Journal) diskWords(key string, disk machine.Disk) ([]string, error) {
	id := IDOf(disk)
	words := []string{key, escape(id.Name), id.SHA256}
	if j.embedded == nil || j.embedded[id.SHA256] {
		return words, nil
	}
	if base64.StdEncoding.EncodedLen(len(disk.Data)) > MaxSize-headroom-j.size-len(j.text) {
		return nil, fmt.Errorf("%s is too large to embed; a recording holds %d MB", disk.Name, MaxSize>>20)
	}
	j.embedded[id.SHA256] = true
	return append(words, base64.StdEncoding.EncodeToString(disk.Data)), nil
}

// parseDisk returns the name of a disk, and its bytes if they are there.
func parseDisk(r *wordReader) (id DiskID, data []byte, err error) {
	id = DiskID{r.text(), r.text()}
	if len(r.Words) == 3 {
		data, err = base64.StdEncoding.DecodeString(r.word())
	}
	err = cmp.Or(err, r.end())
	if err == nil && data != nil && IDOf(machine.Disk{Name: id.Name, Data: data}) != id {
		err = errors.New("the disk does not have its SHA-256")
	}
	return id, data, err
}

// addDisk notes a disk that the recording uses.
func (r *Recording) addDisk(id DiskID, data []byte) error {
	const most = 1024
	if _, known := r.disks[id.SHA256]; !known {
		r.Needs = append(r.Needs, id)
		r.disks[id.SHA256] = nil
	}
	if data != nil {
		r.disks[id.SHA256], r.EmbedDisks = data, true
	}
	if len(r.Needs) > most {
		return fmt.Errorf("a recording has at most %d disks", most)
	}
	return nil
}

// Supply gives the recording each disk that it needs and does not hold, from find.
func (r *Recording) Supply(find func(DiskID) ([]byte, error)) (err error) {
	for _, id := range r.Needs {
		if r.disks[id.SHA256] == nil {
			r.disks[id.SHA256], err = find(id)
		}
		if err != nil {
			return err
		}
	}
	for i, id := range r.drives {
		r.Disks[i].Data = r.disks[id.SHA256]
	}
	return nil
}
