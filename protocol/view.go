package protocol

import "errors"

// View is all that one team knows at one tick. Batches are encoded from nothing else, so whatever a
// view leaves out cannot reach a client.
type View struct {
	Tick uint32
	// Objects ascend by ID, and hold the values of their kinds' Fields.
	Objects []Object
	// Marks are the team's radar contacts, in ascending order.
	Marks  []Mark
	Events []Event
	// Seats ascend. A decoded view holds only the client's own.
	Seats []Private
	// Window and Overview are set only in a decoded view of a big battle. Objects with a position
	// are then known only within the window, unless the seat owns them.
	Window   Window  `json:",omitzero"`
	Overview []Crowd `json:",omitempty"`
	// Memory is a reusable buffer in which the code that fills the view may keep the Values slices.
	Memory []int32 `json:"-"`
}

// Private is what one seat knows beyond its team.
type Private struct {
	Seat int
	// Ack is the Seq of the last input that the battle took from the seat.
	Ack uint32
	// Objects ascend by ID, and hold the values of their kinds' Private fields.
	Objects []Object
	Events  []Event
}

// Object is something that a team sees or remembers.
type Object struct {
	// ID is the number by which this team knows the object. It is never reused.
	ID uint32
	At Spot `json:"-"`
	// Kind indexes Schema.Kinds.
	Kind   int
	Values []int32
}

// Event is something that happened during the tick.
type Event struct {
	// Kind indexes Schema.Events.
	Kind   int
	Values []int32
	At     Spot `json:"-"`
}

// A Spot is where on the map something is, in px. It picks the region, and is not sent.
// The zero Spot means no position: a player receives the object wherever the camera is.
type Spot struct{ X, Y uint16 }

// Mark is a square of Map.MarkSize that holds a radar contact, numbered row by row.
type Mark uint32

// A Window is the block of regions that a client of a big battle receives. Left and Top are its
// first column and row, and Right and Bottom are one past its last.
type Window struct{ Left, Top, Right, Bottom int32 }

// A Crowd counts what a team knows of in one square of the overview, which is a big battle's
// minimap. The side of a square is half that of a region.
type Crowd struct {
	// Friends counts the team's own objects. Others counts radar marks and other teams' objects,
	// seen or remembered.
	Friends, Others uint32
}

// These errors say why a client could not apply a batch to its view. After either, it needs a keyframe.
var (
	// ErrMalformed means that a batch does not follow the protocol or its schema.
	ErrMalformed = errors.New("malformed batch")
	// ErrGap means that a batch is missing between the view and this delta.
	ErrGap = errors.New("batch does not follow the last one")
)
