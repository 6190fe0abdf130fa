package apps

// The machine is an Amiga with all the memory that its kind could take.
const (
	chipMemory = 2 << 20
	fastMemory = 8 << 20
	stackSize  = 4096 // what AmigaDOS gives a process
)

// Memory is how much of an Amiga's memory the open screens, windows, files and processes would use.
type Memory struct {
	Chip Pool // holds the bitplanes of screens and windows
	Fast Pool // holds RAM: and a stack for each process
}

// A Pool is one kind of memory, in bytes.
type Pool struct{ Size, Used int }

// Free returns the bytes that are not in use.
func (p Pool) Free() int { return max(p.Size-p.Used, 0) }

// Memory returns the current use of memory.
func (p *Process) Memory() Memory {
	m := p.machine
	return Memory{
		Chip: Pool{chipMemory, m.intuition.Memory()},
		Fast: Pool{fastMemory, int(m.dos.RAMUsed()) + m.processMemory()},
	}
}

func (m *Machine) processMemory() int { return m.running() * stackSize }
