// Lorraine is a small Amiga that needs no ROM, with P.B.Switch, the Musical Dice
// Game and PopTris ported onto it. Run "lorraine --help" for its commands.
package main

import (
	"github.com/lorraine/lorraine/cmd/internal/lorraine"
	"github.com/lorraine/lorraine/cmd/launch"
)

func main() { launch.Main(lorraine.Ports()...) }
