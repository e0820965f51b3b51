package lobby

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

const (
	// maxWaiting bounds the requests that wait on one battle. Their senders repeat them.
	maxWaiting = 64
	maxEndings = 1024
)

func await(waiting []string, subject string) []string {
	return append(waiting[max(0, len(waiting)-maxWaiting+1):], subject)
}

func (l *lobby) answer(ctx *actors.Context, waiting *[]string, err error) {
	for _, subject := range *waiting {
		l.post(ctx, l.latest(), subject, wire.DoneWith(err))
	}
	*waiting = nil
}

// start lists a new battle, and has it run once that is stored.
func (l *lobby) start(ctx *actors.Context, b *battle) error {
	if err := l.checkRoom(); err != nil {
		return err
	}
	b.changed = l.begun + 1
	if l.View().WaitingForWorkers() {
		l.save(b) // A later beat places it, or gives it up.
		return nil
	}
	return l.place(ctx, b)
}

// onCreate needs no memory of battles that have ended: a repeat is placed, and its log says that it is over.
func (l *lobby) onCreate(ctx *actors.Context, m *wire.CreateBattle) {
	b := l.battles[m.ID]
	if l.endings[m.ID] != nil || b != nil && b.Started {
		l.post(ctx, l.latest(), ctx.ReplyTo(), &wire.Done{})
		return
	}
	if l.full() {
		err := persistence.ErrFull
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
	b.starters = await(b.starters, ctx.ReplyTo())
}

func (l *lobby) onEnd(ctx *actors.Context, m *wire.EndBattle) {
	b := l.battles[m.Battle]
	if b == nil {
		l.post(ctx, l.latest(), ctx.ReplyTo(), &wire.Done{})
		return
	}
	b.enders = await(b.enders, ctx.ReplyTo())
	l.end(ctx, b)
}

func (l *lobby) end(ctx *actors.Context, b *battle) {
	if !b.Ending {
		b.Ending = true
		l.save(b)
	}
	ctx.Publish(wire.BattleSubject(b.ID), &wire.EndBattle{Battle: b.ID})
}

// startBy starts a battle at one player's wish, and ends the last such if it
// stands empty. One player could otherwise fill the cluster with them.
func (l *lobby) startBy(ctx *actors.Context, b *battle, player string) error {
	if err := l.starts.check(player, l.now()); err != nil {
		return err
	}
	if last := l.battles[l.started[player]]; last != nil && last.LapseDays == 0 && !last.Quarantined && len(l.seating.Players(last.ID)) == 0 {
		l.end(ctx, last)
	}
	err := l.start(ctx, b)
	if err == nil && player != "" {
		b.starter, l.started[player] = player, b.ID
		l.starts.note(player, l.now())
	}
	return err
}

func (l *lobby) onRevive(ctx *actors.Context, m *wire.Revive) {
	switch b := l.battles[m.Battle]; {
	case b == nil || m.CheckpointsBack < 0:
		ctx.ReplyDone(fmt.Errorf("the battle %.40q has ended, or never was", m.Battle))
	case !b.Quarantined:
		l.post(ctx, l.latest(), ctx.ReplyTo(), &wire.Done{})
	default:
		b.revive, b.starters = m, await(b.starters, ctx.ReplyTo())
	}
}

// A stray is the id of an unsettled log, which a restore may have left without a listing.
type stray string

// onStray settles a battle that has no seats for anyone to return to.
func (l *lobby) onStray(ctx *actors.Context, id string) {
	if l.battles[id] == nil && l.endings[id] == nil {
		ctx.Log().Warn().Str("battle", id).Msg("found a log that is not settled and not listed")
		l.save(&battle{ListedBattle: persistence.ListedBattle{Battle: matchmaking.Battle{ID: id, Closed: true}, Started: true, Ending: true}})
	}
}

func (l *lobby) onReport(ctx *actors.Context, m *wire.BattleReport) {
	b := l.battles[m.Battle]
	if b == nil {
		return
	}
	if m.Epoch < b.Epoch {
		ctx.Publish(wire.BattleSubject(b.ID), &wire.Fenced{Epoch: b.Epoch})
		return
	}
	b.late = m.TooLateToJoin
	b.silent = 0
	b.declined = nil
	b.trouble = ""
	b.paused = m.Paused
	if b.Ending {
		ctx.Publish(wire.BattleSubject(b.ID), &wire.EndBattle{Battle: b.ID})
	}
	b.adapt = false
	// An owner that has just let go may report once more, after its successor was asked.
	if m.Epoch > b.Epoch || b.Owner != m.Node && !b.Quarantined {
		first, revived := !b.Started, b.Quarantined
		b.Owner = m.Node
		b.Epoch = m.Epoch
		b.Format = m.Format
		b.Started = true
		b.Quarantined = false
		b.revive = nil
		l.save(b)
		if first || revived {
			l.open(ctx, b, first && b.Summons, revived)
		}
	}
	for _, player := range m.Forfeited {
		l.seating.Leave(player, b.ID)
	}
	l.residence.MarkSeen(b.ID, today())
	l.seating.UpdateConnected(b.ID, m.Connected, l.now())
	l.reconcile(ctx, b, m)
}

// open lets the players into a battle that runs at last. Those whom it summons
// are seated only now, so that a failed start costs no one a seat elsewhere.
// One that is revived gets back those of its entrants who are free.
func (l *lobby) open(ctx *actors.Context, b *battle, summons, revived bool) {
	b.changed, b.reconciled = l.begun+1, l.now()
	for _, entrant := range b.Terms.Entrants {
		if summons || revived && l.seating.CheckFree(entrant.Player) == nil {
			l.seating.ApplySeatChange(matchmaking.SeatChange{Battle: b.ID, Number: entrant.Seat, Player: entrant.Player}, l.now())
		}
	}
	for _, player := range l.seating.Players(b.ID) {
		l.announce(ctx, player, nil)
	}
	l.answer(ctx, &b.starters, nil)
}

func (l *lobby) onEnded(ctx *actors.Context, m *wire.Ended) {
	b := l.battles[m.Battle]
	// A node that was asked before a revival may still answer that the battle is in quarantine.
	if b == nil || m.Quarantined && (m.Epoch < b.Epoch || b.Quarantined && m.Epoch == b.Epoch) {
		return
	}
	l.market.Release(b.Owner)
	// The battle tells its players itself, but cannot reach those on their way in.
	var news any = m
	if !b.Started {
		news = unavailable(m.Message)
	}
	if !m.Quarantined {
		l.remember(b, m)
		l.drop(ctx, b, news, nil)
		return
	}
	players := l.seating.Players(b.ID)
	b.Owner = ""
	b.Epoch = m.Epoch
	b.Quarantined = true
	b.revive = nil
	l.save(b)
	l.dismiss(ctx, b, players, news, errors.New("the battle failed and is in quarantine; its log has the stack"))
}

// An ending is how a battle ended, and the players whose result that is.
type ending struct {
	protocol.Ended
	players []string
}

func (l *lobby) remember(b *battle, m *wire.Ended) {
	players := l.seating.Players(b.ID)
	for _, entrant := range b.Terms.Entrants {
		players = append(players, entrant.Player)
	}
	l.endings[m.Battle] = &ending{m.Ended, players}
	l.ended = append(l.ended, m.Battle)
	if len(l.ended) > maxEndings {
		delete(l.endings, l.ended[0])
		l.ended = slices.Delete(l.ended, 0, 1)
	}
}

// drop takes a battle off the list for good.
func (l *lobby) drop(ctx *actors.Context, b *battle, news any, failure error) {
	players := l.seating.Players(b.ID)
	l.forget(b)
	l.dismiss(ctx, b, players, news, failure)
	l.answer(ctx, &b.enders, nil)
}

func (l *lobby) dismiss(ctx *actors.Context, b *battle, players []string, news any, failure error) {
	for _, player := range players {
		l.post(ctx, l.latest(), wire.PlayerSubject(player), news)
		if !b.Started {
			l.tell(ctx, l.latest(), player, &wire.Assignment{Standing: protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}})
		}
	}
	l.answer(ctx, &b.starters, failure)
}
