package shell

import (
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps/dos"
)

func (s *shell) assign(args dos.Args) error {
	if !args.Has("NAME") {
		s.listAssigns(args)
		return nil
	}
	name, colon := strings.CutSuffix(args.String("NAME"), ":")
	if !colon {
		return s.failf(codeFail, "Invalid device name %s", name)
	}
	old := dos.Assign{Name: name}
	for _, a := range s.DOS.Assigns() {
		if strings.EqualFold(a.Name, name) {
			old = a
		}
	}
	if args.Has("EXISTS") || args.Has("LIST") && !args.Has("TARGET") {
		return s.assignExists(old)
	}
	a, err := s.newAssign(old, args)
	if err != nil {
		return err
	}
	if err := s.DOS.SetAssign(a); err != nil {
		return s.failf(codeFail, "Can't assign %s: - %w", name, err)
	}
	if args.Has("LIST") {
		s.listAssigns(args)
	}
	return nil
}

func (s *shell) newAssign(old dos.Assign, args dos.Args) (dos.Assign, error) {
	a := dos.Assign{Name: strings.TrimSuffix(args.String("NAME"), ":")}
	if args.Has("DEFER") || args.Has("PATH") {
		a.Dirs, a.Binding = args.List("TARGET"), dos.BindPath
		if args.Has("DEFER") {
			a.Binding = dos.BindDeferred
		}
		return a, nil
	}
	if args.Has("ADD") || args.Has("REMOVE") && args.Has("TARGET") {
		a = old
	}
	for _, target := range args.List("TARGET") {
		dir, err := s.DOS.Stat(target)
		if err != nil {
			return a, s.failf(codeFail, "Can't find %s\n%w", target, err)
		}
		a.Dirs = slices.DeleteFunc(a.Dirs, func(d string) bool { return d == dir.Path })
		if !args.Has("REMOVE") {
			a.Dirs = append(a.Dirs, dir.Path)
		}
	}
	return a, nil
}

func (s *shell) assignExists(a dos.Assign) error {
	if len(a.Dirs) > 0 {
		s.printAssign(a)
		return nil
	}
	s.noRequests = true
	root, err := s.DOS.Stat(a.Name + ":")
	if err != nil {
		return s.failf(codeWarn, "%s: not assigned", a.Name)
	}
	s.printf("%s [Mounted]\n", root.Name)
	return nil
}

func (s *shell) listAssigns(args dos.Args) {
	all := !args.Has("VOLS") && !args.Has("DIRS") && !args.Has("DEVICES")
	if all || args.Has("VOLS") {
		s.printf("Volumes:\n")
		s.printMounted(s.DOS.Volumes())
	}
	if all || args.Has("DIRS") {
		s.printf("\nDirectories:\n")
		for _, a := range append(s.DOS.Assigns(), dos.Assign{Name: "SYS", Dirs: []string{"Lorraine:"}}) {
			s.printAssign(a)
		}
	}
	if all || args.Has("DEVICES") {
		s.printf("\nDevices:\nDF0 DF1 DF2 DF3 RAM\nCON NIL\n")
	}
}

func (s *shell) printAssign(a dos.Assign) {
	format := map[dos.Binding]string{dos.BindNow: "%s\n", dos.BindDeferred: "<%s>\n", dos.BindPath: "[%s]\n"}[a.Binding]
	s.printf("%-14s "+format, a.Name, a.Dirs[0])
	for _, dir := range a.Dirs[1:] {
		s.printf("%14s "+format, "+", dir)
	}
}
