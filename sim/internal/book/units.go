package book

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"slices"

	"github.com/fogline/fogline/space"
)

// unit converts what a designer writes into the engine's integers.
type unit struct {
	// name may follow a number, and most bounds it unless the setting has a max of its own.
	name, most string
	// steps/per integers make one of the unit, before time is turned into ticks.
	steps, per int64
	// perSecond is how many times the unit divides by a second, or -1 for a time.
	perSecond int
	// others are further names, and what they multiply by.
	others []multiple
}

type multiple struct {
	name     string
	num, den int64
}

const px, turn = int64(space.Px), int64(space.FullTurn)

// The limits keep every product in the physics within its integers, at any tick length.
var units = map[reflect.Type]unit{
	reflect.TypeFor[space.Dist]():      {"px", "16384", px, 1, 0, nil},
	reflect.TypeFor[space.Speed]():     {"px/s", "4000", px, 1, 1, nil},
	reflect.TypeFor[space.Accel]():     {"px/s²", "10000", px, 1, 2, []multiple{{"px/s2", 1, 1}}},
	reflect.TypeFor[space.Turn]():      {"°", "360", turn, 360, 0, []multiple{{"deg", 1, 1}}},
	reflect.TypeFor[space.Spin]():      {"°/s", "3600", turn, 360, 1, []multiple{{"deg/s", 1, 1}}},
	reflect.TypeFor[space.SpinAccel](): {"°/s²", "36000", turn, 360, 2, []multiple{{"deg/s2", 1, 1}}},
	reflect.TypeFor[space.Ticks]():     {"s", "24h", 1, 1, -1, []multiple{{"ms", 1, 1000}, {"m", 60, 1}, {"min", 60, 1}, {"h", 3600, 1}}},
	reflect.TypeFor[space.Ratio]():     {"", "1", int64(space.One), 1, 0, []multiple{{"%", 1, 100}}},
	reflect.TypeFor[int32]():           {"", "1000000", 1, 1, 0, nil},
}

var quantity = regexp.MustCompile(`^\s*([+-]?(?:\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})(?:[eE][+-]?\d{1,2})?)\s*(\S*)\s*$`)

// parse returns text as an amount of the unit.
func (u unit) parse(text string) (*big.Rat, error) {
	parts := quantity.FindStringSubmatch(text)
	if parts == nil {
		return nil, fmt.Errorf("is not a number such as %s", u.example())
	}
	amount, _ := new(big.Rat).SetString(parts[1])
	written := parts[2]
	if i := slices.IndexFunc(u.others, func(m multiple) bool { return m.name == written }); i >= 0 {
		return amount.Mul(amount, big.NewRat(u.others[i].num, u.others[i].den)), nil
	}
	switch isTime := u.perSecond < 0; {
	case written != "" && written != u.name:
		return nil, fmt.Errorf("is not a number such as %s", u.example())
	case isTime && written == "" && amount.Sign() != 0:
		return nil, fmt.Errorf("needs a unit, as in %s", u.example())
	case u.whole() && !amount.IsInt():
		return nil, fmt.Errorf("is not a whole number")
	}
	return amount, nil
}

func (u unit) whole() bool { return u.steps == 1 && u.perSecond == 0 }

func (u unit) example() string {
	switch {
	case u.perSecond < 0:
		return "250ms, 1.5s or 5m"
	case u.whole():
		return "12"
	case u.name == "":
		return "0.5 or 50%"
	}
	return "12.5 (in " + u.name + ")"
}

// integer rounds an amount to the engine's steps.
func (u unit) integer(amount *big.Rat, tickMillis int) int64 {
	v := new(big.Rat).Mul(amount, big.NewRat(u.steps, u.per))
	tick := big.NewRat(int64(tickMillis), 1000)
	for range u.perSecond {
		v.Mul(v, tick)
	}
	if u.perSecond < 0 {
		v.Quo(v, tick)
	}
	v.Add(v, big.NewRat(int64(v.Sign()), 2))
	return new(big.Int).Quo(v.Num(), v.Denom()).Int64()
}

// natural undoes integer, for a unit that is not a time.
func (u unit) natural(integer int64, tickMillis int) json.Number {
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
