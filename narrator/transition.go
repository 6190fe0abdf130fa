package narrator

// A shape is the state of the vocal tract, in Hz.
type shape struct {
	freq formants
	tone formants // the clear voice's bandwidths; the Amiga voice's one bandwidth, and the heights of its F2 and F3
	zero float64  // how far the nasal antiresonance lies above its pole; 0 shuts the nose
}

// A path is the way that the tract takes through one phone: a glide between
// two targets, bent at each end to meet the neighbour.
type path struct {
	from, to     shape
	leave, reach float64 // when it glides, as shares of the duration
	entry, exit  boundary
}

// A boundary is the shape at which a phone meets its neighbour, and how many ms into
// the phone the transition lasts: for F1 (jaw), F2 and F3 (tongue) and the nasal
// zero (velum).
type boundary struct {
	shape
	jaw, tongue, velum float64
}

// wholePhone is a transition, in ms, that fills whatever phone it is in.
const wholePhone = 420

func blend(a, b formants, t float64) formants {
	return formants{lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)}
}

// articulate lays the path of every phone.
func (f *phrase) articulate(v Voice) {
	centre := v.centralVowel()
	for i := len(f.phones) - 1; i >= 0; i-- {
		f.setTargets(i)
		if p := &f.phones[i]; p.manner == vowel && centre != silence {
			share := float64(v.Centralize) / 100
			p.path.from.freq = blend(p.path.from.freq, f.targets(centre).Freq, share)
			p.path.to.freq = blend(p.path.to.freq, f.targets(centre).Glide, share)
		}
	}
	for i := range len(f.phones) - 1 {
		f.join(&f.phones[i], &f.phones[i+1])
	}
	scale := movementTempo(v.tempo()) * float64(v.Articulation) / 100
	for i := range f.phones {
		p := &f.phones[i]
		p.path.entry.fit(scale, p.duration)
		p.path.exit.fit(scale, p.duration)
		if p.manner == stop {
			// The tongue gets ready for the release while the mouth is shut.
			if i > 0 {
				p.path.from.freq = p.path.entry.freq
			}
			p.path.to.freq = p.path.exit.freq
			p.path.leave, p.path.reach = 0.2, 0.6
		}
	}
}

// setTargets sets the targets of phone i. Those of the next must be set already.
func (f *phrase) setTargets(i int) {
	r := &f.speaker.Motion
	p, next := f.at(i), f.at(i+1)
	from, to := p.Freq, p.Freq
	switch p.manner {
	case vowel:
		to = p.Glide
		if p.stress == 0 {
			from, to = blend(from, f.targets(ax).Freq, r.Reduction), blend(to, f.targets(ax).Glide, r.Reduction)
		}
		switch next.sound {
		case lx:
			to[1] = lerp(to[1], next.Freq[1], r.Darkening)
			if p.sound == ax || p.sound == uw || p.sound == ow || p.sound == uh {
				from[1] = lerp(from[1], next.Freq[1], r.Darkening)
			}
		case rx:
			to = blend(to, next.Freq, r.Rhotacizing)
		}
	case nasal:
		from, to = p.Murmur, p.Murmur
	case glottal:
		from, to = next.path.from.freq, next.path.from.freq
	}
	p.path = path{from: shape{from, p.Band, p.Zero}, to: shape{to, p.Band, p.Zero}, leave: p.Leave, reach: p.Reach}
	if p.Ring > 0 {
		p.path.from.tone = formants{p.Ring, amplitude(p.Upper[0]), amplitude(p.Upper[1])}
		p.path.to.tone = p.path.from.tone
		if p.manner == vowel {
			p.path.to.tone = formants{p.Ring, amplitude(p.Upper[2]), amplitude(p.Upper[3])}
		}
	}
}

// join makes the transition from a to b.
func (f *phrase) join(a, b *phone) {
	r := &f.speaker.Motion
	left, right := &a.path.exit, &b.path.entry
	meeting := shape{
		freq: blend(a.path.to.freq, b.path.from.freq, 0.5),
		tone: blend(a.path.to.tone, b.path.from.tone, 0.5),
		zero: mul(max(a.Zero, b.Zero), r.Nasality),
	}
	*left = boundary{jaw: r.EvenJaw, tongue: r.EvenTongue, velum: r.VelumLag}
	*right = *left
	switch {
	case b.manner == pause:
		meeting = a.path.to
		if a.manner == stop {
			meeting.freq = a.boundaryFormants(b.Freq, formants{1, 1, 1})
		}
		right.jaw, right.tongue = wholePhone, wholePhone
	case a.manner > b.manner && a.manner > vowel:
		meeting.freq = a.boundaryFormants(b.path.from.freq, formants{1, 1, 1})
		*left = boundary{jaw: a.Inner, tongue: a.Inner, velum: a.Inner}
		meeting.tone = blend(b.path.from.tone, a.path.to.tone, r.Damping)
		right.jaw, right.tongue = a.Jaw, a.Tongue
	case b.manner > a.manner && b.manner > vowel:
		meeting.freq = b.boundaryFormants(a.path.to.freq, formants{r.ClosingF1, r.ClosingYield, r.ClosingYield})
		*right = boundary{jaw: b.Inner, tongue: b.Inner, velum: b.Inner}
		meeting.tone = blend(a.path.to.tone, b.path.from.tone, r.Damping)
		left.jaw, left.tongue, left.velum = b.Jaw*r.ClosingJaw, b.Tongue*r.ClosingTongue, r.VelumLead
	}
	left.shape, right.shape = meeting, meeting
}

// boundaryFormants returns the formants at which consonant p meets a neighbour's target.
func (p *phone) boundaryFormants(target, scale formants) (at formants) {
	for i := range at {
		at[i] = lerp(p.Freq[i], target[i], p.Yield[i]*scale[i])
	}
	return at
}

// fit scales the transitions and keeps them within their phone.
func (b *boundary) fit(scale, duration float64) {
	b.jaw = min(b.jaw*scale, duration)
	b.tongue = min(b.tongue*scale, duration)
	b.velum = min(b.velum*scale, duration)
}

// at returns the shape t ms into a phone of that duration.
func (p *path) at(t, duration float64) shape {
	s := p.from
	if p.reach > p.leave {
		x := clamp((t/duration-p.leave)/(p.reach-p.leave), 0, 1)
		eased := mul(x*x, 3-x-x)
		x = lerp(x, eased, 0.5)
		s.freq, s.tone = blend(p.from.freq, p.to.freq, x), blend(p.from.tone, p.to.tone, x)
	}
	p.entry.bend(&s, &p.from, t)
	p.exit.bend(&s, &p.to, duration-t)
	return s
}

// bend moves s, which is t ms from the boundary, away from its target and toward
// the boundary's shape.
func (b *boundary) bend(s, target *shape, t float64) {
	jaw, tongue := fade(t, b.jaw), fade(t, b.tongue)
	for i, weight := range [...]float64{jaw, tongue, tongue} {
		s.freq[i] += mul(b.freq[i]-target.freq[i], weight)
		s.tone[i] += mul(b.tone[i]-target.tone[i], jaw)
	}
	s.zero += mul(b.zero-target.zero, fade(t, b.velum))
}

// fade falls from 1 to 0 over span, quickly at first, as articulators move.
func fade(t, span float64) float64 {
	if t >= span {
		return 0
	}
	left := 1 - t/span
	return left * left
}
