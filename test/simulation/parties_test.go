package simulation

import (
	"context"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// newTrio returns a world in which three players, who do nothing by themselves, are in the first one's party.
func newTrio(t *testing.T, machines topology) (*world, []*client) {
	w := newWorld(t, 1, machines)
	trio := w.addClients(3, habits{})
	w.run(time.Second)
	for _, c := range trio[1:] {
		request(trio[0], protocol.PartyInvite{Player: c.id}, nil)
		w.await("the invitation", time.Second, func() bool { return len(c.party.Invitations) == 1 })
		request(c, protocol.PartyAccept{Player: trio[0].id}, nil)
	}
	w.await("the party", time.Second, func() bool { return len(trio[0].party.Members) == 3 })
	return w, trio
}

func TestALeaderWhoPlaysAsTheClusterRestartsTakesTheParty(t *testing.T) {
	t.Parallel()
	w, trio := newTrio(t, threeStores)
	for _, m := range w.machines {
		m.crash(time.Second)
	}
	w.run(500 * time.Millisecond)
	trio[0].wanted = &protocol.Play{Mode: "marathon"}
	for _, c := range trio {
		w.await("a seat", 30*time.Second, c.hasView)
		w.check(t)
		if c.battle != trio[0].battle || c.seat.Team != trio[0].seat.Team {
			t.Errorf("%s is in team %d of %s", c.name, c.seat.Team, c.battle)
		}
	}
}

func TestTheLeadPassesFromALeaderWhoIsGoneAndABanEndsAMembership(t *testing.T) {
	t.Parallel()
	w, trio := newTrio(t, loneNode)
	trio[0].stayAway(time.Hour)
	trio[0].disconnect("it closes the page")
	w.await("the leader to be shown offline", time.Second, func() bool {
		return trio[1].party.Members[0].State == protocol.StateOffline
	})
	w.await("the lead to pass", 32*time.Second, trio[1].leadsParty)
	err := w.do("a ban", func(ctx context.Context) error { return lobby.Expel(ctx, w.operator.bus, trio[1].id) })
	w.await("the banned leader to be replaced", time.Second, trio[2].leadsParty)
	w.check(t)
	if members := trio[2].party.Members; err != nil || len(members) != 2 {
		t.Errorf("the party is %v, after %v", members, err)
	}
}

func TestASubstituteAndTheLeaversForfeitBothOutlastACrash(t *testing.T) {
	for _, crashAfter := range []time.Duration{0, 100 * time.Millisecond, 6 * time.Second} {
		t.Run(crashAfter.String(), func(t *testing.T) {
			t.Parallel()
			w, trio := newTrio(t, threeStores)
			substitute := w.addClients(1, habits{})[0]
			accept := func(c *client) {
				w.await("a ready check", 5*time.Second, func() bool { return c.standing.Ready != nil })
				request(c, protocol.Ready{}, nil)
			}
			trio[0].queueForSquad()
			for _, c := range trio {
				accept(c)
			}
			w.run(time.Second)
			battle := trio[0].battle
			trio[1].giveUp(protocol.Surrender{})
			substitute.queueForSquad()
			accept(substitute)
			w.await("the substitute's seat", 5*time.Second, substitute.hasView)
			w.run(crashAfter)
			for _, m := range w.machines {
				m.crash(time.Second)
			}
			w.await("the result", 90*time.Second, func() bool { return w.logs.isSettled(battle) })
			w.checkForfeits()
			w.check(t)
			players := w.logs.battles[battle].result.Players
			isBackfilled := len(players) == 4 && players[3].Player == substitute.id && players[3].Substitute
			if len(w.forfeits) != 1 || !isBackfilled {
				t.Errorf("after the forfeits %v, the result is that of %+v", w.forfeits, players)
			}
		})
	}
}

func TestAnIdlePlayerTellsTheLobbyNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, loneNode)
	c := w.addClients(1, habits{})[0]
	w.await("the empty party", time.Second, func() bool { return c.party.Members != nil })
	w.tamper = func(subject string, message any) bool {
		if subject == wire.LobbySubject {
			t.Errorf("the lobby is sent %T", message)
		}
		return false
	}
	w.run(10 * time.Second)
	w.check(t)
}

func TestAnAgreementThatWasNotGivenIsCaught(t *testing.T) {
	t.Parallel()
	w, trio := newTrio(t, loneNode)
	w.tamper = func(_ string, message any) bool {
		m, ok := message.(*wire.PartyRequest)
		if ok && m.Agree != nil {
			m.Agree.Refuse = false
		}
		return ok
	}
	trio[1].cautious = true
	request(trio[0], protocol.PartyRemove{Player: trio[2].id}, nil)
	request(trio[0], protocol.Open{Mode: "raid"}, nil)
	w.await("the proposal", time.Second, func() bool { return trio[1].party.Proposal != nil })
	w.check(t)
	request(trio[1], protocol.PartyAgree{Game: "counting", Mode: "raid", Refuse: true}, nil)
	w.run(time.Second)
	request(trio[0], protocol.Open{Mode: "raid"}, nil)
	w.run(time.Second)
	if w.violation == nil || w.violation.invariant != onlyWilling {
		t.Errorf("the violation is %v", w.violation)
	}
}
