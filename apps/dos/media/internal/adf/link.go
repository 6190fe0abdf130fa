package adf

import "strings"

// maxHops is how many links are followed for one name.
const maxHops = 15

// target returns the file or directory that a header stands for, or 0.
func (v *Volume) target(n int32) int32 {
	if _, known := v.targets[n]; !known {
		v.targets[n] = v.follow(n, new(maxHops))
	}
	return v.targets[n]
}

func (v *Volume) follow(n int32, hops *int) int32 {
	header := v.block(n)
	if header.long(atType) != typeHeader || *hops == 0 {
		return 0
	}
	switch header.kind() {
	case kindRoot, kindDir, kindFile:
		return n
	case kindFileLink, kindDirLink:
		*hops--
		return v.follow(header.long(atLinked), hops)
	case kindSoftLink:
		*hops--
		return v.locate(header.long(atParent), header.softLinkPath(), hops)
	}
	return 0
}

// locate returns what an AmigaDOS path names on this disk, or 0.
func (v *Volume) locate(dir int32, path string, hops *int) int32 {
	if volume, rest, absolute := strings.Cut(path, ":"); absolute {
		drive := len(volume) == 3 && strings.EqualFold(volume[:2], "DF")
		if volume != "" && !drive && !strings.EqualFold(volume, v.Label) {
			return 0
		}
		dir, path = v.root, rest
	}
	for path != "" && v.block(dir).isDir() {
		var name string
		name, path, _ = strings.Cut(path, "/")
		if name == "" {
			dir = v.block(dir).long(atParent)
		} else {
			dir = v.find(dir, name)
		}
		dir = v.follow(dir, hops)
	}
	if path != "" {
		return 0
	}
	return v.follow(dir, hops)
}

// find returns the header with a name in a directory, or 0.
func (v *Volume) find(dir int32, name string) int32 {
	if v.named[dir] == nil {
		v.named[dir] = map[string]int32{}
		for _, n := range v.list(dir) {
			if header := v.block(n); header != nil {
				v.named[dir][strings.ToUpper(header.name())] = n
			}
		}
	}
	return v.named[dir][strings.ToUpper(name)]
}
