package sim

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// Fields collects the fields of a state or a message. That one list drives
// saving, loading, hashing, inspection and replication. It is taken once, from
// a zero value, and leaving a field out is an error.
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

// Show lists an integer or bool field, and sends it to an audience. No other field leaves the server.
func (f *Fields) Show(name string, pointer any, to Viewers, as Format) {
	at := len(f.layout.columns)
	f.Add(name, pointer)
	if len(f.layout.columns) != at+1 {
		f.layout.fail("field %s is shown, so it must be one integer", name)
		return
	}
	f.layout.shown = append(f.layout.shown, shown{at, to, as})
}

// Viewers is the audience of a field.
type Viewers uint8

const (
	// Watchers are all teams that see the object.
	Watchers Viewers = iota
	// Teammates are the object's own team.
	Teammates
	// Owner is the seat that owns the object.
	Owner
)

// Format is how a field is sent.
type Format struct {
	// Shift is how many low bits are rounded away.
	Shift uint8
	// Field describes the result. Its Name is filled in.
	protocol.Field
}

// Formats for common sorts of field.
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
	AsMovingPlace = Format{8, protocol.Field{Unit: "px", Per: int32(space.Px >> 8), Order: 13, Near: 8, Smooth: true}}
	// AsPlace sends a space.Dist to the px.
	AsPlace = Format{10, protocol.Field{Unit: "px", Order: 11, Near: 3}}
	// AsHeight is AsPlace for the smaller numbers of heights.
	AsHeight = Format{10, protocol.Field{Unit: "px", Order: 6}}
	// AsSpeed sends a space.Speed to a sixteenth of a px a tick.
	AsSpeed = Format{6, protocol.Field{Unit: "px/tick", Per: int32(space.Px >> 6), Order: 8, Near: 4}}
	// AsTurningAngle sends a space.Angle to 1/512 of a turn, expecting steady rotation.
	AsTurningAngle = Format{7, protocol.Field{Unit: "turn", Per: 512, Order: 8, Near: 7, Wrap: 9, Smooth: true}}
)

// add lists every integer within a field. names are the field's name, and then its former ones.
func (l *layout) add(names []string, t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			inner := names
			if !field.Anonymous {
				spelled := strings.ToLower(field.Name + "," + field.Tag.Get("formerly"))
				inner = joinNames(names, strings.FieldsFunc(spelled, func(r rune) bool { return r == ',' || r == ' ' }))
			}
			l.add(inner, field.Type, offset+field.Offset)
		}
		if last := len(l.columns) - 1; t == reflect.TypeFor[Party]() {
			l.columns[last-1].role, l.columns[last].role = aTeam, aSeat
		}
	case reflect.Array:
		for i := range t.Len() {
			l.add(joinNames(names, []string{strconv.Itoa(i)}), t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
	default:
		l.addColumn(names, t, offset)
	}
}
