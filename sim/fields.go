package sim

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// Fields collects the list of a state's or a message's fields. That list decides what is saved,
// restored, hashed, inspected and sent to clients. The engine calls a type's Fields method on a
// zero value, not on each object, and rejects the type if a field is left out.
type Fields struct {
	value  reflect.Value
	layout *layout
}

// Add lists the field that pointer points to: an integer, a bool, or a struct or array of those.
// The name is the field's identity in snapshots. To change it, declare the old one with Formerly.
func (f *Fields) Add(name string, pointer any) {
	if p := reflect.ValueOf(pointer); p.Kind() == reflect.Pointer && !p.IsNil() {
		f.layout.add([]string{name}, p.Elem().Type(), p.Pointer()-f.value.Pointer())
	} else {
		f.layout.fail("field %s is not given by a pointer", name)
	}
}

// Show is like Add for one integer or bool, but also sends the field to the given viewers, in the
// given format. Fields that are not shown never leave the server.
func (f *Fields) Show(name string, pointer any, to Viewers, as Format) {
	at := len(f.layout.columns)
	f.Add(name, pointer)
	if len(f.layout.columns) != at+1 {
		f.layout.fail("field %s is shown, so it must be one integer", name)
		return
	}
	f.layout.shownFields = append(f.layout.shownFields, shownField{column: at, to: to, as: as})
}

// Viewers says who receives a shown field.
type Viewers uint8

const (
	// Watchers are all the teams that see the object.
	Watchers Viewers = iota
	// Teammates are the seats of the object's own team.
	Teammates
	// Owner is the seat that owns the object.
	Owner
)

// A Format says how a shown field is rounded and encoded.
type Format struct {
	// Shift is how many low bits are rounded away.
	Shift uint8
	// Field describes the rounded value to clients. The engine fills in its Name.
	protocol.Field
}

// Formats for common types of field.
var (
	// AsFlag suits a bool or a small choice.
	AsFlag = Format{}
	// AsCount suits a number up to a few hundred.
	AsCount = Format{Field: protocol.Field{Order: 4}}
	// AsPulse sends a counter modulo 8, so that a client can tell that something happened again.
	AsPulse = Format{Field: protocol.Field{Wrap: 3}}
	// AsTick suits a space.Tick that is near the present.
	AsTick = Format{Field: protocol.Field{Unit: "tick", Recent: true}}
	// AsMovingPlace sends a space.Dist to a quarter of a px, expecting steady motion.
	AsMovingPlace = Format{
		Shift: 8,
		Field: protocol.Field{Unit: "px", Per: int32(space.Px >> 8), Order: 13, Near: 8, Smooth: true},
	}
	// AsPlace sends a space.Dist to the px.
	AsPlace = Format{Shift: 10, Field: protocol.Field{Unit: "px", Order: 11, Near: 3}}
	// AsHeight is AsPlace for the smaller numbers of heights.
	AsHeight = Format{Shift: 10, Field: protocol.Field{Unit: "px", Order: 6}}
	// AsSpeed sends a space.Speed to a sixteenth of a px a tick.
	AsSpeed = Format{Shift: 6, Field: protocol.Field{Unit: "px/tick", Per: int32(space.Px >> 6), Order: 8, Near: 4}}
	// AsTurningAngle sends a space.Angle to 1/512 of a turn, expecting steady rotation.
	AsTurningAngle = Format{
		Shift: 7,
		Field: protocol.Field{Unit: "turn", Per: 512, Order: 8, Near: 7, Wrap: 9, Smooth: true},
	}
)

// add appends a column for every integer inside a field. names holds the field's name, followed by
// its former names.
func (l *layout) add(names []string, t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			inner := names
			if !field.Anonymous {
				listed := strings.ToLower(field.Name + "," + field.Tag.Get("formerly"))
				inner = joinNames(names, strings.FieldsFunc(listed, func(r rune) bool { return r == ',' || r == ' ' }))
			}
			l.add(inner, field.Type, offset+field.Offset)
		}
		if t == reflect.TypeFor[Party]() {
			last := len(l.columns) - 1
			l.columns[last-1].role = roleTeam
			l.columns[last].role = roleSeat
		}
	case reflect.Array:
		for i := range t.Len() {
			l.add(joinNames(names, []string{strconv.Itoa(i)}), t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
	default:
		l.addColumn(names, t, offset)
	}
}
