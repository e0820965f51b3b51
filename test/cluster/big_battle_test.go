//go:build linux && long

package cluster

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/bench/load"
	"github.com/fogline/fogline/internal/testutil"
)

var crowd = flag.Int("crowd", 66, "players in the big battle; over 64, it is sent in regions")

func TestABigBattleMigratesAndFailsOver(t *testing.T) {
	c := newCluster(t)
	c.useStockGames()
	hub := c.natsNode("hub").start()

	var out bytes.Buffer
	size := fmt.Sprint(*crowd)
	players := &process{c: c, name: "load", program: c.program, prepare: func(cmd *exec.Cmd) {
		cmd.Stdout = &out
	}, args: []string{
		"load", "--json", "--url", hub.url, "--nats", hub.nats,
		"--players", size, "--battle-size", size, "--duration", "1h",
	}}
	c.processes = append(c.processes, players)
	testutil.Check(t, players.launch())
	c.until("all are in", func() bool { return players.timesLogged("all are in") > 0 })
	worker := c.worker("w1").start()
	b := &battle{c: c, id: adminJSON[[]wire.BattleInfo](c, "battles")[0].ID}
	allPlayOn := func(on *process, after wire.BattleInfo) wire.BattleInfo {
		now := b.awaitState("full on "+on.name, func(info wire.BattleInfo) bool {
			return info.Node == on.name && info.Epoch > after.Epoch && info.Players == *crowd
		})
		return b.awaitState("well under way", func(info wire.BattleInfo) bool {
			return info.Tick > now.Tick+100 && info.LagMillis < 1000
		})
	}

	first := b.awaitRunning()
	c.admin("migrate", b.id, worker.name)
	moved := allPlayOn(worker, first)
	worker.kill()
	allPlayOn(hub, moved)

	players.signal("interrupt", os.Interrupt)
	players.awaitExit()
	var report load.Report
	testutil.Check(t, json.Unmarshal(out.Bytes(), &report))
	if report.Disconnects+report.DecodeErrors > 0 {
		t.Errorf("not all played on: %+v", report)
	}
	c.logMeasurement("big battle: longest time between a player's ticks", time.Duration(report.GapMax)*time.Millisecond)
	if report.MaxRewindTicks != 0 {
		t.Errorf("the battle was rewound by %d ticks", report.MaxRewindTicks)
	}
}
