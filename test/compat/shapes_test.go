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

// A function is one of this module's, with the types in its body.
type function struct {
	*ast.FuncDecl
	*types.Info
	*types.Func
}

// functionsOf returns those of some packages, by their full names.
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

// text returns the value of a constant string.
func (f function) text(expression ast.Expr) (string, bool) {
	if value := f.Types[expression].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// noteShape lists the keys that encoding/json gives a type. Unlike a sample of output, it has those that are rarely there.
func (n *notes) noteShape(path string, t types.Type, caveat string, within ...types.Type) {
	t = pointee(t)
	if slices.ContainsFunc(within, func(outer types.Type) bool { return types.Identical(outer, t) }) {
		return
	}
	sort := "any"
	within = append(within, t)
	switch inner := t.Underlying().(type) {
	case *types.Basic:
		sort = cmp.Or(onlyIf(inner.Info()&types.IsString != 0, "string"), onlyIf(inner.Info()&types.IsBoolean != 0, "boolean"), "number")
	case *types.Map:
		sort = "object"
		n.noteShape(path+".*", inner.Elem(), "", within...)
	case *types.Struct:
		sort = "object"
		n.noteKeys(path, inner, within)
	case interface{ Elem() types.Type }:
		sort = "base64"
		if !types.Identical(inner.Elem(), types.Typ[types.Byte]) {
			sort = "array"
			n.noteShape(path+"[]", inner.Elem(), "", within...)
		}
	}
	for _, method := range []string{"MarshalText", "MarshalJSON"} {
		if own, _, _ := types.LookupFieldOrMethod(t, true, nil, method); own != nil {
			sort = types.TypeString(types.Unalias(t), (*types.Package).Name)
		}
	}
	n.note("%s %s%s", path, sort, caveat)
}

func (n *notes) noteKeys(path string, s *types.Struct, within []types.Type) {
	for i := range s.NumFields() {
		field := s.Field(i)
		t := s.Field(i).Type()
		key, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		if strings.Contains(options, "string") {
			t = types.Typ[types.String]
		}
		if inner, is := pointee(t).Underlying().(*types.Struct); is && field.Embedded() && key == "" {
			n.noteKeys(path, inner, within)
		} else if field.Exported() && key != "-" {
			n.noteShape(path+"."+cmp.Or(key, field.Name()), t, onlyIf(strings.Contains(options, "omit"), " (optional)"), within...)
		}
	}
}
