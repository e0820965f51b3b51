package broker

import (
	"time"

	"github.com/dustin/go-humanize"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const (
	// lowSpaceSubject carries the name of a storage node whose free space is under its reserve.
	lowSpaceSubject = "fogline.storage.short"
	// fullSubject carries the name of such a node if the cluster needs it for a majority. Every node then
	// rejects writes. The persistence layer subscribes too, to name the cause in its errors.
	fullSubject = "fogline.storage.full"
	// noticeLifetime is how long a notice on either subject counts.
	noticeLifetime = 4 * maintenanceInterval
	// withdrawAfter is how long a node waits for other nodes' notices before it stops storing.
	// Replicas hold the same data, so disks of the same size fill at about the same time.
	withdrawAfter = 2 * noticeLifetime
)

// A diskGuard stops writes before the disk is full, because NATS does not recover from that: a lone server fails
// every later write to the stream, and a clustered one turns JetStream off.
//
// When free space is under the reserve, writes are rejected, while reads and purges go on. The exception is a cluster
// whose other nodes are all up and have space. They are a majority, so writes go on, and this node stops storing once
// half of its reserve is gone. If it has stopped, or its disk did fill up, it restarts NATS once there is space again.
type diskGuard struct {
	*Broker
	conn *nats.Conn
	// notices come from every node, because only a stream's leader can refuse a write.
	notices chan *nats.Msg

	// fullNode names the last node that asked for writes to be rejected. Its notice counts until refuseUntil.
	fullNode    string
	refuseUntil time.Time
	refusing    bool

	peerLowUntil time.Time
	// redundantSince is when this node ran low on space while its peers could do without it, or zero.
	redundantSince time.Time
}

func newDiskGuard(b *Broker) (*diskGuard, error) {
	conn, err := b.Connect()
	if err != nil {
		return nil, err
	}
	g := &diskGuard{Broker: b, conn: conn, notices: make(chan *nats.Msg, 256)}
	for _, subject := range []string{lowSpaceSubject, fullSubject} {
		if _, err := conn.ChanSubscribe(subject, g.notices); err != nil {
			conn.Close()
			return nil, err
		}
	}
	return g, nil
}

// LowOnSpace reports whether this server's disk is under its reserve.
func (b *Broker) LowOnSpace() bool { return b.lowOnSpace.Load() }

func (g *diskGuard) check() {
	g.readNotices()
	free, err := freeSpace(g.config.Store)
	switch {
	case err != nil:
		g.log.sampled.Warn().Err(err).Msg("cannot measure the free disk space")
	case free < g.config.Reserve:
		g.onLowSpace(free)
	default:
		g.onEnoughSpace()
	}
	g.updateLimits()
}

func (g *diskGuard) readNotices() {
	for len(g.notices) > 0 {
		notice := <-g.notices
		name := string(notice.Data)
		if name != g.config.Name {
			g.peerLowUntil = time.Now().Add(noticeLifetime)
		}
		if notice.Subject == fullSubject {
			g.refuseFor(name)
		}
	}
}

func (g *diskGuard) refuseFor(name string) {
	g.fullNode = name
	g.refuseUntil = time.Now().Add(noticeLifetime)
}

// onLowSpace ignores a notice that cannot be sent, because the next check repeats it.
func (g *diskGuard) onLowSpace(free int64) {
	g.lowOnSpace.Store(true)
	if g.config.Cluster == nil || g.lacksPeer() || time.Now().Before(g.peerLowUntil) {
		g.redundantSince = time.Time{}
		g.refuseFor(g.config.Name)
		_ = g.conn.Publish(fullSubject, []byte(g.config.Name))
		return
	}
	_ = g.conn.Publish(lowSpaceSubject, []byte(g.config.Name))
	if g.redundantSince.IsZero() {
		g.redundantSince = time.Now()
		g.log.log.Error().Str("reserve", humanize.IBytes(uint64(g.config.Reserve))).
			Msg("this node's disk is full: storage goes on as long as the other storage nodes are up and have room")
	}
	running := g.server.Load()
	if free < g.config.Reserve/2 && time.Since(g.redundantSince) > withdrawAfter && running.JetStreamEnabled() {
		g.log.log.Error().Msg("half of the disk's reserve is gone: this node stores nothing until it has room")
		g.log.outOfSpace.Store(true)
		_ = running.ShutdownJetStream() // It always returns nil.
	}
}

func (g *diskGuard) onEnoughSpace() {
	g.redundantSince = time.Time{}
	if g.log.outOfSpace.Swap(false) {
		g.log.log.Warn().Msg("the disk ran out and has room again: restarting the embedded NATS")
		g.restart(func() {})
	}
	g.lowOnSpace.Store(false)
}

func (g *diskGuard) updateLimits() {
	refuse := time.Now().Before(g.refuseUntil)
	if refuse == g.refusing {
		return
	}
	if err := g.setLimits(refuse); err != nil {
		return // It fails only while JetStream is off, and the next check tries again.
	}
	g.refusing = refuse
	if refuse {
		g.log.log.Error().Str("full", g.fullNode).Str("reserve", humanize.IBytes(uint64(g.config.Reserve))).
			Msg("a storage node's disk is full: writes are refused, and battles will pause, until it has room")
	} else {
		g.log.log.Info().Msg("the disk has room again")
	}
}

func (g *diskGuard) setLimits(refuse bool) error {
	var limits map[string]server.JetStreamAccountLimits // Nil removes the limits.
	if refuse {
		limits = map[string]server.JetStreamAccountLimits{"": {
			MaxStore: 0, MaxMemory: -1, MaxStreams: -1, MaxConsumers: -1,
			MaxAckPending: -1, MemoryMaxStreamBytes: -1, StoreMaxStreamBytes: -1,
		}}
	}
	return g.server.Load().GlobalAccount().UpdateJetStreamLimits(limits)
}

// restart stops the server, calls meanwhile, and starts the server again.
func (g *diskGuard) restart(meanwhile func()) {
	g.stopServer()
	meanwhile()
	g.refusing = false
	if err := g.startServer(); err != nil {
		g.log.sampled.Error().Err(err).Msg("could not restart the embedded NATS; trying again")
		g.log.outOfSpace.Store(true)
	}
}

// FreeSpace returns the bytes that are free on the disk that holds the store.
func (b *Broker) FreeSpace() (int64, error) { return freeSpace(b.config.Store) }

// FreeSpace returns the bytes that are free on the disk that holds a path.
func FreeSpace(path string) (int64, error) { return freeSpace(path) }
