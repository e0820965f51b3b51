package spectate

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// ticketLife is long enough to open a socket.
const ticketLife = time.Minute

// A Cluster gives a Service the cluster's battles, and decides who may watch them.
type Cluster struct {
	Bus       *actors.Bus
	Store     *persistence.Store
	RuleStore *rulestore.Loader
	Key       auth.Key
	Viewers   *privacy.Viewers
}

// Register adds to a router the handler that gives players tickets to watch.
func (c Cluster) Register(r *router.Router) {
	router.Handle(r, c.issueTicket)
}

// NewService returns a service that shows the cluster's battles.
func (c Cluster) NewService(maxViewers int, log zerolog.Logger) *Service {
	s := newService(maxViewers, log)
	// Opening reads every checkpoint of a log, so replays open one at a time.
	opening := make(chan struct{}, 1)
	s.readTicket = c.Key.ReadTicket
	s.checkTicket = c.checkTicket
	s.open = func(ctx context.Context, ticket auth.Ticket) (sessionFunc, error) {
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
		return newReplaySession(recording), err
	}
	return s
}

func (c Cluster) checkTicket(ctx context.Context, ticket auth.Ticket) error {
	if ticket.Operator {
		generation, err := c.Store.Credentials.LinkGeneration().Read(ctx)
		if ticket.Generation < generation {
			return reject(protocol.ErrorBadToken, "the link was revoked")
		}
		return err
	}
	account, err := c.Store.Accounts.Ledger(ticket.Viewer).Account(ctx)
	if err != nil {
		return err
	}
	if rejection := account.CheckToken(ticket.Generation, time.Now()); rejection != nil {
		return *rejection
	}
	return nil
}

// issueTicket checks access only in order to reject early. What a ticket allows is decided when it
// is presented, and again while it is in use.
func (c Cluster) issueTicket(
	ctx context.Context, caller player.Caller, args protocol.AskToWatch,
) (none protocol.Ticket, err error) {
	if (args.Battle == "") == (args.Player == "") {
		return none, reject(protocol.ErrorBadRequest, "name a battle or a player, and not both")
	}
	if args.Player != "" {
		args.Battle, err = c.battleOfFriend(ctx, caller.ID, args.Player)
		if err != nil {
			return none, err
		}
	}
	id, err := uuid.Parse(args.Battle)
	if err != nil {
		return none, reject(protocol.ErrorBadRequest, "that does not name a battle; the link may be incomplete")
	}
	ticket := auth.Ticket{Battle: id.String(), Viewer: caller.ID, Generation: caller.Generation}
	ending, err := c.ending(ctx, ticket.Battle)
	if ending == nil && err == nil {
		_, _, err = c.allowedTeams(ctx, ticket)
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
		return "", reject(protocol.ErrorForbidden, "only a friend's battle can be watched live")
	}
	visible, err := privacy.SeesOnline(ctx, c.Store, viewer, friend)
	if err != nil {
		return "", err
	}
	if battle := player.BattleOf(ctx, c.Bus, friend); battle != "" && visible {
		return battle, nil
	}
	return "", reject(protocol.ErrorNotFound, "that friend is not in a battle")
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

// allowedTeams returns the teams of a live battle that a ticket's holder may watch now, and its roster.
func (c Cluster) allowedTeams(
	ctx context.Context, ticket auth.Ticket,
) (teams []int, roster protocol.Roster, err error) {
	queryCtx, cancel := context.WithTimeout(ctx, accessValidFor)
	defer cancel()
	reply, err := spectator.Roster(queryCtx, c.Bus, ticket.Battle)
	if err != nil {
		return nil, roster, errBattleUnreachable
	}
	if ticket.Operator {
		return upTo(len(reply.Members)), reply.Roster, nil
	}
	friends, err := c.friendsOf(ctx, ticket.Viewer)
	if err != nil {
		return nil, roster, err
	}
	members := reply.Members
	// An outer zone knows only those who have been there, so a viewer could watch their enemies in any other.
	if reply.World != "" {
		world, err := spectator.Roster(queryCtx, c.Bus, reply.World)
		if err != nil {
			return nil, roster, errBattleUnreachable
		}
		members = world.Members
	}
	team, err := onlyTeamOf(append(friends, ticket.Viewer), members)
	if err != nil {
		return nil, roster, err
	}
	// A battle on a node of an older release does not say who is seated, so the viewer's friends are asked as well.
	watched := slices.DeleteFunc(friends, func(id string) bool {
		return !slices.Contains(members[team], battles.HolderID(id))
	})
	if team < len(reply.Seated) {
		watched = append(watched, reply.Seated[team]...)
	}
	return []int{team}, reply.Roster, c.checkPrivacy(ctx, ticket.Viewer, watched)
}

// checkPrivacy gives the same refusal for a block as for a setting, and does not say whose it is. A team's own
// players see all that a viewer would, so they are never refused.
func (c Cluster) checkPrivacy(ctx context.Context, viewer string, watched []string) error {
	if slices.Contains(watched, viewer) {
		return nil
	}
	admitted, err := c.Viewers.MayWatch(ctx, viewer, watched)
	if err == nil && !admitted {
		return reject(protocol.ErrorForbidden, "a player in that team keeps their battles private until they are over")
	}
	return err
}

var errBattleUnreachable = reject(protocol.ErrorUnavailable,
	"the battle is not over, and is not running just now; try again")

// onlyTeamOf returns the one team that has any of these players. A viewer with friends in two teams
// may watch neither, because they could tell one what the other is doing.
func onlyTeamOf(playerIDs []string, members [][]uint64) (int, error) {
	var teams []int
	for team, holders := range members {
		isInTeam := func(id string) bool { return slices.Contains(holders, battles.HolderID(id)) }
		if slices.ContainsFunc(playerIDs, isInTeam) {
			teams = append(teams, team)
		}
	}
	switch len(teams) {
	case 0:
		return 0, reject(protocol.ErrorForbidden,
			"until a battle is over, only the friends of its players may watch it")
	case 1:
		return teams[0], nil
	}
	return 0, reject(protocol.ErrorForbidden,
		"you or your friends are on more than one side of this battle, so you may watch it only once it is over")
}
