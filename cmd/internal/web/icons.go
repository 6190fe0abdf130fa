package web

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	romsfree "github.com/lorraine/lorraine/roms-free"
)

// addIcons draws the Workbench's own icons for the page's buttons.
func (s Site) addIcons() error {
	pens := color.Palette{color.Transparent, color.Black, color.White, color.RGBA{0x66, 0x88, 0xBB, 0xFF}}
	for name, art := range map[string]romsfree.Art{
		"workbench": romsfree.DiskIcon(), "pbswitch": romsfree.PBSwitchIcon(), "dice": romsfree.DiceIcon(), "poptris": romsfree.PopTrisIcon(),
	} {
		m := image.NewPaletted(image.Rect(0, 0, art.Width, 2*art.Height), pens) // a hires pixel is twice as tall as wide
		for i := range m.Pix {
			m.Pix[i] = art.Pix[i/(2*art.Width)*art.Width+i%art.Width]
		}
		var file bytes.Buffer
		if err := png.Encode(&file, m); err != nil {
			return err
		}
		s[name+".png"] = file.Bytes()
	}
	return nil
}
