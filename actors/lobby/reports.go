package lobby

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
)

func (l *lifecycle) onBattleReport(m *wire.BattleReport) {
	// A battle that the lobby has given up starting may still start, once its node's claim gets through.
	l.onUnsettledLog(m.Battle)
	b := l.registry.battles[m.Battle]
	if b == nil {
		return
	}
	if m.Epoch < b.Epoch {
		l.journal.send(wire.BattleSubject(b.ID), &wire.Fenced{Epoch: b.Epoch})
		return
	}
	b.paused = m.Paused
	b.tooLateToJoin = m.TooLateToJoin
	if b.Ending {
		l.sendEnd(b, b.lastCommit)
	}
	// A node that is cut off counts as dead, and its reports may still get through. They must not end the search
	// for its successor.
	if m.Epoch > b.Epoch || !l.placer.view().IsDead(m.Node) {
		l.noteRunning(b, m)
	}
	for _, player := range m.Forfeited {
		l.registry.social.Leave(player, b.ID)
	}
	for _, player := range m.Settled {
		l.registry.social.Dismiss(player, b.ID)
	}
	l.registry.residents.MarkSeen(b.ID, l.clock.today())
	if m.Holding {
		l.registry.social.RenewHolds(b.ID, l.clock.now())
	}
	l.registry.social.UpdateConnected(b.ID, m.Connected, l.clock.now())
	l.reconcile(b, m)
}

// noteRunning takes a report as proof that the battle runs on the node that sent it.
func (l *lifecycle) noteRunning(b *battle, m *wire.BattleReport) {
	// Within one epoch, the node that reports is the owner, even if the lobby has asked another. A
	// report that was sent before a quarantine must not lift it, though.
	if m.Epoch > b.Epoch || b.Owner != m.Node && !b.Quarantined {
		l.recordOwner(b, m)
	}
	if !b.Quarantined {
		l.placer.onRunning(b)
	}
	l.noteSurvival(b, m)
}

// recordOwner stores which node runs a battle, and lets the players in if it was not running before.
func (l *lifecycle) recordOwner(b *battle, m *wire.BattleReport) {
	firstRun := !b.Started
	revived := b.Quarantined
	b.Owner = m.Node
	b.runningSince = l.clock.now()
	b.Epoch = m.Epoch
	b.Format = m.Format
	b.Started = true
	b.Quarantined = false
	l.registry.saveBattle(b)
	if firstRun || revived {
		l.admitPlayers(b, firstRun && b.PullsEntrants, revived)
	}
}

// admitPlayers tells the players of a battle that has begun to run where their seats are.
//
// With takeEntrants, the entrants are taken from wherever they are. That waits until now so that a failed
// start costs nobody their seat elsewhere. A revived battle gets back only the entrants who are free.
func (l *lifecycle) admitPlayers(b *battle, takeEntrants, revived bool) {
	b.lastCommit = l.journal.nextCommit()
	b.reconciledAt = l.clock.now()
	for _, entrant := range b.Terms.Entrants {
		if takeEntrants || revived && l.registry.social.CheckFree(entrant.Player) == nil {
			l.registry.seatEntrant(b, entrant)
		}
	}
	for _, player := range l.registry.social.Players(b.ID) {
		l.assigner.send(player)
	}
	b.startReplies.answer(l.registry, nil)
}

// reconcileEvery spaces out what reconcile sends, since a battle reports on every change.
const reconcileEvery matchmaking.Millis = 2000

// reconcile makes up for lost messages by comparing a report with the lobby's seats. It sends a fresh
// assignment to each player who is connected without a seat, or has a seat and is not connected.
func (l *lifecycle) reconcile(b *battle, m *wire.BattleReport) {
	if l.clock.now()-b.reconciledAt < reconcileEvery || !l.journal.isStored(b.lastCommit) {
		return
	}
	b.reconciledAt = l.clock.now()
	connected := map[string]bool{}
	for _, player := range m.Connected {
		connected[player] = true
		seat, _ := l.registry.social.SeatOf(player)
		if seat.Battle != b.ID && !slices.Contains(m.Forfeited, player) {
			l.assigner.sendNotIn(player, b.ID)
		}
	}
	for _, player := range l.registry.social.Players(b.ID) {
		if !connected[player] {
			l.assigner.send(player)
		}
	}
}

func (l *lifecycle) onRunDeclined(m *wire.RunDeclined) {
	if b := l.registry.battles[m.Battle]; b != nil {
		l.placer.onDeclined(b, m, l.onNoNode)
	}
}

// onEnded frees the seats of a battle that has ended or been quarantined. A quarantined one stays listed.
func (l *lifecycle) onEnded(m *wire.Ended) {
	b := l.registry.battles[m.Battle]
	// A node that was asked before a revival may still answer that the battle is in quarantine.
	if b == nil || m.Quarantined && (m.Epoch < b.Epoch || b.Quarantined && m.Epoch == b.Epoch) {
		return
	}
	l.placer.onStopped(b)
	// The battle tells its players itself, but cannot reach those who have not joined yet.
	var news any = m
	if !b.Started {
		news = unavailable(m.Message)
	}
	players := l.registry.social.Players(b.ID)
	if !m.Quarantined {
		for _, entrant := range b.Terms.Entrants {
			players = append(players, entrant.Player)
		}
		l.assigner.endings.add(m.Ended, players)
		l.drop(b, news, nil)
		return
	}
	b.Owner = ""
	b.Epoch = m.Epoch
	b.Quarantined = true
	b.Runaways = nil
	b.QuickLosses = 0
	b.search = searchFor(&b.ListedBattle)
	l.registry.saveBattle(b)
	l.notifyRemoved(b, players, news, errors.New("the battle failed and is in quarantine; its log has the stack"))
}

// An unsettledLog is the id of a battle whose log is not settled. The background search sends these,
// because restoring a backup can leave such a log without a listing in the lobby.
type unsettledLog string

// onUnsettledLog lists a battle that the lobby did not know, only to have it ended and settled. It is
// not resumed, because nobody holds a seat in it.
func (l *lifecycle) onUnsettledLog(id string) {
	if l.registry.battles[id] == nil && !l.assigner.endings.has(id) {
		l.log.Warn().Str("battle", id).Msg("found a log that is not settled and not listed")
		listed := lobbylog.ListedBattle{Battle: matchmaking.Battle{ID: id, Closed: true}, Started: true, Ending: true}
		// Nothing is sent until this is stored, or a fenced lobby would end its successor's new battles.
		l.registry.saveBattle(&battle{ListedBattle: listed, lastCommit: l.journal.nextCommit()})
	}
}
