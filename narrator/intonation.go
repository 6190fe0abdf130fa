package narrator

// The tune of a phrase, in multiples of the voice's pitch.
const (
	baselineStart, baselineEnd = 1.02, 0.94

	accentStep    = 0.055 // the height of an accent for each unit of stress
	lateAccent    = 0.55  // what is left of it by the end of a phrase
	crowdedAccent = 0.6   // straight after another accent
	groupedAccent = 0.75  // after the first accent within brackets
	accentOnset   = 0.6   // how much of its height an accent has when its vowel starts
	accentTrail   = 0.4   // how much each following syllable keeps

	statementEnd = 0.78
	questionEnd  = 1.45
	commaEnd     = 1.1
	dashEnd      = 1.02
)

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

// accent gives the vowels a falling baseline with a hill on each stress.
func (f *phrase) accent(v Voice) {
	var total, elapsed, height float64
	for i := range len(f.phones) - 1 {
		total += f.phones[i].duration
	}
	step := accentStep * float64(v.Enthusiasm) / 32
	previous, inGroup := f.at(-1), false
	for i := range f.phones {
		p := &f.phones[i]
		start := elapsed
		elapsed += p.duration
		if p.manner != vowel {
			continue
		}
		progress := start / total
		from, to := mul(height, mix(accentTrail, 1, 0.5)), mul(height, accentTrail)
		if p.stress > 0 {
			to = mul(step, float64(p.stress))
			if v.Mode == Natural {
				to = mul(to, mix(1, lateAccent, progress))
				if previous.stress > 2 {
					to = mul(to, crowdedAccent)
				}
				if inGroup && p.grouped {
					to = mul(to, groupedAccent)
				}
			}
			from = mul(to, accentOnset)
		}
		baseline := 1.0
		if v.Mode == Natural {
			baseline = mix(baselineStart, baselineEnd, progress)
		}
		p.pitch = [2]float64{baseline + from, baseline + to}
		previous, height = p, to
		inGroup = p.grouped && (inGroup || p.stress > 0)
	}
}

// cadence bends the tune from the last accent on, as the closing mark asks.
func (f *phrase) cadence() {
	const longest = 4
	tail := make([]*phone, 0, longest) // the vowels, last first
	for i := len(f.phones) - 1; i >= 0 && len(tail) < longest; i-- {
		if p := &f.phones[i]; p.manner == vowel {
			if tail = append(tail, p); p.stress > 2 {
				break
			}
		}
	}
	if len(tail) == 0 {
		f.at(-1).pitch = [2]float64{1, 1}
		return
	}
	nucleus := tail[len(tail)-1]
	from, to := nucleus.pitch[1], statementEnd
	switch f.mark {
	case '?':
		from, to = mix(1, nucleus.pitch[0], 0.5), questionEnd
	case ',':
		from, to = nucleus.pitch[0], commaEnd
	case '-':
		from, to = nucleus.pitch[0], dashEnd
	}
	for n, p := range tail {
		for edge := range p.pitch {
			left := float64(n+1-edge) / float64(len(tail))
			if f.mark == '.' {
				left *= left // a fall is steepest at first
			}
			p.pitch[edge] = mix(to, from, left)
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
				run[n].pitch[edge] = mix(from, next.pitch[0], float64(n+edge)/float64(len(run)))
			}
		}
		start = i + 1
	}
}

// A tremor is a slow random wander between -1 and 1.
type tremor struct {
	chance   noise
	from, to float64
	frame    int
}

func (t *tremor) next() float64 {
	const frames = 40 // between turns: about a twelfth of a second
	if t.frame == 0 {
		t.from, t.to, t.frame = t.to, t.chance.next(), frames
	}
	t.frame--
	return mix(t.to, t.from, float64(t.frame)/frames)
}
