// Package capture turns pictures and sound into files: screenshots as PNG or
// IFF, and films as GIF or through ffmpeg.
package capture

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Style is how a screenshot shows the picture.
type Style uint8

// The styles.
const (
	Raw    Style = iota // the native pixels and palette
	Aspect              // stretched to the shape it had on a monitor
	CRT                 // as the CRT look shows it
)

var styleNames = []string{"raw", "aspect", "crt"}

func (s Style) String() string { return styleNames[s] }

// Set is the inverse of String, in any letter case.
func (s *Style) Set(name string) error {
	i := slices.Index(styleNames, strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("the style is raw, aspect or crt, not %.40q", name)
	}
	*s = Style(i)
	return nil
}

// IsIFF reports whether a screenshot's name asks for an ILBM.
func IsIFF(path string) bool {
	return slices.Contains([]string{".iff", ".ilbm", ".lbm"}, strings.ToLower(filepath.Ext(path)))
}

// CheckScreenshot reports what is wrong with a screenshot's name or style. A
// name with no ending, such as that of a pipe, gets a PNG.
func CheckScreenshot(path string, style Style) error {
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case IsIFF(path) && style != Raw:
		return fmt.Errorf("an IFF holds only raw pixels; use a .png for the %s style", style)
	case path == "" || !IsIFF(path) && ending != ".png" && ending != "":
		return fmt.Errorf("the screenshot %q must end in .png or .iff", path)
	}
	return nil
}
