// Package formattest pins the encoded form of Go types in golden files, so that renaming a type or
// a field cannot silently change what is stored or sent. Start at Filled and CheckGolden.
package formattest

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// Filled returns a pointer to a new value of zero's type in which every exported field is set, so
// that omitempty hides nothing. The values depend on the order of the fields, not on their names.
func Filled(zero any) any {
	pointer := reflect.New(reflect.TypeOf(zero))
	new(filler).fill(pointer.Elem())
	return pointer.Interface()
}

// A filler gives each field that it visits a different number.
type filler struct{ count int }

func (f *filler) next() int {
	f.count++
	return f.count
}

func (f *filler) fill(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		v.SetBytes(fmt.Append(nil, f.next()))
	case v.CanInt():
		v.SetInt(int64(f.next()))
	case v.CanUint():
		v.SetUint(uint64(f.next()))
	case v.CanFloat():
		v.SetFloat(float64(f.next()))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("s", f.next()))
	default:
		f.fillContainer(v)
	}
}

func (f *filler) fillContainer(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		f.fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		f.fill(v.Index(0))
	case reflect.Map:
		key := reflect.New(v.Type().Key()).Elem()
		value := reflect.New(v.Type().Elem()).Elem()
		f.fill(key)
		f.fill(value)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				f.fill(v.Field(i))
			}
		}
	}
}

// JSONLine returns a label, followed by the JSON of Filled(zero).
func JSONLine(t testing.TB, label string, zero any) string {
	t.Helper()
	encoded, err := json.Marshal(Filled(zero))
	if err != nil {
		t.Fatal(err)
	}
	return label + " " + string(encoded)
}

// CheckGolden fails the test unless the file at path holds exactly these lines. After a deliberate
// and compatible change, such as a new field, run the test with UPDATE_GOLDEN=1 to rewrite the file.
func CheckGolden(t testing.TB, path string, lines []string) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	golden := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range golden {
		if !slices.Contains(lines, line) {
			t.Errorf("%s has a line that the code does not produce:\n%s", path, line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(golden, line) {
			t.Errorf("%s lacks this line; if older builds can read it, run with UPDATE_GOLDEN=1:\n%s", path, line)
		}
	}
}
