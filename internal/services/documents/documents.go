// Package documents handles a player's requests to save, load, list and remove JSON documents. It decides
// who may read one, and the store decides who may write it. Start at Register.
package documents

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
)

type service struct{ store *persistence.Store }

// Register adds the service's handlers to a router.
func Register(r *router.Router, store *persistence.Store) {
	s := service{store}
	writes := ratelimit.New("changes to documents", 2*protocol.MaxDocuments, time.Second)
	router.Handle(r, s.save, writes.Spend)
	router.Handle(r, s.remove, writes.Spend)
	router.Handle(r, s.load)
	router.Handle(r, s.list)
}

func (s service) save(ctx context.Context, caller player.Caller, args protocol.Save) (protocol.DocumentInfo, error) {
	return s.store.Documents.Save(ctx, documents.Player(caller.ID), documents.Write{
		Target:   documents.Target{Name: args.Name, Version: args.Version, ByPlayer: true},
		Value:    args.Value,
		Access:   args.Access,
		Writable: true,
	})
}

func (s service) remove(
	ctx context.Context, caller player.Caller, args protocol.RemoveDocument,
) (protocol.Done, error) {
	target := documents.Target{Name: args.Name, Version: args.Version, ByPlayer: true}
	_, err := s.store.Documents.Remove(ctx, documents.Player(caller.ID), target)
	return protocol.Done{}, err
}

// load gives the same answer for a hidden document as for a missing one.
func (s service) load(ctx context.Context, caller player.Caller, args protocol.Load) (protocol.Document, error) {
	source, err := s.sourceOf(ctx, caller, args)
	if err != nil {
		return protocol.Document{}, err
	}
	document, err := s.store.Documents.Load(ctx, source.owner, args.Name)
	if err == nil && source.hides(document.DocumentInfo) {
		return protocol.Document{}, documents.ErrNotFound
	}
	return document, err
}

func (s service) list(
	ctx context.Context, caller player.Caller, args protocol.ListDocuments,
) (protocol.Documents, error) {
	source, err := s.sourceOf(ctx, caller, protocol.Load{Player: args.Player, Clan: args.Clan})
	if err != nil {
		return protocol.Documents{}, err
	}
	all, err := s.store.Documents.List(ctx, source.owner)
	return protocol.Documents{Documents: slices.DeleteFunc(all, source.hides)}, err
}

// A source is the owner whose documents a player asks for.
type source struct {
	owner documents.Owner
	// isOwn is set if the player is that owner, or one of its members.
	isOwn bool
}

func (s source) hides(document protocol.DocumentInfo) bool {
	readable := document.Access == protocol.AccessPublic || document.Access == protocol.AccessOwner && s.isOwn
	return !readable
}

var errTwoOwners = protocol.Error{Code: protocol.ErrorBadRequest, Message: "give only one of player, clan and shared"}

func (s service) sourceOf(ctx context.Context, caller player.Caller, args protocol.Load) (source, error) {
	switch {
	case args.Clan && args.Shared, args.Player != "" && (args.Clan || args.Shared):
		return source{}, errTwoOwners
	case args.Shared:
		return source{owner: documents.Shared()}, nil
	case args.Clan:
		return s.clanOf(ctx, caller.ID)
	case args.Player == "" || args.Player == caller.ID:
		return source{owner: documents.Player(caller.ID), isOwn: true}, nil
	case !wire.IsID(args.Player):
		return source{}, protocol.Error{Code: protocol.ErrorBadRequest, Message: "a player is given by id"}
	}
	return source{owner: documents.Player(args.Player)}, nil
}

func (s service) clanOf(ctx context.Context, player string) (source, error) {
	clan, err := s.store.Clans.ClanOf(ctx, player)
	if err == nil && clan == "" {
		err = protocol.Error{Code: protocol.ErrorNotFound, Message: "you are not in a clan"}
	}
	return source{owner: documents.Clan(clan), isOwn: true}, err
}
