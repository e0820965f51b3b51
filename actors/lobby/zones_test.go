package lobby

import (
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

var frontier = protocol.Play{Game: "tanks", Mode: "frontier"}

// settle sends a message, stores all that it changes, and returns the work.
func (l *testLobby) settle(message any) (lines []string) {
	for pending := []any{message}; len(pending) > 0; pending = pending[1:] {
		var w work
		l.machine.step(time.Unix(1e9, 0).Add(l.elapsed), pending[0], &w)
		lines = append(lines, describeWork(&w)...)
		for _, r := range w.records {
			pending = append(pending, appended{ofParties: r.ofParties})
		}
	}
	return lines
}

// expect is step for a test that cares about only some of the work.
func (l *testLobby) expect(message any, want ...string) {
	l.t.Helper()
	got := l.settle(message)
	for _, line := range want {
		if !slices.Contains(got, line) {
			l.t.Fatalf("after %T the work is %q, which lacks %q", message, got, line)
		}
	}
}

// newLobbyWithWorld returns a lobby whose world has the zones b1 and b2. ann has seat 0 in b2.
func newLobbyWithWorld(t *testing.T) *testLobby {
	l := newRunningLobby(t)
	l.settle(&wire.Play{Player: "ann", Play: frontier})
	first := report("b1", "a.1", 1)
	first.Zone = &wire.ZoneReport{Name: "homeland", Zones: []string{"homeland", "dunes"}}
	l.expect(first, "ann: seat 0 of b1")
	l.settle(&wire.BattleReport{Battle: "b2", Node: "b.1", Epoch: 1, Zone: &wire.ZoneReport{Name: "dunes"}})
	l.expect(&wire.Arrived{Battle: "b2", From: "b1", Number: 1}, "ann: seat 0 of b2")
	return l
}

// formParty makes bob the leader of ann.
func (l *testLobby) formPartyWithAnn() {
	l.settle(&wire.PartyRequest{Player: bob, Invite: &wire.PartyInvite{Guest: ann}})
	l.settle(&wire.PartyRequest{Player: ann, Accept: &protocol.PartyAccept{Player: "bob"}})
}

func TestALobbyLearnsAgainWhereAnOlderOneForgotThatAResidentIs(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.machine.registry.residents.Set(matchmaking.Resident{Battle: "b1", Player: "ann"})
	dunes := report("b2", "b.1", 1)
	dunes.Zone = &wire.ZoneReport{Name: "dunes", Arrivals: map[int]uint64{0: 1}}
	l.settle(dunes)
	l.expect(&wire.SendToZone{Player: "ann", Zone: "homeland"}, "b2: *wire.SendToZone")

	// A report that a later crossing has overtaken changes nothing.
	l.expect(&wire.Arrived{Battle: "b1", From: "b2", Number: 2}, "ann: seat 0 of b1")
	l.settle(dunes)
	l.expect(&wire.SendToZone{Player: "ann", Zone: "dunes"}, "b1: *wire.SendToZone")
}

func TestAQuarantinedZoneKeepsOutOnlyThoseWhoAreInIt(t *testing.T) {
	for zone, want := range map[string][2]string{
		"b1": {"ann: seat 0 of b2", "bob: rejected as unavailable"},
		"b2": {"ann: rejected as unavailable", "bob: seat 1 of b1"},
	} {
		l := newLobbyWithWorld(t)
		l.expect(&wire.Play{Player: "bob", Play: frontier}, "bob: seat 1 of b1")
		l.settle(&wire.Leave{Player: "ann"})
		l.settle(&wire.Leave{Player: "bob"})
		l.settle(ended(zone, 1, true))
		l.expect(&wire.Play{Player: "ann", Play: frontier}, want[0])
		l.expect(&wire.Play{Player: "bob", Play: frontier}, want[1])
	}
}

func TestALeaderJoinsAMemberWhoIsInAnOuterZone(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.formPartyWithAnn()
	l.expect(&wire.Play{Player: "bob", Play: frontier}, "bob: seat 2 of b1")
}

func TestAPartyWaitsForAMembersQuarantinedZone(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.settle(ended("b2", 1, true))
	l.formPartyWithAnn()
	l.expect(&wire.Play{Player: "bob", Play: frontier}, "bob: rejected as unavailable")
}

func TestAPlayGivesUpTheSeatInWhicheverZoneItHasReached(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.settle(&wire.Play{Player: "ann", LeftBattle: "b1"})
	if seat, _ := l.machine.registry.social.SeatOf("ann"); seat.Battle != "b3" {
		t.Errorf("ann left the world for another mode, and has %+v", seat)
	}
}

func TestAWorldEndsWithAllItsZonesAndLeavesNothing(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.settle(ended("b2", 1, true))
	if work := l.settle(&wire.EndBattle{Battle: "b1"}); slices.Contains(work, "b1: end") {
		t.Errorf("the first zone does not wait for the other: %q", work)
	}
	l.expect(ended("b2", 2, false), "b1: end")
	l.settle(ended("b1", 1, false))
	if left := l.machine.registry.checkpoint(); len(left) > 0 {
		t.Errorf("the lobby still stores %d things", len(left))
	}
}

func TestADeletedPlayersSeatHasLapsed(t *testing.T) {
	l := newLobbyWithWorld(t)
	l.settle(&wire.Expel{Player: "ann", Deleted: true})
	if resident, _ := l.machine.registry.residents.InSeat("b1", 0); resident.LastSeen != 0 {
		t.Errorf("the seat is still kept for %+v", resident)
	}
}
