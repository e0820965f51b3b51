package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/cputime"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/sim"
)

// Defaults for the fields of Config that are left zero.
const (
	DefaultMaxPlayers        = 10000
	DefaultMaxBattles        = 1000
	DefaultMaxViewers        = 64
	DefaultSeatHold          = 30 * time.Second
	DefaultEmptyTimeout      = 60 * time.Second
	DefaultReplayAge         = 168 * time.Hour
	DefaultReplayBytes       = 4 << 30
	DefaultReportReplayBytes = 1 << 30
	DefaultDrainTimeout      = 20 * time.Second
	defaultMaxLag            = 15 * time.Second
	defaultMaxDelay          = 100 * time.Millisecond
	DefaultDiskReserve       = 256 << 20
)

var allRoles = []string{wire.RoleGateway, wire.RoleBattle, wire.RoleLobby}

// Config describes a node. Its errors name the flags of `fogline serve`.
type Config struct {
	Name       string // "" for a default, which differs for a lone node, a worker and a storage node
	Data       string
	Listen     string
	NATSListen string
	Secret     string // "" for the data folder's
	Games      []*sim.Rules
	Studio     studio.Setup // the studio's requests and hooks, or nil
	Version    string
	Log        zerolog.Logger

	Join          []string // NATS servers to use in place of an embedded one
	ClusterListen string
	Peers         []string // every storage node's cluster address
	Advertise     string   // host or host:port of the embedded NATS, for other machines
	Sync          string   // always or interval; "" means always
	DiskReserve   int64
	AwaitRestore  bool
	TLS, NATSTLS  broker.TLSFiles
	MetricsListen string
	// OwnsProcess is set if the node is all that the process runs. It then keeps a record of the process's crash.
	OwnsProcess bool
	// Reload is optional. Each signal on it makes the node read its certificates again.
	Reload <-chan os.Signal

	Roles        []string // of gateway, battle and lobby; none means all
	PublicURL    string   // "" to derive it from Listen
	AllowOrigins []string // as origin.ParseList reads them
	Web          string   // a folder to serve over the stock client, or ""

	SignIn         auth.Config
	TrustedProxies []string // each an address or a network

	MaxPlayers, MaxBattles int
	MaxViewers             int
	// MaxConnections and MaxPerAddress are as MaxPending and PerAddress in admission.Config.
	MaxConnections, MaxPerAddress int
	// MaxCPU is the percentage of its cores above which the node reports itself overloaded. With 0 it never does.
	MaxCPU                 int
	SeatHold, EmptyTimeout time.Duration
	// RenewAt is the tick or alias at which a persistent battle restarts its counters, or 0 for the default.
	RenewAt           uint32
	ReplayAge         time.Duration
	ReplayBytes       int64
	ReportReplayBytes int64
	DrainTimeout      time.Duration
	// MaxLag is how long a battle runs on while its log cannot be written.
	MaxLag time.Duration

	// Tests set these two, so that the machine's other work does not decide whether the node is overloaded.
	CPUTime  func() time.Duration
	MaxDelay time.Duration
}

func (c Config) withDefaults() Config {
	if len(c.Roles) == 0 {
		c.Roles = allRoles
	}
	if c.CPUTime == nil {
		c.CPUTime = cputime.Used
	}
	c.MaxPlayers = cmp.Or(c.MaxPlayers, DefaultMaxPlayers)
	c.MaxBattles = cmp.Or(c.MaxBattles, DefaultMaxBattles)
	c.SeatHold = cmp.Or(c.SeatHold, DefaultSeatHold)
	c.EmptyTimeout = cmp.Or(c.EmptyTimeout, DefaultEmptyTimeout)
	c.MaxViewers = cmp.Or(c.MaxViewers, DefaultMaxViewers)
	c.MaxDelay = cmp.Or(c.MaxDelay, defaultMaxDelay)
	c.MaxLag = cmp.Or(c.MaxLag, defaultMaxLag)
	c.ReplayAge = cmp.Or(c.ReplayAge, DefaultReplayAge)
	c.ReplayBytes = cmp.Or(c.ReplayBytes, DefaultReplayBytes)
	c.ReportReplayBytes = cmp.Or(c.ReportReplayBytes, DefaultReportReplayBytes)
	c.DrainTimeout = cmp.Or(c.DrainTimeout, DefaultDrainTimeout)
	c.DiskReserve = cmp.Or(c.DiskReserve, DefaultDiskReserve)
	c.PublicURL = strings.TrimSuffix(c.PublicURL, "/")
	return c
}

// Validate refuses flags that are malformed or contradict each other.
func (c Config) Validate() error {
	if err := node.CheckName(c.Name); c.Name != "" && err != nil {
		return fmt.Errorf("%w; choose another with --name", err)
	}
	for _, role := range c.Roles {
		if !slices.Contains(allRoles, role) {
			return fmt.Errorf("--roles takes %s, not %q", strings.Join(allRoles, ", "), role)
		}
	}
	if _, err := origin.ParseList(c.AllowOrigins); err != nil {
		return fmt.Errorf("--allow-origin: %w", err)
	}
	if _, err := ratelimit.ParseProxies(c.TrustedProxies); err != nil {
		return fmt.Errorf("--trusted-proxies: %w", err)
	}
	if c.Web != "" {
		if err := site.Check(c.Web, c.Data, c.TLS.Key, c.NATSTLS.Key); err != nil {
			return fmt.Errorf("--web: %w", err)
		}
	}
	if err := c.SignIn.Validate(); err != nil {
		return err
	}
	worker := len(c.Join) > 0
	clustered := len(c.Peers) > 0
	switch {
	case c.PublicURL != "" && webURL(c.PublicURL) == nil:
		return errors.New("--public-url must be an http or https URL, such as https://eu1.example.com")
	case c.Advertise != "" && !isHost(c.Advertise):
		return fmt.Errorf("--advertise takes a HOST or HOST:PORT that other machines can dial, not %q", c.Advertise)
	case !slices.Contains([]string{"", "always", "interval"}, c.Sync):
		return fmt.Errorf("--sync takes always or interval, not %q", c.Sync)
	case worker && (clustered || c.ClusterListen != ""):
		return errors.New("--join makes a worker, and --peers with --cluster-listen a storage node; choose one")
	case worker && c.Sync != "":
		return errors.New("a node with --join stores nothing; give --sync to the storage nodes")
	case slices.ContainsFunc(c.Join, func(url string) bool { return strings.TrimSpace(url) == "" }):
		return errors.New("--join has an empty entry; list NATS URLs, such as nats://10.0.0.1:4222")
	case clustered != (c.ClusterListen != ""):
		return errors.New("a storage node needs both --cluster-listen and --peers")
	case clustered && c.Secret == "":
		return errors.New("storage nodes must share a secret; set the same FOGLINE_SECRET on all of them")
	case !worker && c.NATSTLS.CA != "" && c.NATSTLS.Cert == "":
		return errors.New("a node that runs NATS needs --nats-tls-cert and --nats-tls-key beside --nats-tls-ca")
	}
	return nil
}

func (c Config) check() error {
	if len(c.Games) == 0 {
		return errors.New("this program was built with no game")
	}
	return c.Validate()
}

// webURL returns nil for anything but a plain http or https URL.
func webURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return nil
	}
	if u.Hostname() == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		return nil
	}
	return u
}

// isHost reports whether text is a host that can be dialled, with or without a port.
func isHost(text string) bool {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = text
		port = "1" // The port is optional, so any valid one may stand in.
	}
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return false
	}
	if ip := net.ParseIP(host); ip != nil {
		return !ip.IsUnspecified() && (ip.To4() != nil || host != text) // NATS reads an IPv6 address only with a port.
	}
	return host != "" && !strings.ContainsAny(host, ":/@ ,[]")
}
