// Package privacy decides whether one player may reach another. The other services ask it, and package blocks
// handles the requests that change its answers. Start with [Between].
//
// A blocked player must not be able to tell, so no answer is reserved for them. The player who blocks them
// seems to have hidden their presence and their battles, and to ignore whatever the settings let through.
// A handler therefore checks the setting first, as for anybody, and then drops what a blocked player sends.
package privacy

import (
	"context"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// ErrBlockedBySelf rejects a request that is aimed at a player whom the caller blocks.
var ErrBlockedBySelf = protocol.Error{
	Code:    protocol.ErrorForbidden,
	Message: "you have blocked that player; unblock them first",
}

var (
	errOffline       = protocol.Error{Code: protocol.ErrorOffline, Message: "that player is not online"}
	errNoInvitations = protocol.Error{
		Code:    protocol.ErrorForbidden,
		Message: "that player takes no invitations from you",
	}
	errNoWhispers = protocol.Error{Code: protocol.ErrorForbidden, Message: "that player takes no whispers from you"}
)

// An Approach is one player's attempt to reach another, with what the other has chosen.
type Approach struct {
	store    *persistence.Store
	from, to string
	theirs   *matchmaking.Privacy
}

// Between returns the approach of one player to another. It fails with ErrBlockedBySelf if the first
// blocks the second.
func Between(ctx context.Context, store *persistence.Store, from, to string) (Approach, error) {
	own, err := store.Accounts.Privacy(ctx, from)
	if err != nil {
		return Approach{}, err
	}
	if own.Blocks(to) {
		return Approach{}, ErrBlockedBySelf
	}
	return approach(ctx, store, from, to)
}

func approach(ctx context.Context, store *persistence.Store, from, to string) (Approach, error) {
	theirs, err := store.Accounts.Privacy(ctx, to)
	return Approach{store: store, from: from, to: to, theirs: theirs}, err
}

// IsBlocked reports whether what is sent must be dropped, with an answer as if it had arrived.
func (a Approach) IsBlocked() bool { return a.theirs.Blocks(a.from) }

// IgnoresRequest is IsBlocked for a friend request. now is in seconds since 1970.
func (a Approach) IgnoresRequest(now int64) bool { return a.theirs.IgnoresRequests(a.from, now) }

// CheckInvite returns a protocol.Error if the other's settings refuse an invitation. It ignores a block.
func (a Approach) CheckInvite(ctx context.Context) error {
	return a.check(ctx, a.theirs.Settings().Invite, errNoInvitations)
}

// CheckWhisper returns a protocol.Error if the other's settings refuse a whisper. It ignores a block.
func (a Approach) CheckWhisper(ctx context.Context) error {
	return a.check(ctx, a.theirs.Settings().Whisper, errNoWhispers)
}

func (a Approach) check(ctx context.Context, audience string, refusal error) error {
	admitted, err := a.isIn(ctx, audience)
	if err == nil && !admitted {
		return refusal
	}
	return err
}

// isIn takes an audience from a later release for nobody, which is the safe guess.
func (a Approach) isIn(ctx context.Context, audience string) (bool, error) {
	if audience == protocol.AudienceEverybody || a.from == a.to {
		return true, nil
	}
	if audience != protocol.AudienceFriends {
		return false, nil
	}
	contacts, err := a.store.Accounts.Contacts(a.to).Read(ctx)
	if err != nil || contacts.HasFriend(a.from) {
		return err == nil, err
	}
	theirs, err := a.store.Clans.Of(ctx, a.to)
	return theirs != nil && theirs.Has(a.from), err
}

// SeesOnline reports whether a viewer may know that a player is online.
func SeesOnline(ctx context.Context, store *persistence.Store, viewer, id string) (bool, error) {
	a, err := approach(ctx, store, viewer, id)
	if err != nil {
		return false, err
	}
	admitted, err := a.isIn(ctx, a.theirs.Settings().Presence)
	return admitted && !a.IsBlocked(), err
}

// Presence returns the name and state in a player's reply, if a viewer may see them online. It reads nothing for a
// player who is offline or has chosen nothing.
func Presence(
	ctx context.Context, store *persistence.Store, viewer string, reply wire.PresenceReply,
) (presence protocol.Presence, online bool, err error) {
	if len(reply.Players) == 0 {
		return presence, false, nil
	}
	if !reply.HidesNothing {
		visible, err := SeesOnline(ctx, store, viewer, reply.Players[0].ID)
		if err != nil || !visible {
			return presence, false, err
		}
	}
	return reply.Players[0], true, nil
}

// Guest returns a player whom a host may invite to a duel or a party, or else a protocol.Error.
func Guest(
	ctx context.Context, bus *actors.Bus, store *persistence.Store, host, id string,
) (none protocol.Player, err error) {
	a, err := Between(ctx, store, host, id)
	if err != nil {
		return none, err
	}
	// A blocked host gets no further than this, so that a setting's refusal does not show the guest to be online.
	guest, online, err := Presence(ctx, store, host, player.Query(ctx, bus, id))
	if err != nil {
		return none, err
	}
	if !online {
		return none, errOffline
	}
	return guest.Player, a.CheckInvite(ctx)
}

// AnyBlocks reports whether any of a few players blocks another.
func AnyBlocks(ctx context.Context, store *persistence.Store, players []string, other string) (bool, error) {
	for _, id := range players {
		theirs, err := store.Accounts.Privacy(ctx, id)
		if err != nil || theirs.Blocks(other) {
			return err == nil, err
		}
	}
	return false, nil
}
