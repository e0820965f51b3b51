package compat

import (
	"fmt"
	"go/ast"
	"go/types"
	"testing"

	"github.com/fogline/fogline/internal/cli"
)

// printers are the functions through which commands print JSON, with the argument that they print.
var printers = map[string]int{"report": 1, "list": 2, "printList": 2, "printJSON": 1, "JSON": 1, "JSONLine": 1}

func TestJSONOutputHolds(t *testing.T) {
	t.Parallel()
	o := outputWalker{functions: functionsOf(t, "./internal/cli", "./internal/cli/display")}
	for _, command := range cli.Model().Leaves(false) {
		receiver := command.Target.Type()
		o.path = command.FullPath() + " prints $"
		o.visited = map[string]bool{}
		o.visit(fmt.Sprintf("(%s.%s).Run", receiver.PkgPath(), receiver.Name()))
		o.visit(fmt.Sprintf("(*%s.%s).Run", receiver.PkgPath(), receiver.Name()))
	}
	CheckFacts(t, "output.txt", o.lines)
}

// outputWalker follows a command's calls through the source, and lists the JSON that reaches a printer.
type outputWalker struct {
	factList
	functions map[string]function
	path      string
	visited   map[string]bool
}

func (o *outputWalker) visit(name string) {
	f, ours := o.functions[name]
	if !ours || o.visited[name] {
		return
	}
	o.visited[name] = true
	for node := range ast.Preorder(f.Body) {
		if call, is := node.(*ast.CallExpr); is {
			callee := o.callee(f, call)
			if callee.Func == nil {
				continue
			}
			if argument, prints := printers[callee.Func.Name()]; prints {
				o.addPrinted(f, call.Args[argument])
			} else {
				o.visit(callee.FullName())
			}
		}
	}
}

func (o *outputWalker) callee(in function, call *ast.CallExpr) function {
	name, _ := call.Fun.(*ast.Ident)
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		name = selector.Sel
	}
	if f, is := in.Uses[name].(*types.Func); is {
		return o.functions[f.Origin().FullName()]
	}
	return function{}
}

func (o *outputWalker) addPrinted(in function, value ast.Expr) {
	call, isCall := value.(*ast.CallExpr)
	switch {
	case in.Types[value].IsNil():
	case isCall && types.IsInterface(in.TypeOf(value)) && o.callee(in, call).Func != nil:
		maker := o.callee(in, call)
		o.addMapKeys(maker, maker.Body)
	case !o.addMapKeys(in, value):
		o.addShape(o.path, in.TypeOf(value), "")
	}
}

// addMapKeys lists the constant keys that some code puts into maps, because a map's type does not
// show them. It reports whether it found any.
func (o *outputWalker) addMapKeys(in function, code ast.Node) (found bool) {
	add := func(key, value ast.Expr) {
		if name, constant := in.constantString(key); constant {
			o.addShape(o.path+"."+name, in.TypeOf(value), "")
			found = true
		}
	}
	for node := range ast.Preorder(code) {
		switch node := node.(type) {
		case *ast.KeyValueExpr:
			add(node.Key, node.Value)
		case *ast.AssignStmt:
			for i, target := range node.Lhs {
				if element, is := target.(*ast.IndexExpr); is && len(node.Lhs) == len(node.Rhs) {
					add(element.Index, node.Rhs[i])
				}
			}
		}
	}
	return found
}
