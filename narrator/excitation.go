package narrator

import "github.com/lorraine/lorraine/narrator/internal/speaker"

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

// excite divides each phone into its stages.
func (f *phrase) excite(v Voice) {
	voicing, frication := biasGain(v.VoicingBias), biasGain(v.FricationBias)
	tempo := movementTempo(v.tempo())
	for i := range f.phones {
		p := &f.phones[i]
		p.stages = f.stages(i, tempo)
		voicingDB, fricationDB := f.effort(i)
		voicingGain, fricationGain := voicing*decibels(voicingDB), frication*decibels(fricationDB)
		for n := range p.stages {
			s := &p.stages[n]
			s.voicing *= voicingGain
			for k := range s.frication {
				s.frication[k] *= fricationGain
			}
		}
	}
}

// stages returns the two stages of phone i. The first may take no time.
func (f *phrase) stages(i int, tempo float64) [2]stage {
	r := &f.speaker.Effort
	p := f.at(i)
	var lead stage
	main := stage{end: p.duration, attack: r.FricativeAttack}
	main.voicing, main.tilt = amplitude(p.Voicing), p.Tilt
	if !p.sonorant() {
		main.breath = amplitude(p.Breath)
	}
	if p.obstruent() {
		for k, level := range p.Frication {
			main.frication[k] = amplitude(level)
		}
	}
	lead.tilt = p.Tilt
	switch {
	case p.plosive():
		lead.voicing = main.voicing // the voice bar
		if p.manner == stop && (p.coda || f.afterS(i)) {
			tempo *= r.LightBurst
		}
		lead.end = p.duration - min(mul(p.Burst, tempo), mul(p.duration, 0.7))
		main.attack = 0
		if p.manner == affricate {
			main.attack = r.AffricateAttack
		} else if !f.at(i+1).sonorant() || f.afterS(i) {
			main.breath = 0
		}
	case p.sound == wh:
		lead.breath, lead.end = amplitude(p.Breath), mul(p.duration, 0.5)
	case p.manner == pause:
		lead.breath, lead.end = amplitude(f.at(i-1).Breath+r.FinalBreath), p.voicingDelay
	default:
		lead.breath, lead.end = amplitude(f.at(i-1).Breath), p.voicingDelay
	}
	return [2]stage{lead, main}
}

// effort returns how many dB its context adds to the voicing and to the
// frication of phone i.
func (f *phrase) effort(i int) (voicing, frication float64) {
	r := &f.speaker.Effort
	before, p, after := f.at(i-1), f.at(i), f.at(i+1)
	voicing = r.Declination * float64(i) / float64(len(f.phones))
	if p.stress == 0 {
		voicing += r.WeakVoicing
		frication += r.WeakFrication
	}
	if p.coda {
		voicing += r.CodaVoicing
	}
	switch {
	case !p.obstruent():
	case !before.voiced || !after.voiced:
		voicing += r.Devoicing
	case after.obstruent() || before.obstruent():
		voicing += r.ClusterVoicing
	}
	switch {
	case p.manner == stop && (after.plosive() || after.manner == nasal):
		frication += r.HiddenBurst
	case p.manner == stop && p.coda:
		frication += r.CodaBurst
	case p.coda:
		frication += r.CodaFrication
	}
	return voicing, frication
}

// stageAt returns the stage t ms into p.
func (p *phone) stageAt(t float64, r *speaker.Effort) stage {
	s := p.stages[1]
	if t < p.stages[0].end {
		s = p.stages[0]
	}
	// The voice dies away over the last syllable.
	if p.phraseFinal && p.manner == vowel {
		x := t / p.duration
		s.voicing *= decibels(r.FinalWeakening * x * x)
	} else if p.phraseFinal && p.coda {
		s.voicing *= decibels(r.FinalWeakening)
	}
	return s
}

// follow moves e toward a stage for dt ms.
func (e *excitation) follow(s *stage, dt float64, r *speaker.Effort) {
	decay := r.VoicingDecay
	if s.voicing == 0 {
		decay = r.VoicingCut
	}
	e.voicing = approach(e.voicing, s.voicing, dt, r.VoicingAttack, decay)
	e.breath = approach(e.breath, s.breath, dt, r.BreathTime, r.BreathTime)
	e.tilt = approach(e.tilt, s.tilt, dt, r.TiltTime, r.TiltTime)
	for k, level := range s.frication {
		e.frication[k] = approach(e.frication[k], level, dt, s.attack, r.FricationDecay)
	}
}

// approach moves x toward a goal for dt ms, with a time constant for rising
// and one for falling. It arrives when the rest is too small to hear.
func approach(x, goal, dt, rise, fall float64) float64 {
	const near = 1e-4
	switch {
	case goal > x+near:
		return lerp(x, goal, dt/(dt+rise))
	case goal < x-near:
		return lerp(x, goal, dt/(dt+fall))
	}
	return goal
}
