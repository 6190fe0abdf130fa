// DiceCommand sends one command to a running clidice.
package main

import (
	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/dicecommand"
)

func main() { command.Main(dicecommand.Command()) }
