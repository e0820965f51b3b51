package e2e

import (
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func (n *testNode) wantFriends(got protocol.Friends, want string) {
	n.t.Helper()
	var lines []string
	for _, friend := range got.Friends {
		lines = append(lines, friend.Name+" is "+friend.State)
	}
	for _, other := range got.Asked {
		lines = append(lines, "asked "+other.Name)
	}
	for _, other := range got.Asking {
		lines = append(lines, other.Name+" asks")
	}
	if fmt.Sprint(lines) != "["+want+"]" {
		n.t.Errorf("got %v, want %s", lines, want)
	}
}

func TestFriendshipTakesBothAndEitherEndsIt(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	wantRequestError(n, ann, protocol.Befriend{Player: idOf(ann)}, protocol.ErrorBadRequest)
	for _, nobody := range []protocol.Befriend{{}, {Player: "*"}, {Player: uuid.NewString()}, {Name: "Nobody"}} {
		wantRequestError(n, ann, nobody, protocol.ErrorNotFound)
	}
	n.wantFriends(do(n, ann, protocol.Befriend{Player: idOf(bob)}), "asked Bob")
	n.wantFriends(await[protocol.Friends](n, bob), "Ann asks")
	n.wantFriends(do(n, bob, protocol.Befriend{Player: idOf(ann)}), "Ann is free")
	n.wantFriends(await[protocol.Friends](n, ann), "Bob is free")

	bob.Close()
	n.until("Bob has gone", func() bool { return n.engine.Count("player") == 1 })
	n.wantFriends(do(n, ann, protocol.ListFriends{}), "Bob is offline")
	n.wantFriends(do(n, ann, protocol.Unfriend{Player: idOf(bob)}), "")
	n.wantFriends(do(n, n.dial(client.Options{Token: bob.Welcome().Token}), protocol.ListFriends{}), "")
}

func TestADeletedAccountLeavesItsFriendsLists(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	n.wantFriends(do(n, ann, protocol.Befriend{Player: idOf(bob)}), "asked Bob")
	testutil.Check(t, n.store.Accounts.Erase(n.ctx, idOf(bob)))
	n.wantFriends(do(n, ann, protocol.ListFriends{}), "")
}

// awaitFriend reads pushed news until it has a client's only friend in a state, or for "" until they are gone.
func (n *testNode) awaitFriend(c *client.Client, want string) {
	n.t.Helper()
	for got := "unknown"; got != want; {
		update, err := c.Next(n.ctx)
		if err != nil {
			n.t.Fatalf("the friend is %s, and not %q: %v", got, want, err)
		}
		switch u := update.(type) {
		case protocol.Presence:
			got = u.Name + " " + u.State
		case protocol.Friends:
			got = ""
			for _, friend := range u.Friends {
				got += friend.Name + " " + friend.State
			}
		}
	}
}

func TestPresenceIsPushedAcrossGatewaysAndTheirDeath(t *testing.T) {
	n := startQuickQueue(t)
	far := n.addWorker("gateway")
	ann := n.enterLobby("Ann")
	bob := far.enterLobby("Bob")
	do(n, bob, protocol.Befriend{Player: idOf(ann)})
	do(n, ann, protocol.Befriend{Player: idOf(bob)})
	n.wantFriends(do(n, ann, protocol.ListFriends{}), "Bob is free")

	do(n, bob, protocol.Open{})
	n.awaitFriend(ann, "Bob in_battle")
	await[protocol.Battle](n, bob)
	n.leave(bob)
	do(n, bob, protocol.Rename{Name: "Rob"})
	n.awaitFriend(ann, "Rob free")
	bob.Close()
	n.awaitFriend(ann, "Rob offline")

	// The old connection ends after the new one has begun, and must not have the last word.
	n.dial(tokensOf(bob))
	n.awaitFriend(ann, "Rob free")
	far.dial(tokensOf(bob))
	n.untilOnline(1)
	n.awaitFriend(ann, "Rob free")

	far.conn.Close()
	n.awaitFriend(ann, "Rob offline")
	n.dial(tokensOf(bob))
	n.awaitFriend(ann, "Rob free")
	testutil.Must(n.operatorService().DeleteAccount(n.ctx, idOf(bob)))
	n.awaitFriend(ann, "")
}

func TestAClientFollowsItsFriendsAfterItReconnects(t *testing.T) {
	n := startQuickQueue(t)
	far := n.addWorker("gateway")
	ann := far.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	do(n, bob, protocol.Befriend{Player: idOf(ann)})
	do(n, ann, protocol.Befriend{Player: idOf(bob)})
	n.wantFriends(do(n, ann, protocol.ListFriends{}), "Bob is free")
	for _, pid := range far.engine.Actors() {
		if pid.Kind() == player.Kind {
			player.Redirect(pid)
		}
	}
	await[client.Reconnected](n, ann)
	n.awaitFriend(ann, "Bob free")
	bob.Close()
	n.awaitFriend(ann, "Bob offline")
}

func TestAFriendWhoWasSlowToAnswerDoesNotStayOffline(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	do(n, bob, protocol.Befriend{Player: idOf(ann)})
	do(n, ann, protocol.Befriend{Player: idOf(bob)})
	do(n, ann, protocol.ListFriends{})
	bob.Close()
	n.awaitFriend(ann, "Bob offline")

	// This stands in for an actor on a gateway that stalls, and then goes on with nothing to announce.
	var isAwake atomic.Bool
	presence := protocol.Presence{Player: bob.Welcome().Player, State: protocol.StateFree}
	stop, err := n.bus.Serve(wire.PlayerSubject(idOf(bob)), func(_ any, replyTo string) {
		if isAwake.Load() {
			online := protocol.Online{Players: []protocol.Presence{presence}}
			_ = n.bus.Publish(replyTo, &wire.PresenceReply{Online: online})
		}
	})
	testutil.Check(t, err)
	defer stop()
	n.wantFriends(do(n, ann, protocol.ListFriends{}), "Bob is offline")
	isAwake.Store(true)
	n.awaitFriend(ann, "Bob free")
}
