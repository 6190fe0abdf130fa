package translator

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/narrator/translator/internal/cmudict"
	"github.com/lorraine/lorraine/narrator/translator/internal/lexicon"
)

func readFile(b *testing.B, path, debianPackage string) []byte {
	b.Helper()
	data, err := os.ReadFile(path)
	require.NoError(b, err, "install %s", debianPackage)
	return data
}

// fortunes returns sayings by many writers, without the lines that name them. No rule or word
// list may be tuned on these files; art, computers, cookie, literature, science and songs-poems serve for that.
func fortunes(b *testing.B) string {
	b.Helper()
	var text []byte
	for _, name := range []string{"education", "people", "politics", "wisdom", "work"} {
		text = append(text, readFile(b, "/usr/share/games/fortunes/"+name, "fortunes")...)
	}
	return regexp.MustCompile(`(?m)^(%|[ \t]+-- .*)$`).ReplaceAllString(string(text), "")
}

// emma returns Jane Austen's novel, which is the first object in the package's R database: after its
// size comes a zlib stream with a header and a row of lines, each after a type and a length.
func emma(b *testing.B) string {
	b.Helper()
	database := readFile(b, "/usr/lib/R/site-library/janeaustenr/data/Rdata.rdb", "r-cran-janeaustenr")
	r, err := zlib.NewReader(bytes.NewReader(database[4:]))
	require.NoError(b, err)
	data, err := io.ReadAll(r)
	require.NoError(b, err)
	var text strings.Builder
	for data = data[bytes.Index(data, []byte("EMMA"))-8:]; len(data) > 0; {
		end := 8 + binary.BigEndian.Uint32(data[4:])
		text.WriteString(string(data[8:end]) + "\n")
		data = data[end:]
	}
	return text.String()
}

// history returns a technical text that is full of names.
func history(b *testing.B) string {
	b.Helper()
	r, err := gzip.NewReader(bytes.NewReader(readFile(b, "/usr/share/doc/debian-history/docs/project-history.en.txt.gz", "debian-history")))
	require.NoError(b, err)
	text, err := io.ReadAll(r)
	require.NoError(b, err)
	return string(text)
}

var (
	anyPhone   = regexp.MustCompile(`([AEIOU].|/H|NX|[TDSZC]H|[A-Z])([1-9]?)`)
	anyWord    = regexp.MustCompile(`\pL+('\pL+)*`)
	fullVowels = strings.NewReplacer("AX", "AH", "IX", "IH", "OH", "AO")
)

// A saying is a word's phones, and a 0 or 1 for the stress of each syllable.
type saying struct{ phones, stress string }

// hear reads a word of the translator's output. The codes that differ from others only by stress,
// or by a following R, are merged with them.
func hear(word string) (s saying) {
	for _, m := range anyPhone.FindAllStringSubmatch(word, -1) {
		s.phones += fullVowels.Replace(m[1]) + " "
		if strings.ContainsAny(m[1][:1], "AEIOU") {
			s.stress += [...]string{"0", "1"}[len(m[2])]
		}
	}
	return s
}

// A reference lists the ways to say each word.
type reference map[string][]saying

func (r reference) add(word string, phones []lexicon.Phone) {
	var spelled strings.Builder
	for _, p := range phones {
		spelled.WriteString(p.Code() + [...]string{"", "1"}[p/lexicon.Primary])
	}
	r[word] = append(r[word], hear(spelled.String()))
}

// references returns the edition of CMUdict that the lexicon learned from, and a later one that it never saw.
func references(b *testing.B) (source, later reference) {
	b.Helper()
	source, later = reference{}, reference{}
	entries, err := cmudict.Read(bytes.NewReader(readFile(b, cmudict.Path, "festlex-cmu")))
	require.NoError(b, err)
	for _, e := range entries {
		source.add(e.Word, e.Phones)
	}
	for row := range rows(string(readFile(b, "/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict", "pocketsphinx-en-us"))) {
		word, _, _ := strings.Cut(row[0], "(")
		phones, err := cmudict.Phones(row[1:])
		require.NoError(b, err)
		later.add(word, phones)
	}
	return source, later
}

// matched returns the most words that can be paired, in order, with a saying that passes.
func matched(words []string, said []saying, passes func(string, saying) bool) int {
	best := make([]int, len(said)+1)
	for _, word := range words {
		diagonal := 0
		for j, s := range said {
			if passes(word, s) {
				diagonal++
			}
			diagonal, best[j+1] = best[j+1], max(diagonal, best[j], best[j+1])
		}
	}
	return best[len(said)]
}

// BenchmarkProse translates whole paragraphs and counts the words that come out as CMUdict has them.
// In %right a word that neither edition lists counts as wrong.
func BenchmarkProse(b *testing.B) {
	source, later := references(b)
	says := func(r reference, word string, s saying) bool {
		return slices.ContainsFunc(r[word], func(t saying) bool { return t.phones == s.phones })
	}
	right := func(word string, s saying) bool { return says(source, word, s) || says(later, word, s) }
	for _, corpus := range []struct {
		name string
		text func(*testing.B) string
	}{{"emma", emma}, {"fortunes", fortunes}, {"history", history}} {
		b.Run(corpus.name, func(b *testing.B) {
			paragraphs := strings.Split(corpus.text(b), "\n\n")
			translated := make([]string, len(paragraphs))
			for b.Loop() {
				for i, p := range paragraphs {
					translated[i] = Translate(p)
				}
			}
			var all, listed, asEither, inLater, asLater, long, stressed float64
			for i, p := range paragraphs {
				words := anyWord.FindAllString(strings.ToLower(strings.ReplaceAll(p, "’", "'")), -1)
				var said []saying
				for w := range strings.FieldsSeq(translated[i]) {
					said = append(said, hear(w))
				}
				those := func(keep func(string) bool) []string {
					return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !keep(w) })
				}
				polysyllables := those(func(w string) bool { return source[w] != nil && len(source[w][0].stress) > 1 })
				all += float64(len(words))
				listed += float64(len(those(func(w string) bool { return source[w] != nil || later[w] != nil })))
				inLater += float64(len(those(func(w string) bool { return later[w] != nil })))
				long += float64(len(polysyllables))
				asEither += float64(matched(words, said, right))
				asLater += float64(matched(words, said, func(w string, s saying) bool { return says(later, w, s) }))
				stressed += float64(matched(polysyllables, said, func(w string, s saying) bool {
					return right(w, s) && slices.ContainsFunc(source[w], func(t saying) bool { return t.stress == s.stress })
				}))
			}
			b.ReportMetric(all, "words")
			b.ReportMetric(100*asEither/all, "%right")
			b.ReportMetric(100*asEither/listed, "%right-of-listed")
			b.ReportMetric(100*asLater/inLater, "%as-later-edition")
			b.ReportMetric(100*stressed/long, "%stress")
		})
	}
}

// BenchmarkSpeed compares the translator with espeak-ng's, which is measured in CPU time.
func BenchmarkSpeed(b *testing.B) {
	text := history(b)
	peer := exec.Command("espeak-ng", "-q", "-x", "-v", "en-us", "--stdin")
	peer.Stdin = strings.NewReader(text)
	require.NoError(b, peer.Run(), "install espeak-ng")
	for b.Loop() {
		Translate(text)
	}
	words := float64(len(anyWord.FindAllString(text, -1)))
	b.ReportMetric(words*float64(b.N)/b.Elapsed().Seconds(), "words/s")
	b.ReportMetric(words/(peer.ProcessState.UserTime()+peer.ProcessState.SystemTime()).Seconds(), "espeak-words/s")
}

// BenchmarkFirstSentence includes the tables that are built on first use.
func BenchmarkFirstSentence(b *testing.B) {
	for b.Loop() {
		readVocabulary()
		readHomographs()
		Translate("Welcome to the Workbench, where the time is 9:05.")
	}
}

// BenchmarkOddText shows that the cost of a byte does not grow with the length of the text.
func BenchmarkOddText(b *testing.B) {
	for _, pattern := range []string{"qzeb", "1,000", "why?", "o'", "](", "*a", "1. a\n"} {
		for _, size := range []struct {
			name  string
			bytes int
		}{{"10KB", 1e4}, {"1MB", 1e6}} {
			b.Run(pattern+"/"+size.name, func(b *testing.B) {
				text := strings.Repeat(pattern, size.bytes/len(pattern))
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Translate(text)
				}
			})
		}
	}
}
