// CLIDice plays the Musical Dice Game in the background until dicecommand tells
// it to quit.
package main

import (
	"github.com/lorraine/lorraine/cmd/internal/clidice"
	"github.com/lorraine/lorraine/cmd/internal/command"
)

func main() { command.Main(clidice.Command()) }
