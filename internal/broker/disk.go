package broker

import (
	"time"

	"github.com/dustin/go-humanize"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const (
	// fullSubject carries the name of a storage node that is short of space. The package persistence listens to it too.
	fullSubject = "fogline.storage.full"
	// fullFor is how long one such notice counts.
	fullFor = 4 * tendEvery
)

// A diskGuard keeps NATS from a full disk, which it does not get over: a lone
// server fails every later write to the stream, and a clustered one turns
// JetStream off. Under the reserve the guard has writes refused, while reads
// and purges go on. If the disk runs out all the same, it restarts the server
// once there is room.
type diskGuard struct {
	*Broker
	conn *nats.Conn
	// notices come from every node, because only a stream's leader can refuse a write.
	notices  chan *nats.Msg
	until    time.Time
	refusing bool
}

func newDiskGuard(b *Broker) (*diskGuard, error) {
	conn, err := b.Connect()
	if err != nil {
		return nil, err
	}
	g := &diskGuard{Broker: b, conn: conn, notices: make(chan *nats.Msg, 256)}
	if _, err := conn.ChanSubscribe(fullSubject, g.notices); err != nil {
		conn.Close()
		return nil, err
	}
	return g, nil
}

func (g *diskGuard) check() {
	free, err := freeSpace(g.config.Store)
	full := ""
	switch {
	case err != nil:
		g.log.trouble.Warn().Err(err).Msg("cannot measure the free disk space")
	case free < g.config.Reserve:
		full, g.until = g.config.Name, time.Now().Add(fullFor)
		_ = g.conn.Publish(fullSubject, []byte(full)) // The next check repeats it.
	case g.log.outOfSpace.Swap(false):
		g.log.log.Warn().Msg("the disk ran out and has room again: restarting the embedded NATS")
		g.restart(func() {})
	}
	for len(g.notices) > 0 {
		full, g.until = string((<-g.notices).Data), time.Now().Add(fullFor)
	}

	refuse := time.Now().Before(g.until)
	if refuse == g.refusing || g.limit(refuse) != nil { // That fails only while JetStream is off.
		return
	}
	if g.refusing = refuse; refuse {
		g.log.log.Error().Str("full", full).Str("reserve", humanize.IBytes(uint64(g.config.Reserve))).
			Msg("a storage node's disk is full: writes are refused, and battles will pause, until it has room")
	} else {
		g.log.log.Info().Msg("the disk has room again")
	}
}

func (g *diskGuard) limit(refuse bool) error {
	var limits map[string]server.JetStreamAccountLimits // none lifts them
	if refuse {
		limits = map[string]server.JetStreamAccountLimits{"": {
			MaxStore: 0, MaxMemory: -1, MaxStreams: -1, MaxConsumers: -1,
			MaxAckPending: -1, MemoryMaxStreamBytes: -1, StoreMaxStreamBytes: -1,
		}}
	}
	return g.server.Load().GlobalAccount().UpdateJetStreamLimits(limits)
}

func (g *diskGuard) restart(meanwhile func()) {
	g.halt()
	meanwhile()
	g.refusing = false
	if err := g.launch(); err != nil {
		g.log.trouble.Error().Err(err).Msg("could not restart the embedded NATS; trying again")
		g.log.outOfSpace.Store(true)
	}
}
