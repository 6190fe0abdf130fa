package narrator

// A shape is the state of the vocal tract, in Hz.
type shape struct {
	freq, band formants
	zero       float64 // how far the nasal antiresonance lies above its pole; 0 shuts the nose
}

// A path is the way that the tract takes through one phone: a glide between
// two targets, bent at each end to meet the neighbour.
type path struct {
	from, to     shape
	leave, reach float64 // when it glides, as shares of the duration
	entry, exit  joint
}

// A joint is where a phone meets its neighbour, and for how many ms into the
// phone that is felt.
type joint struct {
	shape
	jaw, tongue, velum float64
}

const (
	evenJaw     = 32.0 // ms of transition on each side, between sounds of one manner
	evenTongue  = 64.0
	velumLead   = 135.0 // ms for which a nasal is heard in the sound before
	velumLag    = 82.0  // and in the sound after
	damping     = 0.47  // how much of a consonant's bandwidths is left where it meets another sound
	nasality    = 0.46  // how much of it is heard where they meet
	reduction   = 0.06  // how far a vowel without stress moves toward AX
	darkening   = 0.47  // how far a vowel's glide gives way to a dark L
	rhotacizing = 0.13  // and to an R in its coda

	// The way into a consonant, against the way out of it.
	closingYield  = 0.99
	closingF1     = 1.1 // the yield of F1
	closingJaw    = 1.09
	closingTongue = 0.72
)

func blend(a, b formants, t float64) formants {
	return formants{mix(a[0], b[0], t), mix(a[1], b[1], t), mix(a[2], b[2], t)}
}

// articulate lays the path of every phone.
func (f *phrase) articulate(v Voice) {
	centre := v.centre()
	for i := len(f.phones) - 1; i >= 0; i-- {
		f.aim(i)
		if p := &f.phones[i]; p.manner == vowel && centre != silence {
			share := float64(v.Centralize) / 100
			p.path.from.freq = blend(p.path.from.freq, inventory[centre].freq, share)
			p.path.to.freq = blend(p.path.to.freq, inventory[centre].glide, share)
		}
	}
	for i := range len(f.phones) - 1 {
		join(&f.phones[i], &f.phones[i+1])
	}
	scale := briskness(v.tempo()) * float64(v.Articulation) / 100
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

// aim sets the targets of phone i. Those of the next must be set already.
func (f *phrase) aim(i int) {
	p, next := f.at(i), f.at(i+1)
	from, to := p.freq, p.freq
	switch p.manner {
	case vowel:
		to = p.glide
		if p.stress == 0 {
			from, to = blend(from, inventory[ax].freq, reduction), blend(to, inventory[ax].glide, reduction)
		}
		switch next.sound {
		case lx:
			to[1] = mix(to[1], next.freq[1], darkening)
			if p.sound == ax || p.sound == uw || p.sound == ow || p.sound == uh {
				from[1] = mix(from[1], next.freq[1], darkening)
			}
		case rx:
			to = blend(to, next.freq, rhotacizing)
		}
	case nasal:
		from, to = p.murmur, p.murmur
	case glottal:
		from, to = next.path.from.freq, next.path.from.freq
	}
	p.path = path{from: shape{from, p.band, p.zero}, to: shape{to, p.band, p.zero}, leave: p.leave, reach: p.reach}
}

// join makes the transition from a to b.
func join(a, b *phone) {
	left, right := &a.path.exit, &b.path.entry
	meeting := shape{
		freq: blend(a.path.to.freq, b.path.from.freq, 0.5),
		band: blend(a.band, b.band, 0.5),
		zero: mul(max(a.zero, b.zero), nasality),
	}
	*left = joint{jaw: evenJaw, tongue: evenTongue, velum: velumLag}
	*right = *left
	switch {
	case b.manner == pause:
		meeting = a.path.to
		if a.manner == stop {
			meeting.freq = a.meet(b.freq, formants{1, 1, 1})
		}
		right.jaw, right.tongue = sentencePause, sentencePause
	case a.manner > b.manner && a.manner > vowel:
		meeting.freq = a.meet(b.path.from.freq, formants{1, 1, 1})
		*left = joint{jaw: a.inner, tongue: a.inner, velum: a.inner}
		meeting.band = blend(b.band, a.band, damping)
		right.jaw, right.tongue = a.jaw, a.tongue
	case b.manner > a.manner && b.manner > vowel:
		meeting.freq = b.meet(a.path.to.freq, formants{closingF1, closingYield, closingYield})
		*right = joint{jaw: b.inner, tongue: b.inner, velum: b.inner}
		meeting.band = blend(a.band, b.band, damping)
		left.jaw, left.tongue, left.velum = b.jaw*closingJaw, b.tongue*closingTongue, velumLead
	}
	left.shape, right.shape = meeting, meeting
}

// meet returns the formants at which consonant p meets a neighbour's target.
func (p *phone) meet(target, scale formants) (at formants) {
	for i := range at {
		at[i] = mix(p.freq[i], target[i], p.yield[i]*scale[i])
	}
	return at
}

// fit scales the transitions and keeps them within their phone.
func (j *joint) fit(scale, duration float64) {
	j.jaw = min(j.jaw*scale, duration)
	j.tongue = min(j.tongue*scale, duration)
	j.velum = min(j.velum*scale, duration)
}

// at returns the shape t ms into a phone of that duration.
func (p *path) at(t, duration float64) shape {
	s := p.from
	if p.reach > p.leave {
		x := clamp((t/duration-p.leave)/(p.reach-p.leave), 0, 1)
		eased := mul(x*x, 3-x-x)
		s.freq = blend(p.from.freq, p.to.freq, mix(x, eased, 0.5))
	}
	p.entry.bend(&s, &p.from, t)
	p.exit.bend(&s, &p.to, duration-t)
	return s
}

// bend moves s, which is t ms from the joint, off its target and toward it.
func (j *joint) bend(s, target *shape, t float64) {
	jaw, tongue := fade(t, j.jaw), fade(t, j.tongue)
	for i, weight := range [...]float64{jaw, tongue, tongue} {
		s.freq[i] += mul(j.freq[i]-target.freq[i], weight)
		s.band[i] += mul(j.band[i]-target.band[i], jaw)
	}
	s.zero += mul(j.zero-target.zero, fade(t, j.velum))
}

// fade falls from 1 to 0 over span, quickly at first, as articulators move.
func fade(t, span float64) float64 {
	if t >= span {
		return 0
	}
	left := 1 - t/span
	return left * left
}
