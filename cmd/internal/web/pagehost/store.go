package pagehost

import "github.com/lorraine/lorraine/apps/saved"

// A store is the saved files, in the browser's database. What that will not take
// is kept in memory, so that play goes on and the files can still be downloaded.
type store struct {
	link
	unsaved saved.RAMDisk
	warned  bool
}

func (s *store) Read(name string) ([]byte, error) {
	if _, ok := s.unsaved[name]; ok {
		return s.unsaved.Read(name)
	}
	data, err := ask(s.link, "read", name, nil)
	s.warn(err)
	return data, nil
}

// Update is one transaction, from "lock" to "write" or "unlock", which keeps other tabs out.
func (s *store) Update(name string, change func([]byte) ([]byte, error)) error {
	old, err := ask(s.link, "lock", name, nil)
	if newer, ok := s.unsaved[name]; ok {
		old = newer
	}
	changed, refusal := change(old)
	if refusal != nil {
		send(s.link, "unlock", name, nil)
		return refusal
	}
	if err == nil {
		_, err = ask(s.link, "write", name, changed)
	}
	delete(s.unsaved, name)
	if err != nil {
		s.unsaved[name] = changed
	}
	s.warn(err)
	return nil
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
		if data, _ := s.Read(name); len(data) > 0 { // Read has told of any failure
			files[name] = data
		}
	}
	if err := saved.CopyHome(files, s); err != nil {
		s.notice("%v", err)
	}
	return files
}
