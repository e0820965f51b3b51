//go:build long

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// signIn implements `signin FILE [LOGIN]`, where LOGIN is JSON. Without a login it uses only the
// refresh token in FILE, as a client does once its token has expired, or else signs in as a new
// guest. It saves the welcome to FILE, and prints the profile or the server's error.
func signIn(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), testutil.Timeout)
	defer cancel()
	path := ts.MkAbs(args[0])
	var saved protocol.Tokens
	if text, err := os.ReadFile(path); err == nil {
		ts.Check(json.Unmarshal(text, &saved))
	}
	options := client.Options{RefreshToken: saved.RefreshToken}
	if len(args) > 1 {
		ts.Check(json.Unmarshal([]byte(args[1]), &options.Login))
	}

	c, err := client.Dial(ctx, ts.Getenv("URL"), options)
	if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
		_, _ = fmt.Fprintf(ts.Stdout(), "%s: %s\n", rejection.Code, rejection.Message)
		return
	}
	ts.Check(err)
	defer c.Close()
	profile, err := client.Await[protocol.Profile](ctx, c)
	ts.Check(err)
	welcome, err := json.Marshal(c.Welcome())
	ts.Check(err)
	ts.Check(os.WriteFile(path, welcome, 0o600))
	_, _ = fmt.Fprintln(ts.Stdout(), profile.ID, profile.Balance, profile.Name)
}

// A rawRequest is any request, whose arguments and result are JSON.
type rawRequest struct {
	json.RawMessage
	op string
}

func (r rawRequest) Op() (string, json.RawMessage) { return r.op, nil }

// makeRequest implements `request FILE OP ARGS`, for the player whom signin saved to FILE. It prints the result.
func makeRequest(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), testutil.Timeout)
	defer cancel()
	var saved protocol.Tokens
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &saved))
	c, err := client.Dial(ctx, ts.Getenv("URL"), client.Options{RefreshToken: saved.RefreshToken})
	ts.Check(err)
	defer c.Close()
	result, err := client.Do(ctx, c, rawRequest{RawMessage: json.RawMessage(args[2]), op: args[1]})
	ts.Check(err)
	_, _ = fmt.Fprintln(ts.Stdout(), string(result))
}

// dialGuest signs a guest in at $URL. The connection stays open until the script ends.
func dialGuest(ctx context.Context, ts *testscript.TestScript, name string) *client.Client {
	c, err := client.Dial(ctx, ts.Getenv("URL"), client.Options{Name: name})
	ts.Check(err)
	ts.Defer(func() { c.Close() })
	return c
}

// playBattle implements `play NAME`, which puts a guest in a battle and sets $PLAYER and $BATTLE.
// In the name, \e stands for the escape character.
func playBattle(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), testutil.Timeout)
	defer cancel()
	c := dialGuest(ctx, ts, strings.ReplaceAll(args[0], `\e`, "\x1b"))
	ts.Check(c.Play("", ""))
	battle, err := client.Await[protocol.Battle](ctx, c)
	ts.Check(err)
	_, err = client.Await[*client.View](ctx, c)
	ts.Check(err)
	ts.Setenv("PLAYER", c.Welcome().Player.ID)
	ts.Setenv("BATTLE", battle.ID)
}

// connectPlayer implements `connect NAME`, which signs a guest in without joining a battle, and
// sets $NAME to the player's id.
func connectPlayer(ts *testscript.TestScript, _ bool, args []string) {
	name := args[0]
	ctx, cancel := context.WithCancel(context.Background())
	ts.Defer(cancel)
	c := dialGuest(ctx, ts, name)
	ts.Setenv(name, c.Welcome().Player.ID)
	messages := make(chan string, 16)
	stateOf(ts).messages[name] = messages
	go forwardMessages(ctx, c, messages)
}

func forwardMessages(ctx context.Context, c *client.Client, messages chan<- string) {
	for {
		announcement, err := client.Await[protocol.Announcement](ctx, c)
		if closed, ok := errors.AsType[*client.CloseError](err); ok {
			messages <- fmt.Sprint("closed ", closed.Code, " ", closed.Reason)
		}
		if err != nil {
			return
		}
		messages <- announcement.Message
	}
}

// expectMessage implements `hears NAME LINE`, which checks the next message that a connected player got.
func expectMessage(ts *testscript.TestScript, _ bool, args []string) {
	name, want := args[0], args[1]
	select {
	case got := <-stateOf(ts).messages[name]:
		if got != want {
			ts.Fatalf("%s heard %q", name, got)
		}
	case <-time.After(testutil.Timeout):
		ts.Fatalf("%s heard nothing", name)
	}
}
