package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

func startPartyYard(t *testing.T) *testNode {
	t.Parallel()
	const modes = `modes:
  pairs: {seats: 4, map: yard, match: none, team: none, seat: seat,
    ranked: {wait: 250ms, pass: 250ms, bots_after: 10m, ready: 2m, backfill: true,
      tags: {region: {choices: [east, west]}}}}
`
	return startNode(t, server.Config{Games: yard(t, strings.Replace(yardRules, "modes:\n", modes, 1))})
}

func (n *testNode) awaitPartyOf(c *client.Client, members int) protocol.Party {
	n.t.Helper()
	for {
		if party := await[protocol.Party](n, c); len(party.Members) == members {
			return party
		}
	}
}

func (n *testNode) pairUp(leader, member *client.Client) {
	n.t.Helper()
	do(n, leader, protocol.PartyInvite{Player: idOf(member)})
	do(n, member, protocol.PartyAccept{Player: idOf(leader)})
	n.awaitPartyOf(leader, 2)
}

// awaitOneTeam waits until all the players are seated, and requires them to be teammates.
func (n *testNode) awaitOneTeam(players ...*client.Client) protocol.Battle {
	n.t.Helper()
	first := await[protocol.Battle](n, players[0])
	for _, c := range players[1:] {
		if b := await[protocol.Battle](n, c); b.ID != first.ID || b.Team != first.Team {
			n.t.Fatalf("seated in %s/%d and %s/%d", first.ID, first.Team, b.ID, b.Team)
		}
	}
	return first
}

func (n *testNode) awaitReadyCheck(c *client.Client) {
	n.t.Helper()
	for await[protocol.Standing](n, c).Ready == nil {
		continue
	}
}

func TestAPartyOutlastsBattlesAReloadAndTheLobby(t *testing.T) {
	n := startPartyYard(t)
	leader := n.enterLobby("Ann")
	member := n.addWorker(wire.RoleGateway).enterLobby("<b>Bob")
	code := do(n, leader, protocol.PartyLink{}).Code
	wantRequestError(n, member, protocol.PartyJoin{Code: "WRONG"}, protocol.ErrorNotFound)
	do(n, member, protocol.PartyJoin{Code: strings.ToLower(code)})
	n.awaitPartyOf(leader, 2)
	wantRequestError(n, member, protocol.PartyRemove{Player: idOf(leader)}, protocol.ErrorNotLeader)
	wantRequestError(n, leader, protocol.Open{Mode: "hasty"}, protocol.ErrorPartyTooBig)

	do(n, leader, protocol.Open{Mode: "patient"})
	n.endBattle(n.awaitOneTeam(leader, member).ID)
	n.killLobby()
	leader = n.dial(tokensOf(leader))
	if party := n.awaitPartyOf(leader, 2); party.Code != code || party.Members[1].Name != "<b>Bob" {
		t.Errorf("came back to %+v", party)
	}
	if err := leader.Play("", "patient"); err != nil {
		t.Fatal(err)
	}
	n.awaitOneTeam(leader, member)
	n.leave(leader)
	wantRequestError(n, leader, protocol.Queue{}, protocol.ErrorOtherBusy)
}

func TestADamagedPartyLogCostsOnlyTheParties(t *testing.T) {
	n := startPartyYard(t)
	leader := n.enterLobby("Ann")
	member := n.enterLobby("Bob")
	badBody := fencedlog.Record{Kind: fencedlog.Checkpoint, Body: []byte("{")}
	for _, damage := range [][]byte{{fencedlog.SharedFormat}, badBody.Marshal(fencedlog.SharedFormat)} {
		n.pairUp(leader, member)
		testutil.Check(t, n.conn.Publish(streams.Accounts.Prefix()+"lobby.parties.log", damage))
		n.until("the damage is stored", func() bool {
			_, err := n.store.Parties.Read(n.ctx)
			return errors.Is(err, fencedlog.ErrDamaged)
		})
		n.killLobby()
		n.awaitPartyOf(leader, 0)
	}
	n.pairUp(leader, member)
	account := testutil.Must(n.store.Accounts.Ledger(idOf(leader)).Account(n.ctx))
	export := testutil.Must(n.store.Accounts.Export(n.ctx, account))
	if party := fmt.Sprint(export["party"]); !strings.Contains(party, idOf(member)) {
		t.Errorf("the export has the party %s", party)
	}
}

func TestPartiesMeetAfterAReadyCheckAndALeaversSeatIsBackfilled(t *testing.T) {
	n := startPartyYard(t)
	players := []*client.Client{n.enterLobby(""), n.enterLobby(""), n.enterLobby(""), n.enterLobby("")}
	substitute := n.enterLobby("")
	n.pairUp(players[0], players[1])
	n.pairUp(players[2], players[3])
	west := protocol.Queue{Tags: &protocol.Tags{"region": "west"}}
	wantRequestError(n, players[0], protocol.Queue{Tags: &protocol.Tags{"region": "moon"}}, protocol.ErrorBadParameter)
	do(n, substitute, protocol.Invite{Player: idOf(players[0]), Mode: "hasty"})
	do(n, players[0], west)
	if cause := n.awaitStanding(substitute, protocol.StateFree).Cause; cause != protocol.CauseDeclined {
		t.Errorf("the stranger is free for %q", cause)
	}
	do(n, players[2], west)
	for _, c := range players {
		n.awaitReadyCheck(c)
		do(n, c, protocol.Ready{})
	}
	battle := n.awaitOneTeam(players[:2]...)
	n.awaitOneTeam(players[2:]...)

	n.leave(players[0])
	do(n, substitute, west)
	n.awaitReadyCheck(substitute)
	do(n, substitute, protocol.Ready{})
	if b := await[protocol.Battle](n, substitute); b.ID != battle.ID || b.Seat != battle.Seat {
		t.Fatalf("the substitute has seat %d of %s", b.Seat, b.ID)
	}
	n.addWorker(wire.RoleBattle)
	n.migrate(battle.ID)
	n.leave(players[2])
	n.leave(players[3])
	awards := n.awaitOutcome(battle.ID).Awards
	rewardOf := func(c *client.Client) protocol.Reward {
		return awards[slices.IndexFunc(awards, func(a economy.Award) bool { return a.Player == idOf(c) })].Reward
	}
	if r := rewardOf(players[0]); r.Outcome != protocol.OutcomeForfeit || !r.Rated {
		t.Errorf("the leaver gets %+v", r)
	}
	if r := rewardOf(substitute); r.Outcome == protocol.OutcomeForfeit || r.Rated {
		t.Errorf("the substitute gets %+v", r)
	}
}
