package e2e

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// enterLobbyResponsive is enterLobby for a client that promises to answer pings. It answers only
// while the test reads it, so to the server an unread client looks like a dropped connection.
func (n *testNode) enterLobbyResponsive() *client.Client {
	n.t.Helper()
	c := n.dial(client.Options{Responsive: true})
	n.awaitStanding(c, protocol.StateFree)
	return c
}

func (n *testNode) wantNoReward(c *client.Client) {
	n.t.Helper()
	for posting, err := range n.store.Accounts.Ledger(idOf(c)).Postings(n.ctx, 0) {
		testutil.Check(n.t, err)
		if posting.Reward != nil {
			n.t.Errorf("the player's history has %+v", posting.Reward)
		}
	}
}

// waysToDisconnect are the ways in which the server can learn that a player has gone.
var waysToDisconnect = map[string]func(*testNode, *client.Client){
	"closing the tab": func(_ *testNode, c *client.Client) { c.Close() },
	"a ban": func(r *testNode, c *client.Client) {
		_, err := r.operatorService().Ban(r.ctx, idOf(c), accounts.Ban{})
		testutil.Check(r.t, err)
	},
	"signing out everywhere": func(r *testNode, c *client.Client) {
		op := accounts.Operation{Key: "revoke", Kind: "revoked"}
		_, err := r.store.Accounts.Ledger(idOf(c)).Change(r.ctx, op, func(a *accounts.Account) error {
			a.Generation++
			return nil
		})
		testutil.Check(r.t, err)
		player.AccountChanged(r.bus, idOf(c))
	},
}

func TestAQueueMatchesNobodyWhoHasGone(t *testing.T) {
	t.Parallel()
	for way, leave := range waysToDisconnect {
		t.Run(way, func(t *testing.T) {
			n := startRankedYard(t)
			gone := n.enterLobby("")
			ann := n.enterLobby("")
			bob := n.enterLobby("")
			do(n, gone, protocol.Queue{Mode: "duel"})
			n.awaitStanding(gone, protocol.StateQueued)
			leave(n, gone)
			n.untilOnline(2)

			do(n, ann, protocol.Queue{Mode: "duel"})
			do(n, bob, protocol.Queue{Mode: "duel"})
			if a, b := await[protocol.Battle](n, ann), await[protocol.Battle](n, bob); a.ID != b.ID {
				t.Errorf("the two who stayed are in %s and %s", a.ID, b.ID)
			}
		})
	}
}

func TestAnInvitationFromSomebodyWhoHasGoneCannotBeAccepted(t *testing.T) {
	t.Parallel()
	for way, leave := range waysToDisconnect {
		t.Run(way, func(t *testing.T) {
			n := startRankedYard(t)
			host := n.enterLobby("")
			guest := n.enterLobby("")
			do(n, host, protocol.Invite{Player: idOf(guest)})
			n.awaitStanding(host, protocol.StateInviting)
			leave(n, host)
			n.untilOnline(1)

			_, err := client.Do(n.ctx, guest, protocol.Accept{Player: idOf(host)})
			if code := codeOf(err); code != protocol.ErrorOffline && code != protocol.ErrorNotFound {
				t.Errorf("accepting gave %v", err)
			}
		})
	}
}

func TestATicketOutlastsAReload(t *testing.T) {
	n := startRankedYard(t)
	ann := n.enterLobby("")
	bob := n.enterLobby("")
	do(n, ann, protocol.Queue{Mode: "duel"})
	ann.Close()
	n.untilOnline(1)
	do(n, bob, protocol.Queue{Mode: "duel"})
	ann = n.dial(tokensOf(ann))
	if a, b := await[protocol.Battle](n, ann), await[protocol.Battle](n, bob); a.ID != b.ID {
		t.Errorf("they are in %s and %s", a.ID, b.ID)
	}
}

func TestADuelIsCalledOffIfOneSideHasDroppedUnnoticed(t *testing.T) {
	t.Parallel()
	for way, meet := range map[string]func(n *testNode, dropped, present *client.Client){
		"by the queue": func(n *testNode, dropped, present *client.Client) {
			do(n, dropped, protocol.Queue{Mode: "duel"})
			do(n, present, protocol.Queue{Mode: "duel"})
		},
		"by invitation": func(n *testNode, dropped, present *client.Client) {
			do(n, dropped, protocol.Invite{Player: idOf(present)})
			do(n, present, protocol.Accept{Player: idOf(dropped)})
		},
	} {
		t.Run(way, func(t *testing.T) {
			n := startRankedYard(t)
			dropped := n.enterLobbyResponsive()
			present := n.enterLobbyResponsive()
			meet(n, dropped, present)
			battle := await[protocol.Battle](n, present)
			if shown := player.BattleOf(n.ctx, n.bus, idOf(dropped)); shown != "" {
				t.Errorf("the friends of a player who has not joined can watch %s", shown)
			}
			if ended := await[protocol.Ended](n, present); ended.Reason != protocol.EndedStopped {
				t.Errorf("the battle ended with %+v", ended)
			}
			n.wantNoReward(dropped)
			n.wantNoReward(present)

			world, err := sim.Restore(n.games[0], n.lastCheckpoint(battle.ID).Snapshot)
			testutil.Check(t, err)
			if attendance := world.Attendance(1 - battle.Seat); attendance != sim.Idle {
				t.Errorf("the absent player's units had the attendance %d, though the mode leaves them idle",
					attendance)
			}
			n.wantToMissTheBattle(dropped)
		})
	}
}

// wantToMissTheBattle reads a client until it is told that there is no battle. It fails if the
// client hears anything of the battle before that.
func (n *testNode) wantToMissTheBattle(c *client.Client) {
	n.t.Helper()
	for {
		update, err := c.Next(n.ctx)
		testutil.Check(n.t, err)
		switch u := update.(type) {
		case protocol.Battle, protocol.Roster:
			n.t.Fatalf("the player who was not there got a %T", u)
		case protocol.Standing:
			if u.Cause == protocol.CauseNoBattle {
				return
			}
		}
	}
}

func TestTheOthersPlayOnWithoutOneWhoNeverArrives(t *testing.T) {
	n := startRankedYard(t)
	dropped := n.enterLobbyResponsive()
	winner := n.enterLobby("")
	loser := n.enterLobby("")
	for _, c := range []*client.Client{dropped, winner, loser} {
		do(n, c, protocol.Queue{Mode: "three"})
	}
	battle := await[protocol.Battle](n, winner)
	await[protocol.Battle](n, loser)
	n.awaitOccupant(winner, func(o protocol.Occupant) bool { return o.Forfeited })
	testutil.Check(t, loser.Surrender())

	reward := n.awaitReward(winner)
	if reward.RatingChange != 16 || len(reward.Opponents) != 1 {
		t.Errorf("the winner got %+v", reward)
	}
	n.wantNoReward(dropped)
	n.wantToMissTheBattle(dropped)
	n.wantLogVerifies(battle.ID, server.Config{Games: n.games})
}

func TestNobodyPlaysShortHandedForOneWhoNeverArrives(t *testing.T) {
	n := startRankedYard(t)
	all := []*client.Client{n.enterLobbyResponsive(), n.enterLobby(""), n.enterLobby(""), n.enterLobby("")}
	for _, c := range all {
		do(n, c, protocol.Queue{Mode: "pairs"})
	}
	for _, c := range all[1:] {
		if ended := await[protocol.Ended](n, c); ended.Reason != protocol.EndedStopped {
			t.Errorf("the battle ended with %+v", ended)
		}
	}
	for _, c := range all {
		n.wantNoReward(c)
	}
}

func TestOneGoroutineCanDriveBothSidesOfAMatch(t *testing.T) {
	n := startRankedYard(t)
	read := n.enterLobby("")
	unread := n.enterLobby("")
	do(n, unread, protocol.Queue{Mode: "duel"})
	do(n, read, protocol.Queue{Mode: "duel"})
	battle := await[protocol.Battle](n, read)
	n.untilTick(battle.ID, 150) // This is past the wait for those who have not arrived.
	testutil.Check(t, read.Surrender())

	if got := await[protocol.Battle](n, unread); got.ID != battle.ID {
		t.Errorf("the two are in %s and %s", battle.ID, got.ID)
	}
	if reward := n.awaitReward(unread); reward.RatingChange != 16 {
		t.Errorf("the winner got %+v", reward)
	}
}

func TestWhoHasSeenAMatchCannotEscapeIt(t *testing.T) {
	t.Parallel()
	for way, escape := range map[string]func(n *testNode, quitter, other *client.Client){
		"by surrendering before the other is in": func(n *testNode, quitter, _ *client.Client) {
			testutil.Check(n.t, quitter.Surrender())
		},
		"by closing the tab at once": func(n *testNode, quitter, other *client.Client) {
			quitter.Close()
			await[protocol.Battle](n, other)
		},
	} {
		t.Run(way, func(t *testing.T) {
			n := startRankedYard(t)
			quitter := n.enterLobbyResponsive()
			other := n.enterLobbyResponsive()
			do(n, other, protocol.Queue{Mode: "duel"})
			do(n, quitter, protocol.Queue{Mode: "duel"})
			battle := await[protocol.Battle](n, quitter)
			escape(n, quitter, other)

			var changes []int32
			for _, award := range n.awaitOutcome(battle.ID).Awards {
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
	n := startRankedYard(t)
	host := n.enterLobby("")
	guest := n.enterLobby("")
	code := do(n, host, protocol.Open{Mode: "duel"}).Code
	host.Close()
	do(n, guest, protocol.Enter{Code: code})
	battle := await[protocol.Battle](n, guest)
	n.until("the host's seat is freed", func() bool { return n.usage().seats == 1 })
	n.wantInputAcked(guest)
	n.endBattle(battle.ID)
	n.wantNoReward(host)
}
