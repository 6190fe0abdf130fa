package score

import "math"

// nearest is how many Gaussians of a codebook count toward a mixture.
const nearest = 3

// A shortlist is the Gaussians of one codebook that are nearest to one frame.
type shortlist struct {
	done   bool
	level  float32 // the sum over the streams of the best log density
	index  [streams][nearest]uint8
	weight [streams][nearest]float32 // density against the best
}

// A frameScorer scores the frames of one recording, as they are asked for.
type frameScorer struct {
	*Listener
	frames []feature
	lists  [][phoneCount]shortlist
}

// score returns the log likelihood of frame t in a senone of that phone.
func (fs *frameScorer) score(t int, base uint8, senone uint16) float64 {
	list := &fs.lists[t][base]
	if !list.done {
		list.fill(&fs.frames[t], &fs.codebooks[base])
	}
	product := 1.0
	for s := range streams {
		var sum float32
		for n, g := range list.index[s] {
			sum += list.weight[s][n] * fs.weights[senone][s][g]
		}
		product *= float64(sum)
	}
	return float64(list.level) + math.Log(product)
}

func (l *shortlist) fill(frame *feature, books *[streams]codebook) {
	l.done = true
	for s := range streams {
		var all [gaussians]float32
		densities(&all, &frame[s], &books[s])
		index, best := &l.index[s], [nearest]float32{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}
		for i, density := range &all {
			if density < best[nearest-1] {
				continue
			}
			for n := nearest - 1; n >= 0 && density > best[n]; n-- {
				if n+1 < nearest {
					best[n+1], index[n+1] = best[n], index[n]
				}
				best[n], index[n] = density, uint8(i)
			}
		}
		l.level += best[0]
		for n := range best {
			l.weight[s][n] = float32(math.Exp(float64(best[n] - best[0])))
		}
	}
}

// densitiesGo gives the log density of x in each Gaussian of a codebook.
func densitiesGo(out *[gaussians]float32, x *[cepCount]float32, book *codebook) {
	*out = book.peak
	for k := range book.axes {
		for g, mean := range &book.axes[k].mean {
			out[g] -= (mean - x[k]) * (mean - x[k]) * book.axes[k].precision[g]
		}
	}
}
