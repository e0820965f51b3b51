package simulation

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/test/simulation/network"
)

// These are the server's defaults.
const (
	seatHold     = 30 * time.Second
	emptyTimeout = time.Minute
	maxLag       = 15 * time.Second
	drainTimeout = 20 * time.Second
	stopTimeout  = 5 * time.Second
)

const (
	version = "v1.0.0"
	// maxClockOffset is far more than real clocks differ by, since nothing may depend on their agreeing.
	maxClockOffset = 10 * time.Second
)

// A machine runs one node, and starts a new process for it after each crash.
type machine struct {
	*network.Machine
	world       *world
	roles       []string
	stores      bool
	clockOffset time.Duration
	// configure, if set, changes the node's settings at each later start.
	configure func(*node.Config)
	// process is the latest, which may have crashed.
	process *nodeProcess
}

// A nodeProcess is what internal/server puts together, less the real sockets and the sign-in.
type nodeProcess struct {
	network.Endpoint
	server    *network.Server // nil unless the machine stores
	conn      *network.Conn
	startedAt time.Time

	// These are nil until the process has got that far.
	bus     *actors.Bus
	store   *persistence.Store
	loader  *rulestore.Loader
	metrics *actors.Metrics
	engine  *actors.Engine
	node    *node.Handle
	gateway *gateway
}

func (w *world) newMachine(spec machineSpec) *machine {
	return &machine{
		Machine:     &network.Machine{Name: spec.name},
		world:       w,
		roles:       spec.roles,
		stores:      spec.stores,
		clockOffset: w.Between(-maxClockOffset, maxClockOffset),
	}
}

func (m *machine) isUp() bool { return !m.process.Process.Crashed() }

func (m *machine) isReady() bool { return m.isUp() && m.process.node != nil && m.process.node.Ready() }

// start starts a new process. The last one must have ended.
func (m *machine) start() {
	w := m.world
	p := &nodeProcess{Endpoint: network.Endpoint{Machine: m.Machine, Process: w.NewProcess(m.Name, m.clockOffset)}}
	p.startedAt = p.Process.Now()
	m.process = p
	if m.stores {
		p.server = w.network.StartServer(p.Endpoint)
	}
	if len(m.roles) == 0 {
		return
	}
	p.conn = w.network.Dial(p.Endpoint, p.server)
	w.storage.conns[p.Process] = p.conn
	p.Process.Go(func() {
		if err := m.startNode(w.logger(m.Name).WithContext(p.Process.Context()), p); err != nil {
			// A supervisor such as systemd starts it again.
			w.tell(m.Name, "could not start: %v", err)
			w.After(0, func() { m.restartIfRunning(p) })
		}
	})
}

func (m *machine) restartIfRunning(p *nodeProcess) {
	if m.process == p && m.isUp() {
		m.kill()
		m.start()
	}
}

// startNode follows Server.startNode.
func (m *machine) startNode(ctx context.Context, p *nodeProcess) error {
	w := m.world
	log := w.logger(m.Name)
	p.bus = actors.NewBusOn(p.conn, log)
	p.store = w.storage.Open(p.Process)
	p.loader = p.store.Rules.NewLoader([]*sim.Rules{w.rules})
	if err := cmp.Or(p.loader.StoreOwn(ctx), p.loader.Refresh(ctx)); err != nil {
		return err
	}
	p.metrics = actors.NewMetrics(nil)
	p.engine = actors.NewEngineOn(p.Process, p.Process, p.bus, p.metrics, log)
	p.node = node.Spawn(p.engine, m.nodeConfig(p))
	if slices.Contains(m.roles, wire.RoleGateway) {
		p.gateway = w.newGateway(p)
	}
	return nil
}

func (m *machine) nodeConfig(p *nodeProcess) node.Config {
	config := node.Config{
		Name:         m.Name,
		Version:      version,
		Roles:        m.roles,
		Store:        p.store,
		RuleLoader:   p.loader,
		Quorum:       p.conn.Quorum,
		PingServer:   p.conn.PingServer,
		MaxBattles:   1000,
		MaxPlayers:   1000,
		SeatHold:     seatHold,
		EmptyTimeout: emptyTimeout,
		MaxLag:       maxLag,
		ShortcutWork: 1000, // The game is tiny, and would never store one.
		ReplayAge:    time.Hour,
		ReplayBytes:  1 << 30,
	}
	if slices.Contains(m.roles, wire.RoleGateway) {
		config.URL = "http://" + m.Name
	}
	if m.configure != nil {
		m.configure(&config)
	}
	return config
}

// kill ends the process as kill -9 does: the operating system closes its connections.
func (m *machine) kill() {
	if !m.isUp() {
		return
	}
	p := m.process
	if p.conn != nil {
		p.conn.Close()
	}
	if p.server != nil {
		p.server.Abort()
	}
	if p.gateway != nil {
		p.gateway.abort()
	}
	p.Process.Crash()
}

// terminate ends the process as SIGTERM does. It follows Server.Close.
func (m *machine) terminate() {
	p := m.process
	p.Process.Go(func() {
		if p.node != nil {
			p.drainAndStop(p.Process.Context())
		}
		m.world.After(0, func() {
			if m.process == p && m.isUp() {
				m.world.tell(m.Name, "exits")
				m.kill()
			}
		})
	})
}

// drainAndStop ignores timeouts, since the process exits in any case.
func (p *nodeProcess) drainAndStop(ctx context.Context) {
	draining, cancel := platform.WithTimeout(ctx, drainTimeout)
	defer cancel()
	_ = p.node.DrainForExit(draining)
	if p.gateway != nil {
		p.gateway.redirectAll()
	}
	stopping, cancel := platform.WithTimeout(ctx, stopTimeout)
	defer cancel()
	p.node.PID.Poison()
	_, _ = platform.Receive(stopping, p.node.PID.Done())
	if !p.bus.Reconnecting() {
		_ = p.bus.Sync(stopping)
	}
}
