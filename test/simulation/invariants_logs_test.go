package simulation

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// This file checks each record as it is stored, and that nodes say only what their logs back.

type logChecker struct {
	world   *world
	battles map[string]*battleLog // by id
	lobby   lobbyLog
}

// An ownership follows the epochs of one log.
type ownership struct {
	last *fencedlog.Record
	// owners has the name of each epoch's node.
	owners map[uint32]string
}

type battleLog struct {
	ownership
	result  *battles.Outcome
	settled bool
}

func newLogChecker(w *world) logChecker {
	return logChecker{world: w, battles: map[string]*battleLog{}, lobby: newLobbyLog(w)}
}

// follow reports whether a record starts the next epoch, or is the next of the same owner.
func (o *ownership) follow(record *fencedlog.Record) bool {
	last := o.last
	o.last = record
	if last == nil {
		last = &fencedlog.Record{}
		o.owners = map[uint32]string{}
	}
	if record.Kind == fencedlog.Claimed {
		o.owners[record.Epoch] = cluster.NameOf(record.Owner)
		return record.Epoch == last.Epoch+1
	}
	return record.Epoch == last.Epoch && record.Owner == last.Owner && record.Index == last.Index+1
}

func (l *logChecker) onBattleRecord(id string, record *fencedlog.Record) {
	w := l.world
	if l.battles[id] == nil {
		l.battles[id] = &battleLog{}
	}
	b := l.battles[id]
	if !b.follow(record) {
		w.violate(oneOwner, "%s wrote to %s out of turn, in epoch %d", record.Owner, id, record.Epoch)
	}
	if b.settled {
		w.violate(oneResult, "%s has a record after it was settled", id)
	}
	if record.Kind != fencedlog.Result && record.Kind != fencedlog.Settled {
		return
	}
	outcome, err := fencedlog.DecodeJSON[battles.Outcome](record.Body)
	switch {
	case err != nil:
		w.violate(oneResult, "the result of %s is damaged: %v", id, err)
	case record.Kind == fencedlog.Result && b.result != nil:
		w.violate(oneResult, "%s has a second result", id)
	case record.Kind == fencedlog.Result:
		b.result = &outcome
		w.money.onResult(&outcome)
	case !sameJSON(b.result, &outcome):
		w.violate(oneResult, "%s was settled with another result than it stored", id)
	default:
		b.settled = true
		w.money.onSettled(&outcome)
	}
}

func sameJSON(a, b any) bool { return bytes.Equal(fencedlog.EncodeJSON(a), fencedlog.EncodeJSON(b)) }

func (l *logChecker) isSettled(id string) bool { return l.battles[id] != nil && l.battles[id].settled }

func (l *logChecker) onPublish(sender, subject string, message any) {
	switch m := message.(type) {
	case *wire.Batch:
		if b := l.battles[m.Battle]; b == nil || b.owners[m.Epoch] != sender {
			l.world.violate(oneOwner, "%s runs epoch %d of %s, which it has not claimed", sender, m.Epoch, m.Battle)
		}
	case *wire.Assignment:
		l.lobby.onAssignment(sender, subject, m)
	}
}

// onToldOfEnd checks that a player is told only a result that is stored and paid.
func (l *logChecker) onToldOfEnd(player string, told protocol.Ended) {
	if told.Reason != protocol.EndedFinished && told.Reason != protocol.EndedStopped {
		return
	}
	if !l.isSettled(told.Battle) || !sameJSON(l.battles[told.Battle].result.Ended, told) {
		l.world.violate(oneResult, "%s was told an end of %s that is not settled: %+v", player, told.Battle, told)
	}
}

// checkAtEnd requires every battle to be settled, and to run the same way again from its log.
func (l *logChecker) checkAtEnd() {
	w := l.world
	store := w.operator.store
	loader := store.Rules.NewLoader([]*sim.Rules{w.rules})
	for _, id := range slices.Sorted(maps.Keys(l.battles)) {
		if !l.isSettled(id) {
			l.checkStrayIsFound(id)
		}
		err := w.do("a battle to be verified", func(ctx context.Context) error {
			_, err := store.Battles.Verify(ctx, loader, id, version)
			return err
		})
		if err != nil {
			w.violate(oneResult, "%s does not run the same way again: %v", id, err)
		}
	}
}

// checkStrayIsFound handles a log that the lobby does not list. That is in order only if the battle's node died
// as it started, so that nobody ever played. The lobby's search must then settle it. That search runs once an
// hour and whenever a lobby starts, so the lobby's node is restarted.
func (l *logChecker) checkStrayIsFound(id string) {
	w := l.world
	if len(w.views.battles[id]) > 0 {
		w.violate(progress, "the lobby has forgotten %s, which is not settled", id)
	}
	w.machine(l.lobby.owners[l.lobby.last.Epoch]).restart(0)
	w.await("the lobby to find and settle "+id, time.Minute, func() bool { return l.isSettled(id) })
}
