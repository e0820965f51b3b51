//go:build linux && long

package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/bench/load"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
)

// The node that dies runs battles, is the gateway of a third of the players, stores, and runs the lobby.
func TestALoadTestSeesNoRewindWhenANodeWithEveryRoleDies(t *testing.T) {
	c := newCluster(t)
	c.useStockGames()
	nodes := c.storageNodes("--max-cpu=0")
	c.start(nodes...)
	c.awaitReplicas()
	victim := c.awaitLobbyNode()

	var out bytes.Buffer
	urls := strings.Join([]string{nodes[0].url, nodes[1].url, nodes[2].url}, ",")
	players := &process{c: c, name: "load", program: c.program, prepare: func(cmd *exec.Cmd) {
		cmd.Stdout = &out
	}, args: []string{
		"load", "--json", "--url", urls, "--nats", strings.Join(c.servers, ","),
		"--players=12", "--battle-size=4", "--decode-every=1", "--duration=1h",
	}}
	c.processes = append(c.processes, players)
	testutil.Check(t, players.launch())
	c.until("all are in", func() bool { return players.timesLogged("all are in") > 0 })

	var lost []*battle
	var before []wire.BattleInfo
	for _, listed := range adminJSON[[]wire.BattleInfo](c, "battles") {
		if listed.Node != victim.name {
			c.admin("migrate", listed.ID, victim.name)
		}
		b := &battle{c: c, id: listed.ID}
		lost = append(lost, b)
		before = append(before, b.awaitState("full on "+victim.name, func(info wire.BattleInfo) bool {
			return info.Node == victim.name && info.Players == 4 && info.Tick > listed.Tick+30
		}))
	}
	victim.kill()
	for i, b := range lost {
		back := b.awaitState("full again", func(info wire.BattleInfo) bool {
			return info.Epoch > before[i].Epoch && info.Players == 4
		})
		b.awaitState("well under way", func(info wire.BattleInfo) bool { return info.Tick > back.Tick+30 })
	}

	players.signal("interrupt", os.Interrupt)
	players.awaitExit()
	var report load.Report
	testutil.Check(t, json.Unmarshal(out.Bytes(), &report))
	if report.MaxRewindTicks+report.DecodeErrors > 0 || report.Disconnects == 0 {
		t.Errorf("the players report %+v", report)
	}
}

func TestASpectatorSeesNoRewindInACrash(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	worker := c.worker("w1").start()
	b := c.startBattle(worker, c.newPlayer("ann", hub))
	before := b.awaitRunning()

	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	var last codec.Header
	seen := map[bool]int{} // by whether the owner is the new one
	for update, err := range spectator.Watch(ctx, c.bus, b.id, 0) {
		testutil.Check(t, err)
		if update.View == nil {
			continue
		}
		if update.Epoch < last.Epoch || update.Tick <= last.Tick {
			t.Fatalf("%+v follows %+v", update.Header, last)
		}
		last = update.Header
		isNew := last.Epoch > before.Epoch
		seen[isNew]++
		if seen[true] == 10 {
			break
		}
		if seen[false] == 10 && !isNew {
			worker.kill()
		}
	}
	b.wantNoRewind(before)
	c.endAndVerify(b)
}
