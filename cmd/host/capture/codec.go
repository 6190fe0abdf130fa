package capture

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The encoders that keep pixels sharp, each with its settings.
var (
	h264 = []string{"libx264", "-crf", "14", "-tune", "animation"}
	vp9  = []string{"libvpx-vp9", "-crf", "18", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"}
	ffv1 = []string{"ffv1"}
)

// containers gives, by a film's ending, the encoders of picture and sound, the best first.
var containers = map[string][2][][]string{
	".mp4":  {{h264, vp9}, {{"aac", "-b:a", "192k", "-movflags", "+faststart"}}},
	".mkv":  {{h264, vp9, ffv1}, {{"flac"}}},
	".webm": {{vp9}, {{"libopus", "-b:a", "160k"}, {"libvorbis", "-q:a", "6"}}},
}

// multiFileEndings are the endings for which ffmpeg writes a file for each frame or part.
var multiFileEndings = strings.Fields(".m3u8 .mpd .f4m .ism .png .jpg .jpeg .bmp .tif .tiff .tga .ppm .pgm .pam .pcx .jp2 .dpx .exr .qoi")

// codecs returns ffmpeg's options for a film's name. For an ending that is not
// known here it leaves the choice to ffmpeg.
func codecs(ffmpeg, name string) (options []string, err error) {
	ending := strings.ToLower(filepath.Ext(name))
	if slices.Contains(multiFileEndings, ending) {
		return nil, fmt.Errorf("%s would be several files; film to a .mp4, .webm, .mkv or .gif, and have ffmpeg split that", name)
	}
	container, known := containers[ending]
	if !known {
		return nil, nil
	}
	listed, err := exec.Command(ffmpeg, "-hide_banner", "-encoders").Output()
	if err != nil {
		return nil, fmt.Errorf("cannot start ffmpeg: %w", err)
	}
	for i, flag := range []string{"-c:v", "-c:a"} {
		wanted := container[i]
		best := slices.IndexFunc(wanted, func(encoder []string) bool { return strings.Contains(string(listed), " "+encoder[0]+" ") })
		if best < 0 {
			return nil, fmt.Errorf("%s needs an ffmpeg that has %s; film to a .mkv or .gif instead", name, wanted[0][0])
		}
		options = append(append(options, flag), wanted[best]...)
	}
	return options, nil
}
