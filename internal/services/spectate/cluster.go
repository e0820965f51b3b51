package spectate

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// ticketLife is time enough to open a socket.
const ticketLife = time.Minute

// A Cluster is where a gateway's theatre finds battles.
type Cluster struct {
	Bus       *actors.Bus
	Store     *persistence.Store
	RuleStore *rulestore.Loader
	Key       auth.Key
}

// Register adds to a router the handler that gives players tickets to watch.
func (c Cluster) Register(r *router.Router) {
	router.Handle(r, c.sell)
}

// NewService returns one for the cluster's battles.
func (c Cluster) NewService(maxViewers int, log zerolog.Logger) *Service {
	t := newTheatre(maxViewers, log)
	// Opening reads every checkpoint of a log, so replays open one at a time.
	opening := make(chan struct{}, 1)
	t.readTicket = c.Key.ReadTicket
	t.honour = c.honour
	t.open = func(ctx context.Context, ticket auth.Ticket) (programme, error) {
		if ending, err := c.ending(ctx, ticket.Battle); ending == nil {
			return c.live, err
		}
		select {
		case opening <- struct{}{}:
			defer func() { <-opening }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		recording, err := replay.FromLog(ctx, c.Store, c.RuleStore, ticket.Battle)
		return replayOf(recording), err
	}
	return t
}

func (c Cluster) honour(ctx context.Context, ticket auth.Ticket) error {
	if ticket.Operator {
		generation, err := c.Store.Credentials.LinkGeneration().Read(ctx)
		if ticket.Generation < generation {
			return refuse(protocol.ErrorBadToken, "the link was revoked")
		}
		return err
	}
	account, err := c.Store.Accounts.Ledger(ticket.Viewer).Account(ctx)
	if err != nil {
		return err
	}
	if refusal := account.CheckToken(ticket.Generation, time.Now()); refusal != nil {
		return *refusal
	}
	return nil
}

// sell checks only so as to refuse early. What a ticket admits to is decided when it is shown, and again while it is used.
func (c Cluster) sell(ctx context.Context, who player.Caller, ask protocol.AskToWatch) (none protocol.Ticket, err error) {
	if (ask.Battle == "") == (ask.Player == "") {
		return none, refuse(protocol.ErrorBadRequest, "name a battle or a player, and not both")
	}
	if ask.Player != "" {
		if ask.Battle, err = c.battleOfFriend(ctx, who.ID, ask.Player); err != nil {
			return none, err
		}
	}
	id, err := uuid.Parse(ask.Battle)
	if err != nil {
		return none, refuse(protocol.ErrorBadRequest, "that does not name a battle; the link may be incomplete")
	}
	ticket := auth.Ticket{Battle: id.String(), Viewer: who.ID, Generation: who.Generation}
	ending, err := c.ending(ctx, ticket.Battle)
	if ending == nil && err == nil {
		_, _, err = c.vet(ctx, ticket)
	}
	if err != nil {
		return none, err
	}
	return protocol.Ticket{Ticket: c.Key.SignTicket(ticket, ticketLife), Battle: ticket.Battle}, nil
}

func (c Cluster) battleOfFriend(ctx context.Context, viewer, friend string) (string, error) {
	friends, err := c.friendsOf(ctx, viewer)
	if err != nil {
		return "", err
	}
	if !slices.Contains(friends, friend) {
		return "", refuse(protocol.ErrorForbidden, "only a friend's battle can be watched live")
	}
	if battle := player.BattleOf(ctx, c.Bus, friend); battle != "" {
		return battle, nil
	}
	return "", refuse(protocol.ErrorNotFound, "that friend is not in a battle")
}

func (c Cluster) friendsOf(ctx context.Context, viewer string) (friends []string, err error) {
	contacts, err := c.Store.Accounts.Contacts(viewer).Read(ctx)
	for _, contact := range contacts {
		if contact.Outgoing && contact.Incoming {
			friends = append(friends, contact.ID)
		}
	}
	return friends, err
}

// ending returns how a battle ended, or nil if it may yet go on.
func (c Cluster) ending(ctx context.Context, battle string) (*protocol.Ended, error) {
	last, err := c.Store.Battles.Log(battle).Last(ctx)
	switch {
	case err != nil:
		return nil, err
	case last == nil, last.Kind == fencedlog.Settled && last.Base == 0:
		return nil, errNoReplay
	case last.Kind != fencedlog.Settled:
		return nil, nil
	}
	outcome, err := fencedlog.DecodeJSON[battles.Outcome](last.Body)
	if err != nil {
		return nil, err
	}
	return &outcome.Ended, nil
}

// vet returns the teams of a live battle that a ticket's holder may watch now, and its roster.
func (c Cluster) vet(ctx context.Context, ticket auth.Ticket) (teams []int, roster protocol.Roster, err error) {
	asking, cancel := context.WithTimeout(ctx, vetFor)
	defer cancel()
	muster, err := node.Muster(asking, c.Bus, ticket.Battle)
	if err != nil {
		return nil, roster, errSilent
	}
	if ticket.Operator {
		return upTo(len(muster.Members)), muster.Roster, nil
	}
	friends, err := c.friendsOf(ctx, ticket.Viewer)
	if err != nil {
		return nil, roster, err
	}
	team, err := sideOf(append(friends, ticket.Viewer), muster.Members)
	return []int{team}, muster.Roster, err
}

var errSilent = refuse(protocol.ErrorUnavailable, "the battle is not over, and is not running just now; try again")

// sideOf returns the one team that has any of a circle of people. Whoever
// has a tie to two teams gets neither, since they could tell one of the other.
func sideOf(circle []string, members [][]uint64) (int, error) {
	var sides []int
	for team, holders := range members {
		if slices.ContainsFunc(circle, func(id string) bool { return slices.Contains(holders, battles.HolderID(id)) }) {
			sides = append(sides, team)
		}
	}
	switch len(sides) {
	case 0:
		return 0, refuse(protocol.ErrorForbidden, "until a battle is over, only the friends of its players may watch it")
	case 1:
		return sides[0], nil
	}
	return 0, refuse(protocol.ErrorForbidden, "you or your friends are on more than one side of this battle, so you may watch it only once it is over")
}
