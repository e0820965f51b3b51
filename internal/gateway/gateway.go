// Package gateway is a node's HTTP face: the websocket that players use, health
// checks, and the browser client.
package gateway

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gobwas/ws"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/signin"
	"github.com/fogline/fogline/internal/site"
	"github.com/fogline/fogline/internal/socket"
	"github.com/fogline/fogline/internal/throttle"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// Config is what a gateway needs.
type Config struct {
	Engine   *actors.Engine
	Outbox   *player.Outbox
	Register *player.Register
	Store    *persistence.Store
	Desk     player.Desk
	Shelf    func() *persistence.Shelf
	SignIn   *signin.Service
	Proxies  throttle.Proxies
	// Routes are more paths to serve, by pattern.
	Routes map[string]http.Handler
	// Ready reports whether players can play.
	Ready    func() bool
	Gateways func() *player.Gateways
	// Origins returns URLs whose pages may connect, beside the gateway's own, or * for any.
	Origins func() []string
	// Page identifies the browser client in Site.
	Page    string
	Site    http.Handler // serves every other path
	Version string
	Log     zerolog.Logger

	// Poller, if set, takes the sockets that it can.
	Poller       *socket.Poller
	MaxSockets   int
	HelloTimeout time.Duration
	PingEvery    time.Duration

	lines  *throttle.Throttle
	scenes *player.Scenes
}

// A Gateway is an http.Handler.
type Gateway struct {
	http.Handler
	config Config
	// life ends with Close, and so do the sign-ins under way.
	life context.Context
	end  context.CancelFunc

	mu       sync.Mutex
	sessions map[*session]struct{}
	admitted int // sessions, and upgrades under way
	closed   bool
	running  sync.WaitGroup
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

// New returns a gateway.
func New(config Config) *Gateway {
	config.lines, config.scenes = throttle.New("lines", lineBurst, lineEvery), new(player.Scenes)
	mux := Health(config.Ready)
	g := &Gateway{Handler: mux, config: config, sessions: map[*session]struct{}{}}
	g.life, g.end = context.WithCancel(context.Background())
	mux.Handle("/", config.Site)
	signIn := config.SignIn.Routes(config.Origins, config.Log)
	mux.Handle(protocol.SignInPath, signIn)
	mux.Handle(protocol.SignInPath+"/", signIn)
	for pattern, handler := range config.Routes {
		mux.Handle(pattern, handler)
	}
	mux.HandleFunc(protocol.Path, g.upgrade)
	// The stock client names these relative to its page, so that a proxy may put it under any path.
	for _, path := range []string{protocol.Path, protocol.WatchPath, protocol.SignInPath, protocol.SignInPath + "/"} {
		mux.Handle(site.StockPath+path, http.StripPrefix(site.StockPath, mux))
	}
	return g
}

func (g *Gateway) upgrade(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.Method != http.MethodGet:
		w.Header().Set("Allow", http.MethodGet)
		http.Error(w, "this path takes a websocket, opened with GET", http.StatusMethodNotAllowed)
	case !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !r.ProtoAtLeast(1, 1):
		w.Header().Set("Upgrade", "websocket")
		http.Error(w, "this path takes a websocket; the game is at /", http.StatusUpgradeRequired)
	case !g.allowsOrigin(r):
		http.Error(w, "a page from another origin may not connect, unless --allow-origin names it", http.StatusForbidden)
	case !g.config.Ready() || !g.admit():
		w.Header().Set("Retry-After", "5")
		http.Error(w, "the server is full, draining or cut off from its cluster", http.StatusServiceUnavailable)
	default:
		raw, buffered, _, err := ws.HTTPUpgrader{Timeout: g.config.HelloTimeout}.Upgrade(r, w)
		if err != nil { // The upgrader has answered.
			if raw != nil {
				_ = raw.Close()
			}
			g.release(nil)
			return
		}
		early := make([]byte, buffered.Reader.Buffered())
		_, _ = buffered.Read(early) // It copies from the buffer, which cannot fail.
		conn := socket.New(raw, g.config.Poller, g.config.PingEvery)
		g.serve(newSession(g.life, &g.config, conn, g.config.Proxies.Address(r)), early)
	}
}

// allowsOrigin keeps other sites' pages out. Programs send no Origin.
func (g *Gateway) allowsOrigin(r *http.Request) bool {
	text := r.Header.Get("Origin")
	origin, err := url.Parse(text)
	if text == "" || err == nil && strings.EqualFold(origin.Host, r.Host) {
		return true
	}
	return slices.ContainsFunc(g.config.Origins(), func(allowed string) bool {
		site, err := url.Parse(allowed)
		return allowed == "*" || err == nil && site.Host != "" && strings.EqualFold(site.Scheme+"://"+site.Host, text)
	})
}

func (g *Gateway) admit() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed || g.admitted >= g.config.MaxSockets {
		return false
	}
	g.admitted++
	g.running.Add(1)
	return true
}

func (g *Gateway) release(s *session) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.sessions, s)
	g.admitted--
	g.running.Done()
}

func (g *Gateway) serve(s *session, early []byte) {
	g.mu.Lock()
	g.sessions[s] = struct{}{}
	if g.closed {
		s.shutDown()
	}
	g.mu.Unlock()
	s.conn.Start(early, s, func() { g.release(s) })
}

// Close refuses new sockets, closes the others once their players have passed
// on what they hold, and waits for both.
func (g *Gateway) Close() {
	g.mu.Lock()
	g.closed = true
	for s := range g.sessions {
		s.shutDown()
	}
	g.mu.Unlock()
	g.end()
	g.running.Wait()
}
