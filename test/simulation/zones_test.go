package simulation

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/protocol"
)

// firstRealmSeed is the seed from which the players of every run travel through a world of zones.
const firstRealmSeed = 9_000_000

// runRealm is the rest of runSeed for such a run.
func (w *world) runRealm() {
	w.watchUnits()
	w.addClients(4+w.Rand.IntN(3), traveller)
	w.run(2 * time.Second)
	w.injectStorm(30, realmInjectors())
	w.await("the faults to end", 5*time.Minute, func() bool { return w.faults.active() == 0 })
	w.units.awaitArrivals()
	w.finish()
}

func TestUnitsStayInOnePlaceUnderRandomFaults(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		w := runSeed(t, firstRealmSeed+seed, nil)
		w.check(t)
		if w.units.crossings == 0 {
			t.Errorf("nobody crossed with the seed %d", firstRealmSeed+seed)
		}
	}
}

func newRealm(t *testing.T, seed uint64, machines topology, players int) *world {
	w := newWorld(t, seed, machines)
	w.watchUnits()
	w.addClients(players, habits{modes: []string{"realm"}})
	return w
}

func (c *client) zone() string {
	if c.seat == nil {
		return ""
	}
	return c.seat.Scene.World.Zone
}

func TestACrossingOutlivesTheDeathOfAnyNodeAtAnyStep(t *testing.T) {
	t.Parallel()
	w := newRealm(t, 1, splitRoles, 1)
	for _, bait := range crossingBaits {
		// The lobby passes the first messages on, so it is their second sender.
		for _, skips := range []int{0, 1} {
			before := w.units.crossings
			struck := false
			w.tamper = func(_ string, message any) bool {
				if reflect.TypeOf(message) == reflect.TypeOf(bait) && !struck {
					struck = skips == 0
					skips--
					if struck {
						sender := w.machine(w.lastSender.Name)
						w.After(0, func() { sender.crash(300 * time.Millisecond) })
					}
				}
				return false
			}
			w.await(fmt.Sprintf("a crossing after a crash at %T", bait), time.Minute, func() bool {
				return struck && w.faults.active() == 0 && w.units.crossings > before+1
			})
		}
	}
	w.tamper = nil
	w.finish()
	w.check(t)
}

func TestPicturesGoOnThroughGatesAndIntoSleepingZones(t *testing.T) {
	t.Parallel()
	w := newRealm(t, 2, splitRoles, 1)
	c := w.clients[0]
	w.await("the first picture", recoveryTime, func() bool { return c.seat != nil && c.seat.last.Tick > 0 })
	socket, team := c.socket, c.seat.Team
	var longest time.Duration
	last := w.Elapsed()
	w.await("a dozen crossings", 2*time.Minute, func() bool {
		if c.seat == nil || c.socket != socket || c.seat.Team != team {
			w.violate(seatIsKept, "a gate cost the player their seat, socket or team")
			return true
		}
		if c.seat.last.Tick > 0 {
			last = c.seat.viewAt
		}
		longest = max(longest, w.Elapsed()-last)
		return w.units.crossings >= 12
	})
	w.check(t)
	t.Logf("measured: at most %v of virtual time between pictures", longest)
	if longest >= 500*time.Millisecond {
		t.Errorf("%v passed between two pictures", longest)
	}
}

func TestAFullOrUnreachableZoneLeavesTheUnitAndSaysWhy(t *testing.T) {
	t.Parallel()
	w := newRealm(t, 3, threeWorkers, 7)
	w.await("the shrine to be full", time.Minute, func() bool {
		inShrine := 0
		for _, c := range w.clients {
			if c.zone() == "shrine" {
				inShrine++
			}
		}
		// One who has just left still sees it for a moment.
		if inShrine > 3 {
			w.violate(onePlace, "%d players are in the shrine", inShrine)
		}
		return w.refusals[protocol.ZoneFull] > 0
	})

	// The other zones' answers are lost, as if their nodes were frozen.
	w.tamper = func(_ string, message any) bool {
		answer, isAnswer := message.(*wire.GateAnswer)
		if isAnswer {
			answer.Seat = -1
		}
		return isAnswer
	}
	w.run(time.Second)
	before := w.units.crossings
	clear(w.refusals)
	w.await("everybody to be told", recoveryTime, func() bool { return w.refusals[protocol.ZoneUnreachable] >= 5 })
	if w.units.crossings != before {
		t.Errorf("%d units crossed without an answer", w.units.crossings-before)
	}
	w.tamper = nil
	w.await("the gates to open", recoveryTime, func() bool { return w.units.crossings > before })
	w.finish()
	w.check(t)
}

func TestAPlayerReturnsToTheirZoneUnlessItWasEnded(t *testing.T) {
	t.Parallel()
	w := newRealm(t, 4, threeWorkers, 1)
	c := w.clients[0]
	w.await("the player to reach the road", time.Minute, func() bool { return c.zone() == "road" })
	road := c.battle
	_ = w.do("a pause", func(ctx context.Context) error { return control.Pause(ctx, w.operator.bus, road, true) })
	endFault := w.beginFault(pause, road)
	c.giveUp(protocol.Leave{})
	w.await("the player to leave", time.Second, func() bool { return c.seat == nil })
	w.machine(w.logs.lobby.owners[w.logs.lobby.last.Epoch]).crash(time.Second)
	w.await("the player to return", time.Minute, func() bool { return c.seat != nil })
	if c.battle != road {
		t.Errorf("the player left the road, and came back to the %s", c.zone())
	}

	_ = w.do("the end", func(ctx context.Context) error { return lobby.End(ctx, w.operator.bus, road) })
	endFault()
	w.await("the player to start again", recoveryTime, func() bool { return c.zone() == "town" })
	w.await("a new road", time.Minute, func() bool { return c.zone() == "road" && c.battle != road })
	w.finish()
	w.check(t)
}

// A lost message holds up the only player's crossing out of an outer zone, and an operator ends the zone at one side.
func TestEndingAZoneInMidCrossingNeitherCopiesNorLosesTheUnit(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		losesArrived, endsOrigin, hasNoOwner bool
		survives                             bool
	}{
		"the origin":                        {endsOrigin: true, survives: true},
		"the origin, while it has no owner": {endsOrigin: true, hasNoOwner: true, survives: true},
		"the destination, before it comes":  {survives: true},
		"the destination, after it came":    {losesArrived: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newRealm(t, 5, threeWorkers, 1)
			var stuck *wire.Crossing
			w.tamper = func(subject string, message any) bool {
				switch m := message.(type) {
				case *wire.Crossing:
					if stuck == nil && m.Crossing.From != "town" && m.Crossing.To != "town" {
						stuck = new(*m)
					}
					if stuck != nil && subject != wire.LobbySubject && !test.losesArrived {
						m.Seat = -1
					}
				case *wire.Arrived:
					if stuck != nil {
						m.Battle = ""
					}
				case *wire.BattleReport:
					if stuck != nil && m.Zone != nil {
						m.Zone.Arrivals = nil // They would make up for the lost Arrived.
					}
				default:
					return false
				}
				return true
			}
			w.await("a crossing between two outer zones", 5*time.Minute, func() bool { return stuck != nil })
			endFault := w.beginFault(pause, stuck.Battle)
			w.await("the player's notice", recoveryTime, func() bool {
				return w.refusals[protocol.ZoneUnreachable] > 0
			})
			ended := stuck.Crossing.Battle
			if test.endsOrigin {
				ended = stuck.Battle
			}
			if test.hasNoOwner {
				log := w.logs.battles[ended]
				w.machine(log.owners[log.last.Epoch]).crash(5 * time.Second)
			}
			_ = w.do("the end", func(ctx context.Context) error { return lobby.End(ctx, w.operator.bus, ended) })
			w.await("the zone to end", time.Minute, func() bool { return w.units.zones[ended].ended })
			w.tamper = nil
			endFault()
			before := w.units.crossings
			w.await("the player to travel on", time.Minute, func() bool { return w.units.crossings > before+2 })
			if survived := len(w.units.retired) == 0; survived != test.survives {
				t.Errorf("the pilgrim survived: %v", survived)
			}
			w.finish()
			w.check(t)
		})
	}
}

// Lost messages hold up the only player's crossing, and an operator ends the whole world. The rations must come home.
func TestEndingAWorldSendsHomeTheCargoBetweenItsZones(t *testing.T) {
	t.Parallel()
	for _, route := range [][2]string{{"town", "road"}, {"road", "town"}, {"road", "shrine"}} {
		for _, trouble := range []string{"paused", "ownerless", "arrived"} {
			t.Run(fmt.Sprint(route, trouble), func(t *testing.T) {
				t.Parallel()
				w := newRealm(t, 5, threeWorkers, 1)
				stuck := w.holdUpCrossing(route[0], route[1], trouble == "arrived")
				w.check(t)
				if stuck.Crossing.Cargo() == nil {
					t.Fatal("the pilgrim carries nothing")
				}
				town := w.units.zones[stuck.Battle].worldID
				endFault := w.beginFault(pause, stuck.Battle)
				for _, id := range []string{stuck.Battle, stuck.Crossing.Battle} {
					_ = w.do("a pause", func(ctx context.Context) error {
						return control.Pause(ctx, w.operator.bus, id, true)
					})
				}
				if trouble == "ownerless" {
					log := w.logs.battles[town]
					w.machine(log.owners[log.last.Epoch]).crash(5 * time.Second)
				}
				_ = w.do("the end", func(ctx context.Context) error { return lobby.End(ctx, w.operator.bus, town) })
				w.await("the world to end", time.Minute, func() bool { return w.units.hasEnded(town) })
				w.tamper = nil
				endFault()
				w.finish()
				w.check(t)
			})
		}
	}
}

// holdUpCrossing waits for a crossing between two zones. From then on, the lobby hears of no arrival, and unless
// letsArrive is set, no zone gets a parcel.
func (w *world) holdUpCrossing(from, to string, letsArrive bool) (stuck *wire.Crossing) {
	w.tamper = func(subject string, message any) bool {
		switch m := message.(type) {
		case *wire.Crossing:
			if stuck == nil && m.Crossing.From == from && m.Crossing.To == to {
				stuck = new(*m)
			}
			if stuck != nil && subject != wire.LobbySubject && !letsArrive {
				m.Seat = -1
			}
		case *wire.Arrived:
			if stuck != nil {
				m.Battle = ""
			}
		default:
			return false
		}
		return true
	}
	w.await("a crossing from "+from+" to "+to, 5*time.Minute, func() bool { return stuck != nil })
	w.run(500 * time.Millisecond)
	return stuck
}

// The town is over its capacity, because newcomers start there.
func TestAFullZoneAdmitsThoseOnTheirWayHome(t *testing.T) {
	t.Parallel()
	w := newRealm(t, 6, threeWorkers, 8)
	whileFull := 0
	w.tamper = func(_ string, message any) bool {
		answer, isAnswer := message.(*wire.GateAnswer)
		if !isAnswer || answer.To != "town" {
			return false
		}
		if answer.Refusal == protocol.ZoneFull {
			w.violate(progress, "the town has turned seat %d away", answer.Seat)
		}
		if slices.ContainsFunc(w.clients, func(c *client) bool { return c.zone() == "town" }) {
			whileFull++
		}
		return false
	}
	w.await("players to enter the full town", time.Minute, func() bool { return whileFull >= 10 })
	w.check(t)
}

// expectLostPlace fails unless one of the first few runs of the realm misplaces a unit, in a way that matches symptom.
func expectLostPlace(t *testing.T, symptom string, sabotage func(*world)) {
	for seed := range uint64(10) {
		v := runSeed(t, firstRealmSeed+seed, sabotage).violation
		if v != nil && v.invariant == onePlace && regexp.MustCompile(symptom).MatchString(v.detail) {
			return
		}
	}
	t.Fatalf("no run noticed that %q", symptom)
}

// No departure is released, and each repeat gets a number of its own, as if zones did not recognise repeats.
func TestACrossingThatIsTakenTwiceIsCaught(t *testing.T) {
	t.Parallel()
	expectLostPlace(t, "is in .* and in", func(w *world) {
		highest := map[int]uint64{} // by seat
		w.tamper = func(subject string, message any) bool {
			switch m := message.(type) {
			case *wire.CrossingDone:
				m.Number = 0
			case *wire.Crossing:
				if subject == wire.LobbySubject {
					m.Crossing.Number = max(m.Crossing.Number, highest[m.Seat]+1)
					highest[m.Seat] = m.Crossing.Number
				}
			default:
				return false
			}
			return true
		}
	})
}

// The parcel is left out, as if the old zone had let go of a unit that the new one never stored.
func TestAUnitThatIsLostOnTheWayIsCaught(t *testing.T) {
	t.Parallel()
	expectLostPlace(t, "is nowhere|a second pilgrim", func(w *world) {
		w.tamper = func(_ string, message any) bool {
			crossing, ok := message.(*wire.Crossing)
			if ok {
				crossing.Crossing.Parcel = nil
			}
			return ok
		}
	})
}
