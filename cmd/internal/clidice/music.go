package clidice

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/apps/dice/player"
	"github.com/lorraine/lorraine/apps/dice/waltz"
	"github.com/lorraine/lorraine/cmd/host/outfile"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

// maxInstrumentFile leaves room for four tracks of the longest instrument.
const maxInstrumentFile = 8 << 20

// Music holds the flags of whatever plays waltzes.
type Music struct {
	cmd        *cobra.Command
	tempo      int
	instrument string
}

// AddMusic gives a command --tempo and --instrument.
func AddMusic(cmd *cobra.Command) *Music {
	m := &Music{cmd: cmd, tempo: int(waltz.DefaultTempo)}
	command.Flag(cmd, "tempo", "N", strconv.Itoa(m.tempo), "eighth notes a minute",
		command.Within(&m.tempo, int(waltz.MinTempo), int(waltz.MaxTempo)))
	cmd.Flags().StringVar(&m.instrument, "instrument", "", "play the 8SVX sample in `FILE` instead of the fortepiano")
	cobra.CheckErr(cmd.MarkFlagFilename("instrument", "8svx", "iff", "svx"))
	return m
}

// Load returns the choices, and the bytes of the instrument's file if there is one.
func (m *Music) Load() (options player.Options, file []byte, err error) {
	options.Tempo = waltz.Tempo(m.tempo)
	if m.instrument == "" {
		return options, nil, nil
	}
	if file, err = m.read(); err == nil {
		options.Instrument, err = player.ReadInstrument(bytes.NewReader(file))
	}
	if err != nil {
		return options, nil, fmt.Errorf("cannot use the instrument %s: %w", m.instrument, outfile.Cause(err))
	}
	return options, file, nil
}

func (m *Music) read() ([]byte, error) {
	in := m.cmd.InOrStdin()
	if m.instrument != "-" {
		f, err := os.Open(m.instrument)
		if err != nil {
			return nil, err
		}
		defer func() { _ = f.Close() }() // it is only read
		in = f
	}
	file, err := io.ReadAll(io.LimitReader(in, maxInstrumentFile+1))
	if len(file) > maxInstrumentFile {
		return nil, fmt.Errorf("it is over %d MB: cut it down to one note", maxInstrumentFile>>20)
	}
	return file, err
}
