package ruleset

import (
	"cmp"
	"iter"
	"reflect"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// A setting is one field of a spec, as the schema and the reference describe it.
type setting struct {
	name, doc string
	// defaultText is the default as the tag gives it, or empty if there is none.
	defaultText string
	required    bool
	tag         reflect.StructTag
	// item is the field's type or, for a list or a mapping of names, the type of its items.
	item        reflect.Type
	list, named bool
}

// settingsOf iterates over the fields of a spec that have a "rule" tag.
func settingsOf(spec reflect.Type) iter.Seq[setting] {
	return func(yield func(setting) bool) {
		for field := range spec.Fields() {
			if s := newSetting(field); s.name != "" && !yield(s) {
				return
			}
		}
	}
}

func newSetting(field reflect.StructField) setting {
	defaultText, optional := field.Tag.Lookup("default")
	s := setting{
		name:        field.Tag.Get("rule"),
		doc:         field.Tag.Get("doc"),
		defaultText: defaultText,
		required:    !optional,
		tag:         field.Tag,
		item:        field.Type,
	}
	if Secret(field.Tag) {
		s.doc = strings.TrimSpace(s.doc + " Server only.")
	}
	if s.item.Kind() == reflect.Slice {
		s.item = s.item.Elem()
		s.named = field.Tag.Get("named") != ""
		s.list = !s.named
	} else if s.item.Kind() == reflect.Map {
		s.item = s.item.Elem()
		s.named = true
	}
	return s
}

func (s setting) choices() []string {
	return strings.FieldsFunc(s.tag.Get("of"), func(r rune) bool { return r == ',' })
}

// bounds returns a numeric setting's unit, and its minimum and maximum as text.
func (s setting) bounds() (u unit, low, high string, isNumber bool) {
	u, isNumber = units[s.item]
	return u, cmp.Or(s.tag.Get("min"), "0"), cmp.Or(s.tag.Get("max"), u.defaultMax), isNumber && len(s.choices()) == 0
}

// describeValue says in words which values the setting accepts.
func (s setting) describeValue() string {
	what := "text"
	u, low, high, isNumber := s.bounds()
	switch {
	case isNumber && u.isTime():
		what = "a time, " + low + " to " + high
	case isNumber && u.name == "" && !u.isWholeNumber():
		what = "a share, " + low + " to " + high
	case isNumber:
		what = strings.TrimSpace(low + " to " + high + " " + u.name)
	case len(s.choices()) > 0:
		what = "`" + strings.Join(s.choices(), "`, `") + "`"
	case s.item.Kind() == reflect.Bool:
		what = "`true` or `false`"
	case s.item.Kind() == reflect.Struct:
		what = "settings"
	case s.item == reflect.TypeFor[rules.Behaviour]():
		what = "a behaviour"
	case s.item == reflect.TypeFor[rules.Kind]() && s.tag.Get("with") != "":
		what = "a kind with `" + s.tag.Get("with") + "`"
	case s.item == reflect.TypeFor[rules.ItemName]():
		what = "a counted item"
	case s.item == reflect.TypeFor[rules.CurrencyName]():
		what = "a currency"
	case s.item == reflect.TypeFor[rules.Kind]():
		what = "a kind"
	}
	switch {
	case s.list:
		return "a list, each " + what
	case s.named:
		return "names, each with " + what
	}
	return what
}
