package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Setup is what distinguishes one battle from another under the same rules.
type Setup struct {
	// Mode names the mode. If it is empty, the game's first mode that is not hidden is used.
	Mode string
	// Seed decides the map and every random event. Keep it secret, because it lets a player predict
	// them.
	Seed uint64
	// Parameters sets some of the mode's parameters, by name. Resolve adds the defaults for the
	// rest, and normalises every value.
	Parameters map[string]string
	// Seats is the number of seats. If it is zero, the mode and its parameters decide. [World.TeamOf]
	// gives each seat's team.
	Seats int
	// Teams counts the teams that have seats; World.Teams counts all. Resolve fills it in.
	Teams int
	// Zone makes the battle one of the outer zones of a world, which start with no seat in them. If it is empty, a
	// battle of a mode with zones is the first of them.
	Zone string
}

// Resolve fills in a setup's defaults, or returns why the setup is invalid.
func (r *Rules) Resolve(setup Setup) (Setup, error) {
	setup, _, _, err := r.resolve(setup)
	return setup, err
}

func (r *Rules) resolve(setup Setup) (_ Setup, mode *ruleset.Mode, battle ruleset.Battle, err error) {
	i := slices.IndexFunc(r.parsed.Modes, func(m ruleset.Mode) bool {
		return m.Name == setup.Mode || setup.Mode == "" && !m.Hidden
	})
	if i < 0 {
		var names []string
		for _, m := range r.parsed.Modes {
			names = append(names, m.Name)
		}
		return setup, nil, battle, fmt.Errorf("%s has no mode %.70q; its modes are %s",
			r.parsed.Game, setup.Mode, strings.Join(names, ", "))
	}
	mode = &r.parsed.Modes[i]
	if err := r.checkZone(mode.Name, setup.Zone); err != nil {
		return setup, nil, battle, err
	}
	mode = mode.In(mode.FindZone(setup.Zone))
	if battle, err = mode.Resolve(setup.Parameters, setup.Seats); err != nil {
		return setup, nil, battle, err
	}
	resolved := Setup{
		Mode:       mode.Name,
		Seed:       setup.Seed,
		Parameters: battle.Parameters,
		Seats:      battle.Seats,
		Teams:      battle.Teams,
		Zone:       setup.Zone,
	}
	return resolved, mode, battle, nil
}

// mode looks up a mode by name. For one that these rules do not have, it returns default settings
// with Seat set to -1.
func (r *Rules) mode(name string) *ruleset.Mode {
	if i := slices.IndexFunc(r.parsed.Modes, func(m ruleset.Mode) bool { return m.Name == name }); i >= 0 {
		return &r.parsed.Modes[i]
	}
	return &ruleset.Mode{Name: name, Seat: -1}
}

func describeMode(mode *ruleset.Mode, tickMillis int) protocol.Mode {
	defaults, _ := mode.Resolve(nil, 0) // Reading the rules has checked the defaults.
	described := protocol.Mode{
		Name:          mode.Name,
		Title:         mode.Title,
		Teams:         defaults.Teams,
		UnseatedTeams: int(mode.Unseated),
		Seats:         defaults.Seats,
	}
	if mode.Kit != ruleset.KitUnused {
		described.Kit = mode.Kit.String()
	}
	if ranked := mode.Ranked; ranked.Pass > 0 {
		millis := func(ticks space.Ticks) int64 { return int64(ticks) * int64(tickMillis) }
		described.Ranked = &protocol.Ranked{
			WaitMillis: millis(ranked.Wait), PassMillis: millis(ranked.Pass), BotsAfterMillis: millis(ranked.BotsAfter),
			Range: ranked.Range, Widen: ranked.Widen, ReadyMillis: millis(ranked.Ready), Backfill: ranked.Backfill,
		}
		for _, tag := range ranked.Tags {
			described.Tags = append(described.Tags, protocol.QueueTag{
				Name: tag.Name, Title: cmp.Or(tag.Title, tag.Name), Choices: slices.Clone(tag.Choices),
				RelaxAfterMillis: millis(tag.RelaxAfter),
			})
		}
	}
	for _, param := range mode.Parameters {
		described.Parameters = append(described.Parameters, protocol.Parameter{
			Name:    param.Name,
			Title:   param.Title,
			Type:    param.Type.String(),
			Default: param.Default,
			Choices: slices.Clone(param.Choices),
			Min:     int(param.MinAmount),
			Max:     int(param.MaxAmount),
			PerTeam: param.PerTeam,
		})
	}
	return described
}

// A Value is the setting of a match parameter. It is zero if the mode does not offer the parameter.
type Value struct {
	Text string
	// Number is set for a rules.Number, and Ticks for a rules.Time.
	Number int32
	Ticks  space.Ticks
}

// Parameter returns a team's value for a match parameter that some component declares. If the
// parameter is not per team, team may be Nobody. Call it in Install.
func (w *World) Parameter(name string, team int) Value {
	i := slices.IndexFunc(w.rules.parsed.Parameters, func(p rules.Parameter) bool { return p.Name == name })
	if i < 0 {
		w.failInstall(fmt.Errorf("no component declares the parameter %s", name))
		return Value{}
	}
	values := strings.Split(w.setup.Parameters[name], ",")
	v := Value{Text: values[space.Clamp(team, 0, len(values)-1)]}
	// A value that cannot be parsed stays zero. That happens only in a battle restored under other
	// components.
	switch valueType := w.rules.parsed.Parameters[i].Type; valueType {
	case rules.Number:
		v.Number, _ = ruleset.ParseAmount(valueType, v.Text)
	case rules.Time:
		seconds, _ := ruleset.ParseAmount(valueType, v.Text)
		tick := w.rules.parsed.TickMillis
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

func parseParameterLines(lines []byte) map[string]string {
	parameters := map[string]string{}
	for line := range strings.Lines(string(lines)) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		parameters[name] = value
	}
	return parameters
}
