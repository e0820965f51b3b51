package e2e

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func TestFriendsAndRequestsShowPresentNamesOnAnyNode(t *testing.T) {
	n := startQuickQueue(t)
	worker := n.addWorker()
	viewer := n.enterLobby("Viewer")
	friend := worker.enterLobby("Friend")
	asked := worker.enterLobby("Asked")
	asking := worker.enterLobby("Asking")
	n.makeFriends(viewer, friend)
	do(n, viewer, protocol.Befriend{Player: idOf(asked)})
	do(n, asking, protocol.Befriend{Player: idOf(viewer)})
	n.wantFriends(do(n, viewer, protocol.ListFriends{}), "Friend is free asked Asked Asking asks")

	for name, c := range map[string]*client.Client{"Ann": friend, "Bob": asked, "Cyd": asking} {
		do(n, c, protocol.Rename{Name: name})
		c.Close()
	}
	worker.untilOnline(0)
	testutil.Check(t, worker.bus.Sync(n.ctx))
	testutil.Check(t, n.bus.Sync(n.ctx))
	n.dial(byPassword("Friend", "correct horse", true))
	n.wantFriends(do(n, viewer, protocol.ListFriends{}), "Ann is offline asked Bob Cyd asks")
}

func TestNamesThatAreStoredWithContactsAreNotShown(t *testing.T) {
	n := startQuickQueue(t)
	viewer := n.enterLobby("Viewer")
	renamed := n.enterLobby("Ann")
	deleted := n.enterLobby("Bob")
	testutil.Check(t, n.store.Accounts.Erase(n.ctx, idOf(deleted)))
	_, err := n.store.Accounts.Contacts(idOf(viewer)).Change(n.ctx, func(c *matchmaking.Contacts) error {
		*c = matchmaking.Contacts{
			{Player: protocol.Player{ID: idOf(renamed), Name: "Before"}, Outgoing: true},
			{Player: protocol.Player{ID: idOf(deleted), Name: "Bob"}, Outgoing: true},
		}
		return nil
	})
	testutil.Check(t, err)
	n.wantFriends(do(n, viewer, protocol.ListFriends{}), "asked Ann")
}

func TestARenameReachesAnInvitationARosterAndAReplay(t *testing.T) {
	n := startQuickQueue(t)
	host := n.enterLobby("First")
	guest := n.enterLobby("Guest")
	do(n, host, protocol.Invite{Player: idOf(guest)})
	do(n, host, protocol.Rename{Name: "Second"})
	for n.awaitStanding(guest, protocol.StateInvited).Other.Name != "Second" {
		continue
	}

	do(n, guest, protocol.Accept{Player: idOf(host)})
	battle := await[protocol.Battle](n, host)
	await[protocol.Battle](n, guest)
	do(n, host, protocol.Rename{Name: "Third"})
	n.awaitOccupant(guest, func(o protocol.Occupant) bool { return o.Name == "Third" })

	n.endBattle(battle.ID)
	do(n, host, protocol.Rename{Name: "Fourth"})
	testutil.Check(t, n.store.Accounts.Erase(n.ctx, idOf(guest)))
	recording, err := replay.FromLog(n.ctx, n.store, n.ruleStore, battle.ID)
	testutil.Check(t, err)
	for _, mark := range recording.ChapterStarts {
		if people := mark.People; len(people) != 2 || people[0].Name != "Fourth" || people[1].Name != "Deleted player" {
			t.Errorf("at tick %d the replay has %+v", mark.Tick, people)
		}
	}
}

// addRatedPlayer gives a new player a rated win.
func (n *testNode) addRatedPlayer(name string, gain int32) *client.Client {
	n.t.Helper()
	c := n.enterLobby(name)
	_, err := n.store.Accounts.Pay(n.ctx, economy.Award{Player: idOf(c), Reward: protocol.Reward{
		Battle: uuid.NewString(), Game: "tanks", Outcome: protocol.OutcomeWin, Rated: true, RatingChange: gain,
	}})
	testutil.Check(n.t, err)
	return c
}

func TestABannedPlayerIsOffTheLeaderboardUntilTheBanEnds(t *testing.T) {
	n := startQuickQueue(t)
	cheat := n.addRatedPlayer("Cheat", 30)
	second := n.addRatedPlayer("Second", 20)
	last := n.addRatedPlayer("Last", 10)
	want := func(first string, count int) {
		t.Helper()
		board := do(n, last, protocol.GetLeaderboard{Limit: 1})
		leads := len(board.Leaders) == 1 && board.Leaders[0].Name == first && board.Leaders[0].Place == 1
		if !leads || board.Count != count || board.Own.Place != count {
			t.Errorf("the leaderboard is %+v, and the last has %+v; want %s first of %d",
				board, board.Own, first, count)
		}
	}
	ban := func(c *client.Client, ban accounts.Ban) {
		t.Helper()
		_, err := n.operatorService().Ban(n.ctx, idOf(c), ban)
		testutil.Check(t, err)
	}

	ban(cheat, accounts.Ban{})
	want("Second", 2)
	testutil.Must(n.operatorService().Unban(n.ctx, idOf(cheat)))
	want("Cheat", 3)
	ban(second, accounts.Ban{Until: time.Now().Add(time.Hour)})
	want("Cheat", 2)

	ban(second, accounts.Ban{Until: time.Now().Add(time.Second)})
	n.until("the ban has run out", func() bool {
		board, err := n.store.Leaderboards.Ratings(n.ctx, "tanks", "", 1)
		testutil.Check(t, err)
		return board.Count == 3
	})
	want("Cheat", 3)

	// A ban that never reached the leaderboard is noticed when the player's entry is read.
	op := accounts.Operation{Key: "ban", Kind: "banned"}
	_, err := n.store.Accounts.Ledger(idOf(cheat)).Change(n.ctx, op, func(a *accounts.Account) error {
		a.Ban = &accounts.Ban{}
		return nil
	})
	testutil.Check(t, err)
	want("Second", 2)
}
