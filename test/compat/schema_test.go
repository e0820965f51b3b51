package compat

import (
	"fmt"
	"slices"
)

// noteSchema lists what a JSON Schema accepts, less its prose.
func (n *notes) noteSchema(path string, schema object) {
	if schema["type"] == "object" || schema["properties"] != nil {
		required, _ := schema["required"].([]any)
		var names []string
		for _, name := range required {
			names = append(names, fmt.Sprint(name))
		}
		n.note("%s requires %v", path, slices.Sorted(slices.Values(names)))
	}
	for keyword, value := range schema {
		inner, _ := value.(object)
		switch keyword {
		case "properties", "definitions":
			for name, property := range inner {
				n.noteSchema(path+"."+name, property.(object))
			}
		case "additionalProperties", "items":
			n.noteSchema(path+map[string]string{"additionalProperties": ".*", "items": "[]"}[keyword], inner)
		case "anyOf", "oneOf", "allOf":
			for _, choice := range value.([]any) {
				n.noteSchema(path, choice.(object))
			}
		case "type", "enum":
			choices, several := value.([]any)
			if !several {
				choices = []any{value}
			}
			for _, choice := range choices {
				n.note("%s %s %v", path, keyword, choice)
			}
		case "minimum", "minItems", "minLength":
			n.note("%s %s from %v", path, keyword, value)
		case "maximum", "maxItems", "maxLength":
			n.note("%s %s up to %v", path, keyword, value)
		case "default", "$ref", "format", "pattern":
			n.note("%s %s %v", path, keyword, value)
		}
	}
}
