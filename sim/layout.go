package sim

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A layout says where a type's listed fields are in memory. Reading them directly, instead of
// calling a method for each object, makes a frame cheap to fill. Every offset is checked against
// the type, and all unsafe code is in this file.
type layout struct {
	// names, allNames and columns have one element for each integer in the type.
	names []string
	// allNames holds each column's name, followed by its former names.
	allNames    [][]string
	columns     []column
	shownFields []shownField
	err         error
}

// A column is one integer or bool inside a value.
type column struct {
	offset uintptr
	kind   reflect.Kind
	role   role
}

// A role marks a column that must be translated or checked when a snapshot is restored.
type role uint8

const (
	roleNumber role = iota
	// A roleKind column holds a kind, whose number may differ under other rules.
	roleKind
	// A roleTick column holds a point in time, which moves when the battle is renewed or waits.
	roleTick
	// A roleKeys column holds keys, whose bits may differ in another build.
	roleKeys
	// The roleTeam and roleSeat columns of a Party must name a team and a seat that exist.
	roleTeam
	roleSeat
	// A roleID column refers to an object, which has another ID in another zone.
	roleID
)

var roles = map[reflect.Type]role{
	reflect.TypeFor[rules.Kind](): roleKind,
	reflect.TypeFor[space.Tick](): roleTick,
	reflect.TypeFor[Keys]():       roleKeys,
	reflect.TypeFor[ID]():         roleID,
}

// A shownField is a column that is sent to clients.
type shownField struct {
	column int
	to     Viewers
	as     Format
}

// layoutOf builds T's layout from a function that must list each of T's fields exactly once.
func layoutOf[T any](list func(*T, *Fields)) *layout {
	listed := &layout{}
	actual := &layout{}
	value := new(T)
	list(value, &Fields{reflect.ValueOf(value), listed})
	actual.add([]string{""}, reflect.TypeFor[T](), 0)
	if actual.err != nil {
		return actual
	}
	for i, c := range actual.columns {
		sameField := func(other column) bool { return other.offset == c.offset && other.kind == c.kind }
		if !slices.ContainsFunc(listed.columns, sameField) {
			listed.fail("its Fields method leaves out %s", actual.names[i])
		}
	}
	if len(listed.columns) > len(actual.columns) {
		listed.fail("its Fields method lists a field twice, or something that is not its field")
	}
	listed.checkNamesAreUnique()
	return listed
}

// withRawKinds returns a copy of the layout whose kind columns are loaded without translation.
func (l *layout) withRawKinds() *layout {
	plain := &layout{names: l.names, allNames: l.allNames, columns: slices.Clone(l.columns)}
	for i := range plain.columns {
		if c := &plain.columns[i]; c.role == roleKind {
			c.role = roleNumber
		}
	}
	return plain
}

func (l *layout) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

func (l *layout) addColumn(allNames []string, t reflect.Type, offset uintptr) {
	name := allNames[0]
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
	default:
		l.fail("field %s has the type %s; state holds only bools and integers of a fixed size", name, t)
	}
	if slices.Contains(l.names, name) {
		l.fail("two fields are named %s", name)
	}
	l.names = append(l.names, name)
	l.columns = append(l.columns, column{offset: offset, kind: t.Kind(), role: roles[t]})
	l.allNames = append(l.allNames, slices.Clone(allNames))
}

// A rawValue points to a value whose fields are read and written through its layout.
type rawValue struct{ address unsafe.Pointer }

func rawValueOf[T any](value *T) rawValue { return rawValue{unsafe.Pointer(value)} }

// A rawSlice gives access to the same field in every element of a slice.
type rawSlice struct {
	first  unsafe.Pointer
	stride uintptr
	len    int
}

// rawSliceOf returns the rawSlice for a field. first points to that field in slice[0].
func rawSliceOf[E, T any](slice []E, first *T) rawSlice {
	return rawSlice{first: unsafe.Pointer(first), stride: unsafe.Sizeof(slice[0]), len: len(slice)}
}

func (r *rawSlice) at(i int) rawValue {
	if uint(i) >= uint(r.len) {
		panic("sim: slot out of range")
	}
	return rawValue{unsafe.Add(r.first, uintptr(i)*r.stride)}
}

func (r rawValue) get(c *column) int64 {
	switch p := unsafe.Add(r.address, c.offset); c.kind {
	case reflect.Int32:
		return int64(*(*int32)(p))
	case reflect.Uint32:
		return int64(*(*uint32)(p))
	case reflect.Int16:
		return int64(*(*int16)(p))
	case reflect.Uint16:
		return int64(*(*uint16)(p))
	case reflect.Int8:
		return int64(*(*int8)(p))
	case reflect.Uint8, reflect.Bool:
		return int64(*(*uint8)(p))
	default:
		return *(*int64)(p)
	}
}

func (r rawValue) set(c *column, v int64) {
	switch p := unsafe.Add(r.address, c.offset); c.kind {
	case reflect.Int32, reflect.Uint32:
		*(*int32)(p) = int32(v)
	case reflect.Int16, reflect.Uint16:
		*(*int16)(p) = int16(v)
	case reflect.Int8, reflect.Uint8:
		*(*int8)(p) = int8(v)
	case reflect.Bool:
		*(*bool)(p) = v != 0
	default:
		*(*int64)(p) = v
	}
}
