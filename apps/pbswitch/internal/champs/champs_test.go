package champs_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/lorraine/lorraine/apps/pbswitch/internal/champs"
	"github.com/lorraine/lorraine/apps/pbswitch/othello"
	"github.com/lorraine/lorraine/apps/saved"
)

const header = "Lorraine PBSwitchChamp 1\n"

func TestPlaceForetellsWith(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	var table champs.Table
	for i := range 500 {
		c := champs.Champion{Level: othello.Level(1 + chance.IntN(3)), Score: 1 + chance.IntN(40), Games: 1, Name: strconv.Itoa(i)}
		place := table.Place(c.Level, c.Score)
		table = table.With(c)
		require.Equal(t, place, table.Find(c))
		require.True(t, slices.IsSortedFunc(table.Level(c.Level), func(a, b champs.Champion) int { return b.Score - a.Score }))
	}
	for level := othello.Frivolous; level <= othello.Strong; level++ {
		assert.Len(t, table.Level(level), champs.Places)
	}
}

func TestNoPlaceWithoutALead(t *testing.T) {
	assert.Equal(t, []int{0, 0, 1}, []int{champs.Table{}.Place(1, -5), champs.Table{}.Place(1, 0), champs.Table{}.Place(1, 1)})
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{`"`, `'`, `# 1`, `a "b" \`, `«Zoë»`, `O'Neil`, `\"`, "1 2 3", "a\nchampion", ""} {
		disk, c := saved.RAMDisk{}, champs.Champion{Level: 2, Score: 9, Games: 1, Name: champs.Name(name)}
		require.NoError(t, champs.NewBook(disk).Enter(c))
		again := champs.NewBook(disk)
		require.NoError(t, again.Read())
		assert.Equal(t, champs.Table{c}, again.Table())
	}
}

func TestDamage(t *testing.T) {
	for line, why := range map[string]string{
		"champion 4 1 1 A": "from 1 to 3", "champion 1 0 1 A": "from 1 to 2560", "champion 1 1": "from 1 to 40",
		"champion 1 1 1 abcdefghijklmnopq": "more than 16", "loser 1 1 1 A": "not known",
	} {
		disk, c := saved.RAMDisk{champs.FileName: []byte(header + line)}, champs.Champion{Level: 1, Score: 1, Games: 1, Name: "Ann"}
		book := champs.NewBook(disk)
		require.ErrorContains(t, book.Read(), why)
		require.ErrorIs(t, book.Enter(c), saved.ErrDamaged)
		assert.Equal(t, header+line, string(disk[champs.FileName]))

		delete(disk, champs.FileName)
		require.NoError(t, book.Save())
		require.NoError(t, book.Save())
		assert.Equal(t, champs.Table{c}, book.Table(), "the champion was kept, and is saved once")
		assert.Contains(t, string(disk[champs.FileName]), "Ann")
	}
}

// FuzzBook holds that a table which can be read is written back with nothing lost.
func FuzzBook(f *testing.F) {
	f.Add("champion 1 312 10 \"Ann Lee\"\r\nCHAMPION 3 2560 40 Zo\xEB # best\nchampion 1 1 1")
	f.Add("champion 1 1 1 e\u0301 “a b”")
	f.Fuzz(func(t *testing.T, text string) {
		disk := saved.RAMDisk{champs.FileName: []byte(header + text)}
		book, c := champs.NewBook(disk), champs.Champion{Level: 2, Score: 7, Games: 1, Name: "Bo"}
		if book.Read() != nil {
			require.Error(t, book.Enter(c))
			require.Equal(t, header+text, string(disk[champs.FileName]))
			return
		}
		want := book.Table().With(c)
		require.NoError(t, book.Enter(c))
		require.NoError(t, book.Read())
		require.Equal(t, want, book.Table())
	})
}
