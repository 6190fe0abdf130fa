package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
)

func (s *server) list(dir string) message {
	paths, err := s.machine.List(dir)
	return answer(err, toJSON(paths))
}

func (s *server) file(path string) message {
	data, err := s.machine.ReadFile(path)
	return answer(err, data)
}

func (c *client) List(dir string) (paths []string, _ error) {
	reply, err := c.call(verbList, []byte(dir))
	err = cmp.Or(err, json.Unmarshal(reply.part(0), &paths))
	return paths, err
}

func (c *client) ReadFile(path string) ([]byte, error) {
	reply, err := c.call(verbFile, []byte(path))
	if err != nil {
		return nil, err
	}
	return bytes.Clone(reply.part(0)), nil
}
