package battle

import (
	"cmp"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A persistent battle never ends. It sleeps while it is empty, and it is renewed at the start of an epoch,
// which gives it what other battles get by starting anew: the active rules, and a low tick number.

// defaultRenewAt is about a year of 32 ms ticks, and half the highest tick that a client can represent.
const defaultRenewAt = 1 << 30

func (h *Host) renewAt() uint32 { return cmp.Or(h.RenewAt, defaultRenewAt) }

// renew moves the world to the active rules, if it can, and resets its tick number if that has grown
// large. It runs before the epoch's first checkpoint, so that no replay has to cross the change.
func (g *game) renew(active *rulestore.Version, renewAt uint32, log *zerolog.Logger) (err error) {
	g.triedRulesKey = g.rulesKey
	if active != nil && active.Key != g.rulesKey {
		g.triedRulesKey = active.Key
		if world, err := g.world.Under(active.Rules); err != nil {
			log.Warn().Err(err).Msg("a persistent battle keeps its old rules")
		} else {
			g.world = world
			g.rulesKey = active.Key
			g.economy = active.Economy()
		}
	}
	if g.world.Age() >= renewAt/2 {
		g.world, err = g.world.Renewed()
	}
	return err
}

// renewIfDue hands the battle over to its own node if it needs renewing, because only a new epoch may
// change the rules or reset the tick number.
func (m *machine) renewIfDue(w *work) {
	if !m.state.isLive() || !m.game.world.Persistent() {
		return
	}
	active := m.env.activeRules(m.game.name)
	if active == nil {
		// This node cannot load the pushed rules, so the battle goes to one that can adopt them, if there is one.
		required := cluster.Requirements{Game: m.game.name, Format: battles.Format, Exclude: []string{m.Node}}
		if to, err := m.View().NewPlacement().Place(required); err == nil {
			m.onHandover(Handover{To: to}, w)
		}
	} else if m.game.world.Age() >= m.renewAt() || active.Key != m.game.triedRulesKey {
		m.onHandover(Handover{To: m.Node}, w)
	}
}

// isDeserted reports whether nobody plays or watches, and the units of absent players have stopped lingering.
func (m *machine) isDeserted() bool {
	if len(m.game.commands) > 0 || !m.audience.isEmpty(m.game.now()) {
		return false
	}
	for number := range m.roster.seats {
		isHere := m.game.world.Held(number) && !m.game.world.Elsewhere(number)
		lingers := isHere && m.game.timeAway(number) < m.absence.linger
		if lingers || m.roster.seats[number].playerInControl {
			return false
		}
	}
	return true
}

// sleep stops the clock, after which the battle uses no CPU and writes nothing. Call it only during a tick.
func (m *machine) sleep(w *work) {
	// Seats are released now, because their grace periods cannot run out while the clock is stopped.
	for number := range m.roster.seats {
		m.absence.releaseSeat(number)
	}
	m.enter(asleep, w)
	w.add(suspendClock{})
	m.checkpoint(nil, w)
}
