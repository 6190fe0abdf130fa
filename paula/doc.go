// Package paula is the sound half of the Amiga's Paula chip, with the analogue
// stages behind it.
//
// A [Chip] is a value that is stepped in ticks of the colour clock. Write its
// registers, call [Chip.Run], and it appends 48 kHz stereo frames to a slice.
// The frames are the same on every processor, however the ticks are divided
// among calls. Most programs use package audio, which shares the four channels
// and drives the registers for them.
//
// Modelled: the register latches, each channel's state machine with and without
// DMA, one DMA word a scan line, the interrupts, volume and period modulation,
// and the held output. Each change of level is a band-limited step at its exact
// tick, shaped by the filters of an A500 or an A1200 and by the LED filter. The
// band limit delays the sound by half a millisecond.
//
// Not modelled:
//   - Chip RAM. A location is a Go slice, and DMA past its end reads zeros.
//   - The pulse-width gate that sets the volume. The level is multiplied.
//   - The two ticks between the channels' DMA slots, and the CPU's delay in
//     answering an interrupt.
//   - Errors of the converters, noise, crosstalk and the tolerance of parts.
//   - The thump of switching the LED filter: sound already in the filters rings
//     out under the old setting.
//   - Paula's disk, serial and potentiometer ports.
package paula
