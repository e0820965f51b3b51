//go:build long

package main

import (
	"context"
	"os"
	"strings"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// crashingMain is a build of fogline whose game panics in every tick while a file named crash exists.
func crashingMain() {
	type crash struct{}
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[crash, struct{}](sim.Definition{
		Name:    "crash",
		Install: func(w *sim.World) { w.On(sim.PhaseThink, panicIfCrashFileExists) },
	}))
	host.Main(game)
}

func panicIfCrashFileExists() {
	if _, err := os.Stat("crash"); err == nil {
		panic("the \x1b[2Jcrash") // The escape sequence would clear a terminal if it were printed as it is.
	}
}

// arcadeMain is a build of fogline with a sign-in platform of its own.
func arcadeMain() { host.MainWith(host.Options{Platforms: []host.Platform{arcade{}}}, tanks.Game()) }

// arcade is a platform that accepts "ticket-" followed by a name.
type arcade struct{}

func (arcade) Method() protocol.Method { return protocol.Method{Name: "arcade", Title: "Arcade"} }

func (arcade) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	name, valid := strings.CutPrefix(login.Token, "ticket-")
	if !valid {
		return host.Identity{}, protocol.Error{Code: protocol.ErrorBadLogin, Message: "that is no ticket"}
	}
	return host.Identity{Subject: name, Name: name}, nil
}
