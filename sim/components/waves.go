package components

import (
	"cmp"
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var waves = sim.Define[wavesSpec, wavesState](sim.Definition{
	Name: "waves",
	Doc: "Sends waves of attackers against team 0, through the map's entrances. They belong to the " +
		"last team, which has no seats. Team 0 wins when the last wave is destroyed.",
	Parameters: []rules.Parameter{
		{
			Name: "waves",
			Type: rules.Number,
			Doc:  "How many waves come. If that is more than the list has, its last wave repeats.",
		},
	},
	Install: installWaves,
})

type wavesSpec struct {
	First    space.Ticks `rule:"first" default:"15s" secret:"true" doc:"The delay before the first wave."`
	Pause    space.Ticks `rule:"pause" default:"10s" secret:"true" doc:"The delay before the next wave, once all attackers are destroyed."`
	Patience space.Ticks `rule:"patience" default:"1m" secret:"true" doc:"The longest delay before the next wave, counted from when the last unit of this one has entered."`
	Spacing  space.Ticks `rule:"spacing" default:"500ms" secret:"true" doc:"The time between two units of a wave."`
	ForSeats int32       `rule:"for_seats" default:"0" max:"4096" secret:"true" doc:"If set, the counts are meant for this many seats, and are scaled to the battle's seats, rounding up."`
	List     []waveSpec  `rule:"list" secret:"true" doc:"The waves, in order."`
}

type waveSpec struct {
	Units []groupSpec `rule:"units" doc:"The wave's units, in the order in which they enter."`
}

type groupSpec struct {
	Kind  rules.Kind `rule:"kind" with:"health" doc:"The kind of unit."`
	Count int32      `rule:"count" default:"1" min:"1" max:"1000" doc:"How many."`
}

func (s *wavesSpec) Check() error {
	if len(s.List) == 0 {
		return errors.New("needs at least one wave in list")
	}
	return nil
}

func (*wavesSpec) Places() []rules.Use { return []rules.Use{rules.Entrance} }
func (*wavesSpec) UnseatedTeams() int  { return 1 }

// unit returns the kind of a wave's i-th unit, or false if it has no more. Waves count from 1.
func (s *wavesSpec) unit(wave, i int32, seats int) (rules.Kind, bool) {
	per := cmp.Or(s.ForSeats, int32(seats))
	for _, group := range s.List[min(int(wave), len(s.List))-1].Units {
		i -= (group.Count*int32(seats) + per - 1) / per
		if i < 0 {
			return group.Kind, true
		}
	}
	return 0, false
}

type wavesState struct {
	// wave counts from 1, and is 0 before the first. sent is how many of its units have entered,
	// and alive is how many attackers of any wave are left.
	wave, total, sent, alive int32
	// nextAt is when the next wave starts. It is 0 while a wave is entering, and after the last.
	// sendAt is when the next unit may enter.
	nextAt, sendAt space.Tick
}

func (s *wavesState) Fields(f *sim.Fields) {
	f.Show("wave", &s.wave, sim.Watchers, sim.AsCount)
	f.Show("total", &s.total, sim.Watchers, sim.AsCount)
	f.Add("sent", &s.sent)
	f.Show("alive", &s.alive, sim.Watchers, sim.AsCount)
	f.Show("next_at", &s.nextAt, sim.Watchers, sim.AsTick)
	f.Add("send_at", &s.sendAt)
}

func installWaves(w *sim.World) {
	attacks := sim.TableOf[wavesSpec, wavesState](w)
	healths := sim.TableOf[HealthSpec, Health](w)
	bodies := BodiesOf(w)
	entrances := placesOf(w, rules.Entrance, 0)
	waveCount := w.Parameter("waves", sim.Nobody)
	attackers := sim.Party{Team: int16(w.Teams() - 1), Seat: sim.Nobody}

	// spawnNext spawns the wave's next unit if it is time. It reports whether the wave is still
	// entering.
	spawnNext := func(spec *wavesSpec, s *wavesState) bool {
		kind, more := spec.unit(s.wave, s.sent, w.Setup().Seats)
		pick := func() (space.Vec, space.Angle) { return randomPointIn(w.Rand(), entrances) }
		if more && w.Tick() >= s.sendAt && spawnWhereFree(w, bodies, kind, sim.Origin{Party: attackers}, pick) != 0 {
			s.sent++
			s.sendAt = w.Tick().After(spec.Spacing)
		}
		return more
	}
	countAlive := func() (count int32) {
		for h := range healths.All() {
			if w.Party(h.ID).Team == attackers.Team && w.Alive(h.ID) {
				count++
			}
		}
		return count
	}
	step := func(spec *wavesSpec, s *wavesState) {
		now := w.Tick()
		if s.nextAt != 0 && now >= s.nextAt {
			s.wave++
			s.sent = 0
			s.nextAt = 0
		}
		entering := s.wave > 0 && s.nextAt == 0 && spawnNext(spec, s)
		s.alive = countAlive()
		switch {
		case entering || s.wave == 0:
		case s.wave >= s.total:
			if s.alive == 0 {
				w.Finish(0)
			}
		case s.nextAt == 0:
			s.nextAt = now.After(spec.Patience)
		case s.alive == 0:
			s.nextAt = min(s.nextAt, now.After(spec.Pause))
		}
	}

	attacks.OnSpawn(func(a *sim.Row[wavesSpec, wavesState], _ sim.Origin) {
		a.State = wavesState{
			total:  cmp.Or(waveCount.Number, int32(len(a.Spec.List))),
			nextAt: max(1, w.Tick().After(a.Spec.First)),
		}
	})
	w.OnProgress(func() (progress space.Ratio) {
		for a := range attacks.All() {
			progress = max(progress, fractionOf(int64(a.State.wave-1), int64(a.State.total)))
		}
		return progress
	})
	// This runs after the garrison's check, so team 0 loses if its base falls in the same tick as
	// the last attacker.
	w.On(sim.PhaseScore, func() {
		for a := range attacks.All() {
			if len(entrances) > 0 {
				step(a.Spec, &a.State)
			}
		}
	})
}
