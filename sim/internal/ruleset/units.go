package ruleset

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"slices"

	"github.com/fogline/fogline/space"
)

// A unit converts the numbers in rule files to the engine's integers.
type unit struct {
	// name is the suffix that may follow a number.
	name string
	// defaultMax is the maximum for a setting that has no "max" tag.
	defaultMax string
	// One of the unit is steps/per engine integers, before seconds are converted to ticks.
	steps, per int64
	// perSecond is 1 for a speed, 2 for an acceleration, -1 for a time, and otherwise 0.
	perSecond int
	aliases   []unitAlias
}

// A unitAlias is another suffix for a unit. It multiplies the number by num/den.
type unitAlias struct {
	name     string
	num, den int64
}

const (
	px   = int64(space.Px)
	turn = int64(space.FullTurn)
)

// units holds the unit of each numeric type. The maximums keep every product in the physics from
// overflowing, at any tick length.
var units = map[reflect.Type]unit{
	reflect.TypeFor[space.Dist]():  {name: "px", defaultMax: "16384", steps: px, per: 1},
	reflect.TypeFor[space.Speed](): {name: "px/s", defaultMax: "4000", steps: px, per: 1, perSecond: 1},
	reflect.TypeFor[space.Accel](): {
		name: "px/s²", defaultMax: "10000", steps: px, per: 1, perSecond: 2,
		aliases: []unitAlias{{name: "px/s2", num: 1, den: 1}},
	},
	reflect.TypeFor[space.Turn](): {
		name: "°", defaultMax: "360", steps: turn, per: 360,
		aliases: []unitAlias{{name: "deg", num: 1, den: 1}},
	},
	reflect.TypeFor[space.Spin](): {
		name: "°/s", defaultMax: "3600", steps: turn, per: 360, perSecond: 1,
		aliases: []unitAlias{{name: "deg/s", num: 1, den: 1}},
	},
	reflect.TypeFor[space.SpinAccel](): {
		name: "°/s²", defaultMax: "36000", steps: turn, per: 360, perSecond: 2,
		aliases: []unitAlias{{name: "deg/s2", num: 1, den: 1}},
	},
	reflect.TypeFor[space.Ticks](): {
		name: "s", defaultMax: "24h", steps: 1, per: 1, perSecond: -1,
		aliases: []unitAlias{
			{name: "ms", num: 1, den: 1000},
			{name: "m", num: 60, den: 1},
			{name: "min", num: 60, den: 1},
			{name: "h", num: 3600, den: 1},
		},
	},
	reflect.TypeFor[space.Ratio](): {
		defaultMax: "1", steps: int64(space.One), per: 1,
		aliases: []unitAlias{{name: "%", num: 1, den: 100}},
	},
	reflect.TypeFor[int32](): {defaultMax: "1000000", steps: 1, per: 1},
}

// quantity matches a decimal number and its optional suffix. It limits the digits, so that parsing
// stays cheap.
var quantity = regexp.MustCompile(
	`^\s*([+-]?(?:\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})(?:[eE][+-]?\d{1,2})?)\s*(\S*)\s*$`)

// parse returns text as an amount of the unit.
func (u unit) parse(text string) (*big.Rat, error) {
	parts := quantity.FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("is not a number such as %s", u.example())
	}
	amount, _ := new(big.Rat).SetString(parts[1])
	suffix := parts[2]
	if i := slices.IndexFunc(u.aliases, func(m unitAlias) bool { return m.name == suffix }); i >= 0 {
		return amount.Mul(amount, big.NewRat(u.aliases[i].num, u.aliases[i].den)), nil
	}
	switch {
	case suffix != "" && suffix != u.name:
		return nil, fmt.Errorf("is not a number such as %s", u.example())
	case u.isTime() && suffix == "" && amount.Sign() != 0:
		return nil, fmt.Errorf("needs a unit, as in %s", u.example())
	case u.isWholeNumber() && !amount.IsInt():
		return nil, fmt.Errorf("is not a whole number")
	}
	return amount, nil
}

func (u unit) isTime() bool { return u.perSecond < 0 }

func (u unit) isWholeNumber() bool { return u.steps == 1 && u.perSecond == 0 }

func (u unit) example() string {
	switch {
	case u.isTime():
		return "250ms, 1.5s or 5m"
	case u.isWholeNumber():
		return "12"
	case u.name == "":
		return "0.5 or 50%"
	}
	return "12.5 (in " + u.name + ")"
}

// toEngine converts an amount to the nearest engine integer.
func (u unit) toEngine(amount *big.Rat, tickMillis int) int64 {
	v := new(big.Rat).Mul(amount, big.NewRat(u.steps, u.per))
	tick := big.NewRat(int64(tickMillis), 1000)
	for range u.perSecond {
		v.Mul(v, tick)
	}
	if u.isTime() {
		v.Quo(v, tick)
	}
	v.Add(v, big.NewRat(int64(v.Sign()), 2))
	return new(big.Int).Quo(v.Num(), v.Denom()).Int64()
}

// fromEngine is the inverse of toEngine, for a unit that is not a time.
func (u unit) fromEngine(integer int64, tickMillis int) json.Number {
	v := big.NewRat(integer*u.per, u.steps)
	for range u.perSecond {
		v.Quo(v, big.NewRat(int64(tickMillis), 1000))
	}
	return json.Number(v.FloatString(9))
}

func wholeMillis(text string) (int64, bool) {
	seconds, err := units[reflect.TypeFor[space.Ticks]()].parse(text)
	if err != nil {
		return 0, false
	}
	millis := seconds.Mul(seconds, big.NewRat(1000, 1))
	return millis.Num().Int64(), millis.IsInt() && millis.Num().IsInt64()
}
