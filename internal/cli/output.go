package cli

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/cli/display"
)

// An output is where a command prints, and whether --json was given.
type output struct {
	stdout, stderr io.Writer
	json           bool
}

func (e *environment) newOutput(json bool) *output {
	return &output{stdout: e.stdout, stderr: e.stderr, json: json}
}

// printLine prints one escaped line of text.
func (o *output) printLine(format string, args ...any) error {
	_, err := fmt.Fprintln(o.stdout, display.EscapeLine(fmt.Sprintf(format, args...)))
	return err
}

// warn prints a problem that does not fail the command.
func (o *output) warn(message string) {
	_, _ = fmt.Fprintln(o.stderr, "fogline:", display.EscapeLine(message)) // There is nowhere to report a failure.
}

func (o *output) warnf(format string, args ...any) { o.warn(fmt.Sprintf(format, args...)) }

// A command embeds prints[T] to declare that its --json output is a T. The command reference lists
// the keys of T, and printing through these methods keeps that list true.
type prints[T any] struct{}

// JSONType is for the generator of the command reference.
func (prints[T]) JSONType() reflect.Type { return reflect.TypeFor[T]() }

func (prints[T]) printJSON(out *output, result T) error { return display.JSON(out.stdout, result) }

// report prints the result with --json, and otherwise one line of text.
func (p prints[T]) report(out *output, result T, format string, args ...any) error {
	if out.json {
		return p.printJSON(out, result)
	}
	return out.printLine(format, args...)
}

// A command embeds lists[T] to declare that its --json output is an array of T.
type lists[T any] struct{ prints[[]T] }

func (lists[T]) list(out *output, table display.Table[T], rows []T) error {
	return printList(out, table, rows)
}

// printList prints rows as an array with --json, and otherwise as a table.
func printList[T any](out *output, table display.Table[T], rows []T) error {
	if out.json {
		return display.JSON(out.stdout, rows)
	}
	_, err := io.WriteString(out.stdout, strings.Join(table.Format(rows), "\n")+"\n")
	return err
}

// newTextLogger returns a logger for the commands that run part of a server for a short while.
func newTextLogger(stderr io.Writer) zerolog.Logger {
	writer := zerolog.ConsoleWriter{Out: zerolog.SyncWriter(stderr), TimeFormat: time.TimeOnly, NoColor: true}
	return zerolog.New(writer).With().Timestamp().Logger()
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
