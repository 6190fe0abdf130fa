package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	module     = "github.com/lorraine/lorraine/"
	repository = "../.."
)

// layers lists the folders from the top down. A package is in the last that holds it.
var layers = []string{"docs", "cmd", "cmd/launch", "cmd/internal", "cmd/host", "cmd/diceport",
	"apps", "intuition", "narrator", "paula", "roms-free"}

// onHost are the packages below cmd that are no part of the machine.
var onHost = []string{"intuition/gfx/gfxtest", "narrator/translator/internal/generate", "narrator/translator/internal/learn",
	"narrator/internal/fit", "narrator/internal/score"}

func inside(folder, parent string) bool { return strings.HasPrefix(folder+"/", parent+"/") }

func layerOf(folder string) int {
	for i, layer := range slices.Backward(layers) {
		if inside(folder, layer) {
			return i
		}
	}
	return -1
}

// portOf returns the folder of the port that a package belongs to, if any.
func portOf(folder string) string {
	parts := strings.Split(folder, "/")
	if len(parts) < 2 || parts[0] != "apps" || slices.Contains([]string{"saved", "plaintext", "dos", "asl"}, parts[1]) {
		return ""
	}
	return parts[0] + "/" + parts[1]
}

// eachSource visits every Go file that is not a test, for any system.
func eachSource(t *testing.T, visit func(folder string, file *ast.File, imports []string)) {
	visited := 0
	require.NoError(t, fs.WalkDir(os.DirFS(repository), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "bin" || name == ".git" || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(repository, name), nil, 0)
		require.NoError(t, err)
		var imports []string
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			require.NoError(t, err)
			imports = append(imports, imported)
		}
		visit(path.Dir(name), file, imports)
		visited++
		return nil
	}))
	require.Greater(t, visited, 100)
}

func TestEachFolderImportsOnlyFromThoseBelow(t *testing.T) {
	eachSource(t, func(folder string, _ *ast.File, imports []string) {
		require.NotEqual(t, -1, layerOf(folder), "%s is in no layer", folder)
		for _, imported := range imports {
			if strings.Contains(imported, "go-sdl2") {
				assert.Equal(t, "cmd/host/sdl", folder, "one package imports SDL")
			}
			other, ours := strings.CutPrefix(imported, module)
			if !ours {
				continue
			}
			assert.GreaterOrEqual(t, layerOf(other), layerOf(folder), "%s imports %s", folder, other)
			if inside(folder, "apps") && portOf(other) != "" {
				assert.Equal(t, portOf(other), portOf(folder), "%s imports the port %s", folder, other)
			}
		}
	})
}

func TestRulesKnowNothingOfDrawing(t *testing.T) {
	rules := []string{"apps/pbswitch/othello", "apps/pbswitch/internal/match", "apps/dice/waltz", "apps/poptris/internal/rules"}
	seen := map[string]bool{}
	eachSource(t, func(folder string, _ *ast.File, imports []string) {
		if slices.Contains(rules, folder) {
			seen[folder] = true
			for _, imported := range imports {
				assert.False(t, inside(imported, module+"intuition"), "%s imports %s", folder, imported)
			}
		}
	})
	assert.Len(t, seen, len(rules))
}

func TestTheMachineKnowsNothingOfItsHost(t *testing.T) {
	packages := []string{"os", "net", "syscall", "log", "crypto/rand", "math/rand", "path/filepath"}
	banned := map[string][]string{
		"time": {"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"},
		"rand": {"Int", "IntN", "Int32", "Int32N", "Int64", "Int64N", "Uint", "UintN", "Uint32", "Uint32N", "Uint64", "Uint64N",
			"N", "Float32", "Float64", "NormFloat64", "ExpFloat64", "Perm", "Shuffle"},
		// These differ between processors.
		"math": {"Sin", "Cos", "Sincos", "Tan", "Atan", "Atan2", "Tanh", "Exp", "Exp2", "Log", "Log2", "Log10", "Pow", "Hypot"},
	}
	eachSource(t, func(folder string, file *ast.File, imports []string) {
		if layerOf(folder) < slices.Index(layers, "apps") || slices.Contains(onHost, folder) {
			return
		}
		for _, imported := range imports {
			assert.False(t, imported != "math/rand/v2" && slices.ContainsFunc(packages, func(p string) bool { return inside(imported, p) }),
				"%s imports %s", folder, imported)
		}
		for node := range ast.Preorder(file) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if name, ok := selector.X.(*ast.Ident); ok {
					assert.NotContains(t, banned[name.Name], selector.Sel.Name, "%s uses %s.%s", folder, name.Name, selector.Sel.Name)
				}
			}
		}
	})
}
