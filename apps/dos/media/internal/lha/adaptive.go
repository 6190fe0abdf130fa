package lha

import "slices"

const (
	leaves   = 314 // the bytes, and copies of 3 to 60
	nodes    = 2*leaves - 1
	root     = nodes - 1
	maxCount = 1 << 15
)

// adaptive decodes lh1, whose one Huffman tree follows the symbols' counts.
type adaptive struct {
	bits

	nodes     []node // in the order of their counts
	parents   [nodes]int
	distances code // of a distance's upper six bits
}

type node struct {
	count  int
	symbol int // of a leaf
	child  int // the first of two adjacent children, or -1 in a leaf
}

func newAdaptive(data []byte) *adaptive {
	a := &adaptive{bits: bits{data: data}}
	var lengths []int
	for i, count := range []int{1, 3, 8, 12, 24, 16} {
		lengths = append(lengths, slices.Repeat([]int{3 + i}, count)...)
	}
	a.distances = newCode(lengths)
	for symbol := range leaves {
		a.nodes = append(a.nodes, node{1, symbol, -1})
	}
	a.buildTree()
	return a
}

// buildTree adds the inner nodes above the leaves.
func (a *adaptive) buildTree() {
	for child := 0; len(a.nodes) < nodes; child += 2 {
		count, at := a.nodes[child].count+a.nodes[child+1].count, len(a.nodes)
		for a.nodes[at-1].count > count {
			at--
		}
		a.nodes = slices.Insert(a.nodes, at, node{count: count, child: child})
	}
	for n := range a.nodes {
		a.linkChildren(n)
	}
}

func (a *adaptive) linkChildren(n int) {
	if child := a.nodes[n].child; child >= 0 {
		a.parents[child], a.parents[child+1] = n, n
	}
}

func (a *adaptive) next() (symbol, distance int, err error) {
	n := root
	for a.nodes[n].child >= 0 {
		n = a.nodes[n].child + a.read(1)
	}
	symbol = a.nodes[n].symbol
	if a.nodes[root].count == maxCount {
		a.halve()
		n = slices.IndexFunc(a.nodes, func(leaf node) bool { return leaf.child < 0 && leaf.symbol == symbol })
	}
	a.count(n)
	if symbol >= firstCopy {
		distance = a.symbol(&a.distances) << 6
		distance |= a.read(6)
	}
	return symbol, distance, a.err
}

// count adds one to the count of a leaf and of each ancestor, first moving each past
// the nodes with an equal count, to keep the order.
func (a *adaptive) count(n int) {
	for ; n != root; n = a.parents[n] {
		last := n
		for a.nodes[last+1].count == a.nodes[n].count {
			last++
		}
		a.nodes[n], a.nodes[last] = a.nodes[last], a.nodes[n]
		a.linkChildren(n)
		a.linkChildren(last)
		n = last
		a.nodes[n].count++
	}
	a.nodes[root].count++
}

func (a *adaptive) halve() {
	a.nodes = slices.DeleteFunc(a.nodes, func(n node) bool { return n.child >= 0 })
	for i := range a.nodes {
		a.nodes[i].count = (a.nodes[i].count + 1) / 2
	}
	a.buildTree()
}
