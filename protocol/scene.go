package protocol

import (
	"encoding/json"
	"slices"
)

// Scene is what every player of a battle knows before its first tick.
type Scene struct {
	Game       string `json:"game"`
	Mode       string `json:"mode"`
	TickMillis int    `json:"tick_ms"`
	// Teams have seats. UnseatedTeams have none, and are numbered after them.
	Teams         int               `json:"teams"`
	UnseatedTeams int               `json:"unseated_teams,omitempty"`
	Seats         int               `json:"seats"`
	Parameters    map[string]string `json:"parameters,omitempty"`
	Absence       Absence           `json:"absence,omitzero"`
	Schema        Schema            `json:"schema"`
	Map           Map               `json:"map"`
}

// Map is the ground and what stands on it for good. Lengths are in px.
type Map struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Cell is the side of the squares that Heights lists, row by row.
	Cell    int    `json:"cell"`
	Heights []byte `json:"heights"`
	// Ground lists the same squares, each as an index into Textures. A map may have neither.
	Textures []string `json:"textures,omitempty"`
	Ground   []byte   `json:"ground,omitempty"`
	// MarkSize is the side of the squares that radar marks name.
	MarkSize int `json:"mark_size"`
	// Region, unless zero, is the side of the squares in which a big battle is sent.
	Region  int       `json:"region,omitempty"`
	Scenery []Scenery `json:"scenery"`
	Places  []Place   `json:"places,omitempty"`
}

// Place is a round area that the map marks out. A mode need not use all of them.
type Place struct {
	// Use is "spawn", "base", "turret", "capture" or "entrance".
	Use string `json:"use"`
	// Team is -1 for a place that serves all.
	Team   int `json:"team"`
	X      int `json:"x"`
	Y      int `json:"y"`
	Radius int `json:"radius"`
}

// Scenery is an object that never moves or changes.
type Scenery struct {
	Kind int `json:"kind"`
	X    int `json:"x"`
	Y    int `json:"y"`
	// Heading is in degrees.
	Heading int `json:"heading"`
}

// Schema declares a game's objects, events and input, so that the codec knows no game.
type Schema struct {
	Kinds    []Kind   `json:"kinds"`
	Events   []Signal `json:"events"`
	Commands []Signal `json:"commands"`
	// Keys names the bits of Input.Keys, lowest first.
	Keys []string `json:"keys"`
}

// Kind describes one kind of object.
type Kind struct {
	Name string `json:"name"`
	// Fields reach the whole team, and Private ones only the object's owner.
	Fields  Fields `json:"fields"`
	Private Fields `json:"private"`
	// Traits is a JSON object of the kind's components, each with its
	// settings in the units of the rule files.
	Traits json.RawMessage `json:"traits"`
}

// Signal describes an event or a command.
type Signal struct {
	Name   string `json:"name"`
	Fields Fields `json:"fields"`
	// List, if a command has one, describes any number of arguments that follow those of Fields.
	List *Field `json:"list,omitempty"`
}

// Fields describes a list of values.
type Fields []Field

// Index returns the position of the named field, or -1.
func (fields Fields) Index(name string) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })
}

// Field describes one integer on the wire.
type Field struct {
	Name string `json:"name"`
	// Per steps of the integer make one Unit. Zero stands for one.
	Unit string `json:"unit,omitempty"`
	Per  int32  `json:"per,omitempty"`
	// Order is the Exp-Golomb order of a whole value: about log2 of a usual one.
	Order uint8 `json:"order,omitempty"`
	// Near is that of its difference from the value in a like object or event.
	Near uint8 `json:"near,omitempty"`
	// Wrap, unless zero, makes the value count modulo 2^Wrap, as an angle does.
	Wrap uint8 `json:"wrap,omitempty"`
	// Smooth values are expected to change by as much as they did the tick before.
	Smooth bool `json:"smooth,omitempty"`
	// Recent values are ticks near the present, and are sent relative to it.
	Recent bool `json:"recent,omitempty"`
	// Min and Max bound the argument of a command.
	Min int32 `json:"min,omitempty"`
	Max int32 `json:"max,omitempty"`
}

// Key returns the bit of the named key, or 0 if the game has no such key.
func (s *Schema) Key(name string) uint32 {
	if i := slices.Index(s.Keys, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Command returns the index of the named command, or -1.
func (s *Schema) Command(name string) int {
	return slices.IndexFunc(s.Commands, func(c Signal) bool { return c.Name == name })
}
