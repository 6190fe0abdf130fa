//go:build !unix

package outfile

import "os"

// tryLock has nothing to do on Windows, which deletes no file that is open.
func tryLock(string) (*os.File, bool) { return nil, true }
