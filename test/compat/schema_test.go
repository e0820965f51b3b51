package compat

import (
	"fmt"
	"slices"
)

// addSchema lists what a JSON Schema accepts, less its prose.
func (facts *factList) addSchema(path string, schema object) {
	if schema["type"] == "object" || schema["properties"] != nil {
		required, _ := schema["required"].([]any)
		var names []string
		for _, name := range required {
			names = append(names, fmt.Sprint(name))
		}
		facts.add("%s requires %v", path, slices.Sorted(slices.Values(names)))
	}
	for keyword, value := range schema {
		inner, _ := value.(object)
		switch keyword {
		case "properties", "definitions":
			for name, property := range inner {
				facts.addSchema(path+"."+name, property.(object))
			}
		case "additionalProperties", "items":
			facts.addSchema(path+map[string]string{"additionalProperties": ".*", "items": "[]"}[keyword], inner)
		case "anyOf", "oneOf", "allOf":
			for _, choice := range value.([]any) {
				facts.addSchema(path, choice.(object))
			}
		case "type", "enum":
			choices, several := value.([]any)
			if !several {
				choices = []any{value}
			}
			for _, choice := range choices {
				facts.add("%s %s %v", path, keyword, choice)
			}
		case "minimum", "minItems", "minLength":
			facts.add("%s %s from %v", path, keyword, value)
		case "maximum", "maxItems", "maxLength":
			facts.add("%s %s up to %v", path, keyword, value)
		case "default", "$ref", "format", "pattern":
			facts.add("%s %s %v", path, keyword, value)
		}
	}
}
