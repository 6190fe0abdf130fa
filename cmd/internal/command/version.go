package command

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
)

// Release is the number of this release, as recordings and screenshots name it.
// Between two releases it is that of the next, with -dev.
const Release = "1.1.1-dev"

const module = "github.com/lorraine/lorraine"

var build = sync.OnceValue(func() debug.BuildInfo {
	if info, ok := debug.ReadBuildInfo(); ok {
		return *info
	}
	return debug.BuildInfo{}
})

// Build names this program exactly: its import path and its version.
func Build() string { return build().Path + " " + ownVersion() }

// OwnBuild reports whether a build is of this program's module. An empty name is from
// the first release, which recorded no build.
func OwnBuild(name string) bool {
	return strings.HasPrefix(cmp.Or(name, module+"/"), build().Main.Path+"/") || strings.HasPrefix(name, build().Path+" ")
}

// ownVersion is the release and any commit, or the version of an outside port.
func ownVersion() string {
	if main := build().Main; main.Path != module {
		return main.Version
	}
	return Release + commit(build().Main.Version)
}

func version() string {
	engine := ""
	if build().Main.Path != module {
		engine = "Lorraine " + Release + ", "
	}
	return fmt.Sprintf("%s (%s%s, %s/%s)", ownVersion(), engine, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// commit returns what a module's version adds to the release. Go gives a version to a
// build from a git work tree, and to "go install" of a remote module: a tag, or else
// v1.0.1-0.TIME-COMMIT, and either with +dirty if files had been changed.
func commit(version string) string {
	var marks []string
	version, modified := strings.CutSuffix(version, "+dirty")
	if parts := strings.Split(version, "-"); len(parts) >= 3 {
		marks = append(marks, parts[len(parts)-1])
	}
	if modified {
		marks = append(marks, "modified")
	}
	return strings.TrimSuffix("+"+strings.Join(marks, "."), "+")
}
