package sim

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// layout is where a type's listed fields lie in its memory. Reading them there,
// instead of calling a method for each object, is what makes a frame cheap to
// fill. Every offset is checked against the type, and all unsafe code is in this file.
type layout struct {
	names []string
	// spellings has each column's name, and then its former ones.
	spellings [][]string
	columns   []column
	shown     []shown
	err       error
}

type column struct {
	offset uintptr
	stored reflect.Kind
	role   role
}

// A role is what a column's type tells the loader of a snapshot.
type role uint8

const (
	aNumber role = iota
	// aKind may have another number under other rules.
	aKind
	// aTick moves with the clock when a battle is renewed.
	aTick
	// someKeys may have other bits in another build.
	someKeys
	// aTeam and aSeat, of a Party, must be ones that the battle has.
	aTeam
	aSeat
)

var roles = map[reflect.Type]role{reflect.TypeFor[rules.Kind](): aKind, reflect.TypeFor[space.Tick](): aTick, reflect.TypeFor[Keys](): someKeys}

type shown struct {
	column int
	to     Viewers
	as     Format
}

// layoutOf takes the list of T's fields, which must name each exactly once.
func layoutOf[T any](list func(*T, *Fields)) *layout {
	listed := &layout{}
	whole := &layout{}
	value := new(T)
	list(value, &Fields{reflect.ValueOf(value), listed})
	whole.add([]string{""}, reflect.TypeFor[T](), 0)
	if whole.err != nil {
		return whole
	}
	for i, c := range whole.columns {
		if !slices.ContainsFunc(listed.columns, func(other column) bool { return other.offset == c.offset && other.stored == c.stored }) {
			listed.fail("its Fields method leaves out %s", whole.names[i])
		}
	}
	if len(listed.columns) > len(whole.columns) {
		listed.fail("its Fields method lists a field twice, or something that is not its field")
	}
	listed.checkSpellings()
	return listed
}

// verbatim returns the layout with its kinds as plain numbers.
func (l *layout) verbatim() *layout {
	plain := &layout{names: l.names, spellings: l.spellings, columns: slices.Clone(l.columns)}
	for i := range plain.columns {
		if c := &plain.columns[i]; c.role == aKind {
			c.role = aNumber
		}
	}
	return plain
}

func (l *layout) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

func (l *layout) addColumn(spellings []string, t reflect.Type, offset uintptr) {
	name := spellings[0]
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
	default:
		l.fail("field %s has the type %s; state holds only bools and integers of a fixed size", name, t)
	}
	if slices.Contains(l.names, name) {
		l.fail("two fields are named %s", name)
	}
	l.names, l.columns = append(l.names, name), append(l.columns, column{offset, t.Kind(), roles[t]})
	l.spellings = append(l.spellings, slices.Clone(spellings))
}

// record is a value that a layout describes.
type record struct{ at unsafe.Pointer }

func recordOf[T any](value *T) record { return record{unsafe.Pointer(value)} }

// records is one field of every element of a slice.
type records struct {
	first  unsafe.Pointer
	stride uintptr
	len    int
}

func recordsOf[E, T any](slice []E, first *T) records {
	return records{unsafe.Pointer(first), unsafe.Sizeof(slice[0]), len(slice)}
}

func (r *records) at(i int) record {
	if uint(i) >= uint(r.len) {
		panic("sim: slot out of range")
	}
	return record{unsafe.Add(r.first, uintptr(i)*r.stride)}
}

func (r record) get(c *column) int64 {
	switch p := unsafe.Add(r.at, c.offset); c.stored {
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

func (r record) set(c *column, v int64) {
	switch p := unsafe.Add(r.at, c.offset); c.stored {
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
