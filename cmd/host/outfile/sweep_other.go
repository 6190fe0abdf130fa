//go:build !unix

package outfile

import "os"

// hold has nothing to do on Windows, which deletes no file that is open.
func hold(string) (*os.File, bool) { return nil, true }
