package lobby

import (
	"errors"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

// maxPendingReplies bounds the requests that may wait for one battle to start or end. The oldest is
// dropped, and its sender repeats it.
const maxPendingReplies = 64

// A battle is the lobby's record of one battle. Only the embedded listing is stored.
type battle struct {
	lobbylog.ListedBattle
	// lastCommit is the commit that holds the last change that its players and its node must wait for.
	lastCommit uint64
	startedBy  string // the player whose request started it, if any

	// Finding it a node.
	silentTicks      int          // since it last reported, or a node was asked to run it
	declinedBy       []string     // the nodes that would not run it
	placementError   string       // why it has no node
	allowActiveRules bool         // set once every node has declined it: see wire.RunBattle
	revive           *wire.Revive // set while an operator's revival is pending

	// What its reports say.
	paused        bool
	tooLateToJoin bool
	reconciledAt  matchmaking.Millis

	// The reply subjects of the requests that wait for it to start, and to end.
	startReplies []string
	endReplies   []string
}

func addPendingReply(waiting []string, subject string) []string {
	return append(waiting[max(0, len(waiting)-maxPendingReplies+1):], subject)
}

// replyToAll answers and clears a list of pending replies, once all changes so far are stored.
func (l *lobby) replyToAll(ctx *actors.Context, waiting *[]string, err error) {
	for _, subject := range *waiting {
		l.sendAfterCommit(ctx, l.latestCommit(), subject, wire.DoneWith(err))
	}
	*waiting = nil
}

// start lists a new battle, and asks a node to run it once the listing is stored.
func (l *lobby) start(ctx *actors.Context, b *battle) error {
	if err := l.checkCanStore(); err != nil {
		return err
	}
	b.lastCommit = l.nextCommit()
	if l.View().WaitingForWorkers() {
		l.saveBattle(b) // A later tick places it, or gives up.
		return nil
	}
	return l.place(ctx, b)
}

// startForPlayer starts a battle at a player's request, or at nobody's if player is "". It ends the last
// battle that the same player started, if that is empty, or one player could fill the cluster with them.
func (l *lobby) startForPlayer(ctx *actors.Context, b *battle, player string) error {
	if err := l.startLimiter.check(player, l.now()); err != nil {
		return err
	}
	last := l.battles[l.lastStartedBy[player]]
	if last != nil && last.LapseDays == 0 && !last.Quarantined && len(l.social.Players(last.ID)) == 0 {
		l.end(ctx, last)
	}
	if err := l.start(ctx, b); err != nil {
		return err
	}
	if player != "" {
		b.startedBy = player
		l.lastStartedBy[player] = b.ID
		l.startLimiter.record(player, l.now())
	}
	return nil
}

// startClosed starts a closed battle and seats its entrants in the same commit, so that there is no
// moment at which they are free.
func (l *lobby) startClosed(ctx *actors.Context, b *battle, id, startedBy string) error {
	b.ID = id
	b.Closed = true
	if err := l.startForPlayer(ctx, b, startedBy); err != nil {
		return l.startRejection(ctx, b, err).Cause
	}
	for _, entrant := range b.Terms.Entrants {
		l.seatEntrant(b, entrant)
	}
	return nil
}

func (l *lobby) seatEntrant(b *battle, entrant matchmaking.Entrant) {
	change := matchmaking.SeatChange{Battle: b.ID, Number: entrant.Seat, Player: entrant.Player}
	l.social.ApplySeatChange(change, l.now())
}

// startRejection returns what a player is told when a battle does not start. A cause that is not meant
// for players may name nodes, so it goes only to the server's log.
func (l *lobby) startRejection(ctx *actors.Context, b *battle, cause error) *wire.PlayRejected {
	if rejection, ok := errors.AsType[protocol.Error](cause); ok {
		return &wire.PlayRejected{Cause: rejection}
	}
	if l.startFailureLog.AllowN(ctx.Now(), 1) {
		ctx.Log().Warn().Err(cause).Str("game", b.Game).Str("mode", b.Mode).Msg("could not start a battle for a player")
	}
	return unavailable("the server cannot start a battle just now; try again later")
}

func unavailable(why string) *wire.PlayRejected {
	return &wire.PlayRejected{Cause: protocol.Error{Code: protocol.ErrorUnavailable, Message: why}}
}

// end asks a battle to end. The lobby asks again at each of its reports, until it has.
func (l *lobby) end(ctx *actors.Context, b *battle) {
	if !b.Ending {
		b.Ending = true
		l.saveBattle(b)
	}
	ctx.Publish(wire.BattleSubject(b.ID), &wire.EndBattle{Battle: b.ID})
}

// drop removes a battle for good. news goes to its players, and failure to whoever waits for its start.
func (l *lobby) drop(ctx *actors.Context, b *battle, news any, failure error) {
	players := l.social.Players(b.ID)
	l.deleteBattle(b)
	l.notifyRemoved(ctx, b, players, news, failure)
	l.replyToAll(ctx, &b.endReplies, nil)
}

// notifyRemoved sends news to the players who had seats in a battle, and failure to whoever waits for
// its start.
func (l *lobby) notifyRemoved(ctx *actors.Context, b *battle, players []string, news any, failure error) {
	for _, player := range players {
		l.sendAfterCommit(ctx, l.latestCommit(), wire.PlayerSubject(player), news)
		if !b.Started {
			free := protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}
			l.sendNumbered(ctx, l.latestCommit(), player, &wire.Assignment{Standing: free})
		}
	}
	l.replyToAll(ctx, &b.startReplies, failure)
}
