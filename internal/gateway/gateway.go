// Package gateway is a node's HTTP face: the websocket that players use, health
// checks, and the browser client.
package gateway

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// Config is what a gateway needs.
type Config struct {
	Engine      *actors.Engine
	Outbox      *player.Outbox
	Directory   *player.Directory
	Store       *persistence.Store
	Router      *router.Router
	Limits      ratelimit.PlayerLimits
	ActiveRules func() *rulestore.Active
	SignIn      *auth.Service
	Admission   *admission.Controller
	// Routes are more paths to serve, by pattern.
	Routes map[string]http.Handler
	// Ready reports whether players can play.
	Ready func() bool
	// LastResort, if set, reports whether no gateway is ready. This one then takes back players who were in a battle.
	LastResort func() bool
	// UntilCutOff, if set, returns a context that also ends when the node is cut off from storage.
	UntilCutOff func(context.Context) (context.Context, context.CancelFunc)
	// Overloaded reports whether the node must take no more players.
	Overloaded func() bool
	// Seated reports whether a player holds a seat.
	Seated   func(ctx context.Context, player string) (bool, error)
	Gateways func() *player.Gateways
	// PublicURL is this gateway's, and Elsewhere returns those of the others that have room.
	PublicURL        string
	GatewaysWithRoom func() []string
	// Origins says whose pages may sign in.
	Origins *origin.Policy
	// Page identifies the browser client in Site.
	Page    string
	Site    http.Handler // serves every other path
	Version string
	Log     zerolog.Logger

	// Poller, if set, takes the sockets that it can.
	Poller     *socket.Poller
	MaxPlayers int
}

type gateway struct {
	Config
	scenes player.SceneCache
	// players counts the sessions that are signed in, or signing in.
	players atomic.Int64
}

// Health returns the health checks, which every node serves.
func Health(ready func() bool) *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	mux.HandleFunc("/readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !ready() {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
	return mux
}

// New returns a gateway's paths. Its websockets close with its door.
func New(config Config) http.Handler {
	g := &gateway{Config: config}
	if g.UntilCutOff == nil {
		g.UntilCutOff = context.WithCancel
	}
	if g.LastResort == nil {
		g.LastResort = func() bool { return false }
	}
	mux := Health(g.takesConnections)
	mux.Handle("/", config.Site)
	signIn := config.SignIn.Routes(config.Origins.Trusts, config.Log)
	mux.Handle(protocol.SignInPath, signIn)
	mux.Handle(protocol.SignInPath+"/", signIn)
	for pattern, handler := range config.Routes {
		mux.Handle(pattern, handler)
	}
	mux.Handle(protocol.Path, g.sockets())
	// The stock client names these relative to its page, so that a proxy may put it under any path.
	for _, path := range []string{protocol.Path, protocol.WatchPath, protocol.SignInPath, protocol.SignInPath + "/"} {
		mux.Handle(site.StockPath+path, http.StripPrefix(site.StockPath, mux))
	}
	return mux
}
