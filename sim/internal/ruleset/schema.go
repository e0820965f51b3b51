package ruleset

import (
	"encoding/json"
	"math/big"
	"reflect"
	"regexp"
	"strings"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
)

type jsonObject = map[string]any

// Schema returns a JSON Schema for one rule file. It checks each value on its own, so it accepts
// everything that Read accepts, and some files that Read rejects.
func Schema(game string, components []Component) []byte {
	top := settingsSchema(reflect.TypeFor[header](), false)
	properties := top["properties"].(jsonObject)
	properties["game"].(jsonObject)["const"] = game
	properties["kinds"] = byName("Kinds of object.", kindSchema(components))
	properties["modes"] = byName("Ways to play.", modeSchema(components))
	properties["maps"] = byName("Maps.", settingsSchema(reflect.TypeFor[mapgen.Plan](), true))
	properties["behaviours"] = byName("Behaviour trees.", jsonObject{"$ref": "#/definitions/step"})
	properties["economy"] = withDescription(settingsSchema(reflect.TypeFor[rules.Economy](), true),
		"What players own and earn.")
	properties["words"] = withDescription(settingsSchema(reflect.TypeFor[rules.Words](), true),
		"The word list for names and chat.")
	top["definitions"] = jsonObject{"step": stepSchema(components)}
	top["$schema"] = "http://json-schema.org/draft-07/schema#"
	top["title"] = "Rules of " + game
	text, _ := json.MarshalIndent(top, "", " ") // Text, numbers, lists and maps always marshal.
	return append(text, '\n')
}

func byName(doc string, each jsonObject) jsonObject {
	return jsonObject{"description": doc, "type": []string{"object", "null"}, "additionalProperties": each}
}

func withDescription(schema jsonObject, doc string) jsonObject {
	schema["description"] = doc
	return schema
}

func kindSchema(components []Component) jsonObject {
	kind := settingsSchema(reflect.TypeFor[kindSettings](), false)
	for _, c := range components {
		// No setting is required, because it may be inherited.
		kind["properties"].(jsonObject)[c.Name] = withDescription(settingsSchema(c.Spec, false), c.Doc)
	}
	return kind
}

func modeSchema(components []Component) jsonObject {
	mode := settingsSchema(reflect.TypeFor[Mode](), true)
	offered := jsonObject{}
	for _, p := range allParameters(components) {
		offered[p.Name] = withDescription(settingsSchema(reflect.TypeFor[ModeParameter](), true), p.Doc)
	}
	parameters := mode["properties"].(jsonObject)["parameters"].(jsonObject)
	parameters["properties"] = offered
	parameters["additionalProperties"] = false
	return mode
}

func stepSchema(components []Component) jsonObject {
	properties := jsonObject{}
	for _, rule := range BehaviourRules(components) {
		properties[rule.Name] = withDescription(settingsSchema(rule.Parameters, true), rule.Doc)
	}
	for _, key := range branchKeys {
		properties[key] = jsonObject{
			"description": "Another step, or the name of a behaviour.",
			"anyOf":       []jsonObject{{"type": "string"}, {"$ref": "#/definitions/step"}},
		}
	}
	return jsonObject{"type": "object", "properties": properties, "additionalProperties": false}
}

// settingsSchema describes a struct. complete means that nothing can be inherited, so that settings
// without a default are required.
func settingsSchema(spec reflect.Type, complete bool) jsonObject {
	properties := jsonObject{}
	required := []string{}
	for s := range settingsOf(spec) {
		schema := s.schema(complete || s.list)
		if s.list {
			schema = jsonObject{"anyOf": []jsonObject{
				schema,
				{"type": []string{"array", "null"}, "items": schema, "maxItems": mostItems(s.tag)},
			}}
		} else if s.named {
			schema = byName("", schema)
		}
		properties[s.name] = withDescription(schema, s.doc+" Takes "+strings.ReplaceAll(s.describeValue(), "`", "")+".")
		if s.defaultText != "" {
			schema["default"] = s.defaultText
		}
		if s.required && complete {
			required = append(required, s.name)
		}
	}
	if len(required) > 0 {
		return jsonObject{
			"type":                 "object",
			"properties":           properties,
			"additionalProperties": false,
			"required":             required,
		}
	}
	return jsonObject{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": false}
}

// schema describes the setting's value, or one item of it.
func (s setting) schema(complete bool) jsonObject {
	u, low, high, isNumber := s.bounds()
	switch {
	case isNumber:
		return u.schema(low, high)
	case len(s.choices()) > 0:
		return jsonObject{"enum": s.choices()}
	case s.item.Kind() == reflect.Struct:
		return settingsSchema(s.item, complete)
	case s.item.Kind() == reflect.Bool:
		const words = "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$"
		return jsonObject{"type": []string{"boolean", "string"}, "pattern": words}
	}
	return jsonObject{"type": []string{"string", "number", "boolean"}}
}

// schema describes a number. The bounds apply only to a bare number. One with quotes or a unit is a
// string, of which only the pattern can be checked.
func (u unit) schema(low, high string) jsonObject {
	names := []string{regexp.QuoteMeta(u.name)}
	bare := "number"
	for _, other := range u.aliases {
		names = append(names, regexp.QuoteMeta(other.name))
	}
	if u.isWholeNumber() {
		bare = "integer"
	}
	if u.isTime() {
		high = "0" // Any other time needs a unit.
	}
	number := func(text string) json.Number {
		amount, err := u.parse(text)
		if err != nil {
			amount = new(big.Rat) // Read reports the tag.
		}
		digits, _ := amount.FloatPrec()
		return json.Number(amount.FloatString(digits))
	}
	return jsonObject{
		"type": []string{bare, "string"}, "minimum": number(low), "maximum": number(high),
		"pattern": `^\s*[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*(` + strings.Join(names, "|") + `)?\s*$`,
	}
}
