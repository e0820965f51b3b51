package main

import (
	"context"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(3)
	testscript.Main(m, map[string]func(){"fogline": main, "cursed": cursedMain, "arcade": arcadeMain})
}

// TestScripts runs each file in testdata against the real program.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("FOGLINE_LISTEN", "127.0.0.1:0")
			env.Setenv("FOGLINE_NATS_LISTEN", "127.0.0.1:0")
			env.Setenv("FOGLINE_MAX_CPU", "0") // A slow machine must not have a script's players turned away.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Values[serverKey{}] = new(server)
			env.Values[castKey{}] = &cast{nodes: map[string]*exec.Cmd{}, heard: map[string]chan string{}}
			env.Setenv("NEW_ID", uuid.Must(uuid.NewV7()).String())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"hang-up": hangUp,
			"serve":   serve, "signin": signIn, "stop-server": stopServer, "logs": logs, "get": get, "play": play, "same-line": sameLine,
			"node": startNode, "kill-node": killNode, "keep": keep, "until": until, "connect": connect, "hears": hears,
		},
	})
}

// get fails unless a URL answers 200.
func get(ts *testscript.TestScript, _ bool, args []string) {
	response, err := http.Get(args[0])
	ts.Check(err)
	ts.Check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		ts.Fatalf("%s: %s", args[0], response.Status)
	}
}

// play puts a guest of the given name in a battle, and sets $PLAYER and $BATTLE.
func play(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), testutil.Timeout)
	defer cancel()
	c, err := client.Dial(ctx, ts.Getenv("URL"), client.Options{Name: strings.ReplaceAll(args[0], `\e`, "\x1b")})
	ts.Check(err)
	ts.Defer(func() { c.Close() })
	ts.Check(c.Play("", ""))
	battle, err := client.Await[protocol.Battle](ctx, c)
	ts.Check(err)
	_, err = client.Await[*client.View](ctx, c)
	ts.Check(err)
	ts.Setenv("PLAYER", c.Welcome().Player.ID)
	ts.Setenv("BATTLE", battle.ID)
}

// sameLine compares the line of two files that starts with a word.
func sameLine(ts *testscript.TestScript, negated bool, args []string) {
	line := regexp.MustCompile("(?m)^" + args[0] + " .*$")
	a := line.FindString(ts.ReadFile(args[1]))
	b := line.FindString(ts.ReadFile(args[2]))
	if a == "" || (a == b) == negated {
		ts.Fatalf("the lines are %q and %q", a, b)
	}
}
