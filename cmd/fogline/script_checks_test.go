//go:build long

package main

import (
	"net/http"
	"regexp"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/internal/testutil"
)

// expectHTTPOK implements `get URL`, which fails unless the URL answers 200.
func expectHTTPOK(ts *testscript.TestScript, _ bool, args []string) {
	response, err := http.Get(args[0])
	ts.Check(err)
	ts.Check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		ts.Fatalf("%s: %s", args[0], response.Status)
	}
}

// keepMatch implements `keep VARIABLE PATTERN`, which sets the variable to the pattern's first group in stdout.
func keepMatch(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if match == nil {
		ts.Fatalf("stdout has no match for %s", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// retryUntilMatch implements `until PATTERN PROGRAM ARG...`, which runs the program again and again
// until it succeeds and its stdout matches.
func retryUntilMatch(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[0])
	matches := func() bool {
		err := ts.Exec(args[1], args[2:]...)
		return err == nil && pattern.MatchString(ts.ReadFile("stdout"))
	}
	if !eventually(matches) {
		ts.Fatalf("stdout never matched %s", pattern)
	}
}

// eventually polls a condition, and reports whether it held in time. Scripts have no testing.TB,
// which testutil.Until needs.
func eventually(holds func() bool) bool {
	deadline := time.Now().Add(testutil.Timeout)
	for !holds() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(100 * time.Millisecond)
	}
	return true
}

// expectSameLine implements `[!] same-line WORD FILE1 FILE2`, which compares the two files' lines
// that start with the word.
func expectSameLine(ts *testscript.TestScript, negated bool, args []string) {
	line := regexp.MustCompile("(?m)^" + args[0] + " .*$")
	a := line.FindString(ts.ReadFile(args[1]))
	b := line.FindString(ts.ReadFile(args[2]))
	if a == "" || (a == b) == negated {
		ts.Fatalf("the lines are %q and %q", a, b)
	}
}
