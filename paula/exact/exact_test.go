package exact_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/lorraine/lorraine/paula/exact"
)

func TestAgreesWithPackageMath(t *testing.T) {
	for x := -40.0; x < 40; x += 0.0137 {
		e := math.Exp(x)
		assert.InDelta(t, math.Sin(x), exact.Sin(x), 1e-13)
		assert.InDelta(t, math.Cos(x), exact.Cos(x), 1e-13)
		assert.InDelta(t, 1, exact.Exp(x)/e, 1e-13)
		assert.InDelta(t, x, exact.Log(e), 1e-13)
		assert.InEpsilon(t, math.Pow(2, x), exact.Pow(2, x), 1e-13)
	}
}
