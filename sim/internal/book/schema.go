package book

import (
	"encoding/json"
	"math/big"
	"reflect"
	"regexp"
	"strings"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
)

type object = map[string]any

// Schema returns a JSON Schema of one rule file. It holds what can be told from one value alone,
// so it accepts all that Read does, and some more.
func Schema(game string, components []Component) []byte {
	top := settingsSchema(reflect.TypeFor[header](), false)
	properties := top["properties"].(object)
	properties["game"].(object)["const"] = game
	properties["kinds"] = byName("Kinds of object.", kindSchema(components))
	properties["modes"] = byName("Ways to play.", modeSchema(components))
	properties["maps"] = byName("Maps.", settingsSchema(reflect.TypeFor[mapgen.Plan](), true))
	properties["behaviours"] = byName("Behaviour trees.", object{"$ref": "#/definitions/step"})
	properties["economy"] = described(settingsSchema(reflect.TypeFor[rules.Economy](), true), "What players own and earn.")
	top["definitions"] = object{"step": stepSchema(components)}
	top["$schema"], top["title"] = "http://json-schema.org/draft-07/schema#", "Rules of "+game
	text, _ := json.MarshalIndent(top, "", " ") // Text, numbers, lists and maps always marshal.
	return append(text, '\n')
}

func byName(doc string, each object) object {
	return object{"description": doc, "type": []string{"object", "null"}, "additionalProperties": each}
}

func described(schema object, doc string) object {
	schema["description"] = doc
	return schema
}

func kindSchema(components []Component) object {
	kind := settingsSchema(reflect.TypeFor[kindSettings](), false)
	for _, c := range components {
		// What is missing may be inherited.
		kind["properties"].(object)[c.Name] = described(settingsSchema(c.Spec, false), c.Doc)
	}
	return kind
}

func modeSchema(components []Component) object {
	mode := settingsSchema(reflect.TypeFor[Mode](), true)
	offers := object{}
	for _, p := range Parameters(components) {
		offers[p.Name] = described(settingsSchema(reflect.TypeFor[Offer](), true), p.Doc)
	}
	parameters := mode["properties"].(object)["parameters"].(object)
	parameters["properties"], parameters["additionalProperties"] = offers, false
	return mode
}

func stepSchema(components []Component) object {
	properties := object{}
	for _, rule := range Rules(components) {
		properties[rule.Name] = described(settingsSchema(rule.Parameters, true), rule.Doc)
	}
	for _, key := range BranchKeys {
		properties[key] = object{"description": "Another step, or the name of a behaviour.", "anyOf": []object{{"type": "string"}, {"$ref": "#/definitions/step"}}}
	}
	return object{"type": "object", "properties": properties, "additionalProperties": false}
}

// settingsSchema describes a struct. whole says that nothing of it can be inherited.
func settingsSchema(spec reflect.Type, whole bool) object {
	properties := object{}
	required := []string{}
	for s := range settingsOf(spec) {
		schema := s.schema(whole || s.list)
		if s.list {
			schema = object{"anyOf": []object{schema, {"type": []string{"array", "null"}, "items": schema, "maxItems": maxItems}}}
		} else if s.named {
			schema = byName("", schema)
		}
		properties[s.name] = described(schema, s.doc+" Takes "+strings.ReplaceAll(s.takes(), "`", "")+".")
		if s.fallback != "" {
			schema["default"] = s.fallback
		}
		if s.required && whole {
			required = append(required, s.name)
		}
	}
	if len(required) > 0 {
		return object{"type": "object", "properties": properties, "additionalProperties": false, "required": required}
	}
	return object{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": false}
}

// schema describes the setting's value, or one item of it.
func (s setting) schema(whole bool) object {
	switch u, least, most, isNumber := s.bounds(); {
	case isNumber:
		return u.schema(least, most)
	case len(s.choices()) > 0:
		return object{"enum": s.choices()}
	case s.item.Kind() == reflect.Struct:
		return settingsSchema(s.item, whole)
	case s.item.Kind() == reflect.Bool:
		return object{"type": []string{"boolean", "string"}, "pattern": "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$"}
	}
	return object{"type": []string{"string", "number", "boolean"}}
}

// schema bounds a bare number. One in quotes or with a unit is text, of which only the form can be checked.
func (u unit) schema(least, most string) object {
	names := []string{regexp.QuoteMeta(u.name)}
	bare := "number"
	for _, other := range u.others {
		names = append(names, regexp.QuoteMeta(other.name))
	}
	if u.whole() {
		bare = "integer"
	}
	if u.perSecond < 0 {
		most = "0" // Any other time needs a unit.
	}
	number := func(text string) json.Number {
		amount, err := u.parse(text)
		if err != nil {
			amount = new(big.Rat) // Read reports the tag.
		}
		digits, _ := amount.FloatPrec()
		return json.Number(amount.FloatString(digits))
	}
	return object{
		"type": []string{bare, "string"}, "minimum": number(least), "maximum": number(most),
		"pattern": `^\s*[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*(` + strings.Join(names, "|") + `)?\s*$`,
	}
}
