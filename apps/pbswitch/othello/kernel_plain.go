//go:build !amd64 || purego

package othello

func findMoves(own, opp Set) Set               { return plainMoves(own, opp) }
func findFlips(own, opp Set, sq Square) Set    { return plainFlips(own, opp, sq) }
func expand(own, opp, moves Set, list []child) { plainExpand(own, opp, moves, list) }
