package compat

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// A function is the syntax of a function in this module, with its type information.
type function struct {
	*ast.FuncDecl
	*types.Info
	*types.Func
}

// functionsOf returns the functions of some packages, by their full names.
func functionsOf(t *testing.T, patterns ...string) map[string]function {
	fset := token.NewFileSet()
	all := map[string]function{}
	imports := gosource.Importer(t, fset, patterns...)
	for _, p := range gosource.List(t, patterns...) {
		files := p.Parse(t, fset)
		info := gosource.Check(t, p.ImportPath, fset, imports, files...)
		for _, file := range files {
			for _, declaration := range file.Decls {
				if declared, is := declaration.(*ast.FuncDecl); is {
					f := info.Defs[declared.Name].(*types.Func)
					all[f.FullName()] = function{declared, info, f}
				}
			}
		}
	}
	return all
}

// constantString returns the value of a constant string.
func (f function) constantString(expression ast.Expr) (string, bool) {
	if value := f.Types[expression].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// addShape lists the keys that encoding/json gives a type. Working from the type finds keys that a
// sample of real output would rarely have.
func (facts *factList) addShape(path string, t types.Type, suffix string, enclosing ...types.Type) {
	t = pointee(t)
	if slices.ContainsFunc(enclosing, func(outer types.Type) bool { return types.Identical(outer, t) }) {
		return
	}
	jsonType := "any"
	enclosing = append(enclosing, t)
	switch inner := t.Underlying().(type) {
	case *types.Basic:
		switch {
		case inner.Info()&types.IsString != 0:
			jsonType = "string"
		case inner.Info()&types.IsBoolean != 0:
			jsonType = "boolean"
		default:
			jsonType = "number"
		}
	case *types.Map:
		jsonType = "object"
		facts.addShape(path+".*", inner.Elem(), "", enclosing...)
	case *types.Struct:
		jsonType = "object"
		facts.addKeys(path, inner, enclosing)
	case interface{ Elem() types.Type }:
		jsonType = "base64"
		if !types.Identical(inner.Elem(), types.Typ[types.Byte]) {
			jsonType = "array"
			facts.addShape(path+"[]", inner.Elem(), "", enclosing...)
		}
	}
	for _, method := range []string{"MarshalText", "MarshalJSON"} {
		if own, _, _ := types.LookupFieldOrMethod(t, true, nil, method); own != nil {
			jsonType = types.TypeString(types.Unalias(t), (*types.Package).Name)
		}
	}
	facts.add("%s %s%s", path, jsonType, suffix)
}

func (facts *factList) addKeys(path string, s *types.Struct, enclosing []types.Type) {
	for i := range s.NumFields() {
		field := s.Field(i)
		t := s.Field(i).Type()
		key, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		if strings.Contains(options, "string") {
			t = types.Typ[types.String]
		}
		if inner, is := pointee(t).Underlying().(*types.Struct); is && field.Embedded() && key == "" {
			facts.addKeys(path, inner, enclosing)
		} else if field.Exported() && key != "-" {
			suffix := onlyIf(strings.Contains(options, "omit"), optionalSuffix)
			facts.addShape(path+"."+cmp.Or(key, field.Name()), t, suffix, enclosing...)
		}
	}
}
