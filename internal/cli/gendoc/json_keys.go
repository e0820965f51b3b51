package main

import (
	"cmp"
	"reflect"
	"strings"
)

// describeJSON names the top-level keys of a struct's JSON, or those of each element of a slice.
func describeJSON(t reflect.Type) string {
	t = pointee(t)
	if t.Kind() == reflect.Slice {
		return "an array of objects with " + strings.Join(jsonKeys(t.Elem()), ", ")
	}
	return "an object with " + strings.Join(jsonKeys(t), ", ")
}

// jsonKeys returns a struct's keys as Markdown, with a ? after those that may be left out.
func jsonKeys(t reflect.Type) []string {
	var keys []string
	for field := range pointee(t).Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			keys = append(keys, jsonKeys(field.Type)...)
		case field.IsExported() && name != "-":
			key := code(cmp.Or(name, field.Name))
			if strings.Contains(options, "omit") {
				key += "?"
			}
			keys = append(keys, key)
		}
	}
	return keys
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
