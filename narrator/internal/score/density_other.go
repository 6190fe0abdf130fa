//go:build !amd64

package score

func densities(out *[gaussians]float32, x *[cepCount]float32, book *codebook) {
	densitiesGo(out, x, book)
}
