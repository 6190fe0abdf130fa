// Gallery makes the pictures of the README and the docs. Run it from the top of
// the repository, or with make gallery.
//
// Each docs/gallery/NAME.script begins with a comment that gives its command
// line, and its last picture becomes NAME.png. SHA256SUMS lists them all.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
)

const manifestName = "SHA256SUMS"

func main() {
	const folder = "docs/gallery"
	if err := makeGallery(context.Background(), folder, folder); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(command.Failed)
	}
}

func makeGallery(ctx context.Context, from, to string) error {
	if err := os.Unsetenv("LORRAINE_HOME"); err != nil { // a picture would hold its saved files
		return err
	}
	scripts, err := filepath.Glob(filepath.Join(from, "*.script"))
	if err != nil || len(scripts) == 0 {
		return fmt.Errorf("%s has no scripts; run this from the top of the repository", from)
	}
	var manifest []byte
	for _, script := range scripts {
		name := strings.TrimSuffix(filepath.Base(script), ".script") + ".png"
		picture, err := shoot(ctx, script, filepath.Join(to, name))
		if err != nil {
			return fmt.Errorf("%s: %w", script, err)
		}
		manifest = fmt.Appendf(manifest, "%x  %s\n", sha256.Sum256(picture), name)
	}
	return os.WriteFile(filepath.Join(to, manifestName), manifest, 0o644)
}

func shoot(ctx context.Context, script, picture string) ([]byte, error) {
	text, err := os.ReadFile(script)
	if err != nil {
		return nil, err
	}
	first, _, _ := strings.Cut(string(text), "\n")
	args, ok := strings.CutPrefix(first, "# lorraine")
	if !ok {
		return nil, fmt.Errorf("it begins %q, not # lorraine", first)
	}
	root := lorraine.Command()
	root.SetArgs(append(strings.Fields(args), "--headless", "--script", script, "--screenshot", picture))
	if status := command.Execute(ctx, root); status != command.Done {
		return nil, fmt.Errorf("lorraine ended with status %d", status)
	}
	return os.ReadFile(picture)
}
