package battle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

const tickLength = 32 * time.Millisecond

const testGame = `
game: empty
tick: 32ms
modes:
  open: {seats: 4, map: void, match: match, team: team, seat: seat, absence: {leaving: free}}
  duel: {seats: 2, map: void, match: match, team: team, seat: seat, absence: {grace: 1s, leaving: forfeits}}
  plaza: {seats: 4, map: void, match: endless, team: team, seat: seat, persistent: {}}
  raid: {seats: 2, map: void, match: match, team: team, seat: seat, absence: {leaving: free},
    bring: {items: {medkit: 3}, at_stake: true}}
economy:
  items:
    medkit: {stack: 5}
maps:
  void: {size: 256}
kinds:
  match: {visible: always, match: {time_limit: 60s}}
  endless: {visible: always}
  team: {visible: always, score: {}}
  seat: {visible: always}
`

var testRules = sync.OnceValue(func() *rulestore.Version {
	files := fstest.MapFS{"empty.yaml": {Data: []byte(testGame)}}
	game := sim.Game{Name: "empty", Components: components.Stock(), Files: files}
	return &rulestore.Version{Rules: testutil.Must(sim.Load(game, files)), Key: "rules"}
})

// A transcript steps a machine, and checks what it does at each step. It is the machine's environment
// too, and keeps its log. Players are named by their seats: "p0" sits in seat 0.
type transcript struct {
	t       *testing.T
	machine machine
	now     time.Time
	// records is the log, and unstored has the appends that have not reached it.
	records  []*fencedlog.Record
	unstored []appendRecord
	// transfers lists those that the machine has begun.
	transfers []battles.Transfer
	// shortcut is the last that the machine has stored, or nil.
	shortcut *fencedlog.Record
}

func (tr *transcript) activeRules(string) *rulestore.Version { return testRules() }
func (tr *transcript) logError() error                       { return nil }
func (tr *transcript) witnesses() []string                   { return nil }
func (tr *transcript) witnessesToName(ids []string) []string { return ids }
func (tr *transcript) backlog() witness.Backlog              { return witness.Backlog{} }
func (tr *transcript) showProgress()                         {}

// spawn returns a machine that is loading on a node, which has heard of the other nodes.
func spawn(t *testing.T, run wire.RunBattle, node string, others ...string) *transcript {
	t.Helper()
	view := &cluster.View{Self: node}
	for _, id := range append(others, node) {
		view.Nodes = append(view.Nodes, wire.Heartbeat{NodeInfo: wire.NodeInfo{ID: id}})
	}
	host := &Host{
		Node: node, View: func() *cluster.View { return view },
		SeatHold: 30 * time.Second, EmptyTimeout: time.Minute, MaxLag: 2 * time.Second,
	}
	run.Battle = "a"
	tr := &transcript{t: t, now: time.Unix(1e9, 0)}
	tr.machine = newMachine(Config{Host: host, Run: run}, tr, tr.now)
	tr.machine.log = new(zerolog.Nop())
	tr.machine.metrics = actors.NewMetrics(nil)
	tr.on(started{}, "loadLog")
	return tr
}

// startsUp is what a new battle with entrants does once it has its world.
var startsUp = []string{
	"spawnVisions", "lookUpNames", "append checkpoint", "startClock", "subscribe",
	"news: Rejoin", "lobby: BattleReport", "sendSelf",
}

func lines(first []string, rest ...string) []string { return slices.Concat(first, rest) }

// withEntrants describes a battle for the players p0, p1 and so on.
func withEntrants(mode string, count int) wire.RunBattle {
	run := wire.RunBattle{Mode: mode}
	for seat := range count {
		run.Terms.Entrants = append(run.Terms.Entrants, matchmaking.Entrant{Player: fmt.Sprint("p", seat), Seat: seat})
	}
	return run
}

// begin returns a new battle on the node "first.1" that has not run a tick.
func begin(t *testing.T, run wire.RunBattle) *transcript {
	t.Helper()
	tr := spawn(t, run, "first.1")
	tr.on(claimed{1}, "battle: Fenced")
	tr.step(&loadResult{version: testRules(), active: testRules()})
	return tr
}

// play returns a battle whose two entrants have played for 8 ticks, all of them stored.
func play(t *testing.T, mode string) *transcript {
	t.Helper()
	tr := begin(t, withEntrants(mode, 2))
	tr.step(foundNames{})
	tr.step(join(0, "a"))
	tr.step(join(1, "b"))
	tr.run(8 * tickLength)
	tr.step(pauseRequest{paused: false}) // This writes a checkpoint.
	tr.store()
	return tr
}

// takeOver returns the battle's next owner, which has read what is stored of the log.
func (tr *transcript) takeOver(node string, others ...string) *transcript {
	tr.t.Helper()
	next := spawn(tr.t, wire.RunBattle{}, node, others...)
	next.records = slices.Clone(tr.records)
	loaded := &loadResult{version: testRules(), active: testRules(), previous: tr.records[len(tr.records)-1]}
	for i, record := range tr.records {
		if record.Kind == fencedlog.Checkpoint {
			loaded.history = tr.records[i:]
		}
	}
	loaded.state = testutil.Must(battles.ParseState(loaded.history[0].Body))
	if tr.shortcut != nil {
		loaded.skipTo(tr.shortcut)
	}
	next.on(claimed{tr.machine.epoch + 1}, "battle: Fenced")
	next.step(loaded)
	return next
}

// join is a new connection's Join.
func join(seat int, session string) *wire.Join {
	return &wire.Join{Seat: seat, Player: fmt.Sprint("p", seat), Session: session}
}

// rejoin is the Join of a connection that was the first of its seat.
func (tr *transcript) rejoin(seat int, session string) *wire.Join {
	again := join(seat, session)
	again.Generation = 1
	again.SceneID = tr.machine.game.sceneID
	return again
}

func input(seat int, generation, seq uint32) *wire.Inputs {
	one := wire.Input{Seat: seat, Generation: generation, PreviousSeq: seq - 1, Input: protocol.Input{Seq: seq}}
	return &wire.Inputs{List: []wire.Input{one}}
}

// on steps the machine, and compares its work and any change of its state with want.
func (tr *transcript) on(message any, want ...string) {
	tr.t.Helper()
	if got := tr.step(message); !slices.Equal(got, want) {
		tr.t.Fatalf("on %T%+v\n got: %s\nwant: %s", message, message, strings.Join(got, ", "), strings.Join(want, ", "))
	}
}

// step steps the machine as the actor does, and describes what happened. A tick takes a tick's time.
func (tr *transcript) step(message any) (got []string) {
	if message == (tick{}) {
		tr.now = tr.now.Add(tickLength)
	}
	before := tr.machine.state
	var w work
	tr.machine.step(tr.now, message, &w)
	for _, action := range w.actions {
		if record, isAppend := action.(appendRecord); isAppend {
			tr.unstored = append(tr.unstored, record)
		}
		if begun, isTransfer := action.(makeTransfer); isTransfer {
			tr.transfers = append(tr.transfers, begun.transfer)
		}
		if shortcut, isShortcut := action.(storeShortcut); isShortcut {
			tr.shortcut = new(fencedlog.Record(shortcut))
		}
		got = append(got, describe(action))
	}
	for _, loan := range w.loans {
		got = append(got, fmt.Sprintf("team %d: frame %d", loan.team, loan.frame.Tick))
	}
	if tr.machine.state != before {
		got = append(got, "-> "+tr.machine.state.String())
	}
	if w.finishTick {
		got = append(got, tr.step(&frameLent{due: tr.now})...)
	}
	return got
}

var kindNames = map[fencedlog.Kind]string{
	fencedlog.Entry: "ticks", fencedlog.Checkpoint: "checkpoint", fencedlog.Result: "result",
	fencedlog.Released: "released", fencedlog.Quarantined: "quarantined",
}

var subjectNames = map[string]string{
	wire.BattleSubject("a"): "battle", wire.NewsSubject("a"): "news", wire.LobbySubject: "lobby",
	wire.PlayerSubject("p0"): "p0", wire.PlayerSubject("p1"): "p1", wire.PlayerSubject("p2"): "p2",
	wire.NodeSubject("second.1"): "second", "operator": "operator",
}

func describe(action any) string {
	switch a := action.(type) {
	case publish:
		return subjectNames[a.subject] + ": " + describe(a.message)
	case reply:
		return "reply: " + describe(a.message)
	case tellVision:
		return fmt.Sprintf("team %d: %s", a.team, describe(a.message))
	case appendRecord:
		return "append " + kindNames[a.kind]
	case *wire.Done:
		return strings.TrimSpace("Done " + a.Error)
	case *wire.PauseStatus:
		return "PauseStatus " + a.Paused.Reason
	}
	return reflect.Indirect(reflect.ValueOf(action)).Type().Name()
}

// store lets the log catch up, and describes what the machine does about that.
func (tr *transcript) store() (got []string) {
	for len(tr.unstored) > 0 {
		record := tr.unstored[0]
		tr.unstored = tr.unstored[1:]
		tr.records = append(tr.records,
			&fencedlog.Record{Kind: record.kind, Body: record.body, Owner: tr.machine.Node, Epoch: tr.machine.epoch})
		if record.kind == fencedlog.Entry {
			tr.step(&ticksStored{record.lastTick})
		}
		if record.lastTransfer != 0 {
			got = append(got, tr.step(escrowStored{record.lastTransfer})...)
		}
		if record.onStored != nil {
			got = append(got, tr.step(record.onStored)...)
		}
	}
	return got
}

func (tr *transcript) onStored(want ...string) {
	tr.t.Helper()
	if got := tr.store(); !slices.Equal(got, want) {
		tr.t.Fatalf("once the log caught up\n got: %s\nwant: %s", strings.Join(got, ", "), strings.Join(want, ", "))
	}
}

// run lets time pass with a log that keeps up, and with a sign of life from each connection.
func (tr *transcript) run(d time.Duration) {
	for range d / tickLength {
		for number, s := range tr.machine.roster.seats {
			if s.session != "" {
				tr.step(&wire.Inputs{List: []wire.Input{{Seat: number, Generation: s.generation}}})
			}
		}
		tr.step(tick{})
		tr.store()
	}
}

func (tr *transcript) want(s state, tick int) {
	tr.t.Helper()
	if got := int(tr.machine.game.world.Tick()); tr.machine.state != s || got != tick {
		tr.t.Fatalf("the battle is %v at tick %d, want %v at tick %d", tr.machine.state, got, s, tick)
	}
}
