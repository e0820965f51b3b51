package e2e

import (
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// showsRegionAt reports whether a view covers a position. It fails the test if the view has an
// object that is neither in its regions nor the player's own.
func (n *testNode) showsRegionAt(v *client.View, x, y float64) bool {
	n.t.Helper()
	side := float64(v.Battle.Scene.Map.Region)
	w := v.Window
	within := func(x, y float64) bool {
		return x >= float64(w.Left)*side && x <= float64(w.Right)*side && y >= float64(w.Top)*side &&
			y <= float64(w.Bottom)*side
	}
	crates := 0
	for _, o := range v.Objects {
		if at, placed := o.Lookup("body.x"); placed && o.Seat() != v.Battle.Seat && !within(at, o.Get("body.y")) {
			n.t.Fatalf("tick %d has a %s at %v, %v, outside %+v", v.Tick, o.Kind.Name, at, o.Get("body.y"), w)
		} else if placed && o.Team() < 0 {
			crates++
		}
	}
	return within(x, y) && crates > 0
}

func TestABigBattleFollowsTheCameraAcrossAMigration(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	worker := n.addWorker()
	c := worker.dial(client.Options{})
	battle := wire.CreateBattle{
		ID:      uuid.Must(uuid.NewV7()).String(),
		Mode:    "benchmark",
		Seats:   144,
		Players: []string{c.Welcome().Player.ID},
	}
	testutil.Check(t, lobby.Create(n.ctx, n.bus, battle))
	side := float64(await[protocol.Battle](n, c).Scene.Map.Width)

	n.readViews(c, func(v *client.View) bool {
		for _, o := range v.Objects {
			if x, placed := o.Lookup("body.x"); placed && o.Seat() == v.Battle.Seat {
				return n.showsRegionAt(v, x, o.Get("body.y"))
			}
		}
		return false
	})
	lookAt := func(corner float64) func(*client.View) bool {
		testutil.Check(t, c.Look(protocol.Camera{X: int32(corner), Y: int32(corner), Width: 800, Height: 600}))
		return func(v *client.View) bool {
			return n.showsRegionAt(v, corner, corner) && !n.showsRegionAt(v, side/2, side/2)
		}
	}
	n.readViews(c, lookAt(0))
	atFarCorner := lookAt(side)
	epoch := uint32(0)
	n.readViews(c, func(v *client.View) bool {
		friends := 0
		for _, crowd := range v.Overview {
			friends += int(crowd.Friends)
		}
		epoch = v.Epoch
		if friends < 60 || friends > 72 {
			t.Fatalf("the overview counts %d of a team of 72", friends)
		}
		return atFarCorner(v)
	})

	for sight, err := range spectator.Watch(n.ctx, n.bus, battle.ID, 0) {
		testutil.Check(t, err)
		if sight.View != nil && !sight.Keyframe {
			if w := sight.View.Window; w != (protocol.Window{Right: 6, Bottom: 6}) {
				t.Errorf("an operator sees %+v", w)
			}
			break
		}
	}

	n.migrate(battle.ID)
	for v := await[*client.View](n, c); v.Epoch == epoch || !atFarCorner(v); {
		v = await[*client.View](n, c)
	}
}
