package main

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// typeSpec returns the declaration of a type in the package, or nil.
func (l *loader) typeSpec(name string) *ast.TypeSpec {
	for _, spec := range l.typeSpecs {
		if spec.Name.Name == name {
			return spec
		}
	}
	return nil
}

// structOf returns the model of a struct, and builds it on first use.
func (l *loader) structOf(spec *ast.TypeSpec) *Struct {
	if s := l.structs[spec.Name.Name]; s != nil {
		return s
	}
	s := &Struct{Name: spec.Name.Name}
	_, s.OneOf = directive(spec.Doc, "oneof")
	l.structs[s.Name] = s
	l.docs = append(l.docs, pendingDoc{target: &s.Doc, comment: spec.Doc, subject: DocPart{Struct: s}})

	body, isLiteral := spec.Type.(*ast.StructType)
	if !isLiteral {
		s.Fields = l.fieldsOf(spec.Type)
		return s
	}
	for _, field := range body.Fields.List {
		l.addField(s, field)
	}
	return s
}

// fieldsOf returns the fields of a named struct, for a struct that embeds it or is defined as it.
func (l *loader) fieldsOf(name ast.Expr) []*Field {
	t := l.typeOf(name, "")
	if t.Kind != kindStruct {
		l.fail(name, "%s must be a struct", types.ExprString(name))
		return nil
	}
	return t.Struct.Fields
}

// addField follows the rules of encoding/json.
func (l *loader) addField(s *Struct, source *ast.Field) {
	var tag reflect.StructTag
	if source.Tag != nil {
		tag = reflect.StructTag(strings.Trim(source.Tag.Value, "`"))
	}
	options := strings.Split(tag.Get("json"), ",")
	key := options[0]
	switch {
	case len(source.Names) == 0 && key == "":
		s.Fields = append(s.Fields, l.fieldsOf(source.Type)...)
		return
	case key == "-":
		return
	case len(source.Names) != 1 || key == "":
		l.fail(source, "give each field of %s its own line, name and json tag", s.Name)
		return
	}
	field := &Field{
		Name:     source.Names[0].Name,
		Key:      key,
		Type:     l.typeOf(source.Type, tag),
		Optional: slices.Contains(options[1:], "omitempty") || slices.Contains(options[1:], "omitzero"),
	}
	if slices.Contains(options[1:], "string") {
		field.Type = Type{Kind: kindString}
	}
	if field.Optional || tag.Get("null") == "never" {
		field.Type.Nullable = false
	}
	s.Fields = append(s.Fields, field)
	l.docs = append(l.docs, pendingDoc{
		target:  &field.Doc,
		comment: source.Doc,
		subject: DocPart{Field: field},
		owner:   s,
	})
}

// typeOf returns the JSON type of a Go type. The tag applies to the elements of a list or a map too.
func (l *loader) typeOf(expression ast.Expr, tag reflect.StructTag) Type {
	name := types.ExprString(expression)
	switch name {
	case "bool":
		return Type{Kind: kindBool}
	case "int", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64":
		return Type{Kind: kindInteger, Integer: name}
	case "string":
		return l.stringType(expression, tag)
	case "[]byte":
		return Type{Kind: kindBase64, Nullable: true}
	case "json.RawMessage":
		if tag.Get("raw") == "traits" {
			return Type{Kind: kindTraits, Nullable: true}
		}
		return Type{Kind: kindAny}
	}
	switch expression := expression.(type) {
	case *ast.StarExpr:
		// A pointer in a message is either omitted when it is nil, or is never nil.
		return l.typeOf(expression.X, tag)
	case *ast.ArrayType:
		return Type{Kind: kindList, Nullable: true, Element: new(l.typeOf(expression.Elt, tag))}
	case *ast.MapType:
		return Type{Kind: kindMap, Nullable: true, Element: new(l.typeOf(expression.Value, tag))}
	}
	spec := l.typeSpec(name)
	if spec == nil {
		l.fail(expression, "a message cannot hold the type %s", name)
		return Type{Kind: kindAny}
	}
	if _, isStruct := spec.Type.(*ast.StructType); isStruct {
		return Type{Kind: kindStruct, Struct: l.structOf(spec)}
	}
	return l.typeOf(spec.Type, tag)
}

func (l *loader) stringType(at ast.Node, tag reflect.StructTag) Type {
	name := tag.Get("enum")
	if name == "" {
		return Type{Kind: kindString, Values: strings.Fields(tag.Get("values"))}
	}
	if l.enums[name] == nil {
		l.fail(at, "no const block has the directive //protocol:enum %s", name)
	}
	return Type{Kind: kindEnum, Enum: l.enums[name]}
}
