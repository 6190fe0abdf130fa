package score

// densities is densitiesGo, eight Gaussians at a time. Fitting spends most of its time here.
//
//go:noescape
func densities(out *[gaussians]float32, x *[cepCount]float32, book *codebook)
