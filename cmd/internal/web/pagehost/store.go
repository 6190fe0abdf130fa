package pagehost

import (
	"maps"

	"github.com/lorraine/lorraine/apps/saved"
)

// A store is the saved files, in the browser's database. All uses up to a commit are
// one transaction, so that no other tab gets between a file of Home: and the catalogue.
// What the database will not take is kept in memory, so that play goes on and the
// files can still be downloaded.
type store struct {
	link
	pending saved.RAMDisk // what the transaction has written; nil if there is none
	unsaved saved.RAMDisk
	warned  bool
}

func (s *store) Read(name string) ([]byte, error) {
	if s.pending == nil {
		s.pending = saved.RAMDisk{}
	}
	for _, newer := range []saved.RAMDisk{s.pending, s.unsaved} {
		if _, ok := newer[name]; ok {
			return newer.Read(name)
		}
	}
	data, err := ask(s.link, "read", name, nil)
	s.warn(err)
	return data, nil
}

func (s *store) Update(name string, change func([]byte) ([]byte, error)) error {
	old, _ := s.Read(name) // Read has warned of any failure
	changed, err := change(old)
	if err == nil {
		s.pending[name] = changed
	}
	return err
}

// commit must come before the host waits for anything else, since a browser then
// ends the transaction by itself.
func (s *store) commit() {
	if s.pending == nil {
		return
	}
	if len(s.pending) > 0 { // what failed before is tried again, so that the files stay consistent
		maps.Copy(s.unsaved, s.pending)
		for name, data := range s.unsaved {
			send(s.link, "write", name, data)
		}
	}
	_, err := ask(s.link, "commit", "", nil)
	if err == nil && len(s.pending) > 0 {
		clear(s.unsaved)
	}
	s.pending = nil
	s.warn(err)
}

func (s *store) warn(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.notice("The browser will not keep your files (%v). They last until this page is closed; Files downloads them.", err)
	}
}

// snapshot copies the files that have the given names, and Home:.
func (s *store) snapshot(names []string) saved.RAMDisk {
	files := saved.RAMDisk{}
	for _, name := range names {
		if data, _ := s.Read(name); len(data) > 0 { // Read has warned of any failure
			files[name] = data
		}
	}
	if err := saved.CopyHome(files, s); err != nil {
		s.notice("%v", err)
	}
	return files
}
