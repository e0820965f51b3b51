package lobby

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

// maxEndings is how many ended battles the lobby remembers.
const maxEndings = 1024

func (l *lobby) onBattleReport(ctx *actors.Context, m *wire.BattleReport) {
	// A battle that the lobby has given up starting may still start, once its node's claim gets through.
	l.onUnsettledLog(ctx, m.Battle)
	b := l.battles[m.Battle]
	if b == nil {
		return
	}
	if m.Epoch < b.Epoch {
		ctx.Publish(wire.BattleSubject(b.ID), &wire.Fenced{Epoch: b.Epoch})
		return
	}
	b.paused = m.Paused
	b.tooLateToJoin = m.TooLateToJoin
	b.clearPlacementState()
	if b.Ending {
		l.sendAfterCommit(ctx, b.lastCommit, wire.BattleSubject(b.ID), &wire.EndBattle{Battle: b.ID})
	}
	// Within one epoch, the node that reports is the owner, even if the lobby has asked another. A
	// report that was sent before a quarantine must not lift it, though.
	if m.Epoch > b.Epoch || b.Owner != m.Node && !b.Quarantined {
		l.recordOwner(ctx, b, m)
	}
	for _, player := range m.Forfeited {
		l.social.Leave(player, b.ID)
	}
	l.residents.MarkSeen(b.ID, l.today())
	l.social.UpdateConnected(b.ID, m.Connected, l.now())
	l.reconcile(ctx, b, m)
}

// recordOwner stores which node runs a battle, and lets the players in if it was not running before.
func (l *lobby) recordOwner(ctx *actors.Context, b *battle, m *wire.BattleReport) {
	firstRun := !b.Started
	revived := b.Quarantined
	b.Owner = m.Node
	b.Epoch = m.Epoch
	b.Format = m.Format
	b.Started = true
	b.Quarantined = false
	b.revive = nil
	l.saveBattle(b)
	if firstRun || revived {
		l.admitPlayers(ctx, b, firstRun && b.PullsEntrants, revived)
	}
}

// admitPlayers tells the players of a battle that has begun to run where their seats are.
//
// With takeEntrants, the entrants are taken from wherever they are. That waits until now so that a failed
// start costs nobody their seat elsewhere. A revived battle gets back only the entrants who are free.
func (l *lobby) admitPlayers(ctx *actors.Context, b *battle, takeEntrants, revived bool) {
	b.lastCommit = l.nextCommit()
	b.reconciledAt = l.now()
	for _, entrant := range b.Terms.Entrants {
		if takeEntrants || revived && l.social.CheckFree(entrant.Player) == nil {
			l.seatEntrant(b, entrant)
		}
	}
	for _, player := range l.social.Players(b.ID) {
		l.sendAssignment(ctx, player, nil)
	}
	l.replyToAll(ctx, &b.startReplies, nil)
}

// reconcileEvery spaces out what reconcile sends, since a battle reports on every change.
const reconcileEvery matchmaking.Millis = 2000

// reconcile makes up for lost messages by comparing a report with the lobby's seats. It sends a fresh
// assignment to each player who is connected without a seat, or has a seat and is not connected.
func (l *lobby) reconcile(ctx *actors.Context, b *battle, m *wire.BattleReport) {
	if l.now()-b.reconciledAt < reconcileEvery || b.lastCommit > l.commitsStored {
		return
	}
	b.reconciledAt = l.now()
	connected := map[string]bool{}
	for _, player := range m.Connected {
		connected[player] = true
		if seat, _ := l.social.SeatOf(player); seat.Battle != b.ID && !slices.Contains(m.Forfeited, player) {
			l.sendAssignment(ctx, player, l.whyNotIn(b.ID, player))
		}
	}
	for _, player := range l.social.Players(b.ID) {
		if !connected[player] {
			l.sendAssignment(ctx, player, nil)
		}
	}
}

// onEnded frees the seats of a battle that has ended or been quarantined. A quarantined one stays listed.
func (l *lobby) onEnded(ctx *actors.Context, m *wire.Ended) {
	b := l.battles[m.Battle]
	// A node that was asked before a revival may still answer that the battle is in quarantine.
	if b == nil || m.Quarantined && (m.Epoch < b.Epoch || b.Quarantined && m.Epoch == b.Epoch) {
		return
	}
	l.placement.Release(b.Owner)
	// The battle tells its players itself, but cannot reach those who have not joined yet.
	var news any = m
	if !b.Started {
		news = unavailable(m.Message)
	}
	if !m.Quarantined {
		l.rememberEnding(b, m)
		l.drop(ctx, b, news, nil)
		return
	}
	players := l.social.Players(b.ID)
	b.Owner = ""
	b.Epoch = m.Epoch
	b.Quarantined = true
	b.revive = nil
	l.saveBattle(b)
	l.notifyRemoved(ctx, b, players, news, errors.New("the battle failed and is in quarantine; its log has the stack"))
}

// An ending is how a battle ended, and the players whose result that is.
type ending struct {
	protocol.Ended
	players []string
}

// rememberEnding keeps a battle's end for the players who were disconnected and missed it.
func (l *lobby) rememberEnding(b *battle, m *wire.Ended) {
	players := l.social.Players(b.ID)
	for _, entrant := range b.Terms.Entrants {
		players = append(players, entrant.Player)
	}
	l.endings[m.Battle] = &ending{m.Ended, players}
	l.endingOrder = append(l.endingOrder, m.Battle)
	if len(l.endingOrder) > maxEndings {
		delete(l.endings, l.endingOrder[0])
		l.endingOrder = slices.Delete(l.endingOrder, 0, 1)
	}
}

// An unsettledLog is the id of a battle whose log is not settled. The background search sends these,
// because restoring a backup can leave such a log without a listing in the lobby.
type unsettledLog string

// onUnsettledLog lists a battle that the lobby did not know, only to have it ended and settled. It is
// not resumed, because nobody holds a seat in it.
func (l *lobby) onUnsettledLog(ctx *actors.Context, id string) {
	if l.battles[id] == nil && l.endings[id] == nil {
		ctx.Log().Warn().Str("battle", id).Msg("found a log that is not settled and not listed")
		listed := lobbylog.ListedBattle{Battle: matchmaking.Battle{ID: id, Closed: true}, Started: true, Ending: true}
		// Nothing is sent until this is stored, or a fenced lobby would end its successor's new battles.
		l.saveBattle(&battle{ListedBattle: listed, lastCommit: l.nextCommit()})
	}
}
