package compat

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

func TestTheGoAPIHolds(t *testing.T) {
	t.Parallel()
	var public []string
	for _, p := range gosource.List(t, "./...") {
		if p.Name != "main" && len(p.GoFiles) > 0 && isPublic(p.ImportPath) {
			public = append(public, p.ImportPath)
		}
	}
	imports := gosource.Importer(t, token.NewFileSet(), public...)
	api := newGoAPI()
	for _, path := range public {
		p, err := imports.Import(path)
		testutil.Check(t, err)
		api.addPackage(p)
	}
	Hold(t, "go.txt", api.facts)
}

func isPublic(path string) bool { return !slices.Contains(strings.Split(path, "/"), "internal") }

// A goAPI lists what a program in another module can rely on.
type goAPI struct {
	notes
	reached map[*types.TypeName]bool
}

func newGoAPI() *goAPI { return &goAPI{reached: map[*types.TypeName]bool{}} }

func folder(p *types.Package) string { return strings.TrimPrefix(p.Path(), gosource.Module+"/") }

func (a *goAPI) addPackage(p *types.Package) {
	for _, name := range p.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object, name := p.Scope().Lookup(name), folder(p)+"."+name; object := object.(type) {
		case *types.Const:
			a.note("%s const %s = %s", name, a.spell(object.Type()), object.Val().ExactString())
		case *types.Var:
			a.note("%s var %s", name, a.spell(object.Type()))
		case *types.Func:
			a.note("%s %s", name, a.spell(object.Type()))
		case *types.TypeName:
			if object.IsAlias() {
				a.note("%s type = %s", name, a.spell(object.Type()))
			} else {
				a.addType(object.Type().(*types.Named))
			}
		}
	}
}

// addType also gets the types that a program can reach but not name.
func (a *goAPI) addType(t *types.Named) {
	object := t.Obj()
	if a.reached[object] || object.Pkg() == nil || !strings.HasPrefix(object.Pkg().Path(), gosource.Module) {
		return
	}
	a.reached[object] = true
	name := folder(object.Pkg()) + "." + object.Name()
	declared := name + " type" + a.spellTypeParameters(t.TypeParams())
	switch inner := t.Underlying().(type) {
	case *types.Struct:
		a.note("%s struct", declared)
		for _, field := range fieldNames(inner) {
			if found, _, _ := types.LookupFieldOrMethod(t, true, nil, field); found != nil {
				a.note("%s.%s field %s", name, field, a.spell(found.Type()))
			}
		}
		for field := range inner.Fields() {
			if field.Exported() {
				a.note("%s.%s can be set in a literal", name, field.Name())
			}
		}
		if types.Comparable(t) && object.Exported() {
			a.note("%s is comparable", name)
		}
	case *types.Interface:
		a.note("%s interface", declared)
		if methods := slices.Collect(inner.Methods()); !slices.ContainsFunc(methods, func(m *types.Func) bool { return !m.Exported() }) {
			a.note("%s is implemented by %s", name, a.spell(inner))
		}
	default:
		a.note("%s %s", declared, a.spell(inner))
	}

	byValue := types.NewMethodSet(t)
	for _, methods := range []*types.MethodSet{byValue, types.NewMethodSet(types.NewPointer(t))} {
		for method := range methods.Methods() {
			if called := method.Obj().Name(); token.IsExported(called) {
				a.note("%s.%s %s%s", name, called, a.spell(method.Type()), onlyIf(byValue.Lookup(nil, called) == nil, " (by pointer)"))
			}
		}
	}
}

// fieldNames includes those of embedded structs.
func fieldNames(s *types.Struct) (names []string) {
	for field := range s.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if inner, is := pointee(field.Type()).Underlying().(*types.Struct); is && field.Embedded() {
			names = append(names, fieldNames(inner)...)
		}
	}
	return names
}

func pointee(t types.Type) types.Type {
	if pointer, is := types.Unalias(t).(*types.Pointer); is {
		return pointer.Elem()
	}
	return t
}

// spell is types.TypeString without aliases and the names of parameters, which no caller depends on.
func (a *goAPI) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		a.addType(t.Origin())
		name := t.Obj().Name()
		if p := t.Obj().Pkg(); p != nil {
			name = folder(p) + "." + name
		}
		return name + onlyIf(t.TypeArgs().Len() > 0, "["+joined(t.TypeArgs().Types(), a.spell)+"]")
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Pointer:
		return "*" + a.spell(t.Elem())
	case *types.Slice:
		return "[]" + a.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), a.spell(t.Elem()))
	case *types.Map:
		return "map[" + a.spell(t.Key()) + "]" + a.spell(t.Elem())
	case *types.Signature:
		typeOf := func(v *types.Var) string { return a.spell(v.Type()) }
		return fmt.Sprintf("func%s(%s%s)%s", a.spellTypeParameters(t.TypeParams()), joined(t.Params().Variables(), typeOf),
			onlyIf(t.Variadic(), "..."), onlyIf(t.Results().Len() > 0, " ("+joined(t.Results().Variables(), typeOf)+")"))
	case *types.Interface:
		if t.Empty() {
			return "any"
		}
		methods := joined(t.Methods(), func(m *types.Func) string { return m.Name() + " " + a.spell(m.Type()) })
		return "interface{" + methods + onlyIf(!t.IsMethodSet(), "; "+joined(t.EmbeddedTypes(), a.spell)) + "}"
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // A byte is a uint8.
	}
	return types.TypeString(t, folder)
}

func (a *goAPI) spellTypeParameters(list *types.TypeParamList) string {
	return onlyIf(list.Len() > 0, "["+joined(list.TypeParams(), func(p *types.TypeParam) string { return a.spell(p.Constraint()) })+"]")
}

func TestChangesToAGoAPIOnSamples(t *testing.T) {
	factsOf := func(source string) []string {
		fset := token.NewFileSet()
		api := newGoAPI()
		file, err := parser.ParseFile(fset, "sample.go", "package sample; "+source, 0)
		testutil.Check(t, err)
		p, err := new(types.Config).Check(gosource.Module+"/sample", fset, []*ast.File{file}, nil)
		testutil.Check(t, err)
		api.addPackage(p)
		return api.facts
	}
	for _, sample := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F(a int) {}", "func F(b int) {}; func G() {}", false},
		{"func F(int) {}", "func f(int) {}", true},
		{"func F(int) {}", "func F(int, ...int) {}", true},
		{"func F[T any](T) {}", "func F[U any](U) {}", false},
		{"func F[T any](T) {}", "func F[T comparable](T) {}", true},
		{"const C = 1", "const C = 2", true},
		{"type S struct{ A int }", "type S struct{ b, A, C int }", false},
		{"type S struct{ A int }", "type S struct{ A int32 }", true},
		{"type S struct{ A int }", "type S struct{ A int; b []int }", true},
		{"type S struct{ A int }", "type S struct{ e }; type e struct{ A int }", true},
		{"type S struct{ e }; type e struct{ A int }", "type S struct{ e }; type e struct{}", true},
		{"type S int; func (*S) M() {}", "type S int; func (S) M() {}", false},
		{"type S int; func (S) M() {}", "type S int; func (*S) M() {}", true},
		{"type I interface{ M() }", "type I interface{ M(); N() }", true},
		{"type I interface{ m() }", "type I interface{ m(); N() }", false},
		{"var V hidden; type hidden struct{ A int }", "var V hidden; type hidden struct{}", true},
	} {
		if lost := broken(factsOf(sample.before), factsOf(sample.after)); (len(lost) > 0) != sample.breaks {
			t.Errorf("%+v: lost %q", sample, lost)
		}
	}
}
