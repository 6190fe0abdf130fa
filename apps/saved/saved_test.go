package saved_test

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/saved"
)

type record struct {
	holder string
	score  int
}

var best = saved.File[record]{
	Name: "Best.score", Kind: "Best", Version: 2, Comment: "best SCORE NAME",
	Default: func() record { return record{holder: "nobody"} },
	Parse: func(r *record, e saved.Entry) (err error) {
		if e.Key != "best" {
			return e.Unknown()
		}
		r.score, err = e.Int(0, 0, 999)
		err = cmp.Or(e.Want(2), err)
		if err == nil {
			r.holder = e.Words[1]
		}
		return err
	},
	Print: func(r record) [][]string { return [][]string{{"best", strconv.Itoa(r.score), r.holder}} },
}

func ExampleFile() {
	disk := saved.RAMDisk{}
	err := best.Save(disk, record{"Ann Lee", 42})
	fmt.Print(string(disk["Best.score"]), err)
	// Output:
	// Lorraine Best 2
	// # best SCORE NAME
	// best 42 "Ann Lee"
	// <nil>
}

func TestLoad(t *testing.T) {
	for text, want := range map[string]record{
		"":   {"nobody", 0},
		"\n": {"nobody", 0},
		"\uFEFF\r\n# mine\r\nLORRAINE\tbest 1 \r\n\r\nBest 7 “Zoë”": {"Zoë", 7},
	} {
		got, found, err := best.Load(saved.RAMDisk{"Best.score": []byte(text)})
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.Equal(t, want.score > 0, found)
	}
}

func TestWhatIsNotUnderstoodIsNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		"Lorraine Best 3\nnew things":  "Best.score is from a later version of Lorraine",
		"Lorraine Other 1":             `Best.score is damaged: line 1: it should begin "Lorraine Best 2"`,
		"# only\n":                     "Best.score is damaged: it has nothing but comments",
		"Lorraine Best 2\nbest 1000 A": `Best.score is damaged: line 2: best needs a number from 0 to 999, not "1000"`,
		"Lorraine Best 2\nbest 1":      "Best.score is damaged: line 2: best has 1 words after it, not 2",
		"Lorraine Best 2\nbest 1 \"A":  "Best.score is damaged: line 2: a quote is opened and not closed",
		"Lorraine Best 2\nworst":       `Best.score is damaged: line 2: "worst" is not known here`,
	} {
		disk := saved.RAMDisk{"Best.score": []byte(text)}
		got, _, err := best.Load(disk)
		require.EqualError(t, err, want)
		assert.Equal(t, best.Default(), got)
		require.EqualError(t, best.Save(disk, record{"A", 1}), want)
		assert.Equal(t, text, string(disk["Best.score"]))
	}
}

func FuzzFile(f *testing.F) {
	f.Add([]byte("Lorraine Best 2\nbest 42 \"Ann Lee\"\n"))
	f.Add([]byte("L\x00o\x00r\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		disk := saved.RAMDisk{"Best.score": data}
		stored, err := best.Update(disk, func(r record) record { return r })
		if err != nil {
			require.True(t, errors.Is(err, saved.ErrDamaged) || errors.Is(err, saved.ErrNewer))
			require.Equal(t, data, disk["Best.score"])
			return
		}
		again, found, err := best.Load(disk)
		require.NoError(t, err)
		require.True(t, found)
		require.Equal(t, stored.score, again.score)
	})
}
