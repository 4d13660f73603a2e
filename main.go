// Command sshindig hosts a party game that friends join over SSH.
package main

import (
	"os"

	"sshindig/internal/cli"
)

func main() { os.Exit(cli.Main()) }
