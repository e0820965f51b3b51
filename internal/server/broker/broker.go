// Package broker runs the embedded NATS server and connects to NATS. Start runs a server, and Dial connects to one.
// The other files handle what NATS leaves to its user: a full disk, replaced peers, partitions, renewed
// certificates, and deleted records that stay in its files.
package broker

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
)

const (
	startTimeout        = 10 * time.Second
	maintenanceInterval = 250 * time.Millisecond
)

// Config describes an embedded server.
type Config struct {
	Name      string
	Listen    string // host:port; port 0 picks a free one, and "" admits only Connect
	Advertise string // host or host:port, for clients that cannot dial Listen
	Store     string // JetStream's folder
	Secret    string
	TLS       *Certificates // nil for no TLS
	Cluster   *Cluster      // nil for a lone server
	// SyncAlways syncs each write before it is acknowledged. Otherwise the store is synced once a second.
	SyncAlways bool
	// Reserve is the free space under which writes are refused.
	Reserve int64
	// Claim is an optional subject that the broker subscribes to before it admits any client, so that
	// every client can detect a state by sending a request to it. A node that awaits a restore uses it.
	Claim string
	Log   zerolog.Logger
}

// A Broker is a running NATS server with JetStream.
type Broker struct {
	config  Config
	options *server.Options
	log     *logger
	// systemToken signs a connection in to NATS's system account. It never leaves the process.
	systemToken string
	// claimToken lets claimConn, the connection that subscribes to Config.Claim, connect before all others.
	claimToken string
	claimConn  *nats.Conn
	server     atomic.Pointer[server.Server] // replaced by a restart

	// lowOnSpace is set while the disk is under Config.Reserve.
	lowOnSpace atomic.Bool
	// workWhileStopped carries work that needs the server stopped. The maintenance loop restarts the server around it.
	workWhileStopped chan func()

	lifetime   context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
}

// Start returns once the server accepts connections. In a cluster, JetStream is ready only later.
// If the server cannot listen, the error wraps a *net.OpError.
func Start(config Config) (*Broker, error) {
	if config.Secret == "" {
		return nil, errors.New("the cluster secret is empty")
	}
	b := &Broker{config: config, log: newLogger(config.Log), systemToken: rand.Text(), claimToken: rand.Text()}
	if err := b.configure(); err != nil {
		return nil, err
	}
	if err := b.startServer(); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	b.lifetime = ctx
	b.stop = stop
	b.workWhileStopped = make(chan func())
	if err := b.holdClaim(); err != nil {
		b.Close()
		return nil, err
	}
	if err := b.startMaintenance(ctx); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *Broker) configure() (err error) {
	b.options = &server.Options{
		ServerName:                 b.config.Name,
		DontListen:                 b.config.Listen == "",
		ClientAdvertise:            b.config.Advertise,
		CustomClientAuthentication: authenticator{b},
		TLSConfig:                  b.config.TLS.Config(),
		NoSigs:                     true,
		// A frozen worker must be disconnected quickly, and must not slow the publishers until then.
		PingInterval:        time.Second,
		MaxPingsOut:         5,
		NoFastProducerStall: true,

		JetStream:    true,
		StoreDir:     b.config.Store,
		SyncAlways:   b.config.SyncAlways,
		SyncInterval: time.Second,
		// NATS's default is a share of the space that was free at start, and does not grow when space is freed.
		JetStreamMaxStore: 1 << 60,
	}
	if b.config.Listen != "" {
		if b.options.Host, b.options.Port, err = splitListen(b.config.Listen); err != nil {
			return err
		}
	}
	if b.config.Cluster != nil {
		return b.configureRoutes()
	}
	return nil
}

func splitListen(listen string) (host string, port int, err error) {
	address, err := net.ResolveTCPAddr("tcp", listen)
	if err != nil {
		return "", 0, &net.OpError{Op: "listen", Net: "tcp", Err: err}
	}
	if address.IP != nil {
		host = address.IP.String()
	}
	if address.Port == 0 {
		return host, server.RANDOM_PORT, nil
	}
	return host, address.Port, nil
}

func (b *Broker) startServer() error {
	s, err := server.NewServer(b.options.Clone())
	if err != nil {
		return err
	}
	s.SetLogger(b.log, false, false)
	b.server.Store(s)
	s.Start()
	if err := b.awaitListeners(s); err != nil {
		b.stopServer()
		return err
	}
	if address, ok := s.Addr().(*net.TCPAddr); ok {
		b.options.Port = address.Port // A restart must keep the port.
	}
	return nil
}

// awaitListeners watches the logger too, which is the only place where NATS reports a failure to start.
func (b *Broker) awaitListeners(s *server.Server) error {
	for deadline := time.Now().Add(startTimeout); time.Now().Before(deadline); {
		select {
		case err := <-b.log.fatal:
			return err
		default:
			if s.ReadyForConnections(100 * time.Millisecond) {
				return nil
			}
		}
	}
	return fmt.Errorf("not ready after %s", startTimeout)
}

func (b *Broker) stopServer() {
	s := b.server.Load()
	s.Shutdown()
	s.WaitForShutdown()
}

// startMaintenance starts the loop that checks the disk and the peers until ctx ends.
func (b *Broker) startMaintenance(ctx context.Context) error {
	guard, err := newDiskGuard(b)
	if err != nil {
		return err
	}
	guard.check()
	b.background.Go(func() {
		defer guard.conn.Close()
		ticker := time.NewTicker(maintenanceInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case work := <-b.workWhileStopped:
				guard.restart(work)
			case <-ticker.C:
				guard.check()
				b.removeReplacedPeer(ctx)
			}
		}
	})
	return nil
}

// Addr returns where the server listens for clients.
func (b *Broker) Addr() net.Addr { return b.server.Load().Addr() }

// URL returns the address at which programs on this machine reach the server.
func (b *Broker) URL() string {
	switch {
	case b.config.TLS == nil:
		return "nats://" + Reachable(b.Addr())
	case b.config.Advertise == "":
		return "tls://" + Reachable(b.Addr())
	}
	return b.PublicURL() // The certificate may not name loopback.
}

// PublicURL returns the address at which other machines reach the server.
func (b *Broker) PublicURL() string {
	address := Advertised(b.Addr(), b.config.Advertise)
	if _, _, err := net.SplitHostPort(b.config.Advertise); err == nil {
		address = b.config.Advertise
	}
	if b.config.TLS != nil {
		return "tls://" + address
	}
	return "nats://" + address
}

// InProcessConn implements nats.InProcessConnProvider, for whichever server runs now.
func (b *Broker) InProcessConn() (net.Conn, error) { return b.server.Load().InProcessConn() }

// Connect opens a connection that stays inside the process.
func (b *Broker) Connect() (*nats.Conn, error) { return b.connect(b.config.Secret) }

func (b *Broker) connect(token string) (*nats.Conn, error) {
	// Client and server share a process and freeze together, so a late pong only means that the machine is busy.
	return Dial("", token, nats.InProcessServer(b), nats.PingInterval(time.Minute),
		nats.FlusherTimeout(time.Minute), nats.Timeout(startTimeout))
}

// Close stops the server and waits for it.
func (b *Broker) Close() {
	b.stop()
	b.background.Wait()
	b.stopServer()
	if b.claimConn != nil {
		b.claimConn.Close()
	}
}

// authenticator checks clients' tokens. NATS's built-in token check cannot sign a client in to the system account.
type authenticator struct{ *Broker }

func (a authenticator) Check(client server.ClientAuthentication) bool {
	token := []byte(client.GetOpts().Token)
	if subtle.ConstantTimeCompare(token, []byte(a.systemToken)) == 1 {
		client.RegisterUser(&server.User{Account: a.server.Load().SystemAccount()})
		return true
	}
	if subtle.ConstantTimeCompare(token, []byte(a.claimToken)) == 1 {
		return true
	}
	return subtle.ConstantTimeCompare(token, []byte(a.config.Secret)) == 1 && a.awaitClaim()
}
