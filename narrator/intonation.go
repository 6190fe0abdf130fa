package narrator

// intone sets the pitch of every phone.
func (f *phrase) intone(v Voice) {
	if v.Mode == Robotic {
		for i := range f.phones {
			f.phones[i].pitch = [2]float64{1, 1}
		}
		return
	}
	f.accent(v)
	f.cadence()
	f.joinVowels()
}

// pitchAt returns the pitch that share of the way through p.
func (p *phone) pitchAt(x float64) float64 {
	return lerp(p.pitch[0], p.pitch[1], x+mul(p.pitchCurve*x, 1-x))
}

// accent gives the vowels a falling baseline with a pitch peak on each stress.
func (f *phrase) accent(v Voice) {
	r := &f.speaker.Tune
	var total, elapsed, height float64
	accents := 0
	for i := range len(f.phones) - 1 {
		p := &f.phones[i]
		total += p.duration
		if p.manner == vowel && p.stress > 2 {
			accents++
		}
	}
	step := r.AccentStep * float64(v.Enthusiasm) / 32
	if v.Mode == Natural {
		// A speaker with much to say starts higher.
		step *= 1 + mul(r.AccentGrowth, clamp(float64(accents-1), 0, 6))
	}
	previous, inGroup := f.at(-1), false
	for i := range f.phones {
		p := &f.phones[i]
		start := elapsed
		elapsed += p.duration
		if p.manner != vowel {
			continue
		}
		progress := start / total
		from, to := mul(height, lerp(r.AccentTrail, 1, 0.5)), mul(height, r.AccentTrail)
		if p.stress > 0 {
			to = mul(step, float64(p.stress))
			if v.Mode == Natural {
				to = mul(to, lerp(1, r.LateAccent, progress))
				if previous.stress > 2 {
					to = mul(to, r.CrowdedAccent)
				}
				if inGroup && p.grouped {
					to = mul(to, r.GroupedAccent)
				}
			}
			from = mul(to, r.AccentOnset)
		}
		baseline := 1.0
		if v.Mode == Natural {
			baseline = lerp(r.BaselineStart, r.BaselineEnd, progress)
		}
		p.pitch = [2]float64{baseline + from, baseline + to}
		previous, height = p, to
		inGroup = p.grouped && (inGroup || p.stress > 0)
	}
}

// cadence shapes the pitch from the last accent on, to suit the closing punctuation.
func (f *phrase) cadence() {
	r := &f.speaker.Tune
	longest := 4
	if f.mark == '.' {
		longest = r.FallSyllables
	}
	tail := make([]*phone, 0, 4) // the vowels, last first
	for i := len(f.phones) - 1; i >= 0 && len(tail) < longest; i-- {
		if p := &f.phones[i]; p.manner == vowel {
			tail = append(tail, p)
			if p.stress > 2 {
				break
			}
		}
	}
	if len(tail) == 0 {
		f.at(-1).pitch = [2]float64{1, 1}
		return
	}
	nucleus := tail[len(tail)-1]
	from, to := max(nucleus.pitch[1], r.FallStart), r.StatementEnd
	switch f.mark {
	case '.':
		if nucleus.stress <= 2 {
			nucleus.pitchCurve = r.Plunge
		}
	case '?':
		from, to = lerp(1, nucleus.pitch[0], 0.5), r.QuestionEnd
	case ',':
		from, to = nucleus.pitch[0], r.CommaEnd
	case '-':
		from, to = nucleus.pitch[0], r.DashEnd
	}
	for n, p := range tail {
		for edge := range p.pitch {
			left := float64(n+1-edge) / float64(len(tail))
			if f.mark == '.' {
				left *= left // a fall is steepest at first
			}
			p.pitch[edge] = lerp(to, from, left)
		}
	}
	f.at(-1).pitch = [2]float64{to, to}
}

// joinVowels draws the pitch straight through each run of consonants.
func (f *phrase) joinVowels() {
	start := 0
	for i := range f.phones {
		next := &f.phones[i]
		if next.manner != vowel && next.manner != pause {
			continue
		}
		from, run := 1.0, f.phones[start:i]
		if start > 0 {
			from = f.phones[start-1].pitch[1]
		}
		for n := range run {
			for edge := range run[n].pitch {
				run[n].pitch[edge] = lerp(from, next.pitch[0], float64(n+edge)/float64(len(run))) + run[n].Lift
			}
		}
		start = i + 1
	}
}

// A tremor is a slow random wander between -1 and 1.
type tremor struct {
	random   noise
	from, to float64
	left     int // samples until it reaches to
}

// next moves on by n samples.
func (t *tremor) next(n int) float64 {
	const interval = 1920 // samples: about a twelfth of a second
	if t.left < n {
		t.from, t.to, t.left = t.to, t.random.next(), t.left+interval
	}
	t.left -= n
	return lerp(t.to, t.from, float64(t.left)/interval)
}
