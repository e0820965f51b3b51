package lobby

import (
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/streams"
)

// onCreateBattle starts a closed battle, and replies once it runs. It need not remember every battle that
// has ended: a late repeat is placed on a node, which finds in the battle's log that it is over.
func (l *lobby) onCreateBattle(ctx *actors.Context, m *wire.CreateBattle) {
	b := l.battles[m.ID]
	if l.endings[m.ID] != nil || b != nil && b.Started {
		l.sendAfterCommit(ctx, l.latestCommit(), ctx.ReplyTo(), &wire.Done{})
		return
	}
	if l.isStorageFull() {
		err := streams.ErrFull
		if b != nil {
			err = fmt.Errorf("the battle %s cannot start yet: %w", b.ID, err)
		}
		ctx.ReplyDone(err)
		return
	}
	if b == nil {
		var err error
		if b, err = l.planClosed(m); err == nil {
			err = l.start(ctx, b)
		}
		if err != nil {
			ctx.ReplyDone(err)
			return
		}
	}
	b.startReplies = addPendingReply(b.startReplies, ctx.ReplyTo())
}

func (l *lobby) onEndBattle(ctx *actors.Context, m *wire.EndBattle) {
	b := l.battles[m.Battle]
	if b == nil {
		l.sendAfterCommit(ctx, l.latestCommit(), ctx.ReplyTo(), &wire.Done{})
		return
	}
	b.endReplies = addPendingReply(b.endReplies, ctx.ReplyTo())
	l.end(ctx, b)
}

func (l *lobby) onRevive(ctx *actors.Context, m *wire.Revive) {
	b := l.battles[m.Battle]
	switch {
	case b == nil || m.CheckpointsBack < 0:
		ctx.ReplyDone(fmt.Errorf("the battle %.40q has ended, or never was", m.Battle))
	case !b.Quarantined:
		l.sendAfterCommit(ctx, l.latestCommit(), ctx.ReplyTo(), &wire.Done{})
	default:
		b.revive = m // The next tick places it.
		b.startReplies = addPendingReply(b.startReplies, ctx.ReplyTo())
	}
}

func (l *lobby) onExpel(ctx *actors.Context, m *wire.Expel) {
	l.applyRequest(ctx, m.Player, func() error {
		seat, _ := l.social.RenewHold(m.Player, l.now())
		l.onLeave(ctx, &wire.Leave{Player: m.Player, Battle: seat.Battle})
		l.social.Cancel(m.Player)
		if m.Deleted {
			l.eraseHistory(m.Player)
		}
		return nil
	})
}
