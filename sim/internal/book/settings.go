package book

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// maxItems bounds a list of settings.
const maxItems = 256

// reader fills specs from nodes. Its methods also return the value in the
// designer's units, for clients, or nil after a fault.
type reader struct {
	faults
	// values counts those that the files spell out.
	values     int
	tickMillis int
	kinds      names
	trees      names
	// references are checked once every kind's components are known.
	references []reference
}

type reference struct {
	place
	kind rules.Kind
	with string
	// scenery may be static.
	scenery bool
}

// Secret reports whether a setting stays on the server.
func Secret(tag reflect.StructTag) bool { return tag.Get("secret") != "" }

// settings fills a struct. what names it in messages.
func (r *reader) settings(n *node, into reflect.Value, what string) map[string]any {
	if n.form != mapping && n.form != blank {
		r.add(n.place, "%s takes settings, as in {name: value}", what)
		return nil
	}
	before := r.count
	natural := map[string]any{}
	misspelt := r.strangers(n, into.Type(), what)
	for field, value := range into.Fields() {
		name := field.Tag.Get("rule")
		if name == "" {
			continue
		}
		fallback, optional := field.Tag.Lookup("default")
		switch given := n.find(name); {
		case given != nil:
			natural[name] = r.value(given.value, value, field.Tag, name)
		case !optional && !slices.Contains(misspelt, name):
			r.add(n.place, "%s needs %s", what, name)
		case fallback != "":
			natural[name] = r.value(&node{place: n.place, form: scalar, text: fallback}, value, field.Tag, name)
		}
		if Secret(field.Tag) {
			delete(natural, name)
		}
	}
	if spec, checks := into.Addr().Interface().(interface{ Check() error }); checks && r.count == before && !r.stopped {
		if err := spec.Check(); err != nil {
			r.add(n.place, "%s %v", what, err)
		}
	}
	return natural
}

// strangers reports the keys that a spec lacks, and returns the settings that they were likely meant for.
func (r *reader) strangers(n *node, spec reflect.Type, what string) (meant []string) {
	var known []string
	for field := range spec.Fields() {
		if name := field.Tag.Get("rule"); name != "" {
			known = append(known, name)
		}
	}
	for _, given := range n.entries {
		if !slices.Contains(known, given.key) && r.afford(given.place, 1) {
			r.add(given.place, "%s has no setting %q%s", what, given.key, suggest(given.key, known))
			meant = append(meant, nearest(given.key, known))
		}
	}
	return meant
}

func (r *reader) value(n *node, into reflect.Value, tag reflect.StructTag, name string) any {
	switch {
	case !r.afford(n.place, 1+int64(len(n.text))/32):
	case into.Kind() == reflect.Struct:
		return r.settings(n, into, name)
	case into.Type() == reflect.TypeFor[map[string]string]():
		return r.texts(n, into, name)
	case into.Kind() == reflect.Slice && tag.Get("named") != "":
		return r.named(n, into, name)
	case into.Kind() == reflect.Slice:
		return r.list(n, into, tag, name)
	case n.form == blank:
		r.add(n.place, "%s has no value (text that starts with # needs quotes)", name)
	case n.form != scalar:
		r.add(n.place, "%s takes one value", name)
	default:
		natural, err := r.scalar(n, into, tag)
		if err == nil {
			return natural
		}
		r.add(n.place, "%s: %.40q %v", name, n.text, err)
	}
	return nil
}

func (r *reader) list(n *node, into reflect.Value, tag reflect.StructTag, name string) []any {
	items := n.asList()
	if len(items) > maxItems {
		r.add(n.place, "%s has %d items; the most is %d", name, len(items), maxItems)
		return nil
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	natural := make([]any, len(items))
	for i, item := range items {
		natural[i] = r.value(item, into.Index(i), tag, name)
	}
	return natural
}

// named fills a list of structs from a mapping, whose keys go into their field Name.
func (r *reader) named(n *node, into reflect.Value, name string) map[string]any {
	if n.form == scalar || n.form == list || len(n.entries) > maxItems {
		r.add(n.place, "%s takes up to %d names, each with its settings", name, maxItems)
		return nil
	}
	into.Set(reflect.MakeSlice(into.Type(), len(n.entries), len(n.entries)))
	natural := map[string]any{}
	for i, e := range n.entries {
		into.Index(i).FieldByName("Name").SetString(e.key)
		natural[e.key] = r.settings(e.value, into.Index(i), e.key)
	}
	return natural
}

// texts fills a map of text by name.
func (r *reader) texts(n *node, into reflect.Value, name string) map[string]string {
	if n.form == scalar || n.form == list || len(n.entries) > maxItems {
		r.add(n.place, "%s takes up to %d names, each with its value", name, maxItems)
		return nil
	}
	texts := map[string]string{}
	for _, e := range n.entries {
		var text string
		r.value(e.value, reflect.ValueOf(&text).Elem(), "", fmt.Sprintf("%.70q", e.key))
		texts[e.key] = text
	}
	into.Set(reflect.ValueOf(texts))
	return texts
}

// asList takes a lone item for a list of one.
func (n *node) asList() []*node {
	if n.form == scalar || n.form == mapping {
		return []*node{n}
	}
	return n.items
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r *reader) scalar(n *node, into reflect.Value, tag reflect.StructTag) (any, error) {
	switch choices := tag.Get("of"); {
	case choices != "":
		words := strings.Split(choices, ",")
		i := slices.Index(words, n.text)
		if i < 0 {
			return nil, fmt.Errorf("is not a choice%s", suggest(n.text, words))
		}
		into.Set(reflect.ValueOf(i).Convert(into.Type()))
	case into.Kind() == reflect.String:
		into.SetString(n.text)
	case into.Kind() == reflect.Bool:
		truth, known := truths[strings.ToLower(n.text)]
		if !known {
			return nil, fmt.Errorf("is not true or false")
		}
		into.SetBool(truth)
		return truth, nil
	case into.Type() == reflect.TypeFor[rules.Behaviour]():
		tree, err := r.behaviour(n)
		into.SetInt(int64(tree))
		return n.text, err
	case into.Type() == reflect.TypeFor[rules.Kind]():
		kind, known := r.kinds.index[n.text]
		if !known {
			return nil, fmt.Errorf("is not a kind that can be spawned%s", r.suggest(n.place, n.text, r.kinds.list))
		}
		into.SetInt(int64(kind))
		r.references = append(r.references, reference{place: n.place, kind: rules.Kind(kind), with: tag.Get("with")})
	default:
		return r.number(n.text, into, tag)
	}
	return n.text, nil
}

func (r *reader) number(text string, into reflect.Value, tag reflect.StructTag) (any, error) {
	u, known := units[into.Type()]
	if !known {
		return nil, fmt.Errorf("cannot be read: the component declares the unsupported type %s", into.Type())
	}
	least := cmp.Or(tag.Get("min"), "0")
	most := cmp.Or(tag.Get("max"), u.most)
	var amounts [3]*big.Rat
	for i, text := range []string{text, least, most} {
		var err error
		if amounts[i], err = u.parse(text); err != nil {
			return nil, err
		}
	}
	amount := amounts[0]
	if amount.Cmp(amounts[1]) < 0 || amount.Cmp(amounts[2]) > 0 {
		return nil, fmt.Errorf("is outside %s to %s", least, most)
	}
	integer := u.integer(amount, r.tickMillis)
	if integer == 0 && amount.Sign() != 0 {
		// Nothing is quicker than a tick, and zero often means never.
		integer = 1
		if u.perSecond >= 0 {
			return nil, fmt.Errorf("is too small to have any effect; write 0 or a larger number")
		}
	}
	into.Set(reflect.ValueOf(integer).Convert(into.Type()))
	if tag.Get("exact") != "" {
		return u.natural(integer, r.tickMillis), nil
	}
	digits, _ := amount.FloatPrec()
	return json.Number(amount.FloatString(digits)), nil
}
