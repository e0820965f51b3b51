package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// arcade is a studio's own platform, whose tickets are "ticket-" and a name.
type arcade struct{}

func (arcade) Method() protocol.Method { return protocol.Method{Name: "arcade", Title: "Arcade"} }

func (arcade) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	name, valid := strings.CutPrefix(login.Token, "ticket-")
	if !valid {
		return host.Identity{}, protocol.Error{Code: protocol.ErrorBadLogin, Message: "that is no ticket"}
	}
	return host.Identity{Subject: name, Name: name}, nil
}

func arcadeMain() { host.MainWith(host.Options{Platforms: []host.Platform{arcade{}}}, tanks.Game()) }

// signIn takes a file and perhaps a login as JSON. Without one it uses the
// file's refresh token alone, as after an expiry, or else is a new guest. It
// keeps the welcome in the file, and prints the profile or the refusal.
func signIn(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), testutil.Timeout)
	defer cancel()
	var kept protocol.Tokens
	if text, err := os.ReadFile(ts.MkAbs(args[0])); err == nil {
		ts.Check(json.Unmarshal(text, &kept))
	}
	options := client.Options{RefreshToken: kept.RefreshToken}
	if len(args) > 1 {
		ts.Check(json.Unmarshal([]byte(args[1]), &options.Login))
	}
	c, err := client.Dial(ctx, ts.Getenv("URL"), options)
	if refusal, refused := errors.AsType[protocol.Error](err); refused {
		_, _ = fmt.Fprintf(ts.Stdout(), "%s: %s\n", refusal.Code, refusal.Message)
		return
	}
	ts.Check(err)
	defer c.Close()
	profile, err := client.Await[protocol.Profile](ctx, c)
	ts.Check(err)
	text, err := json.Marshal(c.Welcome())
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[0]), text, 0o600)))
	_, _ = fmt.Fprintln(ts.Stdout(), profile.ID, profile.Balance, profile.Name)
}
