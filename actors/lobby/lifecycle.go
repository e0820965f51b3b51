package lobby

import (
	"errors"
	"fmt"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A lifecycle starts and ends battles, and follows their reports in between (reports.go, runaways.go).
type lifecycle struct {
	clock    *clock
	journal  *journal
	registry *registry
	assigner *assigner
	placer   *placer
	log      *zerolog.Logger

	// Limits on the battles that players start.
	lastStartedBy map[string]string // battle ids by player
	startLimiter  startLimiter
	// startFailureLog throttles warnings about battles that did not start, since any player can cause one.
	startFailureLog *rate.Limiter
}

func newLifecycle(m *machine) *lifecycle {
	return &lifecycle{
		clock:           m.clock,
		journal:         m.journal,
		registry:        m.registry,
		assigner:        m.assigner,
		placer:          m.placer,
		log:             m.log,
		lastStartedBy:   map[string]string{},
		startLimiter:    startLimiter{},
		startFailureLog: rate.NewLimiter(rate.Every(10*time.Second), 10),
	}
}

// start lists a new battle, and asks a node to run it once the listing is stored.
func (l *lifecycle) start(b *battle) error {
	if err := l.journal.checkCanStore(); err != nil {
		return err
	}
	b.lastCommit = l.journal.nextCommit()
	return l.placer.placeNew(b)
}

// startForPlayer starts a battle at a player's request, or at nobody's if player is "". It ends the last
// battle that the same player started, if that is empty, or one player could fill the cluster with them.
func (l *lifecycle) startForPlayer(b *battle, player string) error {
	if err := l.startLimiter.check(player, l.clock.now()); err != nil {
		return err
	}
	last := l.registry.battles[l.lastStartedBy[player]]
	if last != nil && last.LapseDays == 0 && !last.Quarantined && len(l.registry.social.Players(last.ID)) == 0 {
		l.end(last)
	}
	if err := l.start(b); err != nil {
		return err
	}
	if player != "" {
		b.startedBy = player
		l.lastStartedBy[player] = b.ID
		l.startLimiter.record(player, l.clock.now())
	}
	return nil
}

// startClosed starts a closed battle and seats its entrants in the same commit, so that there is no
// moment at which they are free.
func (l *lifecycle) startClosed(b *battle, id, startedBy string) error {
	b.ID = id
	b.Closed = true
	if err := l.startForPlayer(b, startedBy); err != nil {
		return l.startRejection(b, err).Cause
	}
	for _, entrant := range b.Terms.Entrants {
		l.registry.seatEntrant(b, entrant)
	}
	return nil
}

// startRejection returns what a player is told when a battle does not start. A cause that is not meant
// for players may name nodes, so it goes only to the server's log.
func (l *lifecycle) startRejection(b *battle, cause error) *wire.PlayRejected {
	if rejection, ok := errors.AsType[protocol.Error](cause); ok {
		return &wire.PlayRejected{Cause: rejection}
	}
	if l.startFailureLog.AllowN(l.clock.wall, 1) {
		l.log.Warn().Err(cause).Str("game", b.Game).Str("mode", b.Mode).Msg("could not start a battle for a player")
	}
	return unavailable("the server cannot start a battle just now; try again later")
}

func unavailable(why string) *wire.PlayRejected {
	return &wire.PlayRejected{Cause: protocol.Error{Code: protocol.ErrorUnavailable, Message: why}}
}

// onNoNode decides about a battle that no node would take. A new battle is dropped and a revival fails,
// but a battle that has already run waits for as long as it takes.
func (l *lifecycle) onNoNode(b *battle, cause error) {
	switch {
	case b.search.revival != nil:
		b.search.revival = nil
		if !b.Ending {
			b.search.state = shelved
		}
		b.startReplies.answer(l.registry, cause)
	case !b.Started && !b.Quarantined:
		l.drop(b, l.startRejection(b, cause), fmt.Errorf("the battle did not start: %w", cause))
	case b.search.lastError != cause.Error():
		l.log.Error().Str("battle", b.ID).Err(cause).Msg("a battle has no node")
	}
}

// end asks a battle to end. The lobby asks again at each of its reports, until it has. A world ends with its
// first zone.
func (l *lifecycle) end(b *battle) {
	for _, zone := range l.registry.outerZones(b.ID) {
		l.end(zone)
	}
	if !b.Ending {
		b.Ending = true
		b.search.unshelve()
		l.registry.saveBattle(b)
	}
	l.sendEnd(b, 0)
}

// sendEnd sends the order to end once a commit is stored, unless the battle must wait for its outer zones.
func (l *lifecycle) sendEnd(b *battle, commit uint64) {
	if l.registry.awaitsOuterZones(b) {
		return
	}
	order := &wire.EndBattle{Battle: b.ID, LastCrossings: l.registry.lastCrossings(b)}
	if len(order.LastCrossings) > 0 {
		commit = l.journal.latestCommit() // A lobby that has been replaced may not know all the zones.
	}
	l.journal.sendAfter(commit, wire.BattleSubject(b.ID), order)
}

// drop removes a battle for good. news goes to its players, and failure to whoever waits for its start.
func (l *lifecycle) drop(b *battle, news any, failure error) {
	players := l.registry.social.Players(b.ID)
	l.registry.deleteBattle(b)
	if l.lastStartedBy[b.startedBy] == b.ID {
		delete(l.lastStartedBy, b.startedBy)
	}
	l.notifyRemoved(b, players, news, failure)
	b.endReplies.answer(l.registry, nil)
	if first := l.registry.battles[b.World()]; first != nil && first.Ending {
		first.lastCommit = l.journal.latestCommit()
		l.sendEnd(first, first.lastCommit)
	}
}

// notifyRemoved sends news to the players who had seats in a battle, and failure to whoever waits for
// its start.
func (l *lifecycle) notifyRemoved(b *battle, players []string, news any, failure error) {
	for _, player := range players {
		l.registry.sendOnceStored(wire.PlayerSubject(player), news)
		if !b.Started {
			l.assigner.sendNoBattle(player)
		}
	}
	b.startReplies.answer(l.registry, failure)
}

// maxPendingReplies bounds the requests that may wait for one battle to start or end. The oldest is
// dropped, and its sender repeats it.
const maxPendingReplies = 64

// pendingReplies are the reply subjects of requests that wait for the same event.
type pendingReplies []string

func (p *pendingReplies) add(subject string) {
	*p = append((*p)[max(0, len(*p)-maxPendingReplies+1):], subject)
}

// answer replies to all of them, once all changes so far are stored, and forgets them.
func (p *pendingReplies) answer(registry *registry, err error) {
	for _, subject := range *p {
		registry.sendOnceStored(subject, wire.DoneWith(err))
	}
	*p = nil
}
