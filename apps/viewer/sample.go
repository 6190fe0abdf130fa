package viewer

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/lorraine/lorraine/apps"
	"github.com/lorraine/lorraine/intuition"
	"github.com/lorraine/lorraine/intuition/gfx"
	"github.com/lorraine/lorraine/paula/audio"
	"github.com/lorraine/lorraine/paula/svx"
)

var (
	sampleSize = image.Pt(536, 133)
	wavePanel  = gfx.Box(10, 14, 516, 68)
	waveBox    = gfx.Inset(wavePanel, 2, 2)
)

// A sample is a window with a waveform, across which a line runs as it plays.
type sample struct {
	p          *apps.Process
	w          *intuition.Window
	play, stop *intuition.Gadget

	sound  svx.Sound
	tracks [][]int8 // of the octave that is played
	wave   *gfx.Bitmap
	player *svx.Player // nil while it is silent
	played int         // fields
	note   string      // why it cannot play
}

func openSample(p *apps.Process, f file) (view, error) {
	voice, err := svx.Read(bytes.NewReader(f.data))
	if err != nil {
		return nil, err
	}
	const buttonWidth, buttonHeight = 72, 14
	top := sampleSize.Y - buttonHeight - 5
	v := &sample{
		p: p, sound: svx.Sound{Voice: voice, Octave: len(voice.Tracks[0]) / 2, Once: true},
		play: &intuition.Gadget{Name: "Play", Label: "_Play", Box: gfx.Box(wavePanel.Min.X, top, buttonWidth, buttonHeight)},
		stop: &intuition.Gadget{Name: "Stop", Label: "_Stop", Box: gfx.Box(wavePanel.Max.X-buttonWidth, top, buttonWidth, buttonHeight)},
	}
	for _, track := range voice.Tracks {
		octave := track[v.sound.Octave]
		v.tracks = append(v.tracks, slices.Concat(octave.OneShot, octave.Repeat, octave.Tail))
	}
	screen := p.Intuition.Workbench()
	screen.ToFront()
	v.w, err = p.OpenWindow(intuition.NewWindow{
		Title: f.name, Box: gfx.Centre(sampleSize, screen.Bounds()), Flags: framed, IDCMP: messages,
		Gadgets: []*intuition.Gadget{v.play, v.stop}, Menus: projectMenu(),
	})
	if err != nil {
		return nil, err
	}
	p.AtExit(v.silence)
	p.BusyWhile(v.animating)
	v.start()
	return v, nil
}

func (v *sample) window() *intuition.Window { return v.w }

func (v *sample) handle(m intuition.Message) bool {
	switch key := m.Shortcut(); {
	case m.Gadget == v.stop || key == 's' || key == ' ' && v.animating():
		v.silence()
		v.draw()
	case m.Gadget == v.play || key == 'p' || key == ' ' || key == '\r':
		v.start()
	case m.Class == intuition.RefreshWindow:
		v.draw()
	}
	return false
}

// start plays the sample from its beginning. A single track sounds on both sides.
func (v *sample) start() {
	v.silence()
	sounds := []svx.Sound{v.sound}
	if len(v.tracks) == 1 {
		sounds = append(sounds, v.sound)
	}
	player, err := svx.Play(v.p.Audio, audio.Music, sounds...)
	v.player, v.played, v.note = player, 0, ""
	if err != nil {
		v.player, v.note = nil, "Can't play: "+err.Error()
	}
	v.draw()
}

func (v *sample) silence() {
	if v.player != nil {
		v.player.Close()
		v.player = nil
	}
}

func (v *sample) animating() bool { return v.player != nil }

func (v *sample) tick() {
	v.played++
	if v.animating() && v.player.Done() {
		v.silence()
	}
	v.drawProgress()
}

func (v *sample) draw() {
	c := v.w.Canvas()
	c.Fill(c.Bounds(), c.Pens.Background)
	v.w.Look().Panel(c, wavePanel, true)
	v.wave = v.w.Screen().NewBitmap(waveBox.Dx(), waveBox.Dy())
	for i, track := range v.tracks {
		height := waveBox.Dy() / len(v.tracks)
		drawWave(v.wave.RastPort(nil), gfx.Box(0, i*height, waveBox.Dx(), height), track, c.Pens.Text)
	}
	for i, line := range v.facts() {
		line = fmt.Sprintf("%.*s", wavePanel.Dx()/gfx.CellSize, strings.Join(strings.Fields(line), " "))
		c.Text(image.Pt(wavePanel.Min.X, wavePanel.Max.Y+3+i*(gfx.CellSize+1)), line, c.Pens.Text)
	}
	v.drawProgress()
}

// drawWave draws each column from the highest of its samples to the lowest. A
// column shares a sample with the next, so that they join.
func drawWave(rp gfx.RastPort, box image.Rectangle, samples []int8, pen gfx.Pen) {
	height := func(s int8) int { return box.Min.Y + (127-int(s))*box.Dy()/256 }
	sampleAt := func(x int) int { return int(int64(x) * int64(len(samples)) / int64(box.Dx())) }
	for x := 0; x < box.Dx() && len(samples) > 0; x++ {
		column := samples[sampleAt(x):min(sampleAt(x+1)+1, len(samples))]
		rp.Fill(image.Rect(box.Min.X+x, height(slices.Max(column)), box.Min.X+x+1, height(slices.Min(column))+1), pen)
	}
}

func (v *sample) drawProgress() {
	c := v.w.Canvas()
	c.Blit(waveBox.Min, v.wave)
	v.stop.Disabled = !v.animating()
	if v.animating() {
		samples := v.p.Timing().Duration(v.played).Milliseconds() * int64(v.sound.Voice.Rate) / 1000
		x := min(samples*int64(waveBox.Dx())/int64(max(len(v.tracks[0]), 1)), int64(waveBox.Dx()))
		c.Clip(waveBox).Fill(gfx.Box(waveBox.Min.X+int(x), waveBox.Min.Y, 2, waveBox.Dy()), c.Pens.Fill)
	}
}

// facts returns three lines at most.
func (v *sample) facts() []string {
	voice, length := v.sound.Voice, len(v.tracks[0])
	hundredths := int64(length) * 100 / int64(max(voice.Rate, 1))
	format := fmt.Sprintf("%d samples at %d Hz, %d.%02d s", length, voice.Rate, hundredths/100, hundredths%100)
	if len(v.tracks) > 1 {
		format += fmt.Sprintf(", %d channels", len(v.tracks))
	}
	if octaves := len(voice.Tracks[0]); octaves > 1 {
		format += fmt.Sprintf(", %d octaves", octaves)
	}
	lines := []string{format, v.note}
	if voice.Missing > 0 {
		lines = append(lines, fmt.Sprintf("The file is cut short by %d bytes", voice.Missing))
	}
	lines = slices.Concat(lines, []string{voice.Name, voice.Author, voice.Copyright}, voice.Annotations)
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	return lines[:min(len(lines), 3)]
}

func (v *sample) describe(s *state) { s.Width, s.Playing = len(v.tracks[0]), v.animating() }
