package book

import (
	"cmp"
	"iter"
	"reflect"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// setting is a field of a spec, as the schema and the reference describe it.
type setting struct {
	name, doc string
	// fallback is the default, which is empty for none.
	fallback string
	required bool
	tag      reflect.StructTag
	// item is the field's type, or that of its items if it is a list or has them by name.
	item        reflect.Type
	list, named bool
}

func settingsOf(spec reflect.Type) iter.Seq[setting] {
	return func(yield func(setting) bool) {
		for field := range spec.Fields() {
			fallback, optional := field.Tag.Lookup("default")
			s := setting{name: field.Tag.Get("rule"), doc: field.Tag.Get("doc"), fallback: fallback, required: !optional, tag: field.Tag, item: field.Type}
			if Secret(field.Tag) {
				s.doc = strings.TrimSpace(s.doc + " Server only.")
			}
			if s.item.Kind() == reflect.Slice {
				s.item, s.named = s.item.Elem(), field.Tag.Get("named") != ""
				s.list = !s.named
			} else if s.item.Kind() == reflect.Map {
				s.item = s.item.Elem()
				s.named = true
			}
			if s.name != "" && !yield(s) {
				return
			}
		}
	}
}

func (s setting) choices() []string {
	return strings.FieldsFunc(s.tag.Get("of"), func(r rune) bool { return r == ',' })
}

// bounds returns a number's unit, and its least and most as they are written.
func (s setting) bounds() (u unit, least, most string, isNumber bool) {
	u, isNumber = units[s.item]
	return u, cmp.Or(s.tag.Get("min"), "0"), cmp.Or(s.tag.Get("max"), u.most), isNumber && len(s.choices()) == 0
}

// takes says in words what the setting's value is.
func (s setting) takes() string {
	what := "text"
	switch u, least, most, isNumber := s.bounds(); {
	case isNumber && u.perSecond < 0:
		what = "a time, " + least + " to " + most
	case isNumber && u.name == "" && !u.whole():
		what = "a share, " + least + " to " + most
	case isNumber:
		what = strings.TrimSpace(least + " to " + most + " " + u.name)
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
