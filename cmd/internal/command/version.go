package command

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// version returns the release and, if the build knows it, the commit.
func version() string {
	text := Release
	if info, ok := debug.ReadBuildInfo(); ok {
		text += commit(info.Main.Version)
	}
	return fmt.Sprintf("%s (%s, %s/%s)", text, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// commit returns what a module's version adds to the release. Go gives one to a
// build from a git work tree, and to "go install" from afar: a tag, or else
// v1.0.1-0.TIME-COMMIT, and either with +dirty if files had been changed.
func commit(module string) (text string) {
	module, modified := strings.CutSuffix(module, "+dirty")
	if parts := strings.Split(module, "-"); len(parts) >= 3 {
		text = "+" + parts[len(parts)-1]
	}
	if !modified {
		return text
	}
	if text == "" {
		return "+modified"
	}
	return text + ".modified"
}
