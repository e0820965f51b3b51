// Package gateway serves a node's HTTP paths for players: their websocket, sign-in, the health
// checks and the browser client.
//
// Start at New, which lays out the paths. A websocket passes package admission, is read and written
// by package socket, and gets a session here. The session signs the player in (capacity.go decides
// whether there is room), starts their player actor, and passes it every later message.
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
	// These are passed on to each player actor. See player.Config.
	Engine      *actors.Engine
	Outbox      *player.Outbox
	Directory   *player.Directory
	Store       *persistence.Store
	Router      *router.Router
	ActiveRules func() *rulestore.Active
	Gateways    func() *player.Gateways

	SignIn    *auth.Service
	Admission *admission.Controller
	Limits    ratelimit.PlayerLimits
	// Origins says whose pages may sign in.
	Origins *origin.Policy
	// Poller, if set, reads the sockets that it can take over.
	Poller     *socket.Poller
	MaxPlayers int

	// Ready reports whether players can play through this gateway.
	Ready func() bool
	// LastResort, if set, reports whether no gateway is ready. This one then takes back the players
	// who were in a battle.
	LastResort func() bool
	// Overloaded reports whether the node must take no more players.
	Overloaded func() bool
	// UntilCutOff, if set, returns a context that also ends when the node is cut off from storage.
	UntilCutOff func(context.Context) (context.Context, context.CancelFunc)
	// Seated reports whether a player holds a seat.
	Seated func(ctx context.Context, player string) (bool, error)
	// PublicURL is this gateway's URL. Gateways behind one proxy share theirs.
	PublicURL string
	// GatewaysWithRoom returns the URLs of the other gateways that have room.
	GatewaysWithRoom func() []string

	// Routes are more paths to serve, by pattern, and Site serves every other path.
	Routes map[string]http.Handler
	Site   http.Handler
	// Page identifies the build of the browser client in Site, and Version that of the server.
	Page    string
	Version string
	Log     zerolog.Logger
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
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintln(w, "ok")
	})
	mux.HandleFunc("/readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !ready() {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
	return mux
}

// New returns the handler of a gateway's paths. Its websockets close when Config.Admission does.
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
	mux.Handle(protocol.Path, g.webSocketHandler())
	// The stock client asks for these relative to its page, so that a proxy may serve it under any path.
	for _, path := range []string{protocol.Path, protocol.WatchPath, protocol.SignInPath, protocol.SignInPath + "/"} {
		mux.Handle(site.StockPath+path, http.StripPrefix(site.StockPath, mux))
	}
	return mux
}
