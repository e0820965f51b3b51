package simulation

import (
	"maps"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
)

// A lobbyLog rebuilds the seats from the lobby's records, without the lobby's own code.
type lobbyLog struct {
	ownership
	world   *world
	listed  map[string]bool // by battle id
	holders map[seatKey]string
	// granted has every seat that was ever stored, with the subject of its player.
	granted map[grant]bool
}

type seatKey struct {
	battle string
	number int
}

type grant struct {
	seatKey
	playerSubject string
}

func newLobbyLog(w *world) lobbyLog {
	return lobbyLog{world: w, listed: map[string]bool{}, holders: map[seatKey]string{}, granted: map[grant]bool{}}
}

func (l *lobbyLog) listedBattles() []string { return slices.Sorted(maps.Keys(l.listed)) }

func (l *lobbyLog) onRecord(record *fencedlog.Record) {
	w := l.world
	if !l.follow(record) {
		w.violate(oneLobby, "%s stored record %d of epoch %d out of turn", record.Owner, record.Index, record.Epoch)
	}
	if record.Kind != fencedlog.Entry && record.Kind != fencedlog.Checkpoint {
		return
	}
	changes, err := fencedlog.DecodeJSON[[]lobbylog.Change](record.Body)
	if err != nil {
		w.violate(oneLobby, "a record is damaged: %v", err)
	}
	if record.Kind == fencedlog.Checkpoint {
		clear(l.listed)
		clear(l.holders)
	}
	for _, change := range changes {
		l.apply(change)
	}
	held := slices.Sorted(maps.Values(l.holders))
	for i := 1; i < len(held); i++ {
		if held[i] == held[i-1] {
			w.violate(oneSeat, "the lobby's log gives %s two seats", held[i])
		}
	}
}

func (l *lobbyLog) apply(change lobbylog.Change) {
	switch {
	case change.Battle != nil:
		l.listed[change.Battle.ID] = true
		if change.Battle.Quarantined {
			l.freeSeats(change.Battle.ID)
		}
	case change.Gone != "":
		delete(l.listed, change.Gone)
		l.freeSeats(change.Gone)
	case change.Seat != nil && change.Seat.Player == "":
		delete(l.holders, seatKey{change.Seat.Battle, change.Seat.Number})
	case change.Seat != nil:
		seat := seatKey{change.Seat.Battle, change.Seat.Number}
		if holder := l.holders[seat]; holder != "" && holder != change.Seat.Player {
			l.world.violate(oneSeat, "the lobby gave %s the seat that %s holds", change.Seat.Player, holder)
		}
		l.holders[seat] = change.Seat.Player
		l.granted[grant{seat, wire.PlayerSubject(change.Seat.Player)}] = true
	}
}

func (l *lobbyLog) freeSeats(battle string) {
	maps.DeleteFunc(l.holders, func(seat seatKey, _ string) bool { return seat.battle == battle })
}

// onAssignment checks that a lobby speaks in an epoch that it has claimed, and names only a seat that is stored.
func (l *lobbyLog) onAssignment(sender, subject string, m *wire.Assignment) {
	if l.owners[m.LobbyEpoch] != sender {
		l.world.violate(oneLobby, "%s acts as the lobby of epoch %d, which it has not claimed", sender, m.LobbyEpoch)
	}
	if m.Seat.Battle != "" && !l.granted[grant{seatKey{m.Seat.Battle, m.Seat.Number}, subject}] {
		l.world.violate(oneLobby, "%s told %s of the seat %+v, which is not stored", sender, subject, m.Seat)
	}
}
