package book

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

// Parameters returns all that a game's modes may offer.
func Parameters(components []Component) []rules.Parameter {
	all := []rules.Parameter{
		{Name: MapParameter, Doc: "The map to play on."},
		{Name: TeamsParameter, Type: rules.Number, Doc: "How many teams have seats."},
		{Name: TeamSizeParameter, Type: rules.Number, Doc: "How many seats each team has."},
		{Name: BotsParameter, Choices: []string{"on", "off"}, Doc: "Whether bots take the seats that no player holds. Otherwise those have no units."},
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

// Offer is a parameter as one mode lets players set it.
type Offer struct {
	Name    string
	Type    rules.ParameterType
	PerTeam bool
	// Least and Most are Min and Max as numbers, or as seconds.
	Least, Most int32

	Title   string   `rule:"title" default:"" doc:"The label that players see."`
	Default string   `rule:"default" doc:"The value unless another is asked for."`
	Choices []string `rule:"choices" default:"" doc:"For a choice: the names to choose from."`
	Min     string   `rule:"min" default:"" doc:"For a number or a time: the least."`
	Max     string   `rule:"max" default:"" doc:"For a number or a time: the most."`
}

// offer completes o from the declaration of its parameter.
func (r *reader) offer(o *Offer, at place, declared []rules.Parameter) {
	var known []string
	for _, p := range declared {
		known = append(known, p.Name)
	}
	if i := slices.Index(known, o.Name); i < 0 {
		r.add(at, "there is no parameter %.70q%s", o.Name, suggest(o.Name, known))
	} else if err := o.complete(declared[i]); err != nil {
		r.add(at, "%s %v", o.Name, err)
	}
}

func (o *Offer) complete(p rules.Parameter) (err error) {
	o.Type, o.PerTeam, o.Title = p.Type, p.PerTeam, cmp.Or(o.Title, o.Name)
	if o.Type == rules.Choice {
		err = o.completeChoices(p.Choices)
	} else {
		err = o.completeRange()
	}
	if err != nil {
		return err
	}
	if o.Default, err = o.one(o.Default); err != nil {
		return fmt.Errorf("has a default that it does not allow: %w", err)
	}
	return nil
}

func (o *Offer) completeChoices(possible []string) error {
	if len(o.Choices) == 0 {
		o.Choices = possible
	}
	if len(o.Choices) == 0 || o.Min+o.Max != "" {
		return errors.New("needs choices, and takes no min or max")
	}
	for _, choice := range o.Choices {
		if !validName.MatchString(choice) || len(possible) > 0 && !slices.Contains(possible, choice) {
			return fmt.Errorf("cannot be %.70q%s", choice, suggest(choice, possible))
		}
	}
	return nil
}

func (o *Offer) completeRange() (err error) {
	if o.Min == "" || o.Max == "" || len(o.Choices) > 0 {
		return errors.New("needs min and max, and takes no choices")
	}
	if o.Least, err = Amount(o.Type, o.Min); err != nil {
		return fmt.Errorf("has a bad min: %w", err)
	}
	if o.Most, err = Amount(o.Type, o.Max); err != nil {
		return fmt.Errorf("has a bad max: %w", err)
	}
	return nil
}

// Amount reads a number, or a time as seconds.
func Amount(t rules.ParameterType, text string) (int32, error) {
	u := units[reflect.TypeFor[int32]()]
	if t == rules.Time {
		u = units[reflect.TypeFor[space.Ticks]()]
	}
	most, _ := u.parse(u.most)
	switch amount, err := u.parse(text); {
	case err != nil:
		return 0, fmt.Errorf("%.40q %w", text, err)
	case !amount.IsInt():
		return 0, fmt.Errorf("%.40q is not whole seconds", text)
	case amount.Sign() < 0 || amount.Cmp(most) > 0:
		return 0, fmt.Errorf("%.40q is outside 0 to %s", text, u.most)
	default:
		return int32(amount.Num().Int64()), nil
	}
}

func (o *Offer) spell(amount int32) string {
	switch {
	case o.Type == rules.Number:
		return strconv.Itoa(int(amount))
	case amount%60 == 0:
		return fmt.Sprint(amount/60, "m")
	}
	return fmt.Sprint(amount, "s")
}

// one checks a single value, and returns it in its one spelling.
func (o *Offer) one(text string) (string, error) {
	text = strings.TrimSpace(text)
	if o.Type == rules.Choice {
		if !slices.Contains(o.Choices, text) {
			return "", fmt.Errorf("%.40q is not a choice%s", text, suggest(text, o.Choices))
		}
		return text, nil
	}
	amount, err := Amount(o.Type, text)
	if err == nil && (amount < o.Least || amount > o.Most) {
		err = fmt.Errorf("%.40q is outside %s to %s", text, o.spell(o.Least), o.spell(o.Most))
	}
	return o.spell(amount), err
}

// Accept checks what a player asks for, and returns it in its one spelling, so that like requests compare equal.
func (o *Offer) Accept(text string, teams int) (_ string, err error) {
	values := []string{text}
	if o.PerTeam {
		values = strings.SplitN(text, ",", teams+1)
	}
	if len(values) != 1 && len(values) != teams {
		return "", fmt.Errorf("%s takes one value, or one for each of the %d teams", o.Name, teams)
	}
	for i := range values {
		if values[i], err = o.one(values[i]); err != nil {
			return "", fmt.Errorf("%s: %w", o.Name, err)
		}
	}
	if !slices.ContainsFunc(values, func(v string) bool { return v != values[0] }) {
		return values[0], nil
	}
	return strings.Join(values, ","), nil
}
