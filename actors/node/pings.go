package node

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// A watchedWorker is a worker that this node pings.
type watchedWorker struct {
	cluster.Watch
	// NATS does not say which request had no responder, so the worker and the reference each have an inbox.
	inbox, referenceInbox string
}

// pingDue is the message of the ticker that starts each round of pings.
type pingDue struct{}

// A pingReply is the outcome of one ping. If it was not answered, NATS reported that nobody listens.
type pingReply struct {
	watched       *watchedWorker
	fromReference bool
	answered      bool
}

// watchOnly makes some workers the ones that this node pings. It subscribes, which the NATS client blocks
// while it dials, so it is called only when NATS has just worked.
func (n *node) watchOnly(ctx *actors.Context, workers []wire.Heartbeat) {
	var watched []*watchedWorker
	for i := range workers {
		w := n.findWatched(workers[i].ID)
		if w == nil {
			w = newWatchedWorker(ctx, &workers[i])
		}
		if slices.Contains(n.returned, w.Worker.ID) {
			w.RecordReturn()
		}
		watched = append(watched, w)
	}
	n.returned = nil
	for _, w := range n.watched {
		if !slices.Contains(watched, w) {
			ctx.Unsubscribe(w.inbox)
			ctx.Unsubscribe(w.referenceInbox)
		}
	}
	n.watched = watched
	if len(watched)+len(n.watchedStores) > 0 && n.pingTicker.Suspended() {
		n.pingTicker.Resume()
	}
}

func newWatchedWorker(ctx *actors.Context, worker *wire.Heartbeat) *watchedWorker {
	w := &watchedWorker{Watch: cluster.Watch{Worker: *worker}}
	w.inbox = ctx.OpenInbox(func(reply any) any { return pingReply{watched: w, answered: isDone(reply)} })
	w.referenceInbox = ctx.OpenInbox(func(reply any) any {
		return pingReply{watched: w, fromReference: true, answered: isDone(reply)}
	})
	return w
}

func isDone(reply any) bool {
	_, done := reply.(*wire.Done)
	return done
}

func (n *node) findWatched(id string) *watchedWorker {
	for _, w := range n.watched {
		if w.Worker.ID == id {
			return w
		}
	}
	return nil
}

func (n *node) noteWatchedHeartbeat(beat *wire.Heartbeat) {
	if known := n.view().Find(beat.ID); known != nil && known.State == wire.NodeDown {
		n.returned = append(n.returned, beat.ID)
	}
	if w := n.findWatched(beat.ID); w != nil {
		w.RecordHeartbeat(beat)
	}
}

// onPingDue starts a round of pings.
func (n *node) onPingDue(ctx *actors.Context) {
	if len(n.watched)+len(n.watchedStores) == 0 {
		n.pingTicker.Suspend()
	}
	if mayBegin := n.rounds.Begin(ctx.Now()); !mayBegin {
		return
	}
	n.pingStores(ctx)
	mayBlame := n.view().IsSettled() && !n.isIsolated() && !ctx.Bus().Reconnecting()
	for _, w := range n.watched {
		if !mayBlame {
			w.Excuse()
		}
		pingReference := w.NextRound()
		ctx.Post(wire.PingSubject(w.Worker.ID), w.inbox, &wire.Ping{})
		if pingReference {
			n.pingReference(ctx, w)
		}
	}
}

// pingReference checks that the NATS server of a worker that has failed a ping is reachable.
func (n *node) pingReference(ctx *actors.Context, w *watchedWorker) {
	server := w.Worker.NATSServer
	if reference := n.view().ReferenceOn(server); reference != "" {
		ctx.Post(wire.PingSubject(reference), w.referenceInbox, &wire.Ping{})
		return
	}
	if n.PingServer == nil {
		return
	}
	self := ctx.Self()
	wait, cancel := platform.WithTimeout(ctx.Lifetime(), cluster.HeartbeatInterval)
	ctx.Go(func() {
		defer cancel()
		if n.PingServer(wait, server) == nil {
			self.Send(pingReply{watched: w, fromReference: true, answered: true})
		}
	})
}

// onPingReply tells every node at once if a worker is lost.
func (n *node) onPingReply(ctx *actors.Context, m pingReply) {
	w := m.watched
	switch {
	case m.fromReference:
		w.RecordReference(m.answered)
	case m.answered:
		w.RecordAnswer()
	default:
		w.RecordNoResponder()
	}
	if !w.IsLost() {
		return
	}
	w.Excuse()
	if n.membership.RecordFailedPings(w.Worker.ID, ctx.Bus().Reconnects()) {
		n.announceLoss(ctx)
	}
}

// announceLoss is called when this node has found another lost.
func (n *node) announceLoss(ctx *actors.Context) {
	n.publishView(ctx)
	n.sendHeartbeat(ctx)
	n.startTakeover(ctx)
}
