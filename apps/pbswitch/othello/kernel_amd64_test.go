//go:build !purego

package othello

import "testing"

func TestWithoutAVX2(t *testing.T) {
	defer func(was bool) { useAVX2 = was }(useAVX2)
	useAVX2 = false
	t.Run("kernels", TestKernelsFollowTheRules)
	t.Run("play", TestPlayIsTheSameEverywhere)
}
