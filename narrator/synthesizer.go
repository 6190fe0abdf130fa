package narrator

const (
	pitchTime   = 18.0 // ms in which the larynx follows the tune
	hushTime    = 20.0 // ms at the end of a pause over which any ringing is faded
	tremorDepth = 0.2  // of the pitch, at the greatest perturbation
)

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
	glottis    glottis
	tract      tract

	frames  int64 // made so far
	samples [frameLength]int8
	unread  int // at the end of samples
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
	return &Synthesizer{voice: v, parser: p, tract: newTract(v), index: -1}, nil
}

// Read fills buf with the next samples, at [SampleRate], and returns how many
// there were. That is less than len(buf) only at the end of the utterance,
// which closes with the pause that its last mark asks for.
func (s *Synthesizer) Read(buf []int8) int {
	s.events = s.events[:0]
	n := 0
	for n < len(buf) && (s.unread > 0 || s.nextFrame()) {
		copied := copy(buf[n:], s.samples[frameLength-s.unread:])
		s.unread -= copied
		n += copied
	}
	return n
}

// Events returns, in order, the events among the samples of the last Read. The
// next Read reuses the slice.
func (s *Synthesizer) Events() []Event { return s.events }

// position returns how many samples have been read.
func (s *Synthesizer) position() int64 { return s.frames*frameLength - int64(s.unread) }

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
	s.moveMouth(p, sync)
	s.render(p, min(s.time, p.duration))
	s.time += frameTime
	s.frames++
	s.unread = frameLength
	return true
}

func (s *Synthesizer) nextPhone() bool {
	if s.index >= 0 {
		s.time -= s.phrase.phones[s.index].duration
	}
	if s.index++; s.index < len(s.phrase.phones) {
		return true
	}
	f := &s.phrase
	if !s.parser.read(f) {
		s.index = -1
		return false
	}
	f.syllabify()
	f.chooseAllophones()
	f.time(s.voice.tempo())
	f.intone(s.voice)
	f.articulate(s.voice)
	f.excite(s.voice)
	s.index, s.pitch = 0, f.phones[0].pitch[0]
	return true
}

// moveMouth moves the lips, and notes an event if there is one in this frame.
func (s *Synthesizer) moveMouth(p *phone, sync Sync) {
	mouth := s.mouth
	switch {
	case p.manner == pause && p.duration-s.time <= frameTime:
		mouth = Mouth{}
	case s.frames%lipFrames == 0:
		mouth = mouth.toward(p.mouth)
	}
	if mouth != s.mouth {
		s.mouth = mouth
		sync |= NewMouth
	}
	if sync != 0 {
		s.events = append(s.events, Event{Sample: s.frames * frameLength, Sync: sync, Mouth: mouth, Pos: p.pos})
	}
}

// render makes the frame that starts t ms into p.
func (s *Synthesizer) render(p *phone, t float64) {
	dt := frameTime / briskness(s.voice.tempo()) // the larynx hurries in fast speech
	s.pitch = approach(s.pitch, mix(p.pitch[0], p.pitch[1], t/p.duration), dt, pitchTime, pitchTime)
	wobble := mul(s.tremor.next(), float64(s.voice.Perturbation)*(tremorDepth/255))
	pitch := clamp(s.pitch*(1+wobble)*float64(s.voice.Pitch), 40, 800)

	stage := p.stageAt(t)
	s.excitation.follow(&stage, dt)
	shape := p.path.at(t, p.duration)

	var source, turbulence frame
	s.glottis.render(&source, &turbulence, pitch, &s.excitation)
	s.tract.render(&s.samples, &source, &turbulence, &shape, &s.excitation)

	// However wild the voice, a phrase ends in silence and not in a click.
	if left := p.duration - t - frameTime; p.manner == pause && left < hushTime {
		for i, x := range s.samples {
			s.samples[i] = int8(float64(x) * max(left, 0) / hushTime)
		}
	}
}
