package score

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
)

// ModelFolder is where Debian's pocketsphinx-en-us keeps its model and dictionary.
const ModelFolder = "/usr/share/pocketsphinx/model/en-us"

// The shape of that model. Each phone has one codebook of Gaussians for each
// stream, and each state of a phone in context (a senone) is a mixture of them.
const (
	phoneCount  = 42
	streams     = 3
	gaussians   = 128
	states      = 3
	senoneCount = 5126
)

// A codebook holds its Gaussians side by side, so that many can be tried at once.
type codebook struct {
	peak [gaussians]float32                                     // log density at the mean
	axes [cepCount]struct{ mean, precision [gaussians]float32 } // the precision is halved
}

// A triphone is a phone between two others, at a place in its word.
type triphone struct{ place, base, left, right uint8 }

// The places, as the model numbers them, are made of these bits.
const (
	wordBegin = 1
	wordEnd   = 2
)

// A Listener is pocketsphinx's acoustic model of American English.
type Listener struct {
	names       []string
	senones     map[triphone][states]uint16
	contextFree [phoneCount][states]uint16 // for a context that the model lacks
	codebooks   [phoneCount][streams]codebook
	weights     [senoneCount][streams][gaussians]float32
}

// NewListener reads the model from [ModelFolder].
func NewListener() (*Listener, error) {
	files := map[string][]byte{"mdef": nil, "means": nil, "variances": nil, "sendump": nil}
	for name := range files {
		data, err := os.ReadFile(filepath.Join(ModelFolder, "en-us", name))
		if err != nil {
			return nil, fmt.Errorf("the scorer needs pocketsphinx-en-us: %w", err)
		}
		files[name] = data
	}
	l := &Listener{senones: map[triphone][states]uint16{}}
	err := errors.Join(l.readPhones(files["mdef"]), l.readGaussians(files["means"], files["variances"]), l.readWeights(files["sendump"]))
	if err != nil {
		return nil, fmt.Errorf("the model in %s is not the one that the scorer knows: %w", ModelFolder, err)
	}
	return l, nil
}

// readTail fills values from the end of a file, but for its last skip bytes.
// The model's files end in tables of known size, so their headers are not needed.
func readTail(file []byte, skip int, values ...any) error {
	start := len(file) - skip
	for _, v := range values {
		start -= binary.Size(v)
	}
	if start < 0 {
		return errors.New("a file is too short")
	}
	r := bytes.NewReader(file[start:])
	for _, v := range values {
		if err := binary.Read(r, binary.LittleEndian, v); err != nil {
			return err
		}
	}
	return nil
}

func (l *Listener) readPhones(mdef []byte) error {
	var head struct{ Bases, Phones, States, BaseSenones, Senones, Matrices, Sequences, Context, Nodes, Silence int32 }
	const firstName = "+NSN+\x00"
	before, after, _ := bytes.Cut(mdef, []byte(firstName))
	if err := readTail(before, 0, &head); err != nil {
		return err
	}
	if head.Bases != phoneCount || head.States != states || head.Senones != senoneCount {
		return fmt.Errorf("it has %d phones and %d senones", head.Bases, head.Senones)
	}
	l.names = strings.SplitN(firstName+string(after), "\x00", phoneCount+1)[:phoneCount]
	phones := make([]struct {
		Sequence, Matrix         int32
		Place, Base, Left, Right uint8
	}, head.Phones)
	sequences := make([][states]uint16, head.Sequences)
	if err := readTail(mdef, 0, phones, new(int32), sequences); err != nil {
		return err
	}
	for i, p := range phones {
		if i < phoneCount {
			l.contextFree[i] = sequences[p.Sequence]
		} else {
			l.senones[triphone{p.Place, p.Base, p.Left, p.Right}] = sequences[p.Sequence]
		}
	}
	return nil
}

func (l *Listener) readGaussians(meanFile, varianceFile []byte) error {
	const checksum, count = 4, phoneCount * streams * gaussians
	means, variances := make([]float32, count*cepCount), make([]float32, count*cepCount)
	if err := errors.Join(readTail(meanFile, checksum, means), readTail(varianceFile, checksum, variances)); err != nil {
		return err
	}
	for i := range count {
		book, g := &l.codebooks[i/gaussians/streams][i/gaussians%streams], i%gaussians
		for k := range cepCount {
			variance := max(variances[i*cepCount+k], 1e-4)
			book.axes[k].mean[g], book.axes[k].precision[g] = means[i*cepCount+k], 0.5/variance
			book.peak[g] -= float32(math.Log(2*math.Pi*float64(variance)) / 2)
		}
	}
	return nil
}

func (l *Listener) readWeights(sendump []byte) error {
	table := make([]byte, streams*gaussians*senoneCount)
	err := readTail(sendump, 0, table)
	for i, cost := range table { // in units of 1024 steps of a logarithm to the base 1.0001
		l.weights[i%senoneCount][i/senoneCount/gaussians][i/senoneCount%gaussians] = float32(math.Exp(-float64(cost) * 1024 * math.Log(1.0001)))
	}
	return err
}
