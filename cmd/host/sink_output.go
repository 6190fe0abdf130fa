package host

import "io"

// openOutput passes on what the first program prints, which it may do before the first field.
func (l *loop) openOutput() (sink, error) {
	return sink{add: func(field) (err error) {
		if text := l.machine.Status().Output; text != "" {
			_, err = io.WriteString(l.Output, text)
		}
		return err
	}}, nil
}
