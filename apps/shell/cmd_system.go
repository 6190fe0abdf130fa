package shell

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/apps/dos"
	"github.com/lorraine/lorraine/intuition/console"
)

// The version of the system that Lorraine follows: release 2.04's.
const systemVersion, systemRevision = 37, 175

func (s *shell) info(args dos.Args) error {
	volumes := s.DOS.Volumes()
	if !slices.ContainsFunc(volumes, func(v dos.Volume) bool { return v.Device == "DF0" }) {
		volumes = append(volumes, dos.Volume{Device: "DF0", Err: dos.ErrNoDisk})
	}
	if name := strings.TrimSuffix(args.String("DEVICE"), ":"); name != "" {
		s.noRequests = true
		root, err := s.DOS.Stat(name + ":")
		volumes = slices.DeleteFunc(volumes, func(v dos.Volume) bool {
			return !strings.EqualFold(v.Device, name) && (v.Path == "" || !strings.HasPrefix(root.Path, v.Path))
		})
		if len(volumes) == 0 {
			return err
		}
	}
	s.printf("\nMounted disks:\nUnit      Size    Used    Free Full Errs   Status   Name\n")
	for _, v := range volumes {
		s.printf("%-8s%s\n", v.Device+":", infoRow(v))
	}
	s.printf("\nVolumes available:\n")
	s.printMounted(volumes)
	return nil
}

func infoRow(v dos.Volume) string {
	status, block := "Read/Write", int64(v.BlockSize)
	switch {
	case v.Path == "":
		return "  No disk present"
	case v.Err != nil:
		return "  Not a DOS disk: " + v.Err.Error()
	case v.ReadOnly:
		status = "Read Only "
	}
	return fmt.Sprintf("%5dK%8d%8d%4d%%   0  %s %s",
		v.Size>>10, v.Used/block, max(v.Size-v.Used, 0)/block, (100*v.Used+v.Size/2)/max(v.Size, 1), status, v.Name)
}

func (s *shell) printMounted(volumes []dos.Volume) {
	for _, v := range volumes {
		if v.Err == nil {
			s.printf("%s [Mounted]\n", v.Name)
		}
	}
}

func (s *shell) avail(args dos.Args) error {
	m := s.Memory()
	names := []string{"chip", "fast", "total"}
	pools := []apps.Pool{m.Chip, m.Fast, {Size: m.Chip.Size + m.Fast.Size, Used: m.Chip.Used + m.Fast.Used}}
	if i := slices.IndexFunc(names, args.Has); i >= 0 {
		s.printf("%d\n", pools[i].Free())
		return nil
	}
	s.printf("Type  Available    In-Use   Maximum   Largest\n")
	for i, p := range pools {
		s.printf("%-5s%10d%10d%10d%10d\n", names[i], p.Free(), p.Used, p.Size, min(p.Free(), max(m.Chip.Free(), m.Fast.Free())))
	}
	return nil
}

// version returns WARN if the system or the file is older than was asked for.
func (s *shell) version(args dos.Args) error {
	name, wanted := args.String("NAME"), []int{args.Int("VERSION", 0), args.Int("REVISION", 0)}
	has := []int{systemVersion, systemRevision}
	if n := args.Int("NAME", -1); name == "" || n >= 0 {
		if n >= 0 {
			wanted = []int{n, wanted[0]}
		}
		s.printf("Lorraine version %s (in the manner of Kickstart %d.%d)\n", apps.Release(), systemVersion, systemRevision)
	} else {
		words, err := s.versionString(name)
		if err != nil {
			return s.failf(codeFail, "Could not find version information for '%s'\n%w", name, err)
		}
		number := slices.IndexFunc(words, func(word string) bool {
			_, err := fmt.Sscanf(strings.TrimLeft(word, "vV"), "%d.%d", &has[0], &has[1])
			return err == nil
		})
		if number >= 0 && !args.Has("FULL") {
			words = words[:number+1]
		}
		s.printf("%s\n", strings.Join(words, " "))
	}
	if slices.Compare(has, wanted) < 0 {
		return apps.ReturnCode(codeWarn)
	}
	return nil
}

// versionString returns the words after a file's "$VER:".
func (s *shell) versionString(name string) ([]string, error) {
	for file := range s.filesNamed(name) {
		name = file.Path
		break
	}
	data, err := s.readFile(name)
	_, text, found := bytes.Cut(data, []byte("$VER:"))
	if !found {
		return nil, cmp.Or[error](err, dos.ErrNotFound)
	}
	if end := bytes.IndexAny(text, "\x00\r\n"); end >= 0 {
		text = text[:end]
	}
	return strings.Fields(fmt.Sprintf("%.200s", console.Decode(text))), nil
}
