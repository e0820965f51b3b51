package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// untilZonesSleep returns the ids of the frontier's zones by name, once all the outer ones are asleep.
func (n *testNode) untilZonesSleep() (ids map[string]string) {
	n.until("three zones sleep", func() bool {
		zones := testutil.Must(n.operatorService().Zones(n.ctx))
		ids = map[string]string{}
		for _, zone := range zones {
			ids[zone.Zone] = zone.ID
		}
		return len(slices.DeleteFunc(zones, func(z wire.BattleInfo) bool { return z.State != wire.BattleAsleep })) == 3
	})
	return ids
}

// awaitZone reads until the first view of another zone, and returns that zone and the time since the last view before.
func (n *testNode) awaitZone(c *client.Client) (zone protocol.Battle, gap time.Duration) {
	n.t.Helper()
	last := time.Now()
	for {
		update, err := c.Next(n.ctx)
		testutil.Check(n.t, err)
		switch update := update.(type) {
		case protocol.Battle:
			zone = update
		case *client.View:
			if zone.ID != "" {
				return zone, time.Since(last)
			}
			last = time.Now()
		case protocol.Ended, client.Reconnecting:
			n.t.Fatalf("a gate brought %+v", update)
		}
	}
}

func TestSalvageComesHomeThroughAGateAndIsBanked(t *testing.T) {
	t.Parallel()
	// The gate to the dunes stands beside the first citadel, which banks as far as the gate's exit.
	config := server.Config{Games: fastFrontier(t, "x: 4820, y: 300, heading: 135", "x: 520, y: 520, radius: 32",
		"bank: {radius: 200", "bank: {radius: 400", "x: 200, y: 1536, heading: 0", "x: 200, y: 1536, radius: 32")}
	n := startNode(t, config)
	c := n.dial(client.Options{})
	home := n.playMode(c, "frontier")
	n.awaitResident(c, anyState)
	zones := n.untilZonesSleep()

	testutil.Check(t, control.Pause(n.ctx, n.bus, zones["dunes"], true))
	testutil.Must(c.Command("move", 520, 520))
	refused := await[protocol.GateRefused](n, c)
	if refused.Reason != protocol.ZoneUnreachable || !strings.Contains(refused.Message, "The Dunes") {
		t.Errorf("the player was told %+v", refused)
	}
	testutil.Check(t, control.Pause(n.ctx, n.bus, zones["dunes"], false))
	testutil.Must(c.Command("move", 520, 520))
	dunes, gap := n.awaitZone(c)
	t.Logf("measured: %v between the views of two zones", gap)
	if dunes.ID != zones["dunes"] || dunes.Seat != home.Seat || dunes.Scene.World.Zone != "dunes" {
		t.Fatalf("the gate led to seat %d of %s", dunes.Seat, dunes.ID)
	}

	tank := n.awaitResident(c, anyState)
	salvage := sim.Gift{Kind: "rich_salvage", Team: sim.Nobody, Seat: sim.Nobody, X: int32(tank.x), Y: int32(tank.y)}
	testutil.Check(t, control.Give(n.ctx, n.bus, dunes.ID, salvage))
	for carries := false; !carries; {
		carries = len(await[protocol.Carried](n, c).Items) > 0
	}
	n.leave(c)
	n.untilAsleep(dunes.ID)
	n.killLobby()
	if back := n.playMode(c, "frontier"); back.ID != dunes.ID {
		t.Fatalf("the player left the dunes, and came back to %s", back.Scene.World.Zone)
	}

	n.awaitResident(c, anyState)
	testutil.Must(c.Command("move", 200, 1536))
	if back, _ := n.awaitZone(c); back.ID != home.ID {
		t.Fatalf("the way back led to %s", back.Scene.World.Zone)
	}
	// The payment may come before the first view, so the account is asked.
	n.until("the salvage is banked", func() bool {
		export := testutil.Must(n.operatorService().ExportAccount(n.ctx, idOf(c)))
		return export["account"].(*accounts.Account).Currencies["salvage"] == 80
	})

	testutil.Must(n.operatorService().SendToZone(n.ctx, idOf(c), "peaks", ""))
	if peaks, _ := n.awaitZone(c); peaks.ID != zones["peaks"] {
		t.Errorf("the operator sent the player to %s", peaks.Scene.World.Zone)
	}
	if _, err := n.operatorService().SendToZone(n.ctx, idOf(c), "moon", ""); err == nil {
		t.Error("the operator sent the player to a zone that does not exist")
	}
	export := testutil.Must(n.operatorService().ExportAccount(n.ctx, idOf(c)))
	homes, _ := export["residences"].([]lobbylog.Residence)
	if len(homes) != 1 || homes[0].World != home.ID || homes[0].Battle != zones["peaks"] {
		t.Errorf("the export says that the player lives in %+v", homes)
	}
	n.wantLogVerifies(home.ID, config)
	n.wantLogVerifies(dunes.ID, config)
}
