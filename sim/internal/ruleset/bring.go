package ruleset

import (
	"errors"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Bring says which counted items a mode's players take out of their accounts, and whether they can lose them.
type Bring struct {
	Items   rules.Goods `rule:"items" default:"" doc:"The most of each counted item that a player brings. One who has fewer brings what they have."`
	All     bool        `rule:"all" default:"false" doc:"Also brings a whole stack of every counted item that items does not name."`
	AtStake bool        `rule:"at_stake" default:"false" doc:"A player who leaves or forfeits loses what they carry. Otherwise all that they have not used up or dropped goes home, however they leave."`
	AtEnd   AtEnd       `rule:"at_end" default:"kept" of:"kept,lost" doc:"What becomes of the items at stake that are still carried when the battle is finished."`
}

// AtEnd says what the end of a battle does to the items that are at stake.
type AtEnd uint8

// The values of AtEnd, in the order of the setting's "of" tag.
const (
	KeptAtEnd AtEnd = iota
	LostAtEnd
)

// Check validates the settings. It is called when the rules are loaded.
func (b *Bring) Check() error {
	if b.AtEnd == LostAtEnd && !b.AtStake {
		return errors.New("has at_end: lost, which needs at_stake: true")
	}
	return nil
}

// Any reports whether players bring anything.
func (b *Bring) Any() bool { return b.All || len(b.Items) > 0 }

// Limits returns the most of each item that a player brings.
func (b *Bring) Limits(e *rules.Economy) map[string]int64 {
	limits := map[string]int64{}
	for i := range e.Items {
		item := &e.Items[i]
		if most, named := b.Items[item.Name]; named {
			limits[item.Name] = int64(most)
		} else if b.All && item.Counted() {
			limits[item.Name] = int64(item.Stack)
		}
	}
	return limits
}

// Describe returns the settings for clients, or nil if the mode has none.
func (b *Bring) Describe(e *rules.Economy) *protocol.Bring {
	if !b.Any() && !b.AtStake {
		return nil
	}
	return &protocol.Bring{Items: b.Limits(e), AtStake: b.AtStake, LostAtEnd: b.AtEnd == LostAtEnd}
}

// An itemReference is a setting that must name a counted item, or a currency.
type itemReference struct {
	location
	name string
}

// noteBrought remembers the items that a mode names, because the economy has not been read yet.
func (r *reader) noteBrought(mode *Mode, written *node) {
	for _, name := range slices.Sorted(maps.Keys(mode.Bring.Items)) {
		r.itemReferences = append(r.itemReferences, itemReference{written.locationOf("bring", "items", name), name})
	}
}

func (r *reader) checkItemReferences(e *rules.Economy) {
	var counted []string
	for i := range e.Items {
		if e.Items[i].Counted() {
			counted = append(counted, e.Items[i].Name)
		}
	}
	for _, ref := range r.itemReferences {
		if item := e.Item(ref.name); item != nil && !item.Counted() {
			r.report(ref.location, "%s is not counted, so it cannot be carried; give it a stack", ref.name)
		} else {
			r.checkKnown(ref.location, "counted item", ref.name, counted)
		}
	}
}

func (r *reader) checkCurrencyReferences(e *rules.Economy) {
	var declared []string
	for _, currency := range e.Currencies {
		declared = append(declared, currency.Name)
	}
	for _, ref := range r.currencyReferences {
		if e.Currency(ref.name) == nil {
			r.checkKnown(ref.location, "currency", ref.name, declared)
		}
	}
}
