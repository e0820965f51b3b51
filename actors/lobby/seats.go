package lobby

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// onPlay seats a player by quick play, in a new battle if need be. A new battle is listed before it runs,
// so that players who ask at the same time share it.
func (l *lobby) onPlay(ctx *actors.Context, m *wire.Play) {
	b, rejection := l.planBattle(m.Play, 0)
	if rejection == nil {
		rejection = l.checkPublicMode(b)
	}
	if rejection != nil {
		ctx.Publish(wire.PlayerSubject(m.Player), &wire.PlayRejected{Cause: *rejection})
		return
	}
	if l.isStorageFull() {
		ctx.Publish(wire.PlayerSubject(m.Player), unavailable("the server's storage is full"))
		return
	}
	l.social.Leave(m.Player, m.LeftBattle)
	if !l.seatInExistingBattle(m.Player, b.Battle) {
		b.ID = l.runtime.NewTimeID()
		if err := l.startForPlayer(ctx, b, m.Player); err != nil {
			ctx.Publish(wire.PlayerSubject(m.Player), l.startRejection(ctx, b, err))
			return
		}
		l.social.AddBattle(b.Battle, []string{m.Player}, l.now())
		l.residents.MarkSeen(b.ID, l.today())
	}
	l.sendAssignment(ctx, m.Player, nil)
}

// seatInExistingBattle tries to seat the player in a battle that is listed already.
func (l *lobby) seatInExistingBattle(player string, wanted matchmaking.Battle) (seated bool) {
	if wanted.LapseDays > 0 {
		_, seated = l.residents.QuickPlay(player, wanted, l.now(), l.today())
	} else {
		_, seated = l.social.QuickPlay(player, wanted, l.now())
	}
	return seated
}

// quickPlaySkips reports whether quick play should pass over a battle: it is not ticking, it is nearly
// over, or its node is overloaded.
func (l *lobby) quickPlaySkips(id string) bool {
	b := l.battles[id]
	owner := l.View().Find(b.Owner)
	unplaced := b.Started && (b.Owner == "" || l.View().IsDead(b.Owner))
	return b.paused || b.tooLateToJoin || b.Ending || unplaced || owner != nil && owner.Overloaded
}

func (l *lobby) today() matchmaking.Day {
	return matchmaking.Day(l.runtime.Now().Unix() / (24 * 60 * 60))
}

func (l *lobby) onCheckIn(ctx *actors.Context, m *wire.CheckIn) {
	var lost *protocol.Ended
	l.social.MarkOnline(m.Player, l.now())
	l.social.Rename(m.Player, m.Name)
	seat, _ := l.social.RenewHold(m.Player, l.now())
	if m.Battle != "" && m.Battle != seat.Battle {
		lost = l.whyNotIn(m.Battle, m.Player)
	}
	l.sendAssignment(ctx, m.Player, lost)
}

func (l *lobby) checkHasSeat(player string) error {
	if _, seated := l.social.SeatOf(player); !seated {
		return errors.New("the player holds no seat")
	}
	return nil
}

// whyNotIn says why a player has no seat in a battle that they believe they are in. It gives the battle's
// result only to those whose result it is, and not to a player who had lost their seat before the end.
func (l *lobby) whyNotIn(battle, player string) *protocol.Ended {
	if e := l.endings[battle]; e != nil && (e.Result == nil || slices.Contains(e.players, player)) {
		return &e.Ended
	}
	return &protocol.Ended{
		Battle:  battle,
		Reason:  protocol.EndedLeft,
		Message: "your seat was given up, or the battle ended, while you were away",
	}
}

// onLeave frees the seat in the battle that the message names. A Leave that names none frees only a
// seat from quick play, so that it cannot cost a player their match or their private battle.
func (l *lobby) onLeave(ctx *actors.Context, m *wire.Leave) {
	seat, _ := l.social.SeatOf(m.Player)
	if b := l.battles[seat.Battle]; b != nil && (m.Battle == b.ID || m.Battle == "" && !b.Closed && b.Code == "") {
		l.social.Leave(m.Player, b.ID)
	}
	l.sendAssignment(ctx, m.Player, nil)
}

// sendAssignment tells a player their seat or, if they have none, their standing. It says nothing of a seat
// whose battle has not started. For a seat it waits only for that battle's changes to be stored, so that
// players can return to their battles during an outage of storage.
func (l *lobby) sendAssignment(ctx *actors.Context, player string, lost *protocol.Ended) {
	l.sendStandingChanges(ctx)
	seat, seated := l.social.SeatOf(player)
	if !seated {
		standing := l.social.Standing(player).Standing
		l.sendNumbered(ctx, l.latestCommit(), player, &wire.Assignment{Standing: standing, Lost: lost})
		return
	}
	if b := l.battles[seat.Battle]; b.Started {
		l.sendNumbered(ctx, b.lastCommit, player, &wire.Assignment{
			Seat: wire.Seat(seat), Game: b.Game, Matched: b.Terms.Matched,
			Standing: protocol.Standing{Code: b.Code}, Lost: lost,
		})
	}
}

// sendStandingChanges tells players of changes to their standing. It skips those who have been seated
// since, because they are told of the seat instead.
func (l *lobby) sendStandingChanges(ctx *actors.Context) {
	commit := l.latestCommit()
	for _, standing := range l.unsentStandings {
		if _, seated := l.social.SeatOf(standing.Player.ID); !seated {
			l.sendNumbered(ctx, commit, standing.Player.ID, &wire.Assignment{Standing: standing.Standing})
		}
	}
	l.unsentStandings = nil
}

// sendNumbered gives an assignment its epoch and sequence number, and sends it once a commit is stored.
func (l *lobby) sendNumbered(ctx *actors.Context, commit uint64, player string, m *wire.Assignment) {
	l.assignmentsSent++
	m.LobbyEpoch = l.handle.Epoch.Load()
	m.Sequence = l.assignmentsSent
	l.sendAfterCommit(ctx, commit, wire.PlayerSubject(player), m)
}
