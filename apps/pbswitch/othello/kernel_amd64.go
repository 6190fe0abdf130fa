//go:build !purego

package othello

import "golang.org/x/sys/cpu"

// Without these instructions, each function below jumps to its plain twin.
var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

func findMoves(own, opp Set) Set
func findFlips(own, opp Set, sq Square) Set

//go:noescape
func expand(own, opp, moves Set, list []child)
