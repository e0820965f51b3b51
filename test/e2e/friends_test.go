package e2e

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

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
