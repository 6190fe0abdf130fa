package facts

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"github.com/lorraine/lorraine/cmd/host/capture"
)

// probe has ffprobe read a film. It gets a regular file by name, since it may have to seek.
func probe(ctx context.Context, in io.Reader, name string, regular bool) (tags, error) {
	source := "pipe:0"
	if regular {
		source, in = "file:"+name, nil
	}
	// Playlists are not allowed, since they could lead ffprobe to other files or to the network.
	ffprobe := exec.CommandContext(ctx, "ffprobe", "-loglevel", "error", "-format_whitelist", "mov,matroska,avi,ogg",
		"-show_entries", "format=duration:format_tags:stream_tags=comment", "-of", "json", source)
	ffprobe.Stdin = in
	out, err := ffprobe.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		_, message, _ := strings.Cut(string(failure.Stderr), source+": ")
		return tags{}, fmt.Errorf("ffprobe cannot read the film: %s", strings.TrimSpace(message))
	} else if err != nil {
		return tags{}, fmt.Errorf("a film's label is read by ffprobe, which comes with ffmpeg: %w", err)
	}
	type texts struct{ Title, Artist, Comment string } // in any letter case
	var report struct {
		Streams []struct{ Tags texts } // Ogg keeps its tags in the stream
		Format  struct {
			Duration string
			Tags     texts
		}
	}
	err = json.Unmarshal(out, &report)
	found := report.Format.Tags
	t := tags{format: "film", Credit: capture.Credit{Title: found.Title, Author: found.Artist}, comments: []string{found.Comment}}
	for _, stream := range report.Streams {
		t.comment(stream.Tags.Comment)
	}
	t.seconds, _ = strconv.ParseFloat(report.Format.Duration, 64) // a streamed film has no duration
	return t, err
}
