package pbswitch

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/art"
	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/intuition/gfx"
)

func coloursFile() saved.File[art.Colours] {
	return saved.File[art.Colours]{
		Name: "PBSwitchColor.def", Kind: "PBSwitchColor", Version: 1,
		Comment: "color PEN RGB, with a hexadecimal digit each for red, green and blue",
		Default: art.DefaultColours, Parse: parseColour, Print: colourEntries,
	}
}

func colourEntries(c art.Colours) (entries [][]string) {
	for pen, colour := range c {
		entries = append(entries, []string{"color", strconv.Itoa(pen), colour.String()})
	}
	return entries
}

func parseColour(c *art.Colours, e saved.Entry) error {
	if e.Key != "color" {
		return e.Unknown()
	}
	pen, err := e.Int(0, 0, art.ChosenPens-1)
	err = cmp.Or(err, e.Want(2))
	if err != nil {
		return err
	}
	rgb, err := strconv.ParseUint(e.Words[1], 16, 12)
	if err != nil || len(e.Words[1]) != 3 {
		return fmt.Errorf("color needs three hexadecimal digits, such as 05A, not %.40q", e.Words[1])
	}
	c[pen] = gfx.Color(rgb)
	return nil
}
