//go:build linux && long

package cluster

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// rulesWithNearGate returns the flag for a frontier whose gate to the dunes is near the first spawn point, and whose
// citadels bank nothing.
func rulesWithNearGate(t *testing.T) string {
	dir := t.TempDir()
	testutil.Check(t, os.CopyFS(dir, tanks.Game().Files))
	for file, change := range map[string][2]string{
		"game.yaml":     {"x: 4820, y: 300, heading: 135", "x: 560, y: 540, heading: 60"},
		"frontier.yaml": {"bank: {radius: 200", "bank: {radius: 1"},
	} {
		path := filepath.Join(dir, file)
		text := bytes.ReplaceAll(testutil.Must(os.ReadFile(path)), []byte(change[0]), []byte(change[1]))
		testutil.Check(t, os.WriteFile(path, text, 0o600))
	}
	return "--rules=" + dir
}

// A traveller is a player on the frontier.
type traveller struct {
	*client.Client
	t    *testing.T
	zone protocol.Battle
	// x and y are where its unit was last seen, at seenAt in the zone seenIn.
	x, y   float64
	seenAt time.Time
	seenIn string
	// gaps has, for each crossing, the time between the last view of the unit in one zone and the first in the next.
	gaps []time.Duration
	// pauses has the same for any view, since the player watches the old zone until the new one is ready.
	pauses []time.Duration
	viewAt time.Time
	viewIn string
	cargo  []protocol.CarriedItem
}

func (c *cluster) newTraveller(gateway *process, token string) *traveller {
	connection, err := client.Dial(c.t.Context(), gateway.url, client.Options{Token: token})
	testutil.Check(c.t, err)
	c.t.Cleanup(func() { connection.Close() })
	testutil.Check(c.t, connection.Play("tanks", "frontier"))
	tr := &traveller{Client: connection, t: c.t}
	tr.readUntil("the unit appears", func() bool { return tr.seenIn != "" })
	return tr
}

// readUntil fails if the player loses their seat or their socket first.
func (tr *traveller) readUntil(what string, holds func() bool) {
	tr.t.Helper()
	ctx, cancel := context.WithTimeout(tr.t.Context(), timeout)
	defer cancel()
	for !holds() {
		update, err := tr.Next(ctx)
		if err != nil {
			tr.t.Fatalf("waiting until %s: %v", what, err)
		}
		switch update := update.(type) {
		case protocol.Battle:
			tr.zone = update
			tr.cargo = nil
		case protocol.Carried:
			tr.cargo = update.Items
		case *client.View:
			tr.look(update)
		case protocol.Ended, client.Reconnecting:
			tr.t.Fatalf("waiting until %s: got %+v", what, update)
		}
	}
}

func (tr *traveller) look(view *client.View) {
	if tr.viewIn != "" && tr.viewIn != tr.zone.ID {
		tr.pauses = append(tr.pauses, time.Since(tr.viewAt))
	}
	tr.viewAt = time.Now()
	tr.viewIn = tr.zone.ID
	for _, o := range view.Objects {
		if o.Get("controls.driven") != 1 {
			continue
		}
		if tr.seenIn != "" && tr.seenIn != tr.zone.ID {
			tr.gaps = append(tr.gaps, time.Since(tr.seenAt))
		}
		tr.x = o.Get("body.x")
		tr.y = o.Get("body.y")
		tr.seenAt = time.Now()
		tr.seenIn = tr.zone.ID
	}
}

func (tr *traveller) cross(times int) {
	tr.t.Helper()
	for range times {
		before := len(tr.gaps)
		tr.readUntil("the unit crosses", func() bool { return len(tr.gaps) > before })
	}
}

func (tr *traveller) wantSalvage() {
	tr.t.Helper()
	tr.readUntil("the unit has cargo", func() bool { return len(tr.cargo) > 0 })
	if len(tr.cargo) != 1 || tr.cargo[0].Count != 80 {
		tr.t.Errorf("the unit carries %+v", tr.cargo)
	}
}

func (c *cluster) awaitZones(what string, holds func(homeland, dunes wire.BattleInfo) bool) (ids map[string]string) {
	c.until(what, func() bool {
		zones := map[string]wire.BattleInfo{}
		ids = map[string]string{}
		for _, report := range c.survey() {
			for _, info := range report.Battles {
				zones[info.Zone] = info
				ids[info.Zone] = info.ID
			}
		}
		return holds(zones["homeland"], zones["dunes"])
	})
	return ids
}

func logTimes(t *testing.T, what string, times []time.Duration) {
	t.Helper()
	times = slices.Sorted(slices.Values(times))
	t.Logf("measured: %s, %v in the median of %d crossings, and %v at most",
		what, times[len(times)/2], len(times), times[len(times)-1])
}

func TestCargoCrossesBetweenTwoNodesAndOutlivesAFailoverAndARestore(t *testing.T) {
	c := newCluster(t)
	c.useStockGames()
	rules := rulesWithNearGate(t)
	hub := c.natsNode("hub", rules).start()
	c.connect()
	ann := c.newTraveller(hub, "")
	ids := c.awaitZones("the dunes sleep", func(_, dunes wire.BattleInfo) bool {
		return dunes.State == wire.BattleAsleep
	})
	worker := c.worker("worker", rules).start()
	c.admin("migrate", ids["dunes"], worker.name)
	c.awaitZones("the zones are on two nodes", func(homeland, dunes wire.BattleInfo) bool {
		return homeland.Node == hub.name && dunes.Node == worker.name && dunes.State == wire.BattleAsleep
	})
	salvage := sim.Gift{Kind: "rich_salvage", Team: sim.Nobody, Seat: sim.Nobody, X: int32(ann.x), Y: int32(ann.y)}
	testutil.Check(t, control.Give(t.Context(), c.bus, ids["homeland"], salvage))
	ann.wantSalvage()

	// A unit arrives with its back to the gate, so it goes to and fro for as long as this key is held.
	testutil.Must(ann.Command("move", 560, 540))
	ann.cross(1)
	back := client.Controls{Keys: []string{"back"}}
	testutil.Must(ann.SetControls(back))
	ann.cross(9)
	logTimes(t, "between the pictures of two zones", ann.pauses)
	logTimes(t, "without the unit", ann.gaps)

	worker.kill()
	ann.cross(3)
	ann.wantSalvage()

	file := filepath.Join(c.dir, "fogline.backup")
	c.mustRun("backup", file, "--data", hub.data)
	token := ann.Welcome().Token
	ann.Close()
	hub.stop()
	c.mustRun("restore", file, "--data", hub.data, "--replace")
	hub.start()
	ann = c.newTraveller(hub, token)
	ann.wantSalvage()
	gate := ann.zone.Scene.World.Find(ann.zone.Scene.World.Zone).Gates[0]
	testutil.Must(ann.Command("move", int32(gate.X), int32(gate.Y)))
	ann.cross(1)
	ann.wantSalvage()
}
