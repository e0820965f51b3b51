package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

type curse struct{}

// cursedMain is fogline with a game that panics in every tick while there is a file named curse.
func cursedMain() {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[curse, struct{}](sim.Definition{
		Name: "curse",
		Install: func(w *sim.World) {
			w.On(sim.PhaseThink, func() {
				if _, err := os.Stat("curse"); err == nil {
					panic("the \x1b[2Jcurse")
				}
			})
		},
	}))
	host.Main(game)
}

// A cast is the named nodes and players of one script.
type cast struct {
	nodes map[string]*exec.Cmd
	// heard has a line for each announcement to a player, and for the end of the connection.
	heard map[string]chan string
}

type castKey struct{}

func castOf(ts *testscript.TestScript) *cast { return ts.Value(castKey{}).(*cast) }

// startNode takes a program, a name and flags of serve. It returns once the node
// is ready, and sets $URL. Every node but the first joins the first.
func startNode(ts *testscript.TestScript, _ bool, args []string) {
	nodes := castOf(ts).nodes
	name := args[1]
	flags := append([]string{"serve", "--name", name, "--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", "--max-cpu=0"}, args[2:]...)
	if len(nodes) > 0 {
		flags = append(flags, "--join", strings.TrimSpace(ts.ReadFile("fogline-data/nats-url")))
	}
	var log strings.Builder
	cmd := exec.Command(args[0], flags...)
	cmd.Dir, cmd.Stderr, cmd.Env = ts.MkAbs("."), &log, []string{"GORACE=" + ts.Getenv("GORACE")}
	stdout, err := cmd.StdoutPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	nodes[name] = cmd
	ts.Defer(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // Both fail if it has ended.
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		ts.Fatalf("%s ended with %v: %s", name, cmd.Wait(), &log)
	}
	ts.Setenv("URL", strings.TrimSpace(url))
}

// killNode gives a node no chance to say goodbye.
func killNode(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(castOf(ts).nodes[args[0]].Process.Kill())
}

// keep sets a variable to the first group of a pattern in stdout.
func keep(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if match == nil {
		ts.Fatalf("stdout has no match for %s", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// until runs a command again and again, until its stdout matches the first argument.
func until(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[0])
	for deadline := time.Now().Add(testutil.Timeout); ts.Exec(args[1], args[2:]...) != nil || !pattern.MatchString(ts.ReadFile("stdout")); {
		if time.Now().After(deadline) {
			ts.Fatalf("stdout never matched %s", pattern)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// connect signs a guest in at $URL, outside any battle, and sets the variable of that name to the id.
func connect(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithCancel(context.Background())
	ts.Defer(cancel)
	c, err := client.Dial(ctx, ts.Getenv("URL"), client.Options{Name: args[0]})
	ts.Check(err)
	ts.Defer(func() { c.Close() })
	heard := make(chan string, 16)
	castOf(ts).heard[args[0]] = heard
	ts.Setenv(args[0], c.Welcome().Player.ID)
	go func() {
		for {
			announcement, err := client.Await[protocol.Announcement](ctx, c)
			if closed, ok := errors.AsType[*client.CloseError](err); ok {
				heard <- fmt.Sprint("closed ", closed.Code, " ", closed.Reason)
			} else if err == nil {
				heard <- announcement.Message
				continue
			}
			return
		}
	}()
}

// hears takes a player's name, and the next line that the player must have heard.
func hears(ts *testscript.TestScript, _ bool, args []string) {
	select {
	case line := <-castOf(ts).heard[args[0]]:
		if line != args[1] {
			ts.Fatalf("%s heard %q", args[0], line)
		}
	case <-time.After(testutil.Timeout):
		ts.Fatalf("%s heard nothing", args[0])
	}
}
