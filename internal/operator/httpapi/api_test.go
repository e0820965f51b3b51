package httpapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func TestTheDescriptionMatchesTheCode(t *testing.T) {
	var described struct {
		Paths map[string]map[string]struct {
			Security []struct{ APIKey []string }
		}
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	if err := json.Unmarshal(description, &described); err != nil {
		t.Fatal(err)
	}
	promised := map[string]string{}
	served := map[string]string{}
	for path, operations := range described.Paths {
		for method, operation := range operations {
			promised[strings.ToUpper(method)+" "+path] = fmt.Sprint(operation.Security)
		}
	}
	for _, route := range routes {
		served[route.pattern] = "[{[" + route.scope + "]}]"
	}
	if !maps.Equal(promised, served) {
		t.Errorf("described:\n%v\nserved:\n%v", promised, served)
	}

	types := map[string]any{
		"Error": protocol.Error{}, "Account": operator.Summary{}, "Login": accounts.Login{}, "Ban": accounts.Ban{},
		"Credit": creditRequest{}, "Receipt": operator.Receipt{}, "BattleRequest": operator.BattleRequest{}, "BattleCreated": battleCreated{},
		"Result": result{}, "Participant": participant{}, "Page": page{},
	}
	for name, schema := range described.Components.Schemas {
		var keys []string
		for field := range reflect.TypeOf(types[name]).Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			keys = append(keys, key)
		}
		slices.Sort(keys)
		if !slices.Equal(keys, slices.Sorted(maps.Keys(schema.Properties))) {
			t.Errorf("%s has the keys %v, and its schema %v", name, keys, schema.Properties)
		}
	}
}
