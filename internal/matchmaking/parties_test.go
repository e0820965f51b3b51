package matchmaking

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/protocol"
)

func newParties() *Parties {
	count := 0
	return NewParties(func() string {
		count++
		return fmt.Sprint("party", count)
	})
}

// newTrio returns the party of ann, bob and cyd, which has the code CODE.
func newTrio(t *testing.T) *Parties {
	ps := newParties()
	wantCode(t, errors.Join(
		ps.Invite(ann, bob, 0), ps.Accept(bob, "ann", 0), ps.SetCode(ann, "CODE", 0), ps.Join(cyd, "CODE", 0),
	), "")
	return ps
}

func wantMembers(t *testing.T, ps *Parties, player, want string) {
	t.Helper()
	if got := strings.Join(ps.Members(player), " "); got != want {
		t.Errorf("the party of %s is %q, want %q", player, got, want)
	}
}

func TestOnlyTheLeaderRunsAParty(t *testing.T) {
	ps := newTrio(t)
	dan := protocol.Player{ID: "dan"}
	for _, err := range []error{
		ps.Invite(bob, dan, 0), ps.Remove("bob", "cyd"), ps.Promote("bob", "cyd"), ps.SetCode(bob, "", 0),
	} {
		wantCode(t, err, protocol.ErrorNotLeader)
	}
	wantCode(t, ps.Accept(dan, "ann", 0), protocol.ErrorNotFound)
	if view, _ := ps.View("bob"); view.Code != "" {
		t.Error("a member is shown the code")
	}
	for range 2 {
		wantCode(t, ps.Promote("ann", "cyd"), "")
	}
	wantMembers(t, ps, "bob", "cyd ann bob")
	wantCode(t, ps.Remove("cyd", "ann"), "")
	wantCode(t, ps.Join(ann, "CODE", 0), protocol.ErrorNotFound)
	ps.Leave("cyd")
	wantMembers(t, ps, "bob", "")
}

func TestAPartyHasLimits(t *testing.T) {
	ps := newTrio(t)
	guest := func(i int) protocol.Player { return protocol.Player{ID: fmt.Sprint(i)} }
	for i := range protocol.MaxPartyInvitations {
		wantCode(t, ps.Invite(ann, guest(i), 0), "")
	}
	wantCode(t, ps.Invite(ann, guest(99), 0), protocol.ErrorFull)
	for i := range protocol.MaxPartySize - 3 {
		wantCode(t, ps.Accept(guest(i), "ann", 0), "")
	}
	wantCode(t, ps.Accept(guest(7), "ann", 0), protocol.ErrorFull)
	wantCode(t, ps.Join(guest(99), "CODE", 0), protocol.ErrorFull)

	for i := range protocol.MaxPartyInvitations + 1 {
		wantCode(t, ps.Invite(guest(100+i), bob, 0), "")
	}
	view, _ := ps.View("bob")
	if len(view.Invitations) != protocol.MaxPartyInvitations || view.Invitations[0] != guest(101) {
		t.Errorf("bob has the invitations %v", view.Invitations)
	}
	wantCode(t, ps.Accept(bob, "100", 0), protocol.ErrorNotFound)
}

func TestAnOfflineLeaderLosesTheLeadAndThenTheirPlace(t *testing.T) {
	ps := newTrio(t)
	waitUntil := func(now Millis) {
		ps.CheckIn(protocol.Presence{Player: cyd, State: protocol.StateFree}, 0, now)
		ps.Expire(now)
	}
	ps.Disconnect("ann", 0)
	waitUntil(silentAfter) // bob's gateway has died.
	waitUntil(leadPassesAfter - 1)
	wantMembers(t, ps, "cyd", "ann bob cyd")
	waitUntil(leadPassesAfter)
	wantMembers(t, ps, "cyd", "cyd ann bob")
	waitUntil(memberDropsAfter)
	wantMembers(t, ps, "cyd", "cyd bob")
}

func TestAnAgreementIsForOneModeAndOneSetOfMembers(t *testing.T) {
	ps := newTrio(t)
	raid := protocol.PartyAgree{Game: "tanks", Mode: "raid"}
	wantAgreed := func(mode, want string) {
		t.Helper()
		if got := strings.Join(ps.Propose("ann", "tanks", mode, 0), " "); got != want {
			t.Errorf("%q have agreed to %s, want %q", got, mode, want)
		}
	}
	wantCode(t, ps.Agree("bob", raid), protocol.ErrorNotFound)
	for _, end := range []func(){
		func() { wantAgreed("heist", "ann") },
		func() { ps.EndProposal("ann") },
		func() { _ = ps.Agree("cyd", protocol.PartyAgree{Game: "tanks", Mode: "raid", Refuse: true}) },
		func() { ps.Leave("cyd") },
		func() { ps.Expire(proposalTimeout) },
	} {
		wantAgreed("raid", "ann")
		wantCode(t, ps.Agree("bob", raid), "")
		wantAgreed("raid", "ann bob")
		end()
	}
	wantAgreed("raid", "ann")
}

func TestRestoreLeavesOutThoseWhoMayNotPlay(t *testing.T) {
	restored := newParties()
	restored.Restore(newTrio(t).All(), map[string]protocol.Player{"bob": bob, "cyd": cyd}, 0)
	changes := restored.TakeChanges()
	if len(changes) != 1 || !slices.Equal(changes[0].Members, []string{"bob", "cyd"}) {
		t.Errorf("the log is given %+v", changes)
	}
}

func TestNobodyIsInTwoPartiesAndTheLogAndTheViewsKeepUp(t *testing.T) {
	ids := strings.Fields("a b c d e")
	players := map[string]protocol.Player{}
	for _, id := range ids {
		players[id] = protocol.Player{ID: id}
	}
	rapid.Check(t, func(t *rapid.T) {
		ps := newParties()
		var now Millis
		logged := map[string]string{}
		shown := map[string]protocol.Party{}
		for _, id := range ids {
			shown[id], _ = ps.View(id)
		}
		id := func(t *rapid.T) string { return rapid.SampledFrom(ids).Draw(t, "player") }
		t.Repeat(map[string]func(*rapid.T){
			"invite":  func(t *rapid.T) { _ = ps.Invite(players[id(t)], players[id(t)], now) },
			"accept":  func(t *rapid.T) { _ = ps.Accept(players[id(t)], id(t), now) },
			"decline": func(t *rapid.T) { ps.Decline(id(t), id(t)) },
			"leave":   func(t *rapid.T) { ps.Leave(id(t)) },
			"remove":  func(t *rapid.T) { _ = ps.Remove(id(t), id(t)) },
			"promote": func(t *rapid.T) { _ = ps.Promote(id(t), id(t)) },
			"expel":   func(t *rapid.T) { ps.Expel(id(t)) },
			"drop":    func(t *rapid.T) { ps.Disconnect(id(t), now) },
			"link": func(t *rapid.T) {
				now++
				_ = ps.SetCode(players[id(t)], rapid.SampledFrom([]string{"", fmt.Sprint(now)}).Draw(t, "code"), now)
			},
			"join": func(t *rapid.T) { _ = ps.Join(players[id(t)], shown[id(t)].Code, now) },
			"wait": func(t *rapid.T) {
				now += 100_000
				ps.CheckIn(protocol.Presence{Player: players[id(t)], State: protocol.StateFree}, 0, now)
				ps.Expire(now)
			},
			"": func(t *rapid.T) {
				for _, party := range ps.TakeChanges() {
					logged[party.ID] = describeParty(party)
					if len(party.Members) == 0 {
						delete(logged, party.ID)
					}
				}
				for _, player := range ps.TakeOutdated() {
					shown[player], _ = ps.View(player)
				}
				checkParties(t, ps.All(), logged, players)
				for _, player := range ids {
					if view, _ := ps.View(player); !reflect.DeepEqual(view, shown[player]) {
						t.Fatalf("%s is shown %+v instead of %+v", player, shown[player], view)
					}
				}
			},
		})
		ps.Expire(now + silentAfter)
		ps.Expire(now + silentAfter + memberDropsAfter)
		if len(ps.All())+len(ps.people)+len(ps.byCode) > 0 {
			t.Fatalf("left behind: %+v", ps)
		}
	})
}

func describeParty(party Party) string {
	text := fmt.Sprint(party.ID, party.Members, party.Code)
	for _, invitation := range party.Invited {
		text += fmt.Sprint(" ", invitation.Guest)
	}
	return text
}

func checkParties(t *rapid.T, all []Party, logged map[string]string, players map[string]protocol.Player) {
	restored := newParties()
	restored.Restore(all, players, 0)
	if len(all) != len(logged) || len(restored.All()) != len(all) || len(restored.TakeChanges()) > 0 {
		t.Fatalf("%v are logged as %v, and restored as %v", all, logged, restored.All())
	}
	var members []string
	for i, party := range all {
		members = append(members, party.Members...)
		if want := describeParty(party); logged[party.ID] != want || describeParty(restored.All()[i]) != want {
			t.Fatalf("%s is logged as %s, and restored as %v", want, logged[party.ID], restored.All()[i])
		}
	}
	slices.Sort(members)
	if len(slices.Compact(slices.Clone(members))) < len(members) {
		t.Fatalf("somebody is in two of %v", all)
	}
}
