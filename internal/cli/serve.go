package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/rulesdir"
)

type serveCmd struct {
	Name          string   `help:"Name of this node: letters, digits, - and _. Default: node-1 for a lone node, else a unique one."`
	Data          string   `default:"fogline-data" placeholder:"DIR" help:"Folder for the store and the secret (${default})."`
	Listen        string   `default:"127.0.0.1:8080" placeholder:"ADDR" help:"Address for players (${default}). Port 0 picks a free one."`
	PublicURL     string   `name:"public-url" placeholder:"URL" help:"Where players reach this node. Default: --listen, with this machine's address."`
	AllowOrigin   []string `placeholder:"ORIGIN" help:"Other sites and apps whose pages may connect and frame the client, such as https://*.example.com or capacitor://localhost; null for sandboxed frames, or * for all."`
	MetricsListen string   `placeholder:"ADDR" help:"Address for /metrics and /debug/pprof/. Default: none."`
	Roles         []string `default:"gateway,battle,lobby" help:"What this node does."`
	Rules         string   `placeholder:"DIR" help:"Folder of rule files to use in place of a game's own. Edits count without a restart."`
	Web           string   `placeholder:"DIR" help:"Folder with a studio's own client and art, to serve at /."`

	Secret        string   `group:"Cluster" help:"Cluster secret. Default: one generated into --data. Prefer the variable, since other users can see flags."`
	NATSListen    string   `group:"Cluster" name:"nats-listen" default:"127.0.0.1:4222" placeholder:"ADDR" help:"Address for NATS, which workers, admin and load use (${default}). Unused with --join."`
	Advertise     string   `group:"Cluster" placeholder:"HOST[:PORT]" help:"This machine's name or address as others dial it, and its NATS port if that is mapped."`
	Join          []string `group:"Cluster" placeholder:"URL" help:"NATS servers to work for, in place of running one."`
	ClusterListen string   `group:"Cluster" placeholder:"ADDR" help:"Address for the other storage nodes."`
	Peers         []string `group:"Cluster" placeholder:"HOST:PORT" help:"Every storage node's cluster address, this one's too."`

	Sync         string        `group:"Storage" placeholder:"always|interval" help:"Sync each write to disk, or once a second. Default: always."`
	DiskReserve  byteSize      `group:"Storage" default:"256MiB" help:"Free disk space under which writes are refused and battles pause."`
	AwaitRestore bool          `group:"Storage" help:"If storage is empty, have every node wait for fogline restore to fill it."`
	ReplayAge    time.Duration `group:"Storage" default:"168h" help:"How long a finished battle's log is kept."`
	ReplaySize   byteSize      `group:"Storage" default:"4GiB" help:"Size past which the oldest finished battles' logs are dropped."`

	SignIn signInFlags `group:"Sign-in" embed:""`

	TLSCert string       `group:"TLS" name:"tls-cert" placeholder:"FILE" help:"PEM certificate chain, to serve players over https and wss."`
	TLSKey  string       `group:"TLS" name:"tls-key" placeholder:"FILE" help:"PEM key of --tls-cert."`
	NATSTLS natsTLSFlags `group:"TLS" embed:""`

	MaxPlayers     int           `group:"Limits" default:"10000" help:"Most players at once. Those who return to a seat may pass it by a tenth."`
	MaxBattles     int           `group:"Limits" default:"1000" help:"Most battles at once."`
	MaxViewers     int           `group:"Limits" default:"64" help:"Most viewers of replays and live battles at once."`
	MaxConnections int           `group:"Limits" default:"2048" help:"Most connections at once that are no player's or viewer's."`
	MaxPerAddress  int           `group:"Limits" placeholder:"N" help:"Most websockets from one address, and as many other connections. Default: 512, and no limit for loopback."`
	MaxCPU         int           `group:"Limits" name:"max-cpu" default:"80" help:"Per cent of its cores from which the node turns new players away, as it does when players get their pictures late. 0 for neither."`
	SeatHold       time.Duration `group:"Limits" default:"30s" help:"How long a player who drops keeps the seat."`
	EmptyTimeout   time.Duration `group:"Limits" default:"60s" help:"How long a battle runs with nobody connected."`
	DrainTimeout   time.Duration `group:"Limits" default:"20s" help:"How long a stopping node may take to hand its battles on."`

	LogLevel  string `default:"info" enum:"debug,info,warn,error" help:"Least level to log: ${enum}."`
	LogFormat string `default:"text" enum:"text,json" help:"Form of log lines: ${enum}."`
}

// A byteSize is written with its unit, such as 4GiB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(string(text))
	if err != nil || size == 0 || size > math.MaxInt64 || !bytes.HasSuffix(bytes.ToUpper(text), []byte("B")) {
		return fmt.Errorf("%q is not a size above zero with a unit, such as 500MiB or 4GiB", text)
	}
	*b = byteSize(size)
	return nil
}

func (c *serveCmd) config() server.Config {
	return server.Config{
		Name: c.Name, Data: c.Data, Listen: c.Listen, PublicURL: c.PublicURL, AllowOrigins: c.AllowOrigin,
		MetricsListen: c.MetricsListen, Roles: c.Roles, Web: c.Web, Version: Version(),
		Secret: c.Secret, NATSListen: c.NATSListen, Advertise: c.Advertise, Join: c.Join, ClusterListen: c.ClusterListen, Peers: c.Peers,
		Sync: c.Sync, DiskReserve: int64(c.DiskReserve), AwaitRestore: c.AwaitRestore, ReplayAge: c.ReplayAge, ReplayBytes: int64(c.ReplaySize),
		SignIn: c.SignIn.config(), TrustedProxies: c.SignIn.TrustedProxies,
		TLS: broker.TLSFiles{Cert: c.TLSCert, Key: c.TLSKey}, NATSTLS: broker.TLSFiles(c.NATSTLS),
		MaxPlayers: c.MaxPlayers, MaxBattles: c.MaxBattles, SeatHold: c.SeatHold, EmptyTimeout: c.EmptyTimeout, DrainTimeout: c.DrainTimeout,
		MaxViewers: c.MaxViewers, MaxConnections: c.MaxConnections, MaxPerAddress: c.MaxPerAddress, MaxCPU: c.MaxCPU,
	}
}

// Validate is called by kong.
func (c *serveCmd) Validate() error {
	switch {
	case c.MaxPlayers <= 0 || c.MaxBattles <= 0 || c.SeatHold <= 0 || c.EmptyTimeout <= 0 || c.DrainTimeout <= 0 || c.ReplayAge <= 0:
		return errors.New("--max-players, --max-battles, --seat-hold, --empty-timeout, --drain-timeout and --replay-age must be above zero")
	case c.MaxViewers <= 0 || c.MaxConnections <= 0 || c.MaxPerAddress < 0:
		return errors.New("--max-viewers, --max-connections and --max-per-address must be above zero")
	case c.MaxCPU < 0 || c.MaxCPU > 100:
		return errors.New("--max-cpu takes a per cent from 1 to 100, or 0 to turn nobody away")
	case len(c.Roles) == 0:
		return errors.New("--roles needs at least one of gateway, battle and lobby")
	case c.NATSListen == "" && len(c.Join) == 0:
		return errors.New("--nats-listen needs an address, such as 127.0.0.1:4222")
	}
	return cmp.Or(c.SignIn.check(), c.config().Validate())
}

func (c *serveCmd) Run(ctx context.Context, env *environment) (err error) {
	config := c.config()
	config.Reload = surviveHangUps()
	if config.Games, err = rulesdir.Load(env.Games, c.Rules); err != nil {
		return err
	}
	stderr := zerolog.SyncWriter(env.Stderr)
	if config.Log, err = c.logger(stderr, isTerminal(env.Stderr)); err != nil {
		return err
	}
	node, err := server.Start(ctx, config)
	if err != nil && ctx.Err() != nil { // It was stopped while it waited for storage.
		return nil
	} else if err != nil {
		return err
	}
	defer node.Close()
	log := config.Log.With().Str("node", node.Name).Logger()
	if c.Rules != "" {
		go followEdits(ctx, node, env.Games, c.Rules, log)
	}
	ready := log.Info().Str("url", node.PublicURL).Str("nats", node.JoinURL)
	if node.MetricsURL != "" {
		ready.Str("metrics", node.MetricsURL)
	}
	ready.Msg("ready")
	if c.LogFormat == "text" {
		_, _ = io.WriteString(stderr, c.directions(node))
	}
	if _, err := fmt.Fprintln(env.Stdout, node.URL); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		log.Info().Msg("shutting down")
		return nil
	case err := <-node.Failed():
		return err
	}
}

// surviveHangUps returns the process's SIGHUPs. For the rest of its life, its drain included, neither those nor
// the loss of whatever reads its log end it.
func surviveHangUps() <-chan os.Signal {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	signal.Ignore(syscall.SIGPIPE)
	return hangUps
}

func (c *serveCmd) logger(out io.Writer, colour bool) (zerolog.Logger, error) {
	level, err := zerolog.ParseLevel(c.LogLevel)
	if c.LogFormat == "text" {
		out = zerolog.ConsoleWriter{Out: out, TimeFormat: time.TimeOnly, NoColor: !colour}
	}
	return zerolog.New(out).Level(level).With().Timestamp().Logger(), err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
