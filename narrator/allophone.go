package narrator

import "slices"

// chooseAllophones puts in the form that each phoneme takes in its context.
func (f *phrase) chooseAllophones() {
	for i := range f.phones {
		f.assign(&f.phones[i], f.allophone(i))
	}
	// Insert a glottal stop between a vowel and a word that begins with a stressed vowel.
	for i := len(f.phones) - 1; i > 0; i-- {
		p := &f.phones[i]
		if p.wordStart && p.manner == vowel && p.stress > 0 && f.phones[i-1].manner == vowel {
			glottalStop := *p
			f.assign(&glottalStop, qq)
			p.wordStart, p.syllableStart = false, false
			f.phones = slices.Insert(f.phones, i, glottalStop)
		}
	}
}

func (f *phrase) allophone(i int) sound {
	before, p, after := f.at(i-1), f.at(i), f.at(i+1)
	switch p.sound {
	case er:
		if p.stress == 0 {
			return axr
		}
	case ax:
		// The tongue stays high between two coronal consonants, as in "waited".
		if !p.wordStart && after.coda && before.coronal() && after.coronal() {
			return ix
		}
	case ao:
		if after.sound == rr && !after.wordStart {
			return oh
		}
	case rr:
		if p.coda {
			return rx
		}
	case ll:
		if p.coda {
			return lx
		}
	case tt, dd:
		if after.sound == rr && !after.wordStart && !p.coda {
			return byVoicing(p, tr, dr)
		}
		if f.flapped(i) {
			return dx
		}
	case kk, gg:
		if p.coda && !before.front(before.Glide) || !p.coda && !after.front(after.Freq) {
			return byVoicing(p, kw, gw)
		}
	}
	return p.sound
}

// flapped reports whether the T or D at i is only a tap, as in "city" and
// "order". At the end of a word it keeps its closure, as in careful speech.
func (f *phrase) flapped(i int) bool {
	before, p, after := f.at(i-1), f.at(i), f.at(i+1)
	if p.wordStart || after.wordStart || after.manner != vowel || after.stress > 0 {
		return false
	}
	// "Button" and "garden" release into the nose instead.
	if next := f.at(i + 2); next.sound == nn && next.coda && (after.sound == ax || after.sound == ix) {
		return false
	}
	return before.manner == vowel || before.sound == rx
}

// front reports whether p is made with the tongue forward, at that target.
func (p *phone) front(target formants) bool {
	return p.sound == yy || p.sound == nx || p.manner == vowel && target[1] > 1480
}

// coronal reports whether p is a consonant made by the blade of the tongue.
func (p *phone) coronal() bool {
	switch p.sound {
	case tt, dd, dx, ss, zz, sh, zh, ch, jj, nn:
		return true
	}
	return false
}

func byVoicing(p *phone, voiceless, voiced sound) sound {
	if p.voiced {
		return voiced
	}
	return voiceless
}
