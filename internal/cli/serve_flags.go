package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
)

type serveCmd struct {
	Name          string   `help:"Name of this node: up to 63 letters, digits, - and _. Default: node-1 for a lone node, else a unique one."`
	Data          string   `default:"fogline-data" placeholder:"DIR" help:"Folder for the store and the secret (${default}). A worker only reads the secret from it."`
	Listen        string   `default:"127.0.0.1:8080" placeholder:"ADDR" help:"Address for players (${default}). Use :8080 to admit other machines. Port 0 picks a free port."`
	PublicURL     string   `name:"public-url" placeholder:"URL" help:"Where players reach this node, or its proxy. Default: --listen, with this machine's address."`
	AllowOrigin   []string `placeholder:"ORIGIN" help:"Other sites and apps whose pages may connect and frame the client, such as https://*.example.com or capacitor://localhost. Use null for sandboxed frames, or * for all."`
	MetricsListen string   `placeholder:"ADDR" help:"Address for /metrics and /debug/pprof/. Default: none."`
	Roles         []string `default:"gateway,battle,lobby" help:"What this node does: accept players (gateway), run battles (battle), or be able to run the lobby (lobby)."`
	Rules         string   `placeholder:"DIR" help:"Folder of rule files to use instead of a game's own, or a folder of such folders. Edits apply without a restart."`
	Web           string   `placeholder:"DIR" help:"Folder with a studio's own client and art, to serve at /. Everything in it is public."`

	Secret        string   `group:"Cluster" help:"Cluster secret, which NATS always requires. Prefer the variable, since other users can see flags. Default: one generated into --data."`
	NATSListen    string   `group:"Cluster" name:"nats-listen" default:"127.0.0.1:4222" placeholder:"ADDR" help:"Address for NATS, which workers, admin and load use (${default}). Players never need it. Unused with --join."`
	Advertise     string   `group:"Cluster" placeholder:"HOST[:PORT]" help:"This machine's name or address as others dial it, and its NATS port if that is mapped. Default: this machine's addresses."`
	Join          []string `group:"Cluster" placeholder:"URL" help:"Make this node a worker, which uses these NATS servers instead of running its own."`
	ClusterListen string   `group:"Cluster" placeholder:"ADDR" help:"Make this a storage node, which listens here for the other storage nodes. Needs --peers."`
	Peers         []string `group:"Cluster" placeholder:"HOST:PORT" help:"The cluster address of every storage node, including this one."`

	Sync             string        `group:"Storage" placeholder:"always|interval" help:"Sync every write to disk (always), or once a second (interval). Default: always."`
	DiskReserve      byteSize      `group:"Storage" default:"256MiB" help:"Free disk space below which writes are refused and battles pause."`
	AwaitRestore     bool          `group:"Storage" help:"If storage is empty, make every node wait for 'fogline restore' to fill it."`
	ReplayAge        time.Duration `group:"Storage" default:"168h" help:"How long a finished battle's log is kept."`
	ReplaySize       byteSize      `group:"Storage" default:"4GiB" help:"Total size of battle logs above which the oldest finished ones are dropped."`
	ReportReplaySize byteSize      `group:"Storage" default:"1GiB" help:"Further room for the logs that are kept only because an open report needs them."`

	SignIn signInFlags `group:"Sign-in" embed:""`

	TLSCert     string `group:"TLS" name:"tls-cert" placeholder:"FILE" help:"PEM certificate chain. With it, --listen speaks only https and wss."`
	TLSKey      string `group:"TLS" name:"tls-key" placeholder:"FILE" help:"PEM key of --tls-cert."`
	NATSTLSCert string `group:"TLS" name:"nats-tls-cert" placeholder:"FILE" help:"PEM certificate for NATS. With it, --nats-listen and --cluster-listen speak only TLS. On a worker it is the client certificate."`
	NATSTLSKey  string `group:"TLS" name:"nats-tls-key" placeholder:"FILE" help:"PEM key of --nats-tls-cert."`
	NATSTLSCA   string `group:"TLS" name:"nats-tls-ca" placeholder:"FILE" help:"PEM authority that signed the NATS servers' certificates. On a worker it makes TLS mandatory. Default: the system's."`

	MaxPlayers     int           `group:"Limits" default:"10000" help:"Most players at once. Players who return to a seat may exceed it by a tenth."`
	MaxBattles     int           `group:"Limits" default:"1000" help:"Most battles at once."`
	MaxViewers     int           `group:"Limits" default:"64" help:"Most viewers of replays and live battles at once."`
	MaxConnections int           `group:"Limits" default:"2048" help:"Most connections at once, not counting those of players and viewers."`
	MaxPerAddress  int           `group:"Limits" placeholder:"N" help:"Most websockets from one address, and separately the most other connections. Default: 512, and no limit for loopback."`
	MaxCPU         int           `group:"Limits" name:"max-cpu" default:"80" help:"CPU use, in per cent of the node's cores, above which it counts as overloaded and turns new players away. It also does so when updates reach players late. 0 turns off both checks."`
	SeatHold       time.Duration `group:"Limits" default:"30s" help:"How long a disconnected player keeps their seat, unless the mode sets its own time. A new seat waits at least 10 s."`
	EmptyTimeout   time.Duration `group:"Limits" default:"60s" help:"How long a battle runs with nobody connected, unless it is persistent or an entrant may still return."`
	DrainTimeout   time.Duration `group:"Limits" default:"20s" help:"How long a stopping node may take to hand over its battles."`

	LogLevel  string `default:"info" enum:"debug,info,warn,error" help:"Lowest level to log: debug, info, warn or error. At debug the log adds NATS's notices, and why a bad message closed a socket."`
	LogFormat string `default:"text" enum:"text,json" help:"Format of log lines: text or json."`
}

func (cmd *serveCmd) Validate() error {
	switch {
	case cmd.MaxPlayers <= 0, cmd.MaxBattles <= 0,
		cmd.SeatHold <= 0, cmd.EmptyTimeout <= 0, cmd.DrainTimeout <= 0, cmd.ReplayAge <= 0:
		return errors.New("--max-players, --max-battles, --seat-hold, --empty-timeout, " +
			"--drain-timeout and --replay-age must be above zero")
	case cmd.MaxViewers <= 0, cmd.MaxConnections <= 0, cmd.MaxPerAddress < 0:
		return errors.New("--max-viewers, --max-connections and --max-per-address must be above zero")
	case cmd.MaxCPU < 0 || cmd.MaxCPU > 100:
		return errors.New("--max-cpu takes a per cent from 1 to 100, or 0 to turn nobody away")
	case len(cmd.Roles) == 0:
		return errors.New("--roles needs at least one of gateway, battle and lobby")
	case cmd.NATSListen == "" && len(cmd.Join) == 0:
		return errors.New("--nats-listen needs an address, such as 127.0.0.1:4222")
	}
	if err := cmd.SignIn.load(); err != nil {
		return err
	}
	return cmd.config().Validate()
}

func (cmd *serveCmd) config() server.Config {
	return server.Config{
		Name:          cmd.Name,
		Data:          cmd.Data,
		Listen:        cmd.Listen,
		PublicURL:     cmd.PublicURL,
		AllowOrigins:  cmd.AllowOrigin,
		MetricsListen: cmd.MetricsListen,
		Roles:         cmd.Roles,
		Web:           cmd.Web,
		Version:       Version(),

		Secret:        cmd.Secret,
		NATSListen:    cmd.NATSListen,
		Advertise:     cmd.Advertise,
		Join:          cmd.Join,
		ClusterListen: cmd.ClusterListen,
		Peers:         cmd.Peers,

		Sync:              cmd.Sync,
		DiskReserve:       int64(cmd.DiskReserve),
		AwaitRestore:      cmd.AwaitRestore,
		ReplayAge:         cmd.ReplayAge,
		ReplayBytes:       int64(cmd.ReplaySize),
		ReportReplayBytes: int64(cmd.ReportReplaySize),

		SignIn:         cmd.SignIn.config(),
		TrustedProxies: cmd.SignIn.TrustedProxies,

		TLS:     broker.TLSFiles{Cert: cmd.TLSCert, Key: cmd.TLSKey},
		NATSTLS: broker.TLSFiles{Cert: cmd.NATSTLSCert, Key: cmd.NATSTLSKey, CA: cmd.NATSTLSCA},

		MaxPlayers:     cmd.MaxPlayers,
		MaxBattles:     cmd.MaxBattles,
		MaxViewers:     cmd.MaxViewers,
		MaxConnections: cmd.MaxConnections,
		MaxPerAddress:  cmd.MaxPerAddress,
		MaxCPU:         cmd.MaxCPU,
		SeatHold:       cmd.SeatHold,
		EmptyTimeout:   cmd.EmptyTimeout,
		DrainTimeout:   cmd.DrainTimeout,
	}
}

// A byteSize is a flag that is written with its unit, such as 4GiB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(string(text))
	hasUnit := bytes.HasSuffix(bytes.ToUpper(text), []byte("B"))
	if err != nil || size == 0 || size > math.MaxInt64 || !hasUnit {
		return fmt.Errorf("%q is not a size above zero with a unit, such as 500MiB or 4GiB", text)
	}
	*b = byteSize(size)
	return nil
}
