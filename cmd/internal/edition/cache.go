package edition

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/lorraine/lorraine/cmd/host/outfile"
)

// maxMemory is a module's memory limit. A module settles at about 20 MB, and the rest
// is for large disks.
const maxMemory = 768 << 20

// compiled is a module in the host's own instructions.
type compiled struct {
	runtime wazero.Runtime
	module  wazero.CompiledModule
}

// compile compiles a module, with a cache in a folder unless that is empty.
func compile(ctx context.Context, wasm []byte, folder string) (*compiled, error) {
	const pageSize = 64 << 10
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(maxMemory / pageSize).WithDebugInfoEnabled(false)
	if folder != "" {
		cache, err := wazero.NewCompilationCacheWithDir(folder)
		if err != nil {
			return nil, err
		}
		config = config.WithCompilationCache(cache)
	}
	r := wazero.NewRuntimeWithConfig(ctx, config)
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, r); err != nil {
		return nil, err
	}
	// At least two workers, since wazero's single-threaded compiler does not stop when the context ends.
	module, err := r.CompileModule(experimental.WithCompilationWorkers(ctx, max(2, runtime.GOMAXPROCS(0))), wasm)
	if err != nil {
		return nil, errors.Join(err, r.Close(ctx))
	}
	return &compiled{r, module}, nil
}

// compileCached is compile with a cache that may be missing, read-only or
// damaged. It calls slow if the wait will be long.
func compileCached(ctx context.Context, unpack func() ([]byte, error), folder string, slow func()) (*compiled, error) {
	// wazero runs whatever is in its cache, so we keep a checksum beside it.
	stored, _ := os.ReadFile(folder + ".sum")
	unpacked := filepath.Join(folder, "module.wasm")
	wasm, err := os.ReadFile(unpacked)
	sum, errSum := checksum(folder)
	if folder != "" && errSum == nil && err == nil && bytes.Equal(sum, stored) {
		defer time.AfterFunc(2*time.Second, slow).Stop() // the cache may be for another wazero or processor
	} else {
		slow()
		wasm, err = unpack()
		if err != nil {
			return nil, err
		}
		if folder == "" || errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o700), outfile.WriteFile(unpacked, nil, wasm)) != nil {
			return compile(ctx, wasm, "")
		}
	}
	c, err := compile(ctx, wasm, folder)
	if err != nil && ctx.Err() == nil {
		return compile(ctx, wasm, "")
	}
	if sum, errSum := checksum(folder); err == nil && errSum == nil && !bytes.Equal(sum, stored) {
		_ = os.WriteFile(folder+".sum", sum, 0o644) // without it the next run compiles again
	}
	return c, err
}

// checksum sums the files under a folder.
func checksum(folder string) ([]byte, error) {
	sum := crc32.NewIEEE()
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		_, err = io.Copy(sum, file)
		return errors.Join(err, file.Close())
	})
	return fmt.Appendf(nil, "%x\n", sum.Sum32()), err
}

// cacheFolder is empty if the user has no place for caches.
func (e Edition) cacheFolder() string {
	root, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(root, "lorraine", fmt.Sprintf("edition-%d-%.12s", e.Number, e.SHA256))
}
