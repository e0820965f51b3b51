package sim

import (
	"encoding/json"
	"reflect"

	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/rules"
)

// gatherTraits adds the traits of every kind that v refers to, directly or through other kinds'
// specs. It skips secret settings, because adding their kinds would reveal their values.
func (r *Rules) gatherTraits(traits map[string]json.RawMessage, v reflect.Value) {
	v = reflect.Indirect(v)
	switch {
	case !v.IsValid():
	case v.Type() == reflect.TypeFor[rules.Kind]():
		if v.Int() < 0 || traits[r.parsed.Kinds[v.Int()].Name] != nil {
			return
		}
		kind := &r.parsed.Kinds[v.Int()]
		traits[kind.Name] = kind.Traits
		for _, spec := range kind.Specs {
			r.gatherTraits(traits, reflect.ValueOf(spec))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			r.gatherTraits(traits, v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("rule") != "" && !ruleset.Secret(field.Tag) {
				r.gatherTraits(traits, value)
			}
		}
	}
}

// ItemTraits returns, by name, the traits of the items' kinds and of all kinds that those refer to.
func (r *Rules) ItemTraits() map[string]json.RawMessage {
	traits := map[string]json.RawMessage{}
	for _, item := range r.parsed.Economy.Items {
		for _, level := range item.Levels {
			kind, _ := r.Kind(level.Kind) // Reading the rules has checked it.
			r.gatherTraits(traits, reflect.ValueOf(kind))
		}
	}
	return traits
}
