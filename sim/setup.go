package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Setup is what makes one battle differ from another under the same rules.
type Setup struct {
	// Mode is the game's first listed one if empty.
	Mode string
	// Seed decides the map and every chance. Whoever can guess it can foretell them.
	Seed uint64
	// Parameters holds some of the mode's parameters, by name. Resolve adds the
	// rest, and spells each value in one way.
	Parameters map[string]string
	// Seats follows from the mode and its parameters if zero. Seat s is in team s % Teams.
	Seats int
	// Teams counts the teams that have seats; World.Teams counts all. Resolve fills it in.
	Teams int
}

// Resolve fills in a setup's defaults, or says why no battle can have it.
func (r *Rules) Resolve(setup Setup) (Setup, error) {
	setup, _, _, err := r.resolve(setup)
	return setup, err
}

func (r *Rules) resolve(setup Setup) (_ Setup, mode *book.Mode, battle book.Battle, err error) {
	i := slices.IndexFunc(r.book.Modes, func(m book.Mode) bool {
		return m.Name == setup.Mode || setup.Mode == "" && !m.Hidden
	})
	if i < 0 {
		var names []string
		for _, m := range r.book.Modes {
			names = append(names, m.Name)
		}
		return setup, nil, battle, fmt.Errorf("%s has no mode %.70q; its modes are %s", r.book.Game, setup.Mode, strings.Join(names, ", "))
	}
	mode = &r.book.Modes[i]
	if battle, err = mode.Settle(setup.Parameters, setup.Seats); err != nil {
		return setup, nil, battle, err
	}
	return Setup{Mode: mode.Name, Seed: setup.Seed, Parameters: battle.Parameters, Seats: battle.Seats, Teams: battle.Teams}, mode, battle, nil
}

// mode returns the mode of that name. One that changed rules have dropped has every default.
func (r *Rules) mode(name string) *book.Mode {
	if i := slices.IndexFunc(r.book.Modes, func(m book.Mode) bool { return m.Name == name }); i >= 0 {
		return &r.book.Modes[i]
	}
	return &book.Mode{Name: name, Seat: -1}
}

func describeMode(mode *book.Mode, tickMillis int) protocol.Mode {
	usual, _ := mode.Settle(nil, 0) // Reading the rules has checked the defaults.
	described := protocol.Mode{Name: mode.Name, Title: mode.Title, Teams: usual.Teams, UnseatedTeams: int(mode.Unseated), Seats: usual.Seats}
	if mode.Kit != book.KitUnused {
		described.Kit = mode.Kit.String()
	}
	if ranked := mode.Ranked; ranked.Pass > 0 {
		millis := func(ticks space.Ticks) int64 { return int64(ticks) * int64(tickMillis) }
		described.Ranked = &protocol.Ranked{
			WaitMillis: millis(ranked.Wait), PassMillis: millis(ranked.Pass), BotsAfterMillis: millis(ranked.BotsAfter),
			Range: ranked.Range, Widen: ranked.Widen,
		}
	}
	for _, o := range mode.Offers {
		described.Parameters = append(described.Parameters, protocol.Parameter{
			Name: o.Name, Title: o.Title, Type: o.Type.String(), Default: o.Default,
			Choices: slices.Clone(o.Choices), Min: int(o.Least), Max: int(o.Most), PerTeam: o.PerTeam,
		})
	}
	return described
}

// Value is what a parameter has been set to. It is zero if the mode does not offer the parameter.
type Value struct {
	Text string
	// Number is set for a rules.Number, and Ticks for a rules.Time.
	Number int32
	Ticks  space.Ticks
}

// Parameter returns a team's value of a parameter that some component declares.
// For one that is the same for all, team may be Nobody. Call it in Install.
func (w *World) Parameter(name string, team int) Value {
	i := slices.IndexFunc(w.rules.book.Parameters, func(p rules.Parameter) bool { return p.Name == name })
	if i < 0 {
		w.fail(fmt.Errorf("no component declares the parameter %s", name))
		return Value{}
	}
	values := strings.Split(w.setup.Parameters[name], ",")
	v := Value{Text: values[space.Clamp(team, 0, len(values)-1)]}
	// What cannot be read is unset: it comes from a battle restored under other components.
	switch sort := w.rules.book.Parameters[i].Type; sort {
	case rules.Number:
		v.Number, _ = book.Amount(sort, v.Text)
	case rules.Time:
		seconds, _ := book.Amount(sort, v.Text)
		tick := w.rules.book.TickMillis
		v.Ticks = space.Ticks((int(seconds)*1000 + tick/2) / tick)
	}
	return v
}

// parameterLines is the stored form of parameters, none of which can hold "=" or a line break.
func parameterLines(parameters map[string]string) (lines []byte) {
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		lines = fmt.Appendln(lines, name+"="+parameters[name])
	}
	return lines
}

func parametersIn(lines []byte) map[string]string {
	parameters := map[string]string{}
	for line := range strings.Lines(string(lines)) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		parameters[name] = value
	}
	return parameters
}
