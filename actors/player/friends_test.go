package player

import (
	"errors"
	"fmt"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

const asksForList = "ask friends {}"

func asksAbout(friend string) string { return fmt.Sprintf(`ask presence {"player":%q}`, friend) }

func TestFriendsCostNothingUntilTheClientAsksForThem(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(&wire.FriendChanged{Player: "bob"})
	tr.disruptions++
	for range 3 {
		tr.on(check{})
	}
	tr.on(followFriends{})
	for range 3 {
		tr.on(check{})
	}
	tr.on(&wire.FriendChanged{Player: "bob"}, asksAbout("bob"))
	tr.on(friendsAnswered{result: protocol.Presence{}}, "client: Presence")
}

func TestAFriendWhoChangesDuringTheQueryIsAskedAboutAgain(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(followFriends{})
	tr.on(&wire.FriendChanged{Player: "bob"}, asksAbout("bob"))
	for _, friend := range []string{"bob", "cat", "bob"} {
		tr.on(&wire.FriendChanged{Player: friend})
	}
	tr.on(friendsAnswered{result: protocol.Presence{}}, "client: Presence", asksAbout("bob"))
	tr.on(friendsAnswered{err: protocol.Error{Code: protocol.ErrorNotFound}}, asksAbout("cat"))

	for i := range maxStaleFriends + 1 {
		tr.on(&wire.FriendChanged{Player: fmt.Sprint(i)})
	}
	tr.on(friendsAnswered{result: protocol.Presence{}}, "client: Presence", asksForList)
	tr.on(friendsAnswered{result: protocol.Friends{}}, "client: Friends")
}

func TestTheWholeListFollowsADisruptionOrAFailure(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(followFriends{})
	tr.disruptions++
	tr.on(check{})
	tr.on(check{}, asksForList)
	tr.on(friendsAnswered{err: errors.New("storage is down")})
	tr.on(check{})
	tr.on(check{}, asksForList)
	tr.on(friendsAnswered{result: protocol.Friends{}}, "client: Friends")
	for range 3 {
		tr.on(check{})
	}
}

func TestTheListFollowsASilentFriendLaterButADisruptionStillComesFirst(t *testing.T) {
	tr := connectFree(t, Config{})
	tr.on(followFriends{})
	tr.on(&wire.FriendChanged{Later: true})
	for range relistAfterSilence - 1 {
		tr.on(check{})
	}
	tr.on(check{}, asksForList)
	tr.on(&wire.FriendChanged{Later: true})
	tr.on(friendsAnswered{result: protocol.Friends{}}, "client: Friends")
	tr.disruptions++
	tr.on(check{})
	tr.on(check{}, asksForList)
}
