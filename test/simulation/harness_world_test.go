package simulation

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/test/simulation/network"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

// A world is one simulated run. A test makes one with newWorld, adds players, causes faults, lets time
// pass with run, and ends with finish. The invariants are checked all the while.
type world struct {
	*scheduler.Scheduler
	rules    *sim.Rules
	network  *network.Network
	storage  *storageCluster
	machines []*machine
	operator *operator
	clients  []*client

	faults    faultRecord
	ambush    ambush
	logs      logChecker
	money     moneyChecker
	items     itemChecker
	parties   partyChecker
	views     viewChecker
	trap      trap
	forfeits  []toldForfeit
	story     story
	violation *violation // the first

	// units is nil unless the run has zones. refusals counts what players were told at gates, by reason.
	units    *unitChecker
	refusals map[string]int
	// lastSender is the machine whose message tamper sees.
	lastSender *network.Machine

	// tamper, if set, may change each message on its way, and reports whether it did.
	tamper func(subject string, message any) bool
}

// A topology lists the machines of a cluster.
type topology []machineSpec

type machineSpec struct {
	name string
	// roles is empty for a machine that runs only NATS.
	roles []string
	// stores is set for a machine that runs a NATS server, and so holds a copy of storage.
	stores bool
}

var allRoles = []string{wire.RoleGateway, wire.RoleLobby, wire.RoleBattle}

var (
	loneNode     = topology{{"solo", allRoles, true}}
	threeWorkers = topology{
		{"nats", nil, true}, {"w1", allRoles, false}, {"w2", allRoles, false}, {"w3", allRoles, false},
	}
	splitRoles = topology{
		{"store", []string{wire.RoleLobby}, true},
		{"g1", []string{wire.RoleGateway, wire.RoleLobby}, false},
		{"g2", []string{wire.RoleGateway}, false},
		{"b1", []string{wire.RoleBattle}, false},
		{"b2", []string{wire.RoleBattle}, false},
	}
	threeStores = topology{
		{"s1", allRoles, true}, {"s2", allRoles, true}, {"s3", allRoles, true}, {"w1", allRoles, false},
	}
)

// newWorld starts a cluster, and returns once players can play.
func newWorld(t *testing.T, seed uint64, machines topology) *world {
	t.Helper()
	rules, err := loadGame()
	testutil.Check(t, err)
	w := &world{Scheduler: scheduler.New(seed), rules: rules}
	t.Cleanup(w.Close)
	w.story.names = map[string]string{}
	w.refusals = map[string]int{}
	w.story.traffic.Reset()
	w.logs = newLogChecker(w)
	w.money = newMoneyChecker(w)
	w.items = newItemChecker(w)
	w.parties = newPartyChecker(w)
	w.views = newViewChecker(w)

	servers := len(slices.DeleteFunc(slices.Clone(machines), func(m machineSpec) bool { return !m.stores }))
	w.network = network.New(w.Scheduler, servers)
	w.network.Tap = w.onPublish
	w.storage = newStorageCluster(w, servers)
	for _, spec := range machines {
		w.machines = append(w.machines, w.newMachine(spec))
	}
	for _, m := range w.machines {
		m.start()
	}
	w.operator = w.newOperator()
	w.await("the cluster to start", time.Minute, w.allReady)
	return w
}

func (w *world) allReady() bool {
	return !slices.ContainsFunc(w.machines, func(m *machine) bool { return len(m.roles) > 0 && !m.isReady() })
}

// machine returns the machine with a name.
func (w *world) machine(name string) *machine {
	return w.machines[slices.IndexFunc(w.machines, func(m *machine) bool { return m.Name == name })]
}

// run lets time pass. It stops early once an invariant is violated.
func (w *world) run(d time.Duration) { w.RunUntil(d, func() bool { return w.violation != nil }) }

// await lets time pass until a condition holds. If that takes too long, the cluster has made no progress.
func (w *world) await(what string, limit time.Duration, holds func() bool) {
	const checkEvery = 10 * time.Millisecond
	for deadline := w.Elapsed() + limit; w.violation == nil && !holds(); w.run(checkEvery) {
		if w.Elapsed() > deadline {
			w.violate(progress, "waited %v for %s", limit, what)
		}
	}
}

// do runs blocking code in the operator's process, and lets time pass until it returns.
func (w *world) do(what string, work func(ctx context.Context) error) (err error) {
	done := false
	w.operator.process.Go(func() {
		err = work(w.operator.process.Context())
		done = true
	})
	w.await(what, 2*time.Minute, func() bool { return done })
	return err
}

// onPublish sees every message that any process publishes.
func (w *world) onPublish(from *network.Conn, subject string, data []byte) []byte {
	_, _ = w.story.traffic.Write(binary.AppendVarint(nil, int64(w.Elapsed()))) // A hash never fails.
	_, _ = w.story.traffic.WriteString(subject)
	_, _ = w.story.traffic.Write(data)
	if subject == wire.AllNodesSubject && w.tamper == nil {
		return data // Heartbeats are costly to decode, and no invariant reads them.
	}
	message, err := new(wire.Decoder).Decode(data)
	if err != nil {
		w.violate(noPanic, "%s sent a malformed message: %v", from.Machine.Name, err)
		return data
	}
	w.springTrap(from, message)
	w.lastSender = from.Machine
	w.logs.onPublish(from.Machine.Name, subject, message)
	w.parties.onPublish(subject, message)
	if w.tamper != nil && w.tamper(subject, message) {
		data, _ = wire.Append(nil, message) // It has been encoded before.
	}
	return data
}

// An invariant is something that must hold in every run.
type invariant string

const (
	oneOwner       invariant = "each epoch has one owner"
	oneResult      invariant = "a battle has one result"
	oneLobby       invariant = "only the lobby that owns the log acts"
	oneSeat        invariant = "a player has one seat"
	seatIsKept     invariant = "a player who stays keeps their seat"
	boundRewind    invariant = "no tick that a player saw is contradicted"
	containedFault invariant = "one fault holds up no player of healthy nodes"
	inputInOrder   invariant = "each input is applied once, in order"
	soundStream    invariant = "every batch follows the last"
	paidOnce       invariant = "nothing is paid twice"
	moneyConserved invariant = "money is conserved"
	itemsConserved invariant = "no item is made or lost"
	trueReceipt    invariant = "what a player is told of their account is stored"
	noPanic        invariant = "nothing panics"
	progress       invariant = "the cluster makes progress once faults stop"
)

type violation struct {
	invariant invariant
	detail    string
}

// violate records that an invariant does not hold, which ends the run.
func (w *world) violate(broken invariant, format string, args ...any) {
	if w.violation == nil {
		detail := fmt.Sprintf(format, args...)
		w.tell("VIOLATED", "%s: %s", broken, detail)
		w.violation = &violation{broken, detail}
	}
}

// finish waits for the faults to end, and for everybody to play again. It then sends the players home,
// and checks all that is stored.
func (w *world) finish() {
	w.trap = trap{}
	w.ambush = ambush{}
	w.await("the faults to end", 5*time.Minute, func() bool { return w.faults.active() == 0 })
	w.tell("test", "the faults have ended")
	w.await("every node to be ready", recoveryTime, w.allReady)
	began := w.Elapsed()
	for _, c := range w.clients {
		w.await(c.name+" to play again", time.Minute, func() bool { return c.ackedAt > began })
	}
	w.tell("test", "the players go home")
	for _, c := range w.clients {
		c.retire()
	}
	w.operator.endAllBattles()
	w.logs.checkAtEnd()
	w.checkForfeits()
	w.parties.checkAtEnd()
	w.checkNothingIsLeft()
	w.items.checkAtEnd()
	w.money.checkAtEnd()
}

// check fails the test, with the story, if an invariant was violated.
func (w *world) check(t *testing.T) {
	t.Helper()
	if w.violation != nil {
		t.Fatalf("\n%s", &w.story)
	}
}

// pick returns a random element.
func pick[T any](w *world, from []T) T { return from[w.Rand.IntN(len(from))] }
