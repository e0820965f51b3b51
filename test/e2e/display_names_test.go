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
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func TestFriendsAndRequestsShowPresentNamesOnAnyNode(t *testing.T) {
	r := startRanked(t)
	worker := r.worker()
	viewer := r.arrive("Viewer")
	friend := worker.arrive("Friend")
	asked := worker.arrive("Asked")
	asking := worker.arrive("Asking")
	r.makeFriends(viewer, friend)
	do(r, viewer, protocol.Befriend{Player: idOf(asked)})
	do(r, asking, protocol.Befriend{Player: idOf(viewer)})
	r.wantFriends(do(r, viewer, protocol.ListFriends{}), "Friend is free asked Asked Asking asks")

	for name, c := range map[string]*client.Client{"Ann": friend, "Bob": asked, "Cyd": asking} {
		do(r, c, protocol.Rename{Name: name})
		c.Close()
	}
	worker.untilOnline(0)
	testutil.Check(t, worker.bus.Sync(r.ctx))
	testutil.Check(t, r.bus.Sync(r.ctx))
	r.dial(byPassword("Friend", "correct horse", true))
	r.wantFriends(do(r, viewer, protocol.ListFriends{}), "Ann is offline asked Bob Cyd asks")
}

func TestNamesThatAreStoredWithContactsAreNotShown(t *testing.T) {
	r := startRanked(t)
	viewer := r.arrive("Viewer")
	renamed := r.arrive("Ann")
	deleted := r.arrive("Bob")
	testutil.Check(t, r.store.Erase(r.ctx, idOf(deleted)))
	_, err := r.store.Contacts(idOf(viewer)).Change(r.ctx, func(c *matchmaking.Contacts) error {
		*c = matchmaking.Contacts{
			{Player: protocol.Player{ID: idOf(renamed), Name: "Before"}, Outgoing: true},
			{Player: protocol.Player{ID: idOf(deleted), Name: "Bob"}, Outgoing: true},
		}
		return nil
	})
	testutil.Check(t, err)
	r.wantFriends(do(r, viewer, protocol.ListFriends{}), "asked Ann")
}

func TestARenameReachesAnInvitationARosterAndAReplay(t *testing.T) {
	r := startRanked(t)
	host := r.arrive("First")
	guest := r.arrive("Guest")
	do(r, host, protocol.Invite{Player: idOf(guest)})
	do(r, host, protocol.Rename{Name: "Second"})
	for r.standing(guest, protocol.StateInvited).Other.Name != "Second" {
		continue
	}

	do(r, guest, protocol.Accept{Player: idOf(host)})
	battle := await[protocol.Battle](r, host)
	await[protocol.Battle](r, guest)
	do(r, host, protocol.Rename{Name: "Third"})
	r.awaitOccupant(guest, func(o protocol.Occupant) bool { return o.Name == "Third" })

	r.end(battle.ID)
	do(r, host, protocol.Rename{Name: "Fourth"})
	testutil.Check(t, r.store.Erase(r.ctx, idOf(guest)))
	recording, err := replay.FromLog(r.ctx, r.store, r.library, battle.ID)
	testutil.Check(t, err)
	for _, mark := range recording.Marks {
		if people := mark.People; len(people) != 2 || people[0].Name != "Fourth" || people[1].Name != "Deleted player" {
			t.Errorf("at tick %d the replay has %+v", mark.Tick, people)
		}
	}
}

// rank gives a new player a rated win.
func (r *rig) rank(name string, gain int32) *client.Client {
	r.t.Helper()
	c := r.arrive(name)
	_, err := r.store.Pay(r.ctx, economy.Award{Player: idOf(c), Reward: protocol.Reward{
		Battle: uuid.NewString(), Game: "tanks", Outcome: protocol.OutcomeWin, Rated: true, RatingChange: gain,
	}})
	testutil.Check(r.t, err)
	return c
}

func TestABannedPlayerIsOffTheLeaderboardUntilTheBanEnds(t *testing.T) {
	r := startRanked(t)
	cheat := r.rank("Cheat", 30)
	second := r.rank("Second", 20)
	last := r.rank("Last", 10)
	want := func(first string, count int) {
		t.Helper()
		board := do(r, last, protocol.GetLeaderboard{Limit: 1})
		leads := len(board.Leaders) == 1 && board.Leaders[0].Name == first && board.Leaders[0].Place == 1
		if !leads || board.Count != count || board.Own.Place != count {
			t.Errorf("the leaderboard is %+v, and the last has %+v; want %s first of %d", board, board.Own, first, count)
		}
	}
	ban := func(c *client.Client, ban *persistence.Ban) {
		t.Helper()
		_, err := r.office().Ban(r.ctx, idOf(c), ban)
		testutil.Check(t, err)
	}

	ban(cheat, &persistence.Ban{})
	want("Second", 2)
	ban(cheat, nil)
	want("Cheat", 3)
	ban(second, &persistence.Ban{Until: time.Now().Add(time.Hour)})
	want("Cheat", 2)

	ban(second, &persistence.Ban{Until: time.Now().Add(time.Second)})
	r.until("the ban has run out", func() bool {
		ladder, err := r.store.Leaderboard("tanks").Ladder(r.ctx)
		testutil.Check(t, err)
		return ladder.CountAbove(0) == 3
	})
	want("Cheat", 3)

	// A ban that was stored without a move is found when its line is read.
	op := persistence.Operation{Key: "ban", Kind: "banned"}
	_, err := r.store.Ledger(idOf(cheat)).Change(r.ctx, op, func(a *persistence.Account) error {
		a.Ban = &persistence.Ban{}
		return nil
	})
	testutil.Check(t, err)
	want("Second", 2)
}
