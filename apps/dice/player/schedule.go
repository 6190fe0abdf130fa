package player

import "github.com/lorraine/lorraine/apps/dice/waltz"

// Update queues the sound for the time to come. Unless the player is idle, call
// it before each run of the device, and run that for MaxInterval at most.
func (p *Player) Update() {
	if p.Idle() {
		return
	}
	now := p.chip.Now()
	p.horizon = now + queueLength
	for i := range p.voices {
		p.voices[i].allocate(p.chip, p.playing)
	}
	if p.playing {
		p.schedule(now)
	}
	var freeUntil ticks
	if len(p.strokes) > 0 {
		freeUntil = p.strokes[0].start - leadTime
	}
	for i := range p.voices {
		p.voices[i].update(now, p.horizon, freeUntil, p.playing)
	}
}

// schedule gives the strokes that are nearly due to the voices.
func (p *Player) schedule(now ticks) {
	for {
		if len(p.strokes) == 0 && !p.readBar() {
			if now >= p.timeOf(p.bars, 0) {
				p.Stop()
			}
			return
		}
		s := p.strokes[0]
		if s.start >= p.horizon+leadTime {
			return
		}
		p.strokes = p.strokes[1:]
		if v := p.voiceFor(s); v != nil && s.start >= now {
			v.notes = append(v.notes, note{stroke: s, tone: p.options.Instrument.tone(s.pitch, p.chip.Clock())})
		}
	}
}

// readBar turns the next bar into strokes, if there is one.
func (p *Player) readBar() bool {
	place := p.from + p.bars
	if place > p.lastPlace() {
		return false
	}
	p.strokes = interpret(p.waltz.Bar(place%waltz.Places), func(at waltz.Pulses) ticks { return p.timeOf(p.bars, at) })
	p.bars++
	return true
}

// voiceFor returns the voice that can best be spared, or nil if each is playing
// something more important.
func (p *Player) voiceFor(s stroke) (best *voice) {
	lowest := impossible
	for i := range p.voices {
		if cost := p.voices[i].cost(s); cost < lowest {
			best, lowest = &p.voices[i], cost
		}
	}
	return best
}

// timeOf returns when a point in the music is due. It counts from the origin, so that
// rounding errors never add up.
func (p *Player) timeOf(bars int, into waltz.Pulses) ticks {
	return p.origin + (int64(bars)*int64(waltz.BarLength)+int64(into))*p.ticksAMinute()/p.pulsesAMinute()
}

func (p *Player) ticksAMinute() int64  { return 60 * int64(p.chip.Clock()) }
func (p *Player) pulsesAMinute() int64 { return int64(p.options.Tempo) * int64(waltz.Eighth) }
