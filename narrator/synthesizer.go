package narrator

const (
	fadeOutTime = 20.0 // ms at the end of a pause over which any ringing is faded
	tremorDepth = 0.2  // of the pitch, at the greatest perturbation
)

// A renderer is the part in which the two voices differ. It makes the samples,
// a frame at a time, from what the rules have planned.
type renderer interface {
	// frameLength returns how many samples the next frame has, when the sound
	// is due to change in that many ms.
	frameLength(change float64) int
	render(out []int8, pitch float64, s shape, e *excitation)
}

// A Synthesizer makes the samples of one utterance as they are asked for. It
// plans a phrase at a time, so its memory does not grow with the text.
type Synthesizer struct {
	voice  Voice
	parser parser
	phrase phrase
	index  int     // of the phone being made
	time   float64 // ms into it

	pitch      float64 // as a multiple of the voice's
	tremor     tremor
	excitation excitation
	scale      formants
	renderer   renderer

	made    int64 // samples so far
	frame   [max(tractFrame, buzzFrame)]int8
	unread  []int8 // the end of frame
	nextLip int64  // the sample at which the mouth next moves
	mouth   Mouth
	events  []Event
}

// NewSynthesizer prepares to speak phonemes. Its error is that of
// [Voice.Validate], or a [*PhonemeError].
func NewSynthesizer(phonemes string, v Voice) (*Synthesizer, error) {
	if err := v.Validate(); err != nil {
		return nil, err
	}
	p, err := newParser(phonemes)
	if err != nil {
		return nil, err
	}
	sp := v.Timbre.speaker()
	s := &Synthesizer{voice: v, parser: p, phrase: phrase{speaker: sp}, index: -1, scale: v.formantScale()}
	if v.Timbre == Clear {
		s.renderer = newTract(v, sp)
	} else {
		s.renderer = newBuzz(v, sp)
	}
	return s, nil
}

// Read fills buf with the next samples, at [SampleRate], and returns how many
// there were. That is less than len(buf) only at the end of the utterance,
// which closes with the pause that its last mark asks for.
func (s *Synthesizer) Read(buf []int8) int {
	s.events = s.events[:0]
	n := 0
	for n < len(buf) && (len(s.unread) > 0 || s.nextFrame()) {
		copied := copy(buf[n:], s.unread)
		s.unread = s.unread[copied:]
		n += copied
	}
	return n
}

// Events returns, in order, the events among the samples of the last Read. The
// next Read reuses the slice.
func (s *Synthesizer) Events() []Event { return s.events }

// position returns how many samples have been read.
func (s *Synthesizer) position() int64 { return s.made - int64(len(s.unread)) }

// nextFrame makes a frame of samples, unless the utterance is over.
func (s *Synthesizer) nextFrame() bool {
	var sync Sync
	// A phone that starts a word or a syllable is never passed over without a
	// frame, however fast the speech, or its event would be lost.
	for s.index < 0 || sync == 0 && s.time >= s.phrase.phones[s.index].duration {
		if !s.nextPhone() {
			return false
		}
		sync = s.phrase.phones[s.index].sync()
	}
	p := &s.phrase.phones[s.index]
	t := min(s.time, p.duration)
	change := p.duration
	if t < p.stages[0].end {
		change = p.stages[0].end
	}
	s.unread = s.frame[:s.renderer.frameLength(change-t)]
	dt := float64(len(s.unread)) * 1000 / SampleRate
	s.moveMouth(p, sync, dt)
	s.render(s.unread, p, t, dt)
	s.time += dt
	s.made += int64(len(s.unread))
	return true
}

func (s *Synthesizer) nextPhone() bool {
	if s.index >= 0 {
		s.time -= s.phrase.phones[s.index].duration
	}
	s.index++
	if s.index < len(s.phrase.phones) {
		return true
	}
	f := &s.phrase
	if !s.parser.read(f) {
		s.index = -1
		return false
	}
	f.plan(s.voice)
	s.index, s.pitch = 0, f.phones[0].pitch[0]
	return true
}

// moveMouth moves the lips, and notes an event if there is one in this frame of dt ms.
func (s *Synthesizer) moveMouth(p *phone, sync Sync, dt float64) {
	mouth := s.mouth
	if s.made >= s.nextLip {
		mouth = mouth.toward(p.mouth)
		s.nextLip += lipStep
	}
	if p.manner == pause && p.duration-s.time <= dt {
		mouth = Mouth{}
	}
	if mouth != s.mouth {
		s.mouth = mouth
		sync |= NewMouth
	}
	if sync != 0 {
		s.events = append(s.events, Event{Sample: s.made, Sync: sync, Mouth: mouth, Pos: p.pos})
	}
}

// render makes the frame that starts t ms into p and lasts dt.
func (s *Synthesizer) render(out []int8, p *phone, t, dt float64) {
	sp := s.phrase.speaker
	scaled := dt / movementTempo(s.voice.tempo()) // pitch and levels change faster in fast speech
	s.pitch = approach(s.pitch, p.pitchAt(t/p.duration), scaled, sp.Tune.Follow, sp.Tune.Follow)
	wobble := mul(s.tremor.next(len(out)), float64(s.voice.Perturbation)*(tremorDepth/255))
	pitch := clamp(s.pitch*(1+wobble)*float64(s.voice.Pitch), 40, 800)

	stage := p.stageAt(t, &sp.Effort)
	s.excitation.follow(&stage, scaled, &sp.Effort)
	shape := p.path.at(t, p.duration)
	for i, freq := range shape.freq {
		shape.freq[i] = clamp(freq*s.scale[i], 100, 8000)
	}
	shape.freq[2] = max(shape.freq[2], shape.freq[1]+150)
	s.renderer.render(out, pitch, shape, &s.excitation)

	// Whatever the voice's settings, a phrase ends in silence and not in a click.
	if left := p.duration - t - dt; p.manner == pause && left < fadeOutTime {
		for i, x := range out {
			out[i] = int8(float64(x) * max(left, 0) / fadeOutTime)
		}
	}
}
