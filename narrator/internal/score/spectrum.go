// Package score measures a recording of speech: how like another of the same
// text it is, its timing, levels and pitch, and how clearly pocketsphinx's
// acoustic model hears each of its phones. It knows nothing of how the sound
// was made, and is no part of the machine.
//
// A recording is signed 8-bit samples at 22,200 Hz.
package score

import (
	"math"
	"math/bits"
	"math/cmplx"
)

const (
	rate   = 22200
	window = 512 // samples in a spectrum
)

// A spectrum holds the power at each multiple of rate/window Hz.
type spectrum [window / 2]float64

var twiddles = func() (t [window]complex128) {
	for i := range t {
		t[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/window)
	}
	return t
}()

// spectra visits the spectrum of x every hop samples, under a raised cosine
// whose mean is pedestal: 0.5 for Hann's window and 0.54 for Hamming's.
func spectra(x []float64, hop int, pedestal float64, visit func(*spectrum)) {
	const half = window / 2
	var z [half]complex128 // the even samples and the odd ones are transformed together
	var power spectrum
	for ; len(x) >= window; x = x[hop:] {
		tapered := func(i int) float64 { return x[i] * (pedestal - (1-pedestal)*real(twiddles[i])) }
		for i := range z {
			z[bits.Reverse8(uint8(i))] = complex(tapered(2*i), tapered(2*i+1))
		}
		for span := 1; span < half; span *= 2 {
			for k := range span {
				twiddle := twiddles[k*half/span]
				for i := k; i < half; i += 2 * span {
					t := twiddle * z[i+span]
					z[i], z[i+span] = z[i]+t, z[i]-t
				}
			}
		}
		for i := range power {
			mirror := cmplx.Conj(z[(half-i)%half])
			y := z[i] + mirror - 1i*twiddles[i]*(z[i]-mirror)
			power[i] = (real(y)*real(y) + imag(y)*imag(y)) / 4
		}
		visit(&power)
	}
}

func floats(sound []int8) []float64 {
	x := make([]float64, len(sound))
	for i, s := range sound {
		x[i] = float64(s)
	}
	return x
}

func decibels(power float64) float64 { return 10 * math.Log10(power) }
