package lobby

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

var (
	ann           = protocol.Player{ID: "ann", Name: "Ann"}
	bob           = protocol.Player{ID: "bob", Name: "Bob"}
	partyStored   = appended{ofParties: true}
	queueTogether = request{&wire.JoinQueue{
		Requester: requester("ann"), Mode: "skirmish", Members: []wire.Requester{requester("bob")},
	}, "gateway"}
)

// newLobbyWithParty returns a lobby in which ann leads bob. The party has taken the id b1.
func newLobbyWithParty(t *testing.T) *testLobby {
	l := newRunningLobby(t)
	l.step(request{&wire.PartyRequest{Player: ann, Invite: &wire.PartyInvite{Guest: bob}}, "gateway"}, "append parties")
	l.step(partyStored, "ann: party of 1", "bob: party of 0", "gateway: done")
	l.step(&wire.PartyRequest{Player: bob, Accept: &protocol.PartyAccept{Player: "ann"}}, "append parties")
	l.step(partyStored, "ann: party of 2", "bob: party of 2")
	return l
}

func (l *testLobby) storedParties() partiesLoaded {
	parties := testutil.Must(lobbylog.ReplayParties(l.partyLog))
	return partiesLoaded{parties: parties, players: map[string]protocol.Player{"ann": ann, "bob": bob}}
}

func TestALeadersPlaySeatsThePartyInOneCommit(t *testing.T) {
	l := newLobbyWithParty(t)
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(appended{}, "a.1: run b2")
	l.step(report("b2", "a.1", 1), "append entry")
	l.step(appended{}, "ann: seat 0 of b2", "bob: seat 2 of b2")
}

func TestALeaderTakesNobodyIfAMemberCannotCome(t *testing.T) {
	l := newLobbyWithParty(t)
	l.step(&wire.Play{Player: "ann", Play: protocol.Play{Mode: "duel"}}, "ann: rejected as party_too_big")
	l.step(&wire.PlayerOffline{Player: "bob"}, "ann: party of 2", "bob: party of 2")
	l.step(&wire.Play{Player: "ann"}, "ann: rejected as offline")
	l.step(&wire.Play{Player: "bob", Play: protocol.Play{Mode: "duel"}}, "append checkpoint")
	l.step(&wire.Play{Player: "ann"}, "ann: rejected as other_busy")
}

func TestAPartyLeavesItsQueueWhenItChanges(t *testing.T) {
	l := newLobbyWithParty(t)
	l.step(queueTogether, "append checkpoint")
	l.step(appended{}, "gateway: done", "ann: queued", "bob: queued", "ann: queued")
	l.step(&wire.Expel{Player: "bob"}, "append parties", "append entry")
	l.step(partyStored, "ann: party of 0", "bob: party of 0")
	if state := l.machine.registry.social.Standing("ann").State; state != protocol.StateFree {
		t.Errorf("ann is %s", state)
	}
}

func TestALeaderWhoQueuedAloneLeavesTheQueueOnlyIfAGuestAccepts(t *testing.T) {
	for want, answer := range map[string]*wire.PartyRequest{
		protocol.StateFree:   {Player: bob, Accept: &protocol.PartyAccept{Player: "ann"}},
		protocol.StateQueued: {Player: bob, Decline: &protocol.PartyDecline{Player: "ann"}},
	} {
		l := newRunningLobby(t)
		l.step(&wire.PartyRequest{Player: ann, Invite: &wire.PartyInvite{Guest: bob}}, "append parties")
		l.step(&wire.JoinQueue{Requester: requester("ann"), Mode: "skirmish"}, "append checkpoint")
		l.step(answer)
		if state := l.machine.registry.social.Standing("ann").State; state != want {
			t.Errorf("ann is %s, want %s", state, want)
		}
	}
}

func TestABanDoesNotWaitForASlowPartyLog(t *testing.T) {
	old := newLobbyWithParty(t)
	l := newLobby(t)
	l.step(loaded{epoch: 2}, "serve")
	l.step(request{&wire.Expel{Player: "bob"}, "operator"})
	l.tick(7)
	l.step(Tick{}, "bob: free", "operator: done", "bob: free")
	l.step(old.storedParties(), "append parties")
	if members := l.machine.parties.Members("bob"); members != nil {
		t.Errorf("bob is in the party %v", members)
	}
}

func TestANewLobbyHoldsBackAPlayUntilItKnowsTheParties(t *testing.T) {
	old := newLobbyWithParty(t)
	l := newLobby(t)
	l.step(loaded{epoch: 2}, "serve")
	l.step(&wire.Play{Player: "ann"})
	l.step(old.storedParties(), "ann: party of 2", "bob: party of 2", "append checkpoint")
	if seated := l.machine.registry.social.Players("b1"); !slices.Equal(seated, []string{"ann", "bob"}) {
		t.Errorf("%v are seated", seated)
	}
}

func TestAPlayerIsNotSentToTheSeatThatTheirHeldBackPlayGivesUp(t *testing.T) {
	old := newLobbyWithBattle(t)
	l := newLobby(t)
	l.step(loaded{epoch: 2, history: old.log}, "serve")
	l.step(&wire.CheckIn{Player: "ann"}, "ann: seat 0 of b1")
	l.step(&wire.Play{Player: "ann", Play: protocol.Play{Mode: "duel"}, LeftBattle: "b1"})
	l.step(&wire.CheckIn{Player: "ann"})
}

func TestAnUnreadablePartyLogStopsOnlyParties(t *testing.T) {
	l := newLobby(t)
	l.step(loaded{epoch: 1}, "serve")
	l.step(&wire.WithParty{Play: &wire.Play{Player: "ann"}})
	l.step(&wire.Play{Player: "cat"})
	l.tick(7)
	l.step(Tick{}, "append checkpoint")
	if seated := l.machine.registry.social.Players("b1"); !slices.Equal(seated, []string{"cat"}) {
		t.Errorf("%v are seated", seated)
	}
}

func TestATicketSurvivesAFailoverOnlyIfItsPartyDoes(t *testing.T) {
	old := newLobbyWithParty(t)
	old.step(queueTogether, "append checkpoint")
	// An older lobby would split the party over the teams, so it must find no standing that it knows.
	for _, change := range testutil.Must(lobbylog.Changes(old.log)) {
		if change.Wait == nil {
			t.Errorf("the log has %+v", change)
		}
	}
	l := newLobby(t)
	l.step(loaded{epoch: 2, history: old.log}, "serve")
	l.step(old.storedParties(), "ann: party of 2", "bob: party of 2")
	if tickets := l.machine.registry.social.Tickets("tanks", "skirmish"); len(tickets) != 1 {
		t.Errorf("the tickets are %v", tickets)
	}

	l = newLobby(t)
	l.step(loaded{epoch: 2, history: old.log}, "serve")
	l.step(partiesLoaded{}, "append checkpoint")
	l.step(appended{}, "ann: free", "bob: free")
}

func TestALobbyResignsOnlyOnceItsPartiesAreStored(t *testing.T) {
	l := newLobbyWithParty(t)
	l.step(&wire.PartyRequest{Player: bob, Leave: &protocol.PartyLeave{}}, "append parties")
	l.step(Resign{})
	l.step(partyStored, "ann: party of 0", "bob: party of 0", "append released")
	newRunningLobby(t).step(appended{err: fencedlog.ErrFenced, ofParties: true}, "stop")
}
