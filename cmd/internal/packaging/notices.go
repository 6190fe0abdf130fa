package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const (
	lexiconNotice = "narrator/translator/internal/lexicon/NOTICE"
	sdlModule     = "github.com/veandco/go-sdl2"
	sdlLicence    = "_libs/include/SDL2/SDL_copying.h" // in that module, beside its static libraries

	// Go's own licence is also this module's. Distributions move the copy in GOROOT.
	goModule = "golang.org/x/sys"
)

// readBuilds returns what the commands in a folder say of how they were built.
func readBuilds(dir string, roots []*cobra.Command) (builds []*buildinfo.BuildInfo, err error) {
	for _, root := range roots {
		path := filepath.Join(dir, root.Name())
		build, err := buildinfo.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			build, err = buildinfo.ReadFile(path + ".exe")
		}
		if err != nil {
			return nil, err
		}
		builds = append(builds, build)
	}
	return builds, nil
}

func setting(build *buildinfo.BuildInfo, key string) string {
	for _, s := range build.Settings {
		if s.Key == key {
			return s.Value
		}
	}
	return ""
}

// commitDate returns the date of a build's commit, or today's if it names none.
func commitDate(build *buildinfo.BuildInfo) time.Time {
	if date, err := time.Parse(time.RFC3339, setting(build, "vcs.time")); err == nil {
		return date
	}
	return time.Now()
}

// addNotices adds Lorraine's licence, and those of exactly what the builds contain.
func addNotices(share tree, builds []*buildinfo.BuildInfo) (err error) {
	if share["doc/lorraine/LICENSE"], err = os.ReadFile("LICENSE"); err != nil {
		return err
	}
	versions := map[string]string{}
	for _, build := range builds {
		for _, module := range build.Deps {
			versions[module.Path] = module.Version
		}
	}
	type notice struct{ title, path string }
	files := []notice{{"The pronouncing dictionary", lexiconNotice}}
	for _, module := range slices.Sorted(maps.Keys(versions)) {
		dir, licences, err := findLicences(module)
		if err != nil {
			return err
		}
		title := module + " " + versions[module]
		if module == goModule {
			title += ", and Go's runtime and library (" + builds[0].GoVersion + ")"
		}
		for _, name := range licences {
			files = append(files, notice{title, filepath.Join(dir, name)})
		}
		if module == sdlModule && slices.Contains(strings.Split(setting(builds[0], "-tags"), ","), "static") {
			files = append(files, notice{"SDL", filepath.Join(dir, sdlLicence)})
		}
	}

	notices := bytes.NewBufferString("Lorraine's commands contain these works of others, each under its own terms.\n")
	for _, file := range files {
		text, err := os.ReadFile(file.path)
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n\n%s\n%s\n\n%s\n", file.title, strings.Repeat("=", len(file.title)), bytes.Trim(text, "\n"))
	}
	share["doc/lorraine/NOTICES"] = notices.Bytes()
	return nil
}

// findLicences returns a module's folder, and the names of the licences in it.
func findLicences(module string) (dir string, names []string, err error) {
	list := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module)
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return "", nil, fmt.Errorf("go list %s: %w", module, err)
	}
	dir = strings.TrimSpace(string(out))
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", nil, err
	}
	for _, e := range entries {
		stem, _, _ := strings.Cut(strings.ToUpper(e.Name()), ".")
		if slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, stem) {
			names = append(names, e.Name())
		}
	}
	if len(names) == 0 {
		return "", nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
	}
	return dir, names, nil
}
