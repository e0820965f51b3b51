package e2e

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func (r *rig) wantFriends(got protocol.Friends, want string) {
	r.t.Helper()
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
		r.t.Errorf("got %v, want %s", lines, want)
	}
}

func TestFriendshipTakesBothAndEitherEndsIt(t *testing.T) {
	r := startRanked(t)
	ann, bob := r.arrive("Ann"), r.arrive("Bob")
	refuse(r, ann, protocol.Befriend{Player: idOf(ann)}, protocol.ErrorBadRequest)
	for _, nobody := range []protocol.Befriend{{}, {Player: "*"}, {Player: uuid.NewString()}, {Name: "Nobody"}} {
		refuse(r, ann, nobody, protocol.ErrorNotFound)
	}
	r.wantFriends(do(r, ann, protocol.Befriend{Player: idOf(bob)}), "asked Bob")
	r.wantFriends(await[protocol.Friends](r, bob), "Ann asks")
	r.wantFriends(do(r, bob, protocol.Befriend{Player: idOf(ann)}), "Ann is free")
	r.wantFriends(await[protocol.Friends](r, ann), "Bob is free")

	bob.Close()
	r.until("Bob has gone", func() bool { return r.engine.Count("player") == 1 })
	r.wantFriends(do(r, ann, protocol.ListFriends{}), "Bob is offline")
	r.wantFriends(do(r, ann, protocol.Unfriend{Player: idOf(bob)}), "")
	r.wantFriends(do(r, r.dial(client.Options{Token: bob.Welcome().Token}), protocol.ListFriends{}), "")
}

func TestADeletedAccountLeavesItsFriendsLists(t *testing.T) {
	r := startRanked(t)
	ann, bob := r.arrive("Ann"), r.arrive("Bob")
	r.wantFriends(do(r, ann, protocol.Befriend{Player: idOf(bob)}), "asked Bob")
	testutil.Check(t, r.store.Erase(r.ctx, idOf(bob)))
	r.wantFriends(do(r, ann, protocol.ListFriends{}), "")
}
