//go:build linux && long

package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/bench/load"
	"github.com/fogline/fogline/internal/testutil"
)

// A loadRun is a "fogline load" process, whose players play until the test stops it.
type loadRun struct {
	*process
	battleSize int
	battles    []*battle
	report     bytes.Buffer
}

// startLoad returns once all the players are in their battles.
func (c *cluster) startLoad(gateway *process, players, battleSize int) *loadRun {
	run := &loadRun{battleSize: battleSize}
	run.process = &process{c: c, name: "load", program: c.program, prepare: func(cmd *exec.Cmd) {
		cmd.Stdout = &run.report
	}, args: []string{
		"load", "--json", "--url", gateway.url, "--nats", gateway.nats, "--duration", "1h",
		"--players", fmt.Sprint(players), "--battle-size", fmt.Sprint(battleSize),
	}}
	c.processes = append(c.processes, run.process)
	testutil.Check(c.t, run.launch())
	c.until("all are in", func() bool { return run.timesLogged("all are in") > 0 })
	for _, info := range adminJSON[[]wire.BattleInfo](c, "battles") {
		run.battles = append(run.battles, &battle{c: c, id: info.ID})
	}
	return run
}

// awaitPlayOn waits until every battle has all its players on the node, and has run there for 100 ticks.
func (r *loadRun) awaitPlayOn(node *process) {
	var arrivals []wire.BattleInfo
	for _, b := range r.battles {
		arrivals = append(arrivals, b.awaitState("full on "+node.name, func(info wire.BattleInfo) bool {
			return info.Node == node.name && info.Players == r.battleSize
		}))
	}
	for i, b := range r.battles {
		b.awaitState("well under way", func(info wire.BattleInfo) bool {
			return info.Tick > arrivals[i].Tick+100 && info.LagMillis < 1000
		})
	}
}

// wantUnbrokenPlay stops the players, checks that none was dropped or rewound, and logs their longest wait.
func (r *loadRun) wantUnbrokenPlay(what string) {
	t := r.c.t
	t.Helper()
	r.signal("interrupt", os.Interrupt)
	r.awaitExit()
	var report load.Report
	testutil.Check(t, json.Unmarshal(r.report.Bytes(), &report))
	if report.Disconnects+report.DecodeErrors > 0 {
		t.Errorf("not all played on: %+v", report)
	}
	if report.MaxRewindTicks != 0 {
		t.Errorf("a battle was rewound by %d ticks", report.MaxRewindTicks)
	}
	r.c.logMeasurement(what+": longest time between a player's ticks", time.Duration(report.GapMax)*time.Millisecond)
}
