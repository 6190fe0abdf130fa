package paula_test

import (
	"fmt"

	"github.com/lorraine/lorraine/paula"
)

// A second of a square wave near 440 Hz, with the interrupts counted.
func Example() {
	wave := []int8{100, 100, 100, 100, -100, -100, -100, -100}
	chip := paula.New(paula.PAL)
	chip.SetLC(0, wave)
	chip.SetLEN(0, uint16(len(wave)/2))
	chip.SetPER(0, uint16(paula.PAL.Period(440*len(wave))))
	chip.SetVOL(0, 64)
	chip.SetINTENA(paula.Set | paula.IntMaster | paula.IntAudio0)
	chip.SetDMACON(paula.Set | paula.DMAMaster | paula.DMAAudio0)

	var frames []paula.Frame
	interrupts := 0
	for end := int64(paula.PAL); chip.Now() < end; {
		frames = chip.RunToInterrupt(int(end-chip.Now()), frames)
		if chip.INTREQ()&paula.IntAudio0 != 0 {
			chip.SetINTREQ(paula.IntAudio0)
			interrupts++
		}
	}
	fmt.Println(len(frames), "frames,", interrupts, "interrupts")
	// Output: 48000 frames, 441 interrupts
}
