package broker

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

const (
	minPeers      = 3
	lookupTimeout = 2 * time.Second
)

// A Cluster lists the storage nodes, and says which of them this node is.
type Cluster struct {
	listen *net.TCPAddr
	// peers always lists every storage node. New servers that each know only one seed node can
	// elect one of themselves as leader, which drops every stream.
	peers []string
	// Self is this node's entry among the peers.
	Self string
}

// NewCluster validates the addresses of all storage nodes and finds this node's among them.
// That is the one with the advertised host, or else the one that resolves to the listening address.
func NewCluster(ctx context.Context, listen, advertise string, peers []string) (*Cluster, error) {
	own, err := net.ResolveTCPAddr("tcp", listen)
	if err != nil || own.Port == 0 {
		return nil, fmt.Errorf("--cluster-listen must be an address with a fixed port, such as :6222, not %q", listen)
	}
	var samePort []string
	for i, peer := range peers {
		host, port, _ := net.SplitHostPort(peer)
		number, err := strconv.ParseUint(port, 10, 16)
		switch {
		case err != nil || number == 0 || host == "" || strings.ContainsAny(host, "/@ "):
			return nil, fmt.Errorf("entry %d of --peers is not HOST:PORT, such as 10.0.0.1:6222", i+1)
		case slices.Contains(peers[:i], peer):
			return nil, fmt.Errorf("--peers lists %s twice; list each storage node once", peer)
		case int(number) == own.Port:
			samePort = append(samePort, peer)
		}
	}
	if len(peers) < minPeers {
		return nil, fmt.Errorf("--peers lists %d storage nodes, and it takes %d to survive the loss of one; "+
			"add nodes, or run one and --join it", len(peers), minPeers)
	}
	self := slices.IndexFunc(samePort, func(peer string) bool { return hostOf(peer) == hostOf(advertise) })
	if self < 0 {
		self = slices.IndexFunc(samePort, func(peer string) bool { return resolvesTo(ctx, hostOf(peer), own.IP) })
	}
	if self < 0 {
		return nil, fmt.Errorf("--peers lacks this node, which listens on %s; "+
			"add it, or give its host in the list with --advertise", listen)
	}
	return &Cluster{listen: own, peers: peers, Self: samePort[self]}, nil
}

// ListensOn reports whether an address has the port of this node's routes.
func (c *Cluster) ListensOn(address net.Addr) bool {
	tcp, ok := address.(*net.TCPAddr)
	return ok && tcp.Port == c.listen.Port
}

// resolvesTo reports whether dialling host reaches a listener of this machine on ip.
func resolvesTo(ctx context.Context, host string, ip net.IP) bool {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	found, _ := net.DefaultResolver.LookupIP(ctx, "ip", host) // A peer that is down may have no address.
	if ip != nil && !ip.IsUnspecified() {
		return slices.ContainsFunc(found, ip.Equal)
	}
	return slices.ContainsFunc(ownIPs(), func(own net.IP) bool { return slices.ContainsFunc(found, own.Equal) })
}

func (b *Broker) configureRoutes() (err error) {
	// The secret is hashed because NATS would treat one that looks like a bcrypt hash as such a hash.
	digest := sha256.Sum256([]byte(b.config.Secret))
	routes := server.ClusterOpts{
		Name:         "fogline",
		Advertise:    b.config.Cluster.Self,
		Username:     "fogline",
		Password:     hex.EncodeToString(digest[:]),
		PingInterval: time.Second,
		MaxPingsOut:  3,
	}
	if routes.Host, routes.Port, err = splitListen(b.config.Cluster.listen.String()); err != nil {
		return err
	}
	if b.config.TLS != nil {
		routes.TLSConfig = b.config.TLS.routeConfig(b.config.Cluster.peers)
	}
	b.options.Cluster = routes
	user := url.UserPassword(routes.Username, routes.Password)
	for _, peer := range b.config.Cluster.peers {
		b.options.Routes = append(b.options.Routes, &url.URL{Scheme: "nats-route", Host: peer, User: user})
	}
	return nil
}

// SecretRejected reports whether a peer has refused this node's secret, and none accepts it.
func (b *Broker) SecretRejected() bool {
	return b.log.routeRefused.Load() && b.server.Load().NumRemotes() == 0
}

// removeReplacedPeer removes a lost member from the cluster once a node with another name has replaced it.
// Until then NATS keeps the lost member's replicas assigned, and counts it in the size of a quorum.
// Only the leader does this, and only while all the peers are up.
func (b *Broker) removeReplacedPeer(ctx context.Context) {
	s := b.server.Load()
	if b.config.Cluster == nil || !s.JetStreamIsLeader() {
		return
	}
	state, err := s.Jsz(nil)
	if err != nil || state.Meta == nil {
		return
	}
	// If this node has just lost the leadership, it is in the list. It has no route to itself, so it would look lost.
	others := slices.DeleteFunc(state.Meta.Replicas, func(member *server.PeerInfo) bool {
		return member.Name == b.config.Name
	})
	if len(others) < len(b.config.Cluster.peers) {
		return
	}
	routes, err := s.Routez(nil) // NATS marks a member offline only minutes after its route has gone.
	if err != nil {
		return
	}
	lost := slices.DeleteFunc(slices.Clone(others), func(member *server.PeerInfo) bool {
		return slices.ContainsFunc(routes.Routes, func(route *server.RouteInfo) bool {
			return route.RemoteName == member.Name
		})
	})
	up := 1 + len(others) - len(lost)
	if len(lost) == 0 || up < len(b.config.Cluster.peers) {
		return
	}
	request := server.JSApiMetaServerRemoveRequest{Peer: lost[0].Peer}
	if err := b.callJetStream(ctx, b.systemToken, server.JSApiRemoveServer, request); err != nil {
		b.log.sampled.Warn().Err(err).Str("peer", lost[0].Name).
			Msg("could not yet forget a storage node that was replaced")
		return
	}
	b.log.log.Info().Str("peer", lost[0].Name).Msg("forgot a storage node that was replaced")
}

// CompactClusterLog has the cluster elect a new leader, which replaces the log of stream assignments by a snapshot.
// A node with an empty disk replays that log, and NATS crashes if it meets a finished restore there.
// Server.JetStreamSnapshotMeta is no substitute: it can leave out a stream that is assigned while it runs.
func (b *Broker) CompactClusterLog(ctx context.Context) error {
	conn, err := b.connect(b.systemToken)
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, err = conn.RequestWithContext(ctx, server.JSApiLeaderStepDown, nil)
	return err
}

// lacksPeer reports whether the server is in a cluster and has no route to one of its peers.
func (b *Broker) lacksPeer() bool {
	return b.config.Cluster != nil && b.server.Load().NumRemotes() < len(b.config.Cluster.peers)-1
}
