package lobby

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// codeLength gives 50 bits, which no player's rate of requests can search.
const codeLength = 10

// Serve has a desk take players' requests to the lobby.
func Serve(desk player.Desk, bus *actors.Bus, store *persistence.Store) {
	e := errands{bus, store}
	player.Handle(desk, e.invite)
	player.Handle(desk, e.accept)
	player.Handle(desk, e.cancel)
	player.Handle(desk, e.queue)
	player.Handle(desk, e.open)
	player.Handle(desk, e.enter)
}

// Attempt starts a battle in which a free player attempts a quest. A refusal is a protocol.Error.
func Attempt(ctx context.Context, bus *actors.Bus, who protocol.Player, wish protocol.Play, quest string) error {
	return ask(ctx, bus, &wire.Open{Asker: wire.Asker{Player: who}, ID: uuid.Must(uuid.NewV7()).String(), Wish: wish, Quest: quest})
}

type errands struct {
	bus   *actors.Bus
	store *persistence.Store
}

// askRated makes a request that needs the player's ratings.
func (e errands) askRated(ctx context.Context, who player.Visitor, request func(wire.Asker) any) (protocol.Done, error) {
	account, err := e.store.Ledger(who.ID).Account(ctx)
	if err != nil {
		return protocol.Done{}, err
	}
	asker := wire.Asker{Player: who.Player, Ratings: map[string]int32{}}
	for game := range account.Careers {
		asker.Ratings[game] = account.Rating(game)
	}
	return protocol.Done{}, ask(ctx, e.bus, request(asker))
}

func (e errands) invite(ctx context.Context, who player.Visitor, m protocol.Invite) (protocol.Done, error) {
	guest, online := player.Hail(ctx, e.bus, m.Player)
	if !online {
		return protocol.Done{}, protocol.Error{Code: protocol.ErrorOffline, Message: "that player is not online"}
	}
	return e.askRated(ctx, who, func(asker wire.Asker) any {
		return &wire.Invite{Asker: asker, Guest: guest.Player, Game: m.Game, Mode: m.Mode}
	})
}

func (e errands) accept(ctx context.Context, who player.Visitor, m protocol.Accept) (protocol.Done, error) {
	return e.askRated(ctx, who, func(asker wire.Asker) any { return &wire.Accept{Asker: asker, Host: m.Player} })
}

func (e errands) queue(ctx context.Context, who player.Visitor, m protocol.Queue) (protocol.Done, error) {
	return e.askRated(ctx, who, func(asker wire.Asker) any { return &wire.Queue{Asker: asker, Game: m.Game, Mode: m.Mode} })
}

func (e errands) cancel(ctx context.Context, who player.Visitor, _ protocol.Cancel) (protocol.Done, error) {
	return protocol.Done{}, ask(ctx, e.bus, &wire.Cancel{Player: who.ID})
}

func (e errands) open(ctx context.Context, who player.Visitor, m protocol.Open) (protocol.Opened, error) {
	request := &wire.Open{
		Asker: wire.Asker{Player: who.Player}, ID: uuid.Must(uuid.NewV7()).String(), Code: rand.Text()[:codeLength],
		Wish: protocol.Play{Game: m.Game, Mode: m.Mode, Parameters: m.Parameters},
	}
	return protocol.Opened{Code: request.Code}, ask(ctx, e.bus, request)
}

func (e errands) enter(ctx context.Context, who player.Visitor, m protocol.Enter) (protocol.Done, error) {
	m.Code = strings.ToUpper(strings.TrimSpace(m.Code))
	return protocol.Done{}, ask(ctx, e.bus, &wire.Enter{Player: who.ID, Enter: m})
}
