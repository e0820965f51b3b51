package e2e

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// arriveResponsive connects a client that promises to answer pings. It does so only while it is read,
// so one that a test leaves unread is, to the server, a connection that has dropped without a word.
func (r *rig) arriveResponsive() *client.Client {
	r.t.Helper()
	c := r.dial(client.Options{Responsive: true})
	r.standing(c, protocol.StateFree)
	return c
}

func (r *rig) wantNoRecord(c *client.Client) {
	r.t.Helper()
	for posting, err := range r.store.Ledger(idOf(c)).Postings(r.ctx, 0) {
		testutil.Check(r.t, err)
		if posting.Reward != nil {
			r.t.Errorf("the player's history has %+v", posting.Reward)
		}
	}
}

// waysToGo end a player's connection, as far as the server can tell.
var waysToGo = map[string]func(*rig, *client.Client){
	"closing the tab": func(_ *rig, c *client.Client) { c.Close() },
	"a ban": func(r *rig, c *client.Client) {
		_, err := r.office().Ban(r.ctx, idOf(c), &persistence.Ban{})
		testutil.Check(r.t, err)
	},
	"signing out everywhere": func(r *rig, c *client.Client) {
		op := persistence.Operation{Key: "revoke", Kind: "revoked"}
		_, err := r.store.Ledger(idOf(c)).Change(r.ctx, op, func(a *persistence.Account) error {
			a.Generation++
			return nil
		})
		testutil.Check(r.t, err)
		player.AccountChanged(r.bus, idOf(c))
	},
}

func TestAQueueMatchesNobodyWhoHasGone(t *testing.T) {
	t.Parallel()
	for way, leave := range waysToGo {
		t.Run(way, func(t *testing.T) {
			r := startLadder(t)
			gone := r.arrive("")
			ann := r.arrive("")
			bob := r.arrive("")
			do(r, gone, protocol.Queue{Mode: "duel"})
			r.standing(gone, protocol.StateQueued)
			leave(r, gone)
			r.untilOnline(2)

			do(r, ann, protocol.Queue{Mode: "duel"})
			do(r, bob, protocol.Queue{Mode: "duel"})
			if a, b := await[protocol.Battle](r, ann), await[protocol.Battle](r, bob); a.ID != b.ID {
				t.Errorf("the two who stayed are in %s and %s", a.ID, b.ID)
			}
		})
	}
}

func TestAnInvitationFromSomebodyWhoHasGoneCannotBeAccepted(t *testing.T) {
	t.Parallel()
	for way, leave := range waysToGo {
		t.Run(way, func(t *testing.T) {
			r := startLadder(t)
			host, guest := r.arrive(""), r.arrive("")
			do(r, host, protocol.Invite{Player: idOf(guest)})
			r.standing(host, protocol.StateInviting)
			leave(r, host)
			r.untilOnline(1)

			_, err := client.Do(r.ctx, guest, protocol.Accept{Player: idOf(host)})
			if code := codeOf(err); code != protocol.ErrorOffline && code != protocol.ErrorNotFound {
				t.Errorf("accepting gave %v", err)
			}
		})
	}
}

func TestATicketOutlastsAReload(t *testing.T) {
	r := startLadder(t)
	ann, bob := r.arrive(""), r.arrive("")
	do(r, ann, protocol.Queue{Mode: "duel"})
	ann.Close()
	r.untilOnline(1)
	do(r, bob, protocol.Queue{Mode: "duel"})
	ann = r.dial(tokensOf(ann))
	if a, b := await[protocol.Battle](r, ann), await[protocol.Battle](r, bob); a.ID != b.ID {
		t.Errorf("they are in %s and %s", a.ID, b.ID)
	}
}

func TestADuelIsCalledOffIfOneSideHasDroppedUnnoticed(t *testing.T) {
	t.Parallel()
	for way, meet := range map[string]func(r *rig, dropped, present *client.Client){
		"by the queue": func(r *rig, dropped, present *client.Client) {
			do(r, dropped, protocol.Queue{Mode: "duel"})
			do(r, present, protocol.Queue{Mode: "duel"})
		},
		"by invitation": func(r *rig, dropped, present *client.Client) {
			do(r, dropped, protocol.Invite{Player: idOf(present)})
			do(r, present, protocol.Accept{Player: idOf(dropped)})
		},
	} {
		t.Run(way, func(t *testing.T) {
			r := startLadder(t)
			dropped := r.arriveResponsive()
			present := r.arriveResponsive()
			meet(r, dropped, present)
			battle := await[protocol.Battle](r, present)
			if shown := player.BattleOf(r.ctx, r.bus, idOf(dropped)); shown != "" {
				t.Errorf("the friends of a player who has not joined can watch %s", shown)
			}
			if ended := await[protocol.Ended](r, present); ended.Reason != protocol.EndedStopped {
				t.Errorf("the battle ended with %+v", ended)
			}
			r.wantNoRecord(dropped)
			r.wantNoRecord(present)

			world, err := sim.Restore(r.games[0], r.checkpoint(battle.ID).Snapshot)
			testutil.Check(t, err)
			if attendance := world.Attendance(1 - battle.Seat); attendance != sim.Idle {
				t.Errorf("the absent player's units had the attendance %d, though the mode leaves them idle", attendance)
			}
			r.wantToMissTheBattle(dropped)
		})
	}
}

// wantToMissTheBattle reads a client until it is told that there is no battle, and wants no word of one before that.
func (r *rig) wantToMissTheBattle(c *client.Client) {
	r.t.Helper()
	for {
		update, err := c.Next(r.ctx)
		testutil.Check(r.t, err)
		switch u := update.(type) {
		case protocol.Battle, protocol.Roster:
			r.t.Fatalf("the player who was not there got a %T", u)
		case protocol.Standing:
			if u.Cause == protocol.CauseNoBattle {
				return
			}
		}
	}
}

func TestTheOthersPlayOnWithoutOneWhoNeverArrives(t *testing.T) {
	r := startLadder(t)
	dropped := r.arriveResponsive()
	winner := r.arrive("")
	loser := r.arrive("")
	for _, c := range []*client.Client{dropped, winner, loser} {
		do(r, c, protocol.Queue{Mode: "three"})
	}
	battle := await[protocol.Battle](r, winner)
	await[protocol.Battle](r, loser)
	r.awaitOccupant(winner, func(o protocol.Occupant) bool { return o.Forfeited })
	testutil.Check(t, loser.Surrender())

	reward := r.paidFor(winner)
	if reward.RatingChange != 16 || len(reward.Opponents) != 1 {
		t.Errorf("the winner got %+v", reward)
	}
	r.wantNoRecord(dropped)
	r.wantToMissTheBattle(dropped)
	r.wantSoundLog(battle.ID, server.Config{Games: r.games})
}

func TestNobodyPlaysShortHandedForOneWhoNeverArrives(t *testing.T) {
	r := startLadder(t)
	all := []*client.Client{r.arriveResponsive(), r.arrive(""), r.arrive(""), r.arrive("")}
	for _, c := range all {
		do(r, c, protocol.Queue{Mode: "pairs"})
	}
	for _, c := range all[1:] {
		if ended := await[protocol.Ended](r, c); ended.Reason != protocol.EndedStopped {
			t.Errorf("the battle ended with %+v", ended)
		}
	}
	for _, c := range all {
		r.wantNoRecord(c)
	}
}

func TestOneGoroutineCanDriveBothSidesOfAMatch(t *testing.T) {
	r := startLadder(t)
	read, unread := r.arrive(""), r.arrive("")
	do(r, unread, protocol.Queue{Mode: "duel"})
	do(r, read, protocol.Queue{Mode: "duel"})
	battle := await[protocol.Battle](r, read)
	r.untilTick(battle.ID, 150) // This is past the wait for those who have not arrived.
	testutil.Check(t, read.Surrender())

	if got := await[protocol.Battle](r, unread); got.ID != battle.ID {
		t.Errorf("the two are in %s and %s", battle.ID, got.ID)
	}
	if reward := r.paidFor(unread); reward.RatingChange != 16 {
		t.Errorf("the winner got %+v", reward)
	}
}

func TestWhoHasSeenAMatchCannotEscapeIt(t *testing.T) {
	t.Parallel()
	for way, escape := range map[string]func(r *rig, quitter, other *client.Client){
		"by surrendering before the other is in": func(r *rig, quitter, _ *client.Client) {
			testutil.Check(r.t, quitter.Surrender())
		},
		"by closing the tab at once": func(r *rig, quitter, other *client.Client) {
			quitter.Close()
			await[protocol.Battle](r, other)
		},
	} {
		t.Run(way, func(t *testing.T) {
			r := startLadder(t)
			quitter := r.arriveResponsive()
			other := r.arriveResponsive()
			do(r, other, protocol.Queue{Mode: "duel"})
			do(r, quitter, protocol.Queue{Mode: "duel"})
			battle := await[protocol.Battle](r, quitter)
			escape(r, quitter, other)

			var changes []int32
			for _, award := range r.outcome(battle.ID).Awards {
				if award.Player == idOf(quitter) {
					changes = append(changes, award.Reward.RatingChange)
				}
			}
			if !slices.Equal(changes, []int32{-16}) {
				t.Errorf("the quitter's rating changed by %v", changes)
			}
		})
	}
}

func TestAPrivateBattleCostsNothingToAHostWhoHasGone(t *testing.T) {
	r := startLadder(t)
	host, guest := r.arrive(""), r.arrive("")
	code := do(r, host, protocol.Open{Mode: "duel"}).Code
	host.Close()
	do(r, guest, protocol.Enter{Code: code})
	battle := await[protocol.Battle](r, guest)
	r.until("the host's seat is freed", func() bool { return r.holdings().seats == 1 })
	r.drive(guest)
	r.end(battle.ID)
	r.wantNoRecord(host)
}
