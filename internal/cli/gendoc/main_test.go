package main

import (
	"os"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/cli"
)

func TestTheCommandReferenceIsUpToDate(t *testing.T) {
	committed, err := os.ReadFile("../../../docs/reference/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(committed), "\r\n", "\n") != render(cli.Model()) {
		t.Error("docs/reference/commands.md is out of date; run go generate ./cmd/fogline")
	}
}
