package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// The parameters that the engine itself reads.
const (
	MapParameter      = "map"
	TeamsParameter    = "teams"
	TeamSizeParameter = "team_size"
	BotsParameter     = "bots"
)

// allParameters returns every parameter that a game's modes may offer.
func allParameters(components []Component) []rules.Parameter {
	all := []rules.Parameter{
		{Name: MapParameter, Doc: "The map to play on."},
		{Name: TeamsParameter, Type: rules.Number, Doc: "How many teams have seats."},
		{Name: TeamSizeParameter, Type: rules.Number, Doc: "How many seats each team has."},
		{
			Name:    BotsParameter,
			Choices: []string{"on", "off"},
			Doc:     "Whether bots take the seats that no player holds. Otherwise those have no units.",
		},
	}
	for _, c := range components {
		for _, p := range c.Parameters {
			if !slices.ContainsFunc(all, func(other rules.Parameter) bool { return other.Name == p.Name }) {
				all = append(all, p)
			}
		}
	}
	return all
}

// A ModeParameter is a match parameter as one mode offers it to players.
type ModeParameter struct {
	Name    string
	Type    rules.ParameterType
	PerTeam bool
	// MinAmount and MaxAmount are Min and Max as numbers. A time is in seconds.
	MinAmount int32 `json:"Least"`
	MaxAmount int32 `json:"Most"`

	Title   string   `rule:"title" default:"" doc:"The label that players see."`
	Default string   `rule:"default" doc:"The value unless another is asked for."`
	Choices []string `rule:"choices" default:"" doc:"For a choice: the names to choose from."`
	Min     string   `rule:"min" default:"" doc:"For a number or a time: the least."`
	Max     string   `rule:"max" default:"" doc:"For a number or a time: the most."`
}

// completeParameter checks a mode's parameter against its declaration, and fills in what that
// implies.
func (r *reader) completeParameter(mp *ModeParameter, at location, declared []rules.Parameter) {
	var known []string
	for _, p := range declared {
		known = append(known, p.Name)
	}
	if i := slices.Index(known, mp.Name); i < 0 {
		r.report(at, "there is no parameter %.70q%s", mp.Name, suggest(mp.Name, known))
	} else if err := mp.complete(declared[i]); err != nil {
		r.report(at, "%s %v", mp.Name, err)
	}
}

func (mp *ModeParameter) complete(p rules.Parameter) (err error) {
	mp.Type = p.Type
	mp.PerTeam = p.PerTeam
	mp.Title = cmp.Or(mp.Title, mp.Name)
	if mp.Type == rules.Choice {
		err = mp.completeChoices(p.Choices)
	} else {
		err = mp.completeRange()
	}
	if err != nil {
		return err
	}
	if mp.Default, err = mp.normalizeValue(mp.Default); err != nil {
		return fmt.Errorf("has a default that it does not allow: %w", err)
	}
	return nil
}

func (mp *ModeParameter) completeChoices(possible []string) error {
	if len(mp.Choices) == 0 {
		mp.Choices = possible
	}
	if len(mp.Choices) == 0 || mp.Min+mp.Max != "" {
		return errors.New("needs choices, and takes no min or max")
	}
	for _, choice := range mp.Choices {
		if !validName.MatchString(choice) || len(possible) > 0 && !slices.Contains(possible, choice) {
			return fmt.Errorf("cannot be %.70q%s", choice, suggest(choice, possible))
		}
	}
	return nil
}

func (mp *ModeParameter) completeRange() (err error) {
	if mp.Min == "" || mp.Max == "" || len(mp.Choices) > 0 {
		return errors.New("needs min and max, and takes no choices")
	}
	if mp.MinAmount, err = ParseAmount(mp.Type, mp.Min); err != nil {
		return fmt.Errorf("has a bad min: %w", err)
	}
	if mp.MaxAmount, err = ParseAmount(mp.Type, mp.Max); err != nil {
		return fmt.Errorf("has a bad max: %w", err)
	}
	return nil
}

// ParseAmount parses the value of a Number parameter, or of a Time parameter in seconds.
func ParseAmount(t rules.ParameterType, text string) (int32, error) {
	u := units[reflect.TypeFor[int32]()]
	if t == rules.Time {
		u = units[reflect.TypeFor[space.Ticks]()]
	}
	high, _ := u.parse(u.defaultMax)
	amount, err := u.parse(text)
	switch {
	case err != nil:
		return 0, fmt.Errorf("%.40q %w", text, err)
	case !amount.IsInt():
		return 0, fmt.Errorf("%.40q is not whole seconds", text)
	case amount.Sign() < 0 || amount.Cmp(high) > 0:
		return 0, fmt.Errorf("%.40q is outside 0 to %s", text, u.defaultMax)
	default:
		return int32(amount.Num().Int64()), nil
	}
}

func (mp *ModeParameter) format(amount int32) string {
	switch {
	case mp.Type == rules.Number:
		return strconv.Itoa(int(amount))
	case amount%60 == 0:
		return fmt.Sprint(amount/60, "m")
	}
	return fmt.Sprint(amount, "s")
}

// normalizeValue checks a single value, and returns its canonical text.
func (mp *ModeParameter) normalizeValue(text string) (string, error) {
	text = strings.TrimSpace(text)
	if mp.Type == rules.Choice {
		if !slices.Contains(mp.Choices, text) {
			return "", fmt.Errorf("%.40q is not a choice%s", text, suggest(text, mp.Choices))
		}
		return text, nil
	}
	amount, err := ParseAmount(mp.Type, text)
	if err == nil && (amount < mp.MinAmount || amount > mp.MaxAmount) {
		err = fmt.Errorf("%.40q is outside %s to %s", text, mp.format(mp.MinAmount), mp.format(mp.MaxAmount))
	}
	return mp.format(amount), err
}

// normalize checks a player's value, which may be a list with one for each team. It returns
// canonical text, so that equivalent requests compare equal.
func (mp *ModeParameter) normalize(text string, teams int) (_ string, err error) {
	values := []string{text}
	if mp.PerTeam {
		values = strings.SplitN(text, ",", teams+1)
	}
	if len(values) != 1 && len(values) != teams {
		return "", fmt.Errorf("%s takes one value, or one for each of the %d teams", mp.Name, teams)
	}
	for i := range values {
		if values[i], err = mp.normalizeValue(values[i]); err != nil {
			return "", fmt.Errorf("%s: %w", mp.Name, err)
		}
	}
	if !slices.ContainsFunc(values, func(v string) bool { return v != values[0] }) {
		return values[0], nil
	}
	return strings.Join(values, ","), nil
}
