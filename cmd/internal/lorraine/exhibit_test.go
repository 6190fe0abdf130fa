package lorraine

import (
	"encoding/json"
	"html"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/cmd/internal/command"
)

func withPictures(t *testing.T) {
	inEmptyFolder(t)
	outputOfLine(t, "pbswitch --headless --script - --screenshot game.png --record game.rec", "key h n\nwait idle")
	outputOfLine(t, "poptris --headless --frames 30 --screenshot blocks.png --screenshot-style aspect", "")
}

// contents lists all that is in a folder, with the sums of its files.
func contents(t *testing.T, folder string) string {
	return outputOfShell(t, "cd "+folder+"; find . | sort; find . -type f | sort | xargs cksum")
}

func TestAnExhibitsFolderAccountsForItself(t *testing.T) {
	withPictures(t)
	outputOfLine(t, "exhibit game.png game.rec blocks.png --title Ours --out a/site", "")
	assert.Equal(t, outputOfShell(t, "cd a/site; find * -type f ! -name SHA256SUMS | LC_ALL=C sort | sed 's/$/: OK/'"),
		outputOfShell(t, "cd a/site; LC_ALL=C sha256sum --strict -c SHA256SUMS"))
	assert.NoFileExists(t, "a/site/edition-1.wasm.gz")
	assert.FileExists(t, "a/site/edition-2.wasm.gz")

	var manifest struct {
		Version int
		Title   string
		Items   []struct {
			Name, Original, Picture, Format, Author string
			Text                                    []string
		}
	}
	require.NoError(t, json.Unmarshal([]byte(readFile(t, "a/site/manifest.json")), &manifest))
	assert.Equal(t, 1, manifest.Version)
	assert.Equal(t, "Ours", manifest.Title)
	require.Len(t, manifest.Items, 3)
	page := readFile(t, "a/site/index.html")
	for _, item := range manifest.Items {
		assert.Equal(t, readFile(t, item.Name), readFile(t, "a/site/"+item.Original))
		assert.Contains(t, page, `<img src="`+item.Picture+`" alt="The screen of P`)
		assert.Contains(t, page, item.Author)
	}
	assert.Equal(t, "recording", manifest.Items[1].Format)
	assert.Contains(t, manifest.Items[1].Text, "You 02")
	assert.Contains(t, outputOfShell(t, "pngcheck a/site/"+manifest.Items[1].Picture), "640x512")

	outputOfLine(t, "exhibit ./game.png game.rec blocks.png --title Ours --out again", "")
	assert.Equal(t, contents(t, "a/site"), contents(t, "again"))
}

func TestOneFileIsSmallAndAlwaysTheSame(t *testing.T) {
	withPictures(t)
	outputOfLine(t, "exhibit game.png game.rec blocks.png --out a.HTML", "")
	page := readFile(t, "a.HTML")
	assert.Less(t, len(page), 4_500_000)
	assert.Equal(t, sum(page), sum(outputOfLine(t, "exhibit game.png game.rec blocks.png --out -", "")))
	assert.Positive(t, strings.Count(page, "The Go Authors"), "the notices go with it")
	assert.Zero(t, strings.Count(page, "edition-1"))
}

func TestAnOldScreenshotBringsOnlyItsEdition(t *testing.T) {
	old, err := filepath.Abs("../releases/testdata/1.0.0/corpus/prefs.png")
	require.NoError(t, err)
	inEmptyFolder(t)
	outputOfLine(t, "exhibit - --out site", readFile(t, old))
	assert.Equal(t, "site/edition-1.wasm.gz\n", outputOfShell(t, "ls site/edition-*"))
}

func TestTitlesAndNamesStayText(t *testing.T) {
	withPictures(t)
	const title = "</title><script>alert(1)</script> & می\u200cشود"
	names := []string{`"><img onerror=x>.png`, "a#b?c%20\\\n.png", "page.html", "Page.png", "...", "caf\xE9.png", "雪.png"}
	for _, name := range names {
		writeFile(t, name, readFile(t, "blocks.png"))
	}
	root := Command()
	root.SetArgs(append([]string{"exhibit", "--title", title, "--out", "site"}, names...))
	require.Zero(t, command.Execute(t.Context(), root))
	page := readFile(t, "site/index.html")
	assert.NotContains(t, page, "<script>")
	assert.NotContains(t, page, "<img onerror")
	assert.Contains(t, html.UnescapeString(page), "<h1>"+title+"</h1>")
	assert.Contains(t, html.UnescapeString(page), ">"+names[0]+"</a>")
	assert.Equal(t, "Page-2.png a-b-c-20.png caf.png img-onerror-x.png page.png picture.png 雪.png\n",
		outputOfShell(t, "iconv -f UTF-8 -t UTF-16 site/index.html >/dev/null; cd site; sha256sum --quiet -c SHA256SUMS; LC_ALL=C ls originals | xargs"))
}

func TestEachFileThatFailsIsNamedAndNothingIsWritten(t *testing.T) {
	withPictures(t)
	outputOfLine(t, "--headless --frames 1 --bare --screenshot bare.png", "")
	writeFile(t, "false.rec", strings.Replace(readFile(t, "game.rec"), "program pbswitch", "program poptris", 1))
	writeFile(t, "old.html", "kept")
	before := contents(t, ".")
	for _, out := range []string{"new/site", "old.html"} {
		status, _, stderr := tryLine(t, "exhibit bare.png false.rec none.png game.png --out "+out, "")
		assert.Equal(t, command.Failed, status)
		assert.Regexp(t, `^lorraine: bare.png: .*\nlorraine: false.rec: .*\nlorraine: .*none.png.*\n$`, stderr)
	}
	for _, line := range []string{"exhibit game.png", "exhibit game.png --out=", "exhibit old.html --out ./old.html"} {
		status, _, _ := tryLine(t, line, "")
		assert.Equal(t, command.WrongUsage, status, line)
	}
	assert.Equal(t, before, contents(t, "."))
}

func TestAnExhibitReplacesOnlyWhatAnExhibitLeft(t *testing.T) {
	withPictures(t)
	outputOfLine(t, "exhibit game.png blocks.png --out site", "")
	writeFile(t, "site/originals/notes.txt", "mine")
	writeFile(t, "site/pictures/game.png", "retouched")
	outputOfLine(t, "exhibit site/originals/blocks.png --out site", "")
	assert.Equal(t, "blocks.png notes.txt game.png\n", outputOfShell(t, "(ls site/originals; ls site/pictures) | xargs"))

	outputOfShell(t, `cp -r site edited; echo >>edited/index.html
		cp -r site noted; echo >>noted/manifest.json
		mkdir summed; cd summed; echo mine >index.html; sha256sum index.html >SHA256SUMS; cd ..
		mkdir linked; ln -s ../game.rec linked/index.html
		mkdir blocked; echo mine >blocked/pictures`)
	before := contents(t, ".")
	for _, folder := range []string{"edited", "noted", "summed", "linked", "blocked", "game.rec"} {
		status, _, stderr := tryLine(t, "exhibit game.rec --out "+folder+"/", "")
		assert.NotZero(t, status, folder)
		assert.Contains(t, stderr, folder)
	}
	assert.Equal(t, before, contents(t, "."))
}

func TestAnExhibitGivesNoDiskAway(t *testing.T) {
	withDisk(t)
	outputOfLine(t, "show Work --headless --frames 5 --screenshot away/named.png", "")
	outputOfLine(t, "show Work --headless --frames 5 --embed-disks --screenshot whole.png", "")
	outputOfLine(t, "exhibit away/named.png whole.png --disk Work --out site", "")
	assert.Equal(t, 1, strings.Count(readFile(t, "site/index.html"), "The disk “Work” is not part of this exhibit"))
	_, _, stderr := tryLine(t, "verify site/originals/named.png", "")
	assert.Contains(t, stderr, `its disk "Work" is missing`)
}

func TestTheTourNeedsNothingOfTheHost(t *testing.T) {
	inEmptyFolder(t)
	outputOfShell(t, "mkdir home temporary; printf 'Lorraine Prefs 2\nlook 1.3\n' >home/Lorraine.prefs")
	t.Setenv("LORRAINE_HOME", "home")
	t.Setenv("TMPDIR", "temporary")
	t.Setenv("PATH", "")
	assert.Empty(t, outputOfLine(t, "exhibit --out site", ""))

	page := readFile(t, "site/index.html")
	for _, text := range []string{"Les E. Lamb, 1993", "Marzio De Biasi, 1994", "Gerald F. Garcia", `src="tour/waltz.wav"`, "</time> And the Amiga can talk."} {
		assert.Contains(t, page, text)
	}
	assert.NotContains(t, page, "look 1.3")
	assert.Contains(t, page, "<li>I switched", "the story says that it is your move")
	film := readFile(t, "site/tour/film.gif")
	assert.Less(t, len(film), 750_000, "the README shows it")
	frames, err := gif.DecodeAll(strings.NewReader(film))
	require.NoError(t, err)
	assert.Greater(t, len(frames.Image), 200)
	assert.NoError(t, os.Remove("temporary"), "it is empty")
}
