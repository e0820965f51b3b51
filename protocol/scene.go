package protocol

import (
	"encoding/json"
	"slices"
)

// Scene is what every player of a battle knows before its first tick.
type Scene struct {
	Game string `json:"game"`
	Mode string `json:"mode"`
	// TickMillis is the length of a tick.
	TickMillis int `json:"tick_ms"`
	// Teams counts the teams that have seats. A seat's team is its number modulo Teams.
	Teams int `json:"teams"`
	// UnseatedTeams counts further teams, which only the rules control. They are numbered last.
	UnseatedTeams int `json:"unseated_teams,omitempty"`
	// Seats counts the seats of all teams.
	Seats int `json:"seats"`
	// Parameters has the value of each of the mode's parameters, defaults included.
	Parameters map[string]string `json:"parameters,omitempty"`
	Absence    Absence           `json:"absence,omitzero"`
	// World is set if the battle is one zone of a persistent world.
	World  *World `json:"world,omitempty"`
	Schema Schema `json:"schema"`
	Map    Map    `json:"map"`
}

// Map is the ground, and the objects on it that never change. Lengths are in px.
type Map struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Cell is the side of the squares in Heights and Ground.
	Cell int `json:"cell"`
	// Heights has one byte for the ground's height at the centre of each square, row by row.
	Heights []byte `json:"heights"`
	// Textures names the ground's textures, if the map has any.
	Textures []string `json:"textures,omitempty"`
	// Ground has one byte for each square, which is an index into Textures.
	Ground []byte `json:"ground,omitempty"`
	// MarkSize is the side of the squares that radar marks refer to.
	MarkSize int `json:"mark_size"`
	// Region is set in a big battle. It is the side of the squares in which the battle is sent.
	Region  int       `json:"region,omitempty"`
	Scenery []Scenery `json:"scenery"`
	Places  []Place   `json:"places,omitempty"`
}

// Place is a round area that the map marks out. A mode need not use all of them.
type Place struct {
	Use string `json:"use" values:"spawn base turret capture entrance"`
	// Team is -1 for a place that serves all teams.
	Team   int `json:"team"`
	X      int `json:"x"`
	Y      int `json:"y"`
	Radius int `json:"radius"`
}

// Scenery is an object that never moves or changes, and so is in no batch.
type Scenery struct {
	// Kind is an index into the schema's kinds.
	Kind int `json:"kind"`
	X    int `json:"x"`
	Y    int `json:"y"`
	// Heading is in degrees.
	Heading int `json:"heading"`
}

// Schema declares a game's objects, events and input, so that one codec serves every game.
type Schema struct {
	Kinds    []Kind   `json:"kinds"`
	Events   []Signal `json:"events"`
	Commands []Signal `json:"commands"`
	// Keys names the bits of the keys that a player can hold, lowest first.
	Keys []string `json:"keys"`
}

// Kind describes one kind of object.
type Kind struct {
	Name string `json:"name"`
	// Fields describes the values that the whole team receives.
	Fields Fields `json:"fields"`
	// Private describes the values that only the object's owner receives.
	Private Fields `json:"private"`
	// Traits holds the kind's components by name, each with its public settings in the units of the
	// rule files.
	Traits json.RawMessage `json:"traits" raw:"traits"`
}

// Signal describes an event or a command.
type Signal struct {
	Name   string `json:"name"`
	Fields Fields `json:"fields"`
	// List is set if a command takes any number of further arguments, and describes each of them.
	List *Field `json:"list,omitempty"`
}

// Field describes one signed 32-bit integer on the wire.
type Field struct {
	// Name is "component.field" for an object.
	Name string `json:"name"`
	// Unit is "px", "px/tick", "turn", "tick" or none.
	Unit string `json:"unit,omitempty"`
	// Per is what to divide the integer by to get a value in Unit. Zero stands for one.
	Per int32 `json:"per,omitempty"`
	// Order is the order of the Exp-Golomb code for a whole value: about log2 of a typical one.
	Order uint8 `json:"order,omitempty"`
	// Near is the order of the code for a difference from the value in a similar object or event.
	Near uint8 `json:"near,omitempty"`
	// Wrap, unless zero, is the number of bits after which the value wraps round, as an angle does.
	Wrap uint8 `json:"wrap,omitempty"`
	// Smooth is set if both ends predict that the value changes as it did in the tick before.
	Smooth bool `json:"smooth,omitempty"`
	// Recent is set if the value is a tick near the present, which is sent relative to the batch's.
	Recent bool `json:"recent,omitempty"`
	// Min is the lowest value of a command's argument.
	Min int32 `json:"min,omitempty"`
	// Max is the highest value of a command's argument.
	Max int32 `json:"max,omitempty"`
}

// Fields describes a list of values.
type Fields []Field

// Index returns the position of the named field, or -1.
func (fields Fields) Index(name string) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })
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
