// Package presence handles the request to list who is online, across all the nodes of a cluster.
package presence

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/protocol"
)

const (
	// cacheLife is how long one list is reused, however many players ask for it.
	cacheLife = time.Second
	// queryTimeout is how long to wait for nodes that have not answered.
	queryTimeout = time.Second
)

type service struct {
	bus       *actors.Bus
	nodeCount func() int

	mu       sync.Mutex
	cached   wire.PresenceReply
	cachedAt time.Time
}

// Register adds the service's handlers to a router. nodeCount says how many nodes should answer a query.
func Register(r *router.Router, bus *actors.Bus, nodeCount func() int) {
	s := &service{bus: bus, nodeCount: nodeCount}
	router.Handle(r, s.listOnline)
}

// listOnline neither lists nor counts the sampled players who block the caller, just as if they were offline.
func (s *service) listOnline(
	ctx context.Context, caller player.Caller, _ protocol.ListOnline,
) (protocol.Online, error) {
	sample, err := s.sample(ctx)
	online := protocol.Online{Count: sample.Count, Players: []protocol.Presence{}}
	viewer := wire.HashID(caller.ID)
	for _, presence := range sample.Players {
		if _, isBlocked := slices.BinarySearch(sample.Blocks[presence.ID], viewer); isBlocked {
			online.Count--
		} else {
			online.Players = append(online.Players, presence)
		}
	}
	return online, err
}

func (s *service) sample(ctx context.Context) (wire.PresenceReply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.cachedAt) < cacheLife {
		return s.cached, nil
	}
	sample, err := s.queryNodes(ctx)
	if err != nil {
		return sample, err
	}
	s.cached = sample
	s.cachedAt = time.Now()
	return sample, nil
}

// queryNodes counts the players of every node, and lists a random sample of them by name.
func (s *service) queryNodes(ctx context.Context) (wire.PresenceReply, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	expected := s.nodeCount()
	allAnswered := func(replies []*wire.PresenceReply) bool { return len(replies) >= expected }
	replies, err := actors.Gather(ctx, s.bus, wire.AllNodesSubject, &wire.PresenceQuery{}, allAnswered)

	count := 0
	players := []protocol.Presence{}
	blocks := map[string][]uint64{}
	for _, reply := range replies {
		count += reply.Count
		players = append(players, reply.Players...)
		maps.Copy(blocks, reply.Blocks)
	}
	rand.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	players = players[:min(len(players), protocol.MaxListed)]
	slices.SortFunc(players, func(a, b protocol.Presence) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return wire.PresenceReply{Online: protocol.Online{Count: count, Players: players}, Blocks: blocks}, err
}
