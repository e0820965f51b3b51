// Package admission limits what unknown clients can take of a node: how many connections they open,
// how fast, and how long they may stay silent. It also checks a websocket's origin.
//
// Start at Controller. Its Server method guards plain HTTP, and WebSocketHandler guards a
// websocket's path. A connection is pending until it becomes a websocket and sends its first
// message. After that it is active, and its handler decides whether to keep it.
package admission

import (
	"cmp"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
)

// Defaults for the fields of Config that are left zero.
const (
	// DefaultPerAddress has room for a campus or a mobile network behind one address.
	DefaultPerAddress = 512
	DefaultMaxPending = 2048
	defaultTimeout    = 10 * time.Second
	// defaultPingEvery is well inside the 60 s after which proxies cut an idle socket.
	defaultPingEvery = 20 * time.Second
)

// Config is a Controller's limits.
type Config struct {
	Proxies ratelimit.Proxies
	// PerAddress bounds an address's websockets, its pending connections and its running requests,
	// each separately. Loopback is exempt unless this is set.
	PerAddress int
	// MaxPending bounds the plain connections plus the websockets that have sent no message yet.
	MaxPending int
	// MaxActive is the most websockets that the handlers will keep. They enforce it themselves.
	MaxActive int
	// Timeout is the time for a TLS handshake, for a request, and for a websocket's first message.
	Timeout   time.Duration
	PingEvery time.Duration
	// Origins says whose pages may connect. If it is nil, only the node's own may.
	Origins *origin.Policy
	// Registry may be nil.
	Registry prometheus.Registerer
	// Log takes the panics of websockets' handlers.
	Log zerolog.Logger
}

// A Controller applies the limits to all the paths of one listener.
type Controller struct {
	config      Config
	pending     *pendingList
	connectRate *ratelimit.Throttle
	rejections  *prometheus.CounterVec
	// These count by address. rejecting counts the websockets that are open only to be told why they are rejected.
	requests, sockets, rejecting ratelimit.Counter

	mu      sync.Mutex
	conns   map[*Conn]struct{}
	open    int // conns, plus the upgrades under way
	closed  bool
	running sync.WaitGroup
}

// New returns a controller that accepts connections until it is closed.
func New(config Config) *Controller {
	config.MaxPending = cmp.Or(config.MaxPending, DefaultMaxPending)
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	config.PingEvery = cmp.Or(config.PingEvery, defaultPingEvery)
	config.Origins = cmp.Or(config.Origins, &origin.Policy{})
	// The log is sampled, because a client could cause the same panic again and again.
	config.Log = config.Log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	// All of an address's players may load the page at once, and then a quarter of them each second.
	players := max(config.PerAddress, DefaultPerAddress)
	ac := &Controller{
		config: config,
		conns:  map[*Conn]struct{}{},
		connectRate: ratelimit.New(
			"new connections from this address", 4*players, 4*time.Second/time.Duration(players)),
		rejections: promauto.With(config.Registry).NewCounterVec(prometheus.CounterOpts{
			Name: "fogline_refusals_total", Help: "Connections and requests that were turned away at a limit.",
		}, []string{"why"}),
	}
	ac.pending = &pendingList{
		capacity:       config.MaxPending,
		perAddress:     ac.perAddress(),
		countRejection: ac.CountRejection,
	}
	for _, cause := range []Cause{causeAddress, causePending, causeOrigin, Full, Overloaded} {
		ac.rejections.WithLabelValues(string(cause)) // Prometheus's rate() needs each series to start at 0.
	}
	return ac
}

// A Cause is why a client was rejected, as the metric labels it.
type Cause string

// The controller detects the first three itself. The gateway reports the other two.
const (
	causeAddress Cause = "address"
	causePending Cause = "waiting"
	causeOrigin  Cause = "origin"
	Full         Cause = "full"
	Overloaded   Cause = "overloaded"
)

// CountRejection adds one to the metric of rejections.
func (ac *Controller) CountRejection(cause Cause) { ac.rejections.WithLabelValues(string(cause)).Inc() }

func (ac *Controller) perAddress() int { return cmp.Or(ac.config.PerAddress, DefaultPerAddress) }

// limitKey returns the address that a request counts against. It returns "" for a trusted proxy or
// loopback, which may stand for any number of people and so have no limit.
func (ac *Controller) limitKey(r *http.Request) string {
	sender := ac.config.Proxies.ClientIP(r)
	if ac.config.Proxies.Contains(sender) || sender.IsLoopback() && ac.config.PerAddress == 0 {
		return ""
	}
	return ratelimit.AddressOf(sender)
}

func rejectHTTP(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Connection", "close")
	// Without this, the SDK on another site would see a network error in place of the status.
	w.Header().Set("Access-Control-Allow-Origin", "*")
	if status != http.StatusForbidden {
		w.Header().Set("Retry-After", "5")
	}
	http.Error(w, message, status)
}
