package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var game = testutil.Must(sim.Load(tanks.Game(), tanks.Game().Files))

// A testLobby is a machine in a cluster of the nodes a.1 and b.1. A test gives it messages, and states in
// words the work that each must cause.
type testLobby struct {
	t           *testing.T
	machine     *machine
	view        *cluster.View
	storageFull bool
	battles     int
	elapsed     time.Duration
	// log has the records that it has appended.
	log, partyLog []*fencedlog.Record
}

func newLobby(t *testing.T) *testLobby {
	l := &testLobby{t: t, view: &cluster.View{Self: "b.1", BeatsListened: 100}}
	for _, id := range []string{"a.1", "b.1"} {
		l.addNode(id)
	}
	l.machine = newMachine(time.Minute, environment{
		view:          func() *cluster.View { return l.view },
		activeRules:   new(rulestore.Store).NewLoader([]*sim.Rules{game}).Active,
		isStorageFull: func() bool { return l.storageFull },
		random:        l,
		log:           new(zerolog.Nop()),
	})
	return l
}

func newRunningLobby(t *testing.T) *testLobby {
	l := newLobby(t)
	l.step(loaded{epoch: 1}, "serve")
	l.step(partiesLoaded{})
	return l
}

// newLobbyWithBattle returns a lobby in which ann has a seat in b1, which runs on a.1.
func newLobbyWithBattle(t *testing.T) *testLobby {
	l := newRunningLobby(t)
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(appended{}, "a.1: run b1")
	l.step(report("b1", "a.1", 1), "append entry")
	l.step(appended{}, "ann: seat 0 of b1")
	return l
}

func (l *testLobby) Uint64() uint64 { return 1 }

func (l *testLobby) NewTimeID() string {
	l.battles++
	return fmt.Sprint("b", l.battles)
}

func (l *testLobby) addNode(id string) {
	l.view.Nodes = append(l.view.Nodes, wire.Heartbeat{NodeInfo: wire.NodeInfo{
		ID: id, Name: cluster.NameOf(id), State: wire.NodeReady, Roles: []string{wire.RoleBattle},
		Games: []string{"tanks"}, Format: battles.Format, Cores: 1, MaxBattles: 100,
	}})
}

// listBattle adds a battle that runs on a node, as if it had been read from the log.
func (l *testLobby) listBattle(id, owner string) {
	l.machine.registry.replay(lobbylog.Change{Battle: &lobbylog.ListedBattle{
		Battle: matchmaking.Battle{ID: id, Game: "tanks", Teams: 2, Seats: 4}, Owner: owner, Started: true,
	}})
}

// node starts a new view, and returns a node's heartbeat in it for the test to change.
func (l *testLobby) node(id string) *wire.Heartbeat {
	l.view = new(*l.view)
	l.view.Nodes = slices.Clone(l.view.Nodes)
	return l.view.Find(id)
}

func (l *testLobby) step(message any, want ...string) {
	l.t.Helper()
	var w work
	l.machine.step(time.Unix(1e9, 0).Add(l.elapsed), message, &w)
	for _, r := range w.records {
		log := &l.log
		if r.ofParties {
			log = &l.partyLog
		}
		*log = append(*log, &fencedlog.Record{Kind: r.kind, Body: r.body})
	}
	if got := describeWork(&w); !slices.Equal(got, want) {
		l.t.Fatalf("after %T the work is %q, want %q", message, got, want)
	}
}

// tick sends some ticks, which must cause no work.
func (l *testLobby) tick(count int) {
	l.t.Helper()
	for range count {
		l.step(Tick{})
	}
}

func describeWork(w *work) (lines []string) {
	if w.serve {
		lines = append(lines, "serve")
	}
	for _, p := range w.publish {
		receiver := p.subject
		for _, prefix := range []string{wire.PlayerSubject(""), wire.NodeSubject(""), wire.BattleSubject("")} {
			receiver = strings.TrimPrefix(receiver, prefix)
		}
		lines = append(lines, receiver+": "+describeMessage(p.message))
	}
	for _, r := range w.records {
		if r.ofParties {
			lines = append(lines, "append parties")
		} else {
			lines = append(lines, "append "+r.kind.String())
		}
	}
	if w.failure != nil {
		lines = append(lines, "fail: "+w.failure.Error())
	} else if w.stop {
		lines = append(lines, "stop")
	}
	return lines
}

func describeMessage(message any) string {
	switch m := message.(type) {
	case *wire.Assignment:
		if m.Seat.Battle == "" {
			return m.Standing.State
		}
		return fmt.Sprintf("seat %d of %s", m.Seat.Number, m.Seat.Battle)
	case *wire.RunBattle:
		if m.Quarantine != nil {
			return "quarantine " + m.Battle
		}
		if m.Revive != nil {
			return "revive " + m.Battle
		}
		if m.Rehearse {
			return "rehearse " + m.Battle
		}
		return "run " + m.Battle
	case *wire.PlayRejected:
		return "rejected as " + m.Cause.Code
	case *wire.PartyUpdate:
		return fmt.Sprint("party of ", len(m.Party.Members))
	case *wire.Fenced:
		return fmt.Sprint("fenced by epoch ", m.Epoch)
	case *wire.EndBattle:
		return "end"
	case *wire.Ended:
		return m.Battle + " ended"
	case *wire.Done:
		return strings.TrimSpace("done " + m.Error)
	}
	return fmt.Sprintf("%T", message)
}

func report(battle, node string, epoch uint32) *wire.BattleReport {
	return &wire.BattleReport{Battle: battle, Node: node, Epoch: epoch, Connected: []string{"ann"}}
}

func ended(battle string, epoch uint32, quarantined bool) *wire.Ended {
	return &wire.Ended{Ended: protocol.Ended{Battle: battle}, Epoch: epoch, Quarantined: quarantined}
}

func requester(id string) wire.Requester { return wire.Requester{Player: protocol.Player{ID: id}} }
