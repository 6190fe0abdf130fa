package narrator

// A Request is an utterance that has been written to a [Device].
type Request struct {
	// Text is the utterance in plain writing, for subtitles. The caller of Write may set it.
	Text string

	device   *Device
	phonemes string
	voice    Voice
	synth    *Synthesizer // nil once its last samples are made
	started  bool
	done     bool
	err      error
}

// Phonemes returns the string that was written.
func (r *Request) Phonemes() string { return r.phonemes }

// Started reports whether the utterance has begun to be heard.
func (r *Request) Started() bool { return r.started }

// Done reports whether the request has ended, with or without an error.
func (r *Request) Done() bool { return r.done }

// Err returns [ErrAborted] or [ErrNoChannels] if the request was cut short,
// and otherwise nil.
func (r *Request) Err() error { return r.err }

// Abort ends the request with [ErrAborted], unless it has ended already. If it
// is being heard it fades at once, and the next in the queue follows.
func (r *Request) Abort() {
	if !r.done {
		r.device.drop(r, ErrAborted)
		r.device.feed()
	}
}
