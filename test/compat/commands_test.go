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
	var facts factList
	for _, command := range cli.Model().Leaves(false) {
		var required []string
		for _, argument := range command.Positional {
			facts.addFlagValue(fmt.Sprint(command.FullPath(), " argument ", argument.Position+1), argument)
			if argument.Required {
				required = append(required, "argument")
			}
		}
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			name := command.FullPath() + " --" + flag.Name
			facts.addFlagValue(name, flag.Value)
			for _, variable := range flag.Envs {
				facts.add("%s is $%s", name, variable)
			}
			if flag.Short != 0 {
				facts.add("%s is -%c", name, flag.Short)
			}
			if flag.Required {
				required = append(required, "--"+flag.Name)
			}
		}
		facts.add("%s requires %v", command.FullPath(), slices.Sorted(slices.Values(required)))
	}
	CheckFacts(t, "commands.txt", facts.lines)
}

func (facts *factList) addFlagValue(name string, value *kong.Value) {
	facts.add("%s takes %s, by default %q", name, typeName(value.Target.Type()), value.Default)
	if value.Enum != "" {
		for choice := range value.EnumMap() {
			facts.add("%s may be %s", name, choice)
		}
	}
}

// typeName describes a flag's type as users see it, so renaming or widening the Go type changes no fact.
func typeName(t reflect.Type) string {
	zero := reflect.Zero(t)
	switch {
	case t.Kind() == reflect.Pointer:
		return typeName(t.Elem())
	case t == reflect.TypeFor[time.Duration]():
		return "duration"
	case reflect.PointerTo(t).Implements(reflect.TypeFor[interface{ UnmarshalText([]byte) error }]()):
		return "formatted text"
	case t.Kind() == reflect.Slice:
		return "list of " + typeName(t.Elem())
	case zero.CanInt() || zero.CanUint():
		return "integer"
	}
	return t.Kind().String()
}
