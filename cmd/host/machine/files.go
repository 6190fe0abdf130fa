package machine

func (m *native) List(dir string) (paths []string, err error) {
	if dir == "" {
		for _, v := range m.Peek().Volumes() {
			if v.Device != "Home" && v.Err == nil {
				paths = append(paths, v.Path)
			}
		}
		return paths, nil
	}
	infos, err := m.Peek().ReadDir(dir)
	for _, info := range infos {
		if info.Dir {
			info.Path += "/"
		}
		paths = append(paths, info.Path)
	}
	return paths, err
}

func (m *native) ReadFile(path string) ([]byte, error) { return m.Peek().ReadFile(path) }
