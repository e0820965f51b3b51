// Command gendoc writes the command reference, docs/reference/commands.md, from the command line's
// own declarations. Run it with `go generate ./cmd/fogline`.
package main

import (
	"log"
	"os"

	"github.com/fogline/fogline/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gendoc FILE")
	}
	if err := os.WriteFile(os.Args[1], []byte(render(cli.Model())), 0o666); err != nil {
		log.Fatal(err)
	}
}
