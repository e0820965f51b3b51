// Package admission bounds what strangers can take of a node before it knows who they
// are: connections, the time to speak, and websockets from one address or site.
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

// Config is a door's limits.
type Config struct {
	Proxies ratelimit.Proxies
	// PerAddress bounds each of an address's websockets, waiting connections and requests. Only if it is set does it bind loopback.
	PerAddress int
	// MaxPending bounds the plain connections, together with the websockets that have yet to speak.
	MaxPending int
	// MaxActive is the most websockets that their handlers will keep.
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

// A Controller stands before all the paths of one listener.
type Controller struct {
	config   Config
	foyer    *foyer
	arrivals *ratelimit.Throttle
	refusals *prometheus.CounterVec
	// These are by address. refused counts the sockets that are being told why.
	requests, sockets, refused ratelimit.Counter

	mu      sync.Mutex
	callers map[*Conn]struct{}
	open    int // callers, and upgrades under way
	closed  bool
	running sync.WaitGroup
}

// New returns an open door.
func New(config Config) *Controller {
	config.MaxPending = cmp.Or(config.MaxPending, DefaultMaxPending)
	config.Timeout, config.PingEvery = cmp.Or(config.Timeout, defaultTimeout), cmp.Or(config.PingEvery, defaultPingEvery)
	config.Origins = cmp.Or(config.Origins, &origin.Policy{})
	config.Log = config.Log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute}) // A client can repeat a panic.
	// All of an address's players may load the page at once, and then a quarter of them each second.
	crowd := max(config.PerAddress, DefaultPerAddress)
	d := &Controller{
		config: config, callers: map[*Conn]struct{}{},
		arrivals: ratelimit.New("new connections from this address", 4*crowd, 4*time.Second/time.Duration(crowd)),
		refusals: promauto.With(config.Registry).NewCounterVec(prometheus.CounterOpts{
			Name: "fogline_refusals_total", Help: "Connections and requests that were turned away at a limit.",
		}, []string{"why"}),
	}
	d.foyer = &foyer{room: config.MaxPending, perAddress: d.perAddress(), count: d.CountRejection}
	for _, why := range []Cause{address, waiting, foreign, Full, Overloaded} {
		d.refusals.WithLabelValues(string(why)) // A rate needs a series that starts at 0.
	}
	return d
}

// A Cause is why somebody was turned away, as the metric labels it.
type Cause string

// The door finds the first three by itself.
const (
	address    Cause = "address"
	waiting    Cause = "waiting"
	foreign    Cause = "origin"
	Full       Cause = "full"
	Overloaded Cause = "overloaded"
)

// CountRejection notes a refusal.
func (d *Controller) CountRejection(why Cause) { d.refusals.WithLabelValues(string(why)).Inc() }

func (d *Controller) perAddress() int { return cmp.Or(d.config.PerAddress, DefaultPerAddress) }

// limited returns the address, or "" if it stands for any number of people and so has no limit.
func (d *Controller) limited(r *http.Request) string {
	sender := d.config.Proxies.ClientIP(r)
	if d.config.Proxies.Contains(sender) || sender.IsLoopback() && d.config.PerAddress == 0 {
		return ""
	}
	return ratelimit.AddressOf(sender)
}

func refuse(w http.ResponseWriter, status int, why string) {
	w.Header().Set("Connection", "close")
	// Without this, the SDK on another site would see a network error in place of the status.
	w.Header().Set("Access-Control-Allow-Origin", "*")
	if status != http.StatusForbidden {
		w.Header().Set("Retry-After", "5")
	}
	http.Error(w, why, status)
}
