package sim

import (
	"encoding/json"
	"reflect"

	"github.com/fogline/fogline/sim/rules"
)

// Economy returns what players own and earn. It is no part of any battle's state. The caller must not change it.
func (r *Rules) Economy() *rules.Economy { return &r.book.Economy }

// ItemTraits returns the traits of the items' kinds, and of the kinds that those name.
func (r *Rules) ItemTraits() map[string]json.RawMessage {
	traits := map[string]json.RawMessage{}
	for _, item := range r.book.Economy.Items {
		for _, level := range item.Levels {
			kind, _ := r.Kind(level.Kind) // Reading the rules has checked it.
			r.gatherTraits(traits, reflect.ValueOf(kind))
		}
	}
	return traits
}
