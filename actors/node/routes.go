package node

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// A watchedStore is another storage node that this one pings, to notice when their route closes.
type watchedStore struct {
	cluster.RouteWatch
	id, inbox string
}

// A storeReply is the outcome of one such ping.
type storeReply struct {
	watched  *watchedStore
	answered bool
}

// watchStores is watchOnly for storage nodes.
func (n *node) watchStores(ctx *actors.Context, ids []string) {
	n.watchedStores = slices.DeleteFunc(n.watchedStores, func(w *watchedStore) bool {
		isUnwanted := !slices.Contains(ids, w.id)
		if isUnwanted {
			ctx.Unsubscribe(w.inbox)
		}
		return isUnwanted
	})
	for _, id := range ids {
		if !slices.ContainsFunc(n.watchedStores, func(w *watchedStore) bool { return w.id == id }) {
			w := &watchedStore{id: id}
			w.inbox = ctx.OpenInbox(func(reply any) any { return storeReply{watched: w, answered: isDone(reply)} })
			n.watchedStores = append(n.watchedStores, w)
		}
	}
}

func (n *node) pingStores(ctx *actors.Context) {
	for _, w := range n.watchedStores {
		ctx.Post(wire.PingSubject(w.id), w.inbox, &wire.Ping{})
	}
}

// onStoreReply tells the other storage nodes at once if a route has closed.
func (n *node) onStoreReply(ctx *actors.Context, m storeReply) {
	if closed := m.watched.Record(m.answered, ctx.Now()); !closed {
		return
	}
	n.membership.RecordClosedRoute(m.watched.id)
	if lost := n.membership.MarkUnroutedStores(); lost {
		n.announceLoss(ctx)
	} else {
		n.sendHeartbeat(ctx)
	}
}
