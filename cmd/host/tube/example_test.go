package tube_test

import (
	"fmt"
	"image"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/cmd/host/tube"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/look"
)

func Example() {
	in := intuition.New(intuition.PAL, look.V13())
	in.Workbench()
	picture := in.Picture()

	layout := tube.Place(picture, image.Pt(1920, 1080), apps.ScaleFit)
	fmt.Println("the picture is at", layout.Picture)
	fmt.Println("a click in the middle is on dot", layout.Dot(image.Pt(960, 540)))

	var monitor tube.Tube
	fmt.Println("painted", monitor.Show(picture, layout, false))
	fmt.Printf("the border is %06X\n", monitor.Pix[0])
	fmt.Println("painted", monitor.Show(picture, layout, false))
	// Output:
	// the picture is at (285,0)-(1635,1080)
	// a click in the middle is on dot (320,256)
	// painted [(0,0)-(1920,1080)]
	// the border is 0055AA
	// painted []
}
