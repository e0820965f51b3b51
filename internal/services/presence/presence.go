// Package presence handles the request to list who is online, across all the nodes of a cluster.
package presence

import (
	"cmp"
	"context"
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
	cached   protocol.Online
	cachedAt time.Time
}

// Register adds the service's handlers to a router. nodeCount says how many nodes should answer a query.
func Register(r *router.Router, bus *actors.Bus, nodeCount func() int) {
	s := &service{bus: bus, nodeCount: nodeCount}
	router.Handle(r, s.listOnline)
}

func (s *service) listOnline(ctx context.Context, _ player.Caller, _ protocol.ListOnline) (protocol.Online, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.cachedAt) < cacheLife {
		return s.cached, nil
	}
	online, err := s.queryNodes(ctx)
	if err != nil {
		return online, err
	}
	s.cached = online
	s.cachedAt = time.Now()
	return online, nil
}

// queryNodes counts the players of every node, and lists a random sample of them by name.
func (s *service) queryNodes(ctx context.Context) (protocol.Online, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	expected := s.nodeCount()
	allAnswered := func(replies []*wire.PresenceReply) bool { return len(replies) >= expected }
	replies, err := actors.Gather(ctx, s.bus, wire.AllNodesSubject, &wire.PresenceQuery{}, allAnswered)

	count := 0
	players := []protocol.Presence{}
	for _, reply := range replies {
		count += reply.Count
		players = append(players, reply.Players...)
	}
	rand.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	players = players[:min(len(players), protocol.MaxListed)]
	slices.SortFunc(players, func(a, b protocol.Presence) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return protocol.Online{Count: count, Players: players}, err
}
