package node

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
	"github.com/fogline/fogline/protocol"
)

// rollEvery is how often a node asks the others who is online, however many of its players want to know.
const rollEvery = time.Second

// Serve has a desk say who is online.
func (h *Handle) Serve(desk player.Desk, bus *actors.Bus) {
	var mu sync.Mutex
	var online protocol.Online
	var taken time.Time
	player.Handle(desk, func(ctx context.Context, _ player.Visitor, _ protocol.ListOnline) (protocol.Online, error) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(taken) >= rollEvery {
			roll, err := h.callRoll(ctx, bus)
			if err != nil {
				return roll, err
			}
			online, taken = roll, time.Now()
		}
		return online, nil
	})
}

func (h *Handle) callRoll(ctx context.Context, bus *actors.Bus) (protocol.Online, error) {
	ctx, cancel := context.WithTimeout(ctx, rollEvery)
	defer cancel()
	living := len(h.view.Load().Market())
	rolls, err := actors.Gather(ctx, bus, wire.Nodes, &wire.Hail{}, func(rolls []*wire.Roll) bool { return len(rolls) >= living })
	online := protocol.Online{Players: []protocol.Presence{}}
	for _, roll := range rolls {
		online.Count += roll.Count
		online.Players = append(online.Players, roll.Players...)
	}
	rand.Shuffle(len(online.Players), func(i, j int) { online.Players[i], online.Players[j] = online.Players[j], online.Players[i] })
	online.Players = online.Players[:min(len(online.Players), protocol.MaxListed)]
	slices.SortFunc(online.Players, func(a, b protocol.Presence) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return online, err
}
