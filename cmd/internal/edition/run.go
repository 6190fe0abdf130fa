package edition

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/lorraine/lorraine/apps/saved"
	"github.com/lorraine/lorraine/cmd/host/machine"
	"github.com/lorraine/lorraine/cmd/internal/edition/wire"
)

// grace is how long a module may run on, in all, once its context has ended. That
// leaves time to finish a field, so that a last screenshot can be taken.
const grace = 500 * time.Millisecond

// loaded has the editions that this process has compiled, by number.
var loaded = struct {
	sync.Mutex
	modules map[int]*compiled
}{modules: map[int]*compiled{}}

// Boot starts the edition's machine. If it must be compiled first, it calls slow.
func (e Edition) Boot(ctx context.Context, setup machine.Setup, disk saved.Disk, slow func()) (machine.Machine, error) {
	c, err := e.load(ctx, slow)
	if err != nil {
		return nil, fmt.Errorf("edition %d cannot be loaded: %w", e.Number, err)
	}
	i, err := instantiate(ctx, c, e.Number)
	if err != nil {
		return nil, err
	}
	return wire.Boot(i, setup, disk)
}

func (e Edition) load(ctx context.Context, slow func()) (*compiled, error) {
	loaded.Lock()
	defer loaded.Unlock()
	if c := loaded.modules[e.Number]; c != nil {
		return c, nil
	}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // nearly all that is allocated now is kept
	c, err := compileCached(ctx, e.unpack, e.cacheFolder(), slow)
	loaded.modules[e.Number] = c
	return c, err
}

// An instance is a running module. It has no files, no network and a fake clock.
type instance struct {
	ctx           context.Context
	number        int
	module        api.Module
	prepare, call api.Function
	stderr        firstLine
	clock         int64
	overtime      time.Duration // how long it has run since the context ended
	countedTo     time.Time     // when overtime was last updated in this call
}

func instantiate(ctx context.Context, c *compiled, number int) (i *instance, err error) {
	i = &instance{ctx: ctx, number: number}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").
		WithStderr(&i.stderr).WithNanotime(i.nanotime, 1)
	i.module, err = c.runtime.InstantiateModule(ctx, c.module, config)
	if err != nil {
		return nil, i.explain(err)
	}
	i.prepare, i.call = i.module.ExportedFunction("prepare"), i.module.ExportedFunction("call")
	return i, nil
}

// nanotime is where a module is interrupted: its Go runtime reads the clock whenever
// it collects garbage, and often when it switches tasks. wazero's own cancellation
// would make it five times as slow.
func (i *instance) nanotime() int64 {
	if i.overdue() {
		panic(i.ctx.Err()) // wazero makes this the error of the call
	}
	i.clock += int64(time.Microsecond)
	return i.clock
}

// overdue counts the time that has passed, and reports whether the grace is used up.
// One field can be many calls, since each use of a saved file returns to the host.
func (i *instance) overdue() bool {
	if i.ctx.Err() != nil {
		now := time.Now()
		i.overtime, i.countedTo = i.overtime+now.Sub(cmp.Or(i.countedTo, now)), now
	}
	return i.overtime > grace
}

func (i *instance) Call(request []byte) ([]byte, error) {
	i.countedTo = time.Time{}
	if i.overdue() {
		return nil, i.ctx.Err()
	}
	defer i.overdue()
	memory, stack := i.module.Memory(), []uint64{uint64(len(request))}
	if err := i.prepare.CallWithStack(i.ctx, stack); err != nil {
		return nil, i.explain(err)
	}
	written := memory.Write(uint32(stack[0]), request)
	if err := i.call.CallWithStack(i.ctx, stack); err != nil {
		return nil, i.explain(err)
	}
	place, found := memory.ReadUint64Le(uint32(stack[0]))
	reply, read := memory.Read(uint32(place), uint32(place>>32))
	if !written || !found || !read {
		return nil, i.explain(errors.New("it gave an address outside its memory"))
	}
	return reply, nil
}

// explain turns a trap, which comes with a stack, into one line.
func (i *instance) explain(err error) error {
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	cause, _, _ := strings.Cut(cmp.Or(string(i.stderr.text), err.Error()), "\n")
	if strings.Contains(cause, "out of memory") {
		cause = fmt.Sprintf("it may have no more than %d MB of memory", maxMemory>>20)
	}
	return fmt.Errorf("the machine of edition %d has stopped: %s", i.number, cause)
}

func (i *instance) Close() { _ = i.module.Close(i.ctx) } // it holds nothing but memory

// firstLine keeps the start of what a dying module prints.
type firstLine struct{ text []byte }

func (f *firstLine) Write(p []byte) (int, error) {
	if !bytes.Contains(f.text, []byte("\n")) {
		f.text = append(f.text, p[:min(len(p), 200-len(f.text))]...)
	}
	return len(p), nil
}
