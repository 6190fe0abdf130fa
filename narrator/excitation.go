package narrator

// An excitation is what the sources of sound are doing, as amplitudes.
type excitation struct {
	voicing, breath float64
	tilt            float64
	frication       spectrum
}

// A stage is a part of a phone with one excitation, such as a stop's closure.
type stage struct {
	excitation
	end    float64 // ms into the phone
	attack float64 // ms in which the frication builds up
}

// Changes of level, in dB.
const (
	weakVoicing    = -1.0  // a syllable without stress
	weakFrication  = -1.8  // the same
	codaVoicing    = -3.5  // a consonant that closes its syllable
	codaFrication  = -2.1  // the same, for a fricative
	codaBurst      = -5.7  // and for a stop
	hiddenBurst    = -11.6 // a stop released into another closure
	devoicing      = -9.6  // a voiced obstruent beside silence or a voiceless sound
	clusterVoicing = -8.7  // or beside another voiced obstruent
	finalBreath    = -5.7  // a stop released into silence
	declination    = -2.2  // from the start of a phrase to its end
	finalWeakening = -2.7  // at the end of the last syllable
)

// Time constants in ms.
const (
	voicingAttack   = 10.5
	voicingDecay    = 6.0
	voicingCut      = 3.1 // its decay into a voiceless sound
	breathTime      = 7.3
	tiltTime        = 5.0
	fricativeAttack = 13.7
	affricateAttack = 7.4
	fricationDecay  = 8.6
)

// lightBurst is how much of a stop's burst is left in a coda or after S.
const lightBurst = 0.6

// excite divides each phone into its stages.
func (f *phrase) excite(v Voice) {
	voicing, frication := bias(v.VoicingBias), bias(v.FricationBias)
	brisk := briskness(v.tempo())
	for i := range f.phones {
		p := &f.phones[i]
		p.stages = f.stages(i, brisk)
		louder, harsher := f.effort(i)
		louder, harsher = voicing*decibels(louder), frication*decibels(harsher)
		for n := range p.stages {
			s := &p.stages[n]
			s.voicing *= louder
			for k := range s.frication {
				s.frication[k] *= harsher
			}
		}
	}
}

// stages returns the two stages of phone i. The first may take no time.
func (f *phrase) stages(i int, brisk float64) [2]stage {
	p := f.at(i)
	var lead stage
	main := stage{end: p.duration, attack: fricativeAttack}
	main.voicing, main.tilt = amplitude(p.voicing), p.tilt
	if !p.sonorant() {
		main.breath = amplitude(p.breath)
	}
	if p.obstruent() {
		for k, level := range p.frication {
			main.frication[k] = amplitude(level)
		}
	}
	lead.tilt = p.tilt
	switch {
	case p.plosive():
		lead.voicing = main.voicing // the voice bar
		if p.manner == stop && (p.coda || f.afterS(i)) {
			brisk *= lightBurst
		}
		lead.end = p.duration - min(mul(p.burst, brisk), mul(p.duration, 0.7))
		main.attack = 0
		if p.manner == affricate {
			main.attack = affricateAttack
		} else if !f.at(i+1).sonorant() || f.afterS(i) {
			main.breath = 0
		}
	case p.sound == wh:
		lead.breath, lead.end = amplitude(p.breath), mul(p.duration, 0.5)
	case p.manner == pause:
		lead.breath, lead.end = amplitude(f.at(i-1).breath+finalBreath), p.delay
	default:
		lead.breath, lead.end = amplitude(f.at(i-1).breath), p.delay
	}
	return [2]stage{lead, main}
}

// effort returns how many dB its context adds to the voicing and to the
// frication of phone i.
func (f *phrase) effort(i int) (voicing, frication float64) {
	before, p, after := f.at(i-1), f.at(i), f.at(i+1)
	voicing = declination * float64(i) / float64(len(f.phones))
	if p.stress == 0 {
		voicing += weakVoicing
		frication += weakFrication
	}
	if p.coda {
		voicing += codaVoicing
	}
	switch {
	case !p.obstruent():
	case !before.voiced || !after.voiced:
		voicing += devoicing
	case after.obstruent() || before.obstruent():
		voicing += clusterVoicing
	}
	switch {
	case p.manner == stop && (after.plosive() || after.manner == nasal):
		frication += hiddenBurst
	case p.manner == stop && p.coda:
		frication += codaBurst
	case p.coda:
		frication += codaFrication
	}
	return voicing, frication
}

// stageAt returns the stage t ms into p.
func (p *phone) stageAt(t float64) stage {
	s := p.stages[1]
	if t < p.stages[0].end {
		s = p.stages[0]
	}
	// The voice dies away over the last syllable.
	if p.phraseFinal && p.manner == vowel {
		x := t / p.duration
		s.voicing *= decibels(finalWeakening * x * x)
	} else if p.phraseFinal && p.coda {
		s.voicing *= decibels(finalWeakening)
	}
	return s
}

// follow moves e toward a stage for dt ms.
func (e *excitation) follow(s *stage, dt float64) {
	decay := voicingDecay
	if s.voicing == 0 {
		decay = voicingCut
	}
	e.voicing = approach(e.voicing, s.voicing, dt, voicingAttack, decay)
	e.breath = approach(e.breath, s.breath, dt, breathTime, breathTime)
	e.tilt = approach(e.tilt, s.tilt, dt, tiltTime, tiltTime)
	for k, level := range s.frication {
		e.frication[k] = approach(e.frication[k], level, dt, s.attack, fricationDecay)
	}
}

// approach moves x toward a goal for dt ms, with a time constant for rising
// and one for falling. It arrives when the rest is too small to hear.
func approach(x, goal, dt, rise, fall float64) float64 {
	const near = 1e-4
	switch {
	case goal > x+near:
		return mix(x, goal, dt/(dt+rise))
	case goal < x-near:
		return mix(x, goal, dt/(dt+fall))
	}
	return goal
}
