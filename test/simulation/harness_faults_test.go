package simulation

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/test/simulation/network"
)

// A fault is one thing that went wrong, or that the operator did.
type fault struct {
	kind         faultKind
	target       string
	began, ended time.Duration
	active       bool
	reaches      []string // the machines that it keeps from working
}

type faultKind string

const (
	crash           faultKind = "crash"
	powerCut        faultKind = "power cut"
	restart         faultKind = "restart"
	freeze          faultKind = "freeze"
	busyCPU         faultKind = "busy CPU"
	isolation       faultKind = "two-way partition"
	oneWay          faultKind = "one-way partition"
	brokenLink      faultKind = "broken link"
	loss            faultKind = "message loss"
	delay           faultKind = "message delay"
	connectionReset faultKind = "connection reset"
	slowStorage     faultKind = "slow storage"
	fullStorage     faultKind = "full storage"
	otherStorage    faultKind = "other storage fault"
	lostAcks        faultKind = "lost acknowledgements"
	droppedSocket   faultKind = "dropped socket"
	drain           faultKind = "drain"
	migration       faultKind = "migration"
	pause           faultKind = "pause"
	newBattle       faultKind = "operator's battle"
	endedBattle     faultKind = "operator's end"
	// An election is not injected, but follows other faults.
	election faultKind = "storage election"
)

// A faultRecord lists a run's faults. What players may suffer depends on them.
type faultRecord []*fault

// beginFault records a fault, which lasts until end is called.
func (w *world) beginFault(kind faultKind, target string) (end func()) {
	f := &fault{kind: kind, target: target, began: w.Elapsed(), active: true, reaches: w.machinesReached(kind, target)}
	w.faults = append(w.faults, f)
	w.tell("FAULT", "%s %s", kind, target)
	return func() {
		f.active = false
		f.ended = w.Elapsed()
		w.tell("healed", "%s %s", kind, target)
	}
}

// faultFor records a fault, and calls heal after a time.
func (w *world) faultFor(kind faultKind, target string, lasts time.Duration, heal func()) {
	end := w.beginFault(kind, target)
	w.After(lasts, func() {
		end()
		heal()
	})
}

func (r faultRecord) active() (count int) {
	for _, f := range r {
		if f.active {
			count++
		}
	}
	return count
}

// since returns the faults that were active at any time from then on.
func (r faultRecord) since(then time.Duration) faultRecord {
	return slices.DeleteFunc(slices.Clone(r), func(f *fault) bool { return !f.active && f.ended < then })
}

// quietSince reports whether no fault has been active from then on.
func (r faultRecord) quietSince(then time.Duration) bool {
	return !slices.ContainsFunc(r, func(f *fault) bool { return f.active || f.ended >= then })
}

// crash kills the machine's process, and starts another after a time.
func (m *machine) crash(downFor time.Duration) {
	m.world.faultFor(crash, m.Name, downFor, m.startIfDown)
	m.kill()
}

// cutPower is crash, but no other machine learns that the connections have closed.
func (m *machine) cutPower(downFor time.Duration) {
	unblock := m.block(m.world.allMachines(), true, true)
	m.world.faultFor(powerCut, m.Name, downFor, func() {
		unblock()
		m.startIfDown()
	})
	m.kill()
}

// restart sends the process SIGTERM, and starts another some time after it has exited.
func (m *machine) restart(downFor time.Duration) {
	w := m.world
	end := w.beginFault(restart, m.Name)
	stopping := m.process.Process
	m.terminate()
	var awaitExit func()
	awaitExit = func() {
		if !stopping.Crashed() {
			w.After(10*time.Millisecond, awaitExit)
			return
		}
		w.After(downFor, func() {
			end()
			m.startIfDown()
		})
	}
	awaitExit()
}

func (m *machine) startIfDown() {
	if !m.isUp() {
		m.start()
	}
}

func (m *machine) freeze(lasts time.Duration) {
	m.world.faultFor(freeze, m.Name, lasts, m.process.Process.Thaw)
	m.process.Process.Freeze()
}

// starve makes the process wait for the CPU, which also changes the order in which its actors run.
func (m *machine) starve(lasts time.Duration) {
	p := m.process.Process
	p.Lag = pick(m.world, []time.Duration{5 * time.Millisecond, 50 * time.Millisecond, 300 * time.Millisecond})
	m.world.faultFor(busyCPU, m.Name, lasts, func() { p.Lag = 0 })
}

// isolate cuts the machine off from the cluster. Its players still reach it.
func (m *machine) isolate(lasts time.Duration) {
	m.world.faultFor(isolation, m.Name, lasts, m.block(m.world.clusterMachines(), true, true))
}

// isolateOneWay blocks only what the machine sends to the cluster, or only what it receives.
func (m *machine) isolateOneWay(lasts time.Duration) {
	outgoing := m.world.Chance(0.5)
	target := "to " + m.Name
	if outgoing {
		target = "from " + m.Name
	}
	m.world.faultFor(oneWay, target, lasts, m.block(m.world.clusterMachines(), outgoing, !outgoing))
}

// breakLink blocks the link to one other machine.
func (m *machine) breakLink(lasts time.Duration) {
	other := pick(m.world, m.world.machines)
	m.world.faultFor(brokenLink, m.Name+" "+other.Name, lasts, m.block([]*network.Machine{other.Machine}, true, true))
}

func (m *machine) loseMessages(lasts time.Duration) {
	m.Loss = pick(m.world, []float64{0.01, 0.1, 0.5})
	m.world.faultFor(loss, m.Name, lasts, func() { m.Loss = 0 })
}

// delayMessages also reorders the messages of different senders.
func (m *machine) delayMessages(lasts time.Duration) {
	m.Delay = pick(m.world, []time.Duration{10 * time.Millisecond, 100 * time.Millisecond, time.Second})
	m.world.faultFor(delay, m.Name, lasts, func() { m.Delay = 0 })
}

// resetConnection breaks the node's connection to NATS, which it makes again at once.
func (m *machine) resetConnection(time.Duration) {
	if m.process.conn != nil && !m.stores && !m.process.conn.Reconnecting() {
		m.world.faultFor(connectionReset, m.Name, 0, func() {})
		m.process.conn.Reset()
	}
}

// block blocks the links between the machine and some others.
func (m *machine) block(others []*network.Machine, outgoing, incoming bool) (unblock func()) {
	var blocks []func()
	for _, other := range others {
		if outgoing {
			blocks = append(blocks, m.world.network.Block(m.Machine, other))
		}
		if incoming {
			blocks = append(blocks, m.world.network.Block(other, m.Machine))
		}
	}
	return func() {
		for _, unblock := range blocks {
			unblock()
		}
	}
}

func (w *world) clusterMachines() []*network.Machine {
	all := []*network.Machine{w.operator.machine}
	for _, m := range w.machines {
		all = append(all, m.Machine)
	}
	return all
}

func (w *world) allMachines() []*network.Machine {
	all := w.clusterMachines()
	for _, c := range w.clients {
		all = append(all, c.Machine)
	}
	return all
}

// dropSocket breaks a player's connection, as a change of network does. The gateway learns of that only later.
func (w *world) dropSocket(lasts time.Duration) {
	c := pick(w, w.clients)
	if c.socket == nil {
		return
	}
	s := c.socket
	w.faultFor(droppedSocket, c.name, lasts, func() { s.gateway.Process.Post(s.onClosed) })
	s.up.Break()
	c.disconnect("its network failed")
}

// An injector causes one fault that lasts about as long as it is told.
type injector func(w *world, lasts time.Duration)

// onMachine returns an injector that strikes a random machine, if that is up.
func onMachine(strike func(*machine, time.Duration)) injector {
	return func(w *world, lasts time.Duration) {
		if m := pick(w, w.machines); m.isUp() && !m.process.Process.Frozen() {
			strike(m, lasts)
		}
	}
}

func byOperator(kind faultKind, order func(*operator, context.Context) error) injector {
	return func(w *world, _ time.Duration) {
		w.operator.order(func(ctx context.Context) error { return order(w.operator, ctx) }, w.beginFault(kind, ""))
	}
}

// injectors lists the faults of a random run. One that is listed twice is twice as likely.
var injectors = []injector{
	onMachine((*machine).crash),
	onMachine((*machine).crash),
	onMachine((*machine).crash),
	onMachine((*machine).cutPower),
	onMachine((*machine).restart),
	onMachine((*machine).freeze),
	onMachine((*machine).freeze),
	onMachine((*machine).starve),
	onMachine((*machine).isolate),
	onMachine((*machine).isolateOneWay),
	onMachine((*machine).breakLink),
	onMachine((*machine).loseMessages),
	onMachine((*machine).delayMessages),
	(*world).slowStorage,
	(*world).fillStorage,
	(*world).disturbStorage,
	(*world).disturbStorage,
	(*world).loseAcknowledgements,
	(*world).setAmbush,
	(*world).setTrap,
	(*world).setTrap,
	onMachine((*machine).resetConnection),
	(*world).dropSocket,
	byOperator(drain, (*operator).drain),
	byOperator(migration, (*operator).migrate),
	byOperator(pause, (*operator).pause),
	byOperator(newBattle, (*operator).create),
	byOperator(endedBattle, (*operator).end),
}

// faultLength returns how long a random fault lasts: often too short to be noticed, mostly a few seconds,
// and sometimes longer than a battle runs without its log.
func (w *world) faultLength() time.Duration {
	longest := pick(w, []time.Duration{300 * time.Millisecond, 2 * time.Second, 4 * time.Second, 8 * time.Second})
	if w.Chance(0.03) {
		longest = 2 * maxLag
	}
	return w.Between(longest/10, longest)
}

// injectOneAtATime lets the cluster recover after each fault, so the strictest bounds apply.
func (w *world) injectOneAtATime(count int) {
	for range count {
		pick(w, injectors)(w, w.faultLength())
		w.await("the fault to end", 5*time.Minute, func() bool { return w.faults.quietSince(w.Elapsed() - aftermath) })
		w.run(w.Between(0, time.Second))
	}
}

// injectStorm lets faults overlap. Each storm uses only some kinds, since a mix of all would keep the cluster
// down, and would seldom repeat one kind at just the wrong moment.
func (w *world) injectStorm(count int, from []injector) {
	var chosen []injector
	for range 2 + w.Rand.IntN(len(from)) {
		chosen = append(chosen, pick(w, from))
	}
	longestGap := w.Between(time.Second, 4*time.Second)
	for range count {
		pick(w, chosen)(w, w.faultLength())
		w.run(w.Between(0, longestGap))
	}
}
