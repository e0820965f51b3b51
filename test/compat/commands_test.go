package compat

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/fogline/fogline/internal/cli"
)

func TestCommandsAndFlagsHold(t *testing.T) {
	var n notes
	for _, command := range cli.Model().Leaves(false) {
		var required []string
		for _, argument := range command.Positional {
			n.noteValue(fmt.Sprint(command.FullPath(), " argument ", argument.Position+1), argument)
			if argument.Required {
				required = append(required, "argument")
			}
		}
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			name := command.FullPath() + " --" + flag.Name
			n.noteValue(name, flag.Value)
			for _, variable := range flag.Envs {
				n.note("%s is $%s", name, variable)
			}
			if flag.Short != 0 {
				n.note("%s is -%c", name, flag.Short)
			}
			if flag.Required {
				required = append(required, "--"+flag.Name)
			}
		}
		n.note("%s requires %v", command.FullPath(), slices.Sorted(slices.Values(required)))
	}
	CheckFacts(t, "commands.txt", n.facts)
}

func (n *notes) noteValue(name string, value *kong.Value) {
	n.note("%s takes %s, by default %q", name, sortOf(value.Target.Type()), value.Default)
	if value.Enum != "" {
		for choice := range value.EnumMap() {
			n.note("%s may be %s", name, choice)
		}
	}
}

// sortOf does not change with the name or width of a Go type.
func sortOf(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return sortOf(t.Elem())
	case t == reflect.TypeFor[time.Duration]():
		return "duration"
	case reflect.PointerTo(t).Implements(reflect.TypeFor[interface{ UnmarshalText([]byte) error }]()):
		return "formatted text"
	case t.Kind() == reflect.Slice:
		return "list of " + sortOf(t.Elem())
	case zero.CanInt() || zero.CanUint():
		return "integer"
	}
	return t.Kind().String()
}
