package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/streams"
)

// rejectionCheckInterval is long enough for every peer that is up to accept or reject a new node.
const rejectionCheckInterval = time.Second

var (
	errSecretRejected = errors.New("the other storage nodes refused the cluster secret; " +
		"set the same FOGLINE_SECRET on all of them")
	errDuplicateName = errors.New("another storage node has the same name; " +
		"give one of them another --name and an empty --data")
)

// startNATS decides the node's name and secret, and connects it to NATS.
func (s *Server) startNATS(ctx context.Context, config Config) (err error) {
	if len(config.Join) > 0 {
		err = s.joinNATS(config)
	} else {
		err = s.startEmbeddedNATS(ctx, config)
	}
	if err != nil {
		return err
	}
	log := s.log
	s.conn.SetDisconnectErrHandler(func(_ *nats.Conn, err error) {
		if err != nil {
			log.Warn().Err(err).Msg("lost NATS; reconnecting")
		}
	})
	s.conn.SetReconnectHandler(func(conn *nats.Conn) {
		log.Info().Str("server", conn.ConnectedServerName()).Msg("reconnected to NATS")
	})
	return nil
}

func (s *Server) setName(name string) {
	s.Name = name
	s.log = s.log.With().Str("node", name).Logger()
}

func (s *Server) joinNATS(config Config) (err error) {
	s.setName(cmp.Or(config.Name, "worker-"+strings.ToLower(rand.Text()[:8])))
	s.Secret = config.Secret
	if s.Secret == "" {
		if s.Secret, err = datadir.Secret(config.Data); err != nil {
			return fmt.Errorf("no cluster secret (%w); set FOGLINE_SECRET to that of the node to join", err)
		}
	}
	s.NATSURL = strings.Join(config.Join, ",")
	s.JoinURL = s.NATSURL
	s.conn, err = broker.Connect(s.NATSURL, s.Secret, s.clusterTLS, "--join")
	return err
}

func (c Config) brokerConfig() broker.Config {
	options := broker.Config{
		Listen: c.NATSListen, Advertise: c.Advertise, Reserve: c.DiskReserve, SyncAlways: c.Sync != "interval",
	}
	if c.AwaitRestore {
		options.Claim = streams.AwaitingSubject
	}
	return options
}

func (s *Server) startEmbeddedNATS(ctx context.Context, config Config) (err error) {
	options := config.brokerConfig()
	options.TLS = s.clusterTLS
	if len(config.Peers) > 0 {
		options.Cluster, err = broker.NewCluster(ctx, config.ClusterListen, config.Advertise, config.Peers)
		if err != nil {
			return err
		}
		if config.Name != "" && options.Cluster.HasPeerNamed(ctx, config.Name, options.TLS.Config()) {
			return nameTaken(config.Name)
		}
	}
	dir, err := s.openFolder(config, options.Cluster)
	if err != nil {
		return err
	}
	s.Secret = config.Secret
	if s.Secret == "" {
		if s.Secret, err = dir.Secret(); err != nil {
			return fmt.Errorf("no cluster secret: %w; set FOGLINE_SECRET", err)
		}
	}
	options.Name = s.Name
	options.Store = dir.Store()
	options.Secret = s.Secret
	options.Log = s.log
	s.embedded, err = broker.Start(options)
	netErr, cannotListen := errors.AsType[*net.OpError](err)
	switch {
	case cannotListen && options.Cluster != nil && options.Cluster.ListensOn(netErr.Addr):
		return listenError("storage nodes", config.ClusterListen, "--cluster-listen", err)
	case cannotListen:
		return listenError("NATS", config.NATSListen, "--nats-listen", err)
	case err != nil:
		return fmt.Errorf("start NATS: %w", err)
	}
	s.onClose(s.embedded.Close)
	if config.NATSListen != "" {
		s.NATSURL = s.embedded.URL()
		s.JoinURL = s.embedded.PublicURL()
		if err := dir.SetAddress(s.NATSURL); err != nil {
			return err
		}
	}
	if s.conn, err = s.embedded.Connect(); err != nil {
		return fmt.Errorf("connect to the embedded NATS: %w", err)
	}
	return nil
}

// openFolder locks the data folder and names the node.
func (s *Server) openFolder(config Config, cluster *broker.Cluster) (*datadir.Dir, error) {
	mode := datadir.Standalone
	if cluster != nil {
		mode = datadir.Cluster
	}
	dir, err := datadir.Open(config.Data, mode)
	if errors.Is(err, datadir.ErrOtherMode) {
		return nil, fmt.Errorf("cannot use the data folder %s: %w; choose another with --data, "+
			"and move the data with fogline backup and restore", config.Data, err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot use the data folder %s: %w; choose another with --data", config.Data, err)
	}
	s.onClose(func() {
		if err := dir.Close(); err != nil {
			s.log.Warn().Err(err).Msg("could not release the data folder")
		}
	})
	if cluster == nil {
		s.setName(cmp.Or(config.Name, "node-1"))
		return dir, nil
	}
	// The default name is derived from the address, so a node keeps it even if its disk is wiped.
	digest := sha256.Sum256([]byte(cluster.Self))
	name, err := dir.Name(cmp.Or(config.Name, fmt.Sprintf("storage-%x", digest[:4])))
	if err != nil {
		return nil, err
	}
	if config.Name != "" && config.Name != name {
		return nil, fmt.Errorf("the data folder %s belongs to the storage node %s; "+
			"use that --name, or an empty folder", config.Data, name)
	}
	s.setName(name)
	return dir, nil
}

// openStore waits for storage, unless the peers will never let this node in.
func (s *Server) openStore(ctx context.Context, config Config) (err error) {
	ctx, cancel := context.WithCancelCause(s.log.WithContext(ctx))
	defer cancel(nil)
	if len(config.Peers) > 0 {
		s.background.Go(func() { s.cancelIfRejected(ctx, cancel) })
	}
	if config.AwaitRestore {
		err = backup.AwaitRestore(ctx, s.conn)
	}
	if err == nil {
		s.store, err = persistence.Open(ctx, s.conn)
	}
	if err == nil && len(config.Peers) > 0 && config.AwaitRestore {
		_ = s.embedded.CompactClusterLog(ctx) // It fails if an election is under way, which serves as well.
	}
	if err == nil && len(config.Peers) > 0 {
		err = s.embedded.AwaitCaughtUp(ctx)
	}
	if err == nil {
		err = s.keepErased(ctx, config)
	}
	cause := context.Cause(ctx)
	if err != nil && (errors.Is(cause, errSecretRejected) || errors.Is(cause, errDuplicateName)) {
		return cause
	}
	return err
}

// cancelIfRejected calls cancel if the other storage nodes reject this node's secret or name.
func (s *Server) cancelIfRejected(ctx context.Context, cancel context.CancelCauseFunc) {
	for platform.Sleep(ctx, rejectionCheckInterval) == nil {
		if s.embedded.SecretRejected() {
			cancel(errSecretRejected)
		} else if s.embedded.NameTaken() {
			cancel(errDuplicateName)
		}
	}
}

// keepErased makes the embedded NATS erase deleted accounts from its files. A node cannot inspect an
// outside NATS, so for one of those it only logs the settings that the operator must check.
func (s *Server) keepErased(ctx context.Context, config Config) error {
	if s.embedded == nil {
		if s.store.Streams.IsExternalNATS(ctx) {
			s.log.Info().Msg("a node cannot check an outside NATS: it must have a store_dir and sync_interval: always")
		}
		return nil
	}
	err := s.embedded.KeepErased(ctx, broker.Erasure{
		Streams: streams.WithPersonalData(), Personal: accounts.IsPersonalSubject, Subject: streams.ErasedSubject,
	})
	if err != nil {
		return err
	}
	// KeepErased may have restarted NATS, so wait for the connection to come back.
	flush := func(context.Context) error { return s.conn.FlushTimeout(time.Second) }
	_ = retry.Policy{Pause: 10 * time.Millisecond}.Do(ctx, flush) // It fails only if ctx ends, which is checked below.
	if len(config.Peers) > 0 {
		return s.embedded.AwaitCaughtUp(ctx)
	}
	return ctx.Err()
}
