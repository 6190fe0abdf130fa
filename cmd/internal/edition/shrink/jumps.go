package shrink

import (
	"slices"
)

var setPC = instruction{localSet, 0}

// directJumps makes a function's forward jumps direct. Go lays out a function so that
// a goroutine can be resumed anywhere in it:
//
//	block                  if it calls: leaving this unwinds the stack
//	  loop                 if it jumps
//	    block … block      one for each label
//	      br_table PC
//	    end  label 0 …
//	    end  label 1 …
//
// Each jump sets PC and goes round the loop, though the block that ends at a later label is
// open and could simply be left. That is quicker, and its small numbers pack better. Unwinding
// by a return also packs better, since its bytes are always the same.
func directJumps(code []instruction) []instruction {
	at := slices.IndexFunc(code, func(in instruction) bool { return in.is(brTable) })
	if at < 0 {
		return code
	}
	labelAt := code[at].operands()[1:] // by PC
	labels := labelAt[len(labelAt)-1] + 1
	var open []byte // the opcodes of the blocks that have not ended
	for _, in := range code[:at] {
		if in.is(block) || in.is(loop) {
			open = append(open, in[0])
		}
	}
	outer := len(open) - labels
	unwinds, loopIndex := outer > 0 && open[0] == block, slices.Index(open, loop)

	out, depth := slices.Clone(code[:at+1]), len(open)
	passed := 0 // labels
	for _, in := range code[at+1:] {
		last := len(out) - 1
		switch in[0] {
		case block, loop, ifThen:
			depth++
		case end:
			depth--
			if depth == len(open)-passed-1 {
				passed++
			} else if out[last].is(br) && slices.Equal(out[last-1], instruction{ifThen, noResult}) && out[last].operands()[0] > 0 {
				out, in = out[:last-1], withOperand(brIf, out[last].operands()[0]-1)
			}
		case brIf:
			if unwinds && in.operands()[0] == depth-1 {
				out, in = append(out, instruction{ifThen, noResult}, instruction{i32Const, 1}, instruction{ret}), instruction{end}
			}
		case br:
			if in.operands()[0] != depth-1-loopIndex || !slices.Equal(out[last], setPC) || !out[last-1].is(i32Const) {
				break
			}
			if label := labelAt[min(out[last-1].operands()[0], len(labelAt)-1)]; label >= passed {
				out, in = out[:last-1], withOperand(br, depth-len(open)+label)
			}
		}
		out = append(out, in)
	}
	return out
}
