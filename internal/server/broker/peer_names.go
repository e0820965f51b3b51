package broker

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	infoTimeout = time.Second
	maxInfoSize = 64 << 10
)

// HasPeerNamed reports whether another storage node has the given name. Call it before Start, because
// NATS counts votes and replicas by name, yet lets a second server with the same name join.
func (c *Cluster) HasPeerNamed(ctx context.Context, name string, secure *tls.Config) bool {
	var found atomic.Bool
	var asking sync.WaitGroup
	for _, peer := range c.peers {
		asking.Go(func() {
			if peer != c.Self && nameAt(ctx, peer, secure) == name {
				found.Store(true)
			}
		})
	}
	asking.Wait()
	return found.Load()
}

// nameAt returns the name in the INFO message that a peer sends on a new route, or "" if none arrives.
func nameAt(ctx context.Context, peer string, secure *tls.Config) string {
	ctx, cancel := context.WithTimeout(ctx, infoTimeout)
	defer cancel()
	dial := new(net.Dialer).DialContext
	if secure != nil {
		dial = (&tls.Dialer{Config: secure}).DialContext
	}
	conn, err := dial(ctx, "tcp", peer)
	if err != nil {
		return ""
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	var info struct {
		Name string `json:"server_name"`
	}
	if _, err := io.CopyN(io.Discard, conn, int64(len("INFO "))); err != nil {
		return ""
	}
	if err := json.NewDecoder(io.LimitReader(conn, maxInfoSize)).Decode(&info); err != nil {
		return ""
	}
	return info.Name
}

// NameTaken reports whether a peer has turned out to have this node's name, as when both start at once.
func (b *Broker) NameTaken() bool { return b.log.nameTaken.Load() }
