package player

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/protocol"
)

// This file has the functions by which other packages reach a player's actor, on whichever node it runs.

// queryTimeout is reached only if the player's node has frozen. If the player is offline, NATS says so at once.
const queryTimeout = 2 * time.Second

// QueryFriend is Query for a viewer's list of friends. A friend who does not answer in time counts as
// offline. They may only be slow, and would then announce no change, so the viewer's list is sent again later.
func QueryFriend(ctx context.Context, bus *actors.Bus, viewer, id string) wire.PresenceReply {
	reply, err := tryQuery(ctx, bus, id)
	if errors.Is(err, context.DeadlineExceeded) {
		_ = bus.Publish(wire.PlayerSubject(viewer), &wire.FriendChanged{Later: true})
	}
	return reply
}

// BattleOf returns the id of the battle that an online player is in, or "".
func BattleOf(ctx context.Context, bus *actors.Bus, id string) string {
	return Query(ctx, bus, id).Battle
}

// FollowsFriends reports whether a player is online, and whether their client follows its friends.
func FollowsFriends(ctx context.Context, bus *actors.Bus, id string) (online, follows bool) {
	reply := Query(ctx, bus, id)
	return len(reply.Players) > 0, reply.FollowsFriends
}

// FriendChanged has a client that follows its friends sent the presence of one of them or, for "", its
// whole list.
func FriendChanged(bus *actors.Bus, id, friend string) {
	_ = bus.Publish(wire.PlayerSubject(id), &wire.FriendChanged{Player: friend})
}

// Query asks a player's actor what they are doing. The reply is empty if none answers. It ignores the player's
// privacy, so ask package privacy before showing it to another player.
func Query(ctx context.Context, bus *actors.Bus, id string) wire.PresenceReply {
	reply, _ := tryQuery(ctx, bus, id)
	return reply
}

func tryQuery(ctx context.Context, bus *actors.Bus, id string) (none wire.PresenceReply, err error) {
	if !wire.IsID(id) {
		return none, nil
	}
	ctx, cancel := platform.WithTimeout(ctx, queryTimeout)
	defer cancel()
	reply, err := actors.Request[wire.PresenceReply](ctx, bus, wire.PlayerSubject(id), &wire.PresenceQuery{})
	if err != nil {
		return none, err
	}
	return *reply, nil
}

// Notify sends a message to a player's client, if the player is online. It may be lost.
func Notify(bus *actors.Bus, id string, message protocol.Message) {
	text, err := protocol.MarshalMessage(message)
	if err == nil && wire.IsID(id) {
		_ = bus.Publish(wire.PlayerSubject(id), &wire.Broadcast{Message: text})
	}
}

// AccountChanged makes a player's actor read the account again and update its client. If the message
// is lost, the next change or the next connection makes up for it.
func AccountChanged(bus *actors.Bus, id string) {
	_ = bus.Publish(wire.PlayerSubject(id), &wire.AccountChanged{})
}

// AwaitAccount repeats AccountChanged until a player's actor has some version of the account, or the player is
// offline. It returns false if neither happens within a few seconds.
func AwaitAccount(ctx context.Context, bus *actors.Bus, id string, version uint32) bool {
	policy := retry.Policy{Pause: 50 * time.Millisecond, AttemptTimeout: queryTimeout, MaxElapsed: 2 * queryTimeout}
	err := policy.Do(ctx, func(ctx context.Context) error {
		AccountChanged(bus, id)
		reply := Query(ctx, bus, id)
		if len(reply.Players) > 0 && reply.AccountVersion < version {
			return errOldAccount
		}
		return ctx.Err()
	})
	return err == nil
}

var errOldAccount = errors.New("the player's actor has an older account")

// AnnounceRename tells every gateway that a player's name or clan tag may have changed. It may be lost.
func AnnounceRename(bus *actors.Bus, id string) {
	_ = bus.Publish(wire.RenamesSubject, &wire.PlayerRenamed{Player: id})
}

// TagChanged has the clan tags of some players read again, wherever they are shown.
func TagChanged(bus *actors.Bus, ids ...string) {
	for _, id := range ids {
		AnnounceRename(bus, id)
		AccountChanged(bus, id)
	}
}

// ClanChanged tells the clients of some players that a clan has changed.
func ClanChanged(bus *actors.Bus, clanID string, ids ...string) {
	for _, id := range ids {
		Notify(bus, id, protocol.ClanChanged{Clan: clanID})
	}
}

// OnRename calls listener for each AnnounceRename on any node, until stop is called. listener must not block.
func OnRename(bus *actors.Bus, listener func(id string)) (stop func(), err error) {
	return bus.Listen(wire.RenamesSubject, func(message any) {
		if m, ok := message.(*wire.PlayerRenamed); ok {
			listener(m.Player)
		}
	})
}
