package lobby

import (
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// onPlay lists a new battle before it runs, so that the next player shares it.
func (l *lobby) onPlay(ctx *actors.Context, m *wire.Play) {
	b, refusal := l.planAny(m.Play, 0)
	if refusal == nil {
		refusal = l.checkListed(b)
	}
	if refusal != nil {
		ctx.Publish(wire.PlayerSubject(m.Player), &wire.PlayRejected{Cause: *refusal})
		return
	}
	if l.full() {
		ctx.Publish(wire.PlayerSubject(m.Player), unavailable("the server's storage is full"))
		return
	}
	l.seating.Leave(m.Player, m.LeftBattle)
	if !l.seat(m.Player, b.Battle) {
		b.ID = uuid.Must(uuid.NewV7()).String()
		if err := l.startBy(ctx, b, m.Player); err != nil {
			ctx.Publish(wire.PlayerSubject(m.Player), l.cannotStart(ctx, b, err))
			return
		}
		l.seating.AddBattle(b.Battle, []string{m.Player}, l.now())
		l.residence.MarkSeen(b.ID, today())
	}
	l.announce(ctx, m.Player, nil)
}

// seat reports whether a battle that runs, or soon will, had a seat for the player.
func (l *lobby) seat(player string, wanted matchmaking.Battle) (seated bool) {
	if wanted.LapseDays > 0 {
		_, seated = l.residence.QuickPlay(player, wanted, l.now(), today())
	} else {
		_, seated = l.seating.QuickPlay(player, wanted, l.now())
	}
	return seated
}

// shuns keeps quick play from a battle that is nearly over or would leave a newcomer waiting,
// or whose node has enough to do.
func (l *lobby) shuns(id string) bool {
	b := l.battles[id]
	owner := l.View().Find(b.Owner)
	homeless := b.Started && (b.Owner == "" || l.View().IsDead(b.Owner))
	return b.paused || b.late || b.Ending || homeless || owner != nil && owner.Overloaded
}

func today() matchmaking.Day { return matchmaking.Day(time.Now().Unix() / (24 * 60 * 60)) }

func unavailable(why string) *wire.PlayRejected {
	return &wire.PlayRejected{Cause: protocol.Error{Code: protocol.ErrorUnavailable, Message: why}}
}

// cannotStart returns what a player is told when a battle does not start. The cause names nodes, so it goes to the log.
func (l *lobby) cannotStart(ctx *actors.Context, b *battle, cause error) *wire.PlayRejected {
	if refusal, ok := errors.AsType[protocol.Error](cause); ok {
		return &wire.PlayRejected{Cause: refusal}
	}
	l.startFailures.Do(func() {
		ctx.Log().Warn().Err(cause).Str("game", b.Game).Str("mode", b.Mode).Msg("could not start a battle for a player")
	})
	return unavailable("the server cannot start a battle just now; try again later")
}

func (l *lobby) onRecall(ctx *actors.Context, m *wire.CheckIn) {
	var lost *protocol.Ended
	l.seating.MarkOnline(m.Player, l.now())
	l.seating.Rename(m.Player, m.Name)
	if seat, _ := l.seating.RenewHold(m.Player, l.now()); m.Battle != "" && m.Battle != seat.Battle {
		lost = l.lossOf(m.Battle, m.Player)
	}
	l.announce(ctx, m.Player, lost)
}

func (l *lobby) vouch(player string) error {
	if _, seated := l.seating.SeatOf(player); !seated {
		return errors.New("the player holds no seat")
	}
	return nil
}

// lossOf says why a player is not in a battle. One whose seat had passed on is not given its result as their own.
func (l *lobby) lossOf(battle, player string) *protocol.Ended {
	if e := l.endings[battle]; e != nil && (e.Result == nil || slices.Contains(e.players, player)) {
		return &e.Ended
	}
	return &protocol.Ended{
		Battle: battle, Reason: protocol.EndedLeft, Message: "your seat was given up, or the battle ended, while you were away",
	}
}

func (l *lobby) onLeave(ctx *actors.Context, m *wire.Leave) {
	seat, _ := l.seating.SeatOf(m.Player)
	if b := l.battles[seat.Battle]; b != nil && (m.Battle == b.ID || m.Battle == "" && !b.Closed && b.Code == "") {
		l.seating.Leave(m.Player, b.ID)
	}
	l.announce(ctx, m.Player, nil)
}

// reconcileEvery spaces out what reconcile sends, since a battle reports on every change.
const reconcileEvery matchmaking.Millis = 2000

// reconcile makes up for lost messages: it calls those who have a seat and are not in it, and sends away those who have none.
func (l *lobby) reconcile(ctx *actors.Context, b *battle, m *wire.BattleReport) {
	if l.now()-b.reconciled < reconcileEvery || b.changed > l.stored {
		return
	}
	b.reconciled = l.now()
	connected := map[string]bool{}
	for _, player := range m.Connected {
		connected[player] = true
		if seat, _ := l.seating.SeatOf(player); seat.Battle != b.ID && !slices.Contains(m.Forfeited, player) {
			l.announce(ctx, player, l.lossOf(b.ID, player))
		}
	}
	for _, player := range l.seating.Players(b.ID) {
		if !connected[player] {
			l.announce(ctx, player, nil)
		}
	}
}

// announce tells a player their standing or, once its battle can be joined, their seat. For
// a seat it waits only for that battle's changes, so that players return during a storage outage.
func (l *lobby) announce(ctx *actors.Context, player string, lost *protocol.Ended) {
	l.tellMoves(ctx)
	seat, seated := l.seating.SeatOf(player)
	if b := l.battles[seat.Battle]; !seated {
		l.tell(ctx, l.latest(), player, &wire.Assignment{Standing: l.seating.Standing(player).Standing, Lost: lost})
	} else if b.Started {
		l.tell(ctx, b.changed, player, &wire.Assignment{
			Seat: wire.Seat(seat), Game: b.Game, Matched: b.Terms.Matched,
			Standing: protocol.Standing{Code: b.Code}, Lost: lost,
		})
	}
}

// tellMoves tells players of changes to their standing. One who was freed for a seat hears of the seat instead.
func (l *lobby) tellMoves(ctx *actors.Context) {
	commit := l.latest()
	for _, standing := range l.moved {
		if _, seated := l.seating.SeatOf(standing.Player.ID); !seated {
			l.tell(ctx, commit, standing.Player.ID, &wire.Assignment{Standing: standing.Standing})
		}
	}
	l.moved = nil
}

func (l *lobby) tell(ctx *actors.Context, commit uint64, player string, m *wire.Assignment) {
	l.turn++
	m.LobbyEpoch = l.handle.Epoch.Load()
	m.Sequence = l.turn
	l.post(ctx, commit, wire.PlayerSubject(player), m)
}

func (l *lobby) onExpel(ctx *actors.Context, m *wire.Expel) {
	l.grant(ctx, m.Player, func() error {
		seat, _ := l.seating.RenewHold(m.Player, l.now())
		l.onLeave(ctx, &wire.Leave{Player: m.Player, Battle: seat.Battle})
		l.seating.Cancel(m.Player)
		if m.Deleted {
			l.eraseHistory(m.Player)
		}
		return nil
	})
}
