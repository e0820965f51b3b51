package e2e

import (
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestOnlyAForfeitByThePlayersOwnFaultCostsRating(t *testing.T) {
	t.Parallel()
	for name, way := range map[string]struct {
		drop  func(gateway *testNode, c *client.Client)
		costs bool
	}{
		"the player goes":     {drop: func(_ *testNode, c *client.Client) { c.Close() }, costs: true},
		"the gateway is lost": {drop: func(gateway *testNode, _ *client.Client) { gateway.conn.Close() }},
		// The client is not read, so it never reconnects, as if it had nowhere to go.
		"the gateway stops": {drop: func(gateway *testNode, _ *client.Client) { gateway.Close() }},
	} {
		t.Run(name, func(t *testing.T) {
			n := startRankedYard(t)
			gateway := n.addWorker("gateway")
			ann := gateway.enterLobby("Ann")
			bob := n.enterLobby("Bob")
			do(n, ann, protocol.Queue{Mode: "duel"})
			do(n, bob, protocol.Queue{Mode: "duel"})
			battle := await[protocol.Battle](n, ann).ID
			await[protocol.Battle](n, bob)

			way.drop(gateway, ann)
			awards := n.awaitOutcome(battle).Awards
			for _, award := range awards {
				change := award.Reward.RatingChange
				if award.Player == idOf(bob) && change <= 0 {
					t.Errorf("the winner's rating changed by %d", change)
				}
				if award.Player == idOf(ann) && ((change < 0) != way.costs || award.Reward.Spared == way.costs) {
					t.Errorf("the forfeit came to %+v", award.Reward)
				}
			}
			if len(awards) != 2 {
				t.Errorf("the awards are %+v", awards)
			}
		})
	}
}

func TestAPlayerWhoReturnsIsStillSparedByTheBattlesNextOwner(t *testing.T) {
	t.Parallel()
	const duel = `modes:
  duel: {seats: 2, map: yard, match: none, team: none, seat: seat, ranked: {wait: 250ms, pass: 250ms}}
`
	config := server.Config{Data: t.TempDir(), Games: yard(t, strings.Replace(yardRules, "modes:\n", duel, 1))}
	n := startNode(t, config)
	gateway := n.addWorker("gateway")
	ann := gateway.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	do(n, ann, protocol.Queue{Mode: "duel"})
	do(n, bob, protocol.Queue{Mode: "duel"})
	seat := await[protocol.Battle](n, ann)
	await[protocol.Battle](n, bob)

	gateway.conn.Close()
	n.until("the mark is stored", func() bool { return n.lastCheckpoint(seat.ID).Roster[seat.Seat].Stranded })
	n.Close()
	n = startNode(t, config)
	testutil.Check(t, n.reconnect(ann).Surrender())
	if award := n.awaitOutcome(seat.ID).Awards[seat.Seat]; award.Reward.RatingChange != 0 || !award.Reward.Rated {
		t.Errorf("the stranded player got %+v", award.Reward)
	}
}
