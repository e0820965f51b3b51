package ruleset

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// maxItems limits the length of a list in a setting.
const maxItems = 256

// mostItems returns the limit on a list or a mapping of names. The tag "most" replaces maxItems.
func mostItems(tag reflect.StructTag) int {
	most, err := strconv.Atoi(tag.Get("most"))
	if err != nil {
		return maxItems
	}
	return most
}

// A reader fills specs from nodes. Each of its read methods also returns the value for clients, in
// the units of the rule files, or nil after an error.
type reader struct {
	errorList
	// valueCount counts the keys and values in the files, without expanding aliases.
	valueCount int
	tickMillis int
	kinds      nameIndex
	behaviours nameIndex
	// references are checked once every kind's components are known.
	references []kindReference
	// These are checked once the economy is known.
	itemReferences, currencyReferences []itemReference
}

// A kindReference is a setting that names a kind.
type kindReference struct {
	location
	kind rules.Kind
	// with names a component that the kind must have, or is empty.
	with string
	// mayBeStatic is set for references from maps, which alone can place static kinds.
	mayBeStatic bool
}

// Secret reports whether a setting stays on the server.
func Secret(tag reflect.StructTag) bool { return tag.Get("secret") != "" }

// readSettings fills a struct from a mapping. what names the struct in error messages.
func (r *reader) readSettings(n *node, into reflect.Value, what string) map[string]any {
	if n.form != mapping && n.form != blank {
		r.report(n.location, "%s takes settings, as in {name: value}", what)
		return nil
	}
	before := r.errorCount
	forClients := map[string]any{}
	misspelt := r.reportUnknownKeys(n, into.Type(), what)
	for field, value := range into.Fields() {
		name := field.Tag.Get("rule")
		if name == "" {
			continue
		}
		defaultText, optional := field.Tag.Lookup("default")
		given := n.find(name)
		switch {
		case given != nil:
			forClients[name] = r.readValue(given.value, value, field.Tag, name)
		case !optional && !slices.Contains(misspelt, name):
			r.report(n.location, "%s needs %s", what, name)
		case defaultText != "":
			defaultNode := &node{location: n.location, form: scalar, text: defaultText}
			forClients[name] = r.readValue(defaultNode, value, field.Tag, name)
		}
		if Secret(field.Tag) {
			delete(forClients, name)
		}
	}
	checker, ok := into.Addr().Interface().(interface{ Check() error })
	if ok && r.errorCount == before && !r.stopped {
		if err := checker.Check(); err != nil {
			r.report(n.location, "%s %v", what, err)
		}
	}
	return forClients
}

// reportUnknownKeys reports the keys that a spec does not have. It returns the settings that they
// probably misspell, so that those are not also reported as missing.
func (r *reader) reportUnknownKeys(n *node, spec reflect.Type, what string) (meant []string) {
	var known []string
	for field := range spec.Fields() {
		if name := field.Tag.Get("rule"); name != "" {
			known = append(known, name)
		}
	}
	for _, given := range n.entries {
		if !slices.Contains(known, given.key) && r.spendWork(given.location, 1) {
			r.report(given.location, "%s has no setting %q%s", what, given.key, suggest(given.key, known))
			meant = append(meant, nearest(given.key, known))
		}
	}
	return meant
}

func (r *reader) readValue(n *node, into reflect.Value, tag reflect.StructTag, name string) any {
	switch {
	case !r.spendWork(n.location, 1+int64(len(n.text))/32):
	case into.Kind() == reflect.Struct:
		return r.readSettings(n, into, name)
	case into.Type() == reflect.TypeFor[map[string]string]():
		return r.readTextMap(n, into, name)
	case into.Type() == reflect.TypeFor[rules.Goods]():
		return r.readGoods(n, into, tag, name)
	case into.Kind() == reflect.Slice && tag.Get("named") != "":
		return r.readNamed(n, into, tag, name)
	case into.Kind() == reflect.Slice:
		return r.readList(n, into, tag, name)
	case n.form == blank:
		r.report(n.location, "%s has no value (text that starts with # needs quotes)", name)
	case n.form != scalar:
		r.report(n.location, "%s takes one value", name)
	default:
		forClients, err := r.readScalar(n, into, tag)
		if err == nil {
			return forClients
		}
		r.report(n.location, "%s: %.40q %v", name, n.text, err)
	}
	return nil
}

func (r *reader) readList(n *node, into reflect.Value, tag reflect.StructTag, name string) []any {
	items := n.asList()
	if len(items) > mostItems(tag) {
		r.report(n.location, "%s has %d items; the most is %d", name, len(items), mostItems(tag))
		return nil
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	forClients := make([]any, len(items))
	for i, item := range items {
		forClients[i] = r.readValue(item, into.Index(i), tag, name)
	}
	return forClients
}

// readNamed fills a slice of structs from a mapping. Each key goes into its struct's field Name.
func (r *reader) readNamed(n *node, into reflect.Value, tag reflect.StructTag, name string) map[string]any {
	most := mostItems(tag)
	if n.form == scalar || n.form == list || len(n.entries) > most {
		r.report(n.location, "%s takes up to %d names, each with its settings", name, most)
		return nil
	}
	into.Set(reflect.MakeSlice(into.Type(), len(n.entries), len(n.entries)))
	forClients := map[string]any{}
	for i, e := range n.entries {
		into.Index(i).FieldByName("Name").SetString(e.key)
		forClients[e.key] = r.readSettings(e.value, into.Index(i), e.key)
	}
	return forClients
}

// readTextMap fills a map[string]string.
func (r *reader) readTextMap(n *node, into reflect.Value, name string) map[string]string {
	if n.form == scalar || n.form == list || len(n.entries) > maxItems {
		r.report(n.location, "%s takes up to %d names, each with its value", name, maxItems)
		return nil
	}
	texts := map[string]string{}
	for _, e := range n.entries {
		var text string
		r.readValue(e.value, reflect.ValueOf(&text).Elem(), "", fmt.Sprintf("%.70q", e.key))
		texts[e.key] = text
	}
	into.Set(reflect.ValueOf(texts))
	return texts
}

var boolWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r *reader) readScalar(n *node, into reflect.Value, tag reflect.StructTag) (any, error) {
	choices := tag.Get("of")
	switch {
	case choices != "":
		words := strings.Split(choices, ",")
		i := slices.Index(words, n.text)
		if i < 0 {
			return nil, fmt.Errorf("is not a choice%s", suggest(n.text, words))
		}
		into.Set(reflect.ValueOf(i).Convert(into.Type()))
	case into.Type() == reflect.TypeFor[rules.ItemName]():
		into.SetString(n.text)
		r.itemReferences = append(r.itemReferences, itemReference{n.location, n.text})
	case into.Type() == reflect.TypeFor[rules.CurrencyName]():
		into.SetString(n.text)
		r.currencyReferences = append(r.currencyReferences, itemReference{n.location, n.text})
	case into.Kind() == reflect.String:
		into.SetString(n.text)
	case into.Kind() == reflect.Bool:
		value, known := boolWords[strings.ToLower(n.text)]
		if !known {
			return nil, fmt.Errorf("is not true or false")
		}
		into.SetBool(value)
		return value, nil
	case into.Type() == reflect.TypeFor[rules.Behaviour]():
		tree, err := r.findBehaviour(n)
		into.SetInt(int64(tree))
		return n.text, err
	case into.Type() == reflect.TypeFor[rules.Kind]():
		kind, known := r.kinds.index[n.text]
		if !known {
			return nil, fmt.Errorf("is not a kind that can be spawned%s", r.suggest(n.location, n.text, r.kinds.list))
		}
		into.SetInt(int64(kind))
		r.references = append(r.references,
			kindReference{location: n.location, kind: rules.Kind(kind), with: tag.Get("with")})
	default:
		return r.readNumber(n.text, into, tag)
	}
	return n.text, nil
}

func (r *reader) readNumber(text string, into reflect.Value, tag reflect.StructTag) (any, error) {
	u, known := units[into.Type()]
	if !known {
		return nil, fmt.Errorf("cannot be read: the component declares the unsupported type %s", into.Type())
	}
	minText := cmp.Or(tag.Get("min"), "0")
	maxText := cmp.Or(tag.Get("max"), u.defaultMax)
	amount, amountErr := u.parse(text)
	low, lowErr := u.parse(minText)
	high, highErr := u.parse(maxText)
	if err := cmp.Or(amountErr, lowErr, highErr); err != nil {
		return nil, err
	}
	if amount.Cmp(low) < 0 || amount.Cmp(high) > 0 {
		return nil, fmt.Errorf("is outside %s to %s", minText, maxText)
	}
	integer := u.toEngine(amount, r.tickMillis)
	if integer == 0 && amount.Sign() != 0 {
		if !u.isTime() {
			return nil, fmt.Errorf("is too small to have any effect; write 0 or a larger number")
		}
		// A very short time becomes one tick, because zero often means never.
		integer = 1
	}
	into.Set(reflect.ValueOf(integer).Convert(into.Type()))
	if tag.Get("exact") != "" {
		return u.fromEngine(integer, r.tickMillis), nil
	}
	digits, _ := amount.FloatPrec()
	return json.Number(amount.FloatString(digits)), nil
}

func newReader() *reader { return &reader{errorList: errorList{seen: map[rules.Fault]bool{}}} }
