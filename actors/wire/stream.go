package wire

import (
	"encoding/binary"
	"math"
	"sort"

	"github.com/fogline/fogline/protocol"
)

// A Batch is one tick of one team: the sections that its players share, its
// regions if the battle is big, and each connected seat's own part.
type Batch struct {
	Battle      string
	Epoch, Tick uint32
	Shared      []byte
	Regions     []byte
	Seats       []SeatPart // ordered by seat, where -1 is for those who have none
}

// SeatPart is the part of a Batch that goes to one seat.
type SeatPart struct {
	Seat     int
	Sections []byte
	Spans    []protocol.Span // of Regions
}

// AppendSections writes all that a seat is sent.
func (b *Batch) AppendSections(dst []byte, seat int) []byte {
	dst = append(dst, b.Shared...)
	if i := sort.Search(len(b.Seats), func(i int) bool { return b.Seats[i].Seat >= seat }); i < len(b.Seats) && b.Seats[i].Seat == seat {
		dst = append(dst, b.Seats[i].Sections...)
		for _, span := range b.Seats[i].Spans {
			dst = append(dst, b.Regions[span.Start:span.End]...)
		}
	}
	return dst
}

// AppendBinary implements encoding.BinaryAppender.
func (b *Batch) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(appendNumbers(appendBytes(dst, b.Battle), b.Epoch, b.Tick), b.Shared)
	dst = appendNumbers(appendBytes(dst, b.Regions), uint32(len(b.Seats)))
	for _, p := range b.Seats {
		dst = appendNumbers(appendBytes(appendNumbers(dst, uint32(p.Seat+1)), p.Sections), uint32(len(p.Spans)))
		for _, span := range p.Spans {
			dst = appendNumbers(dst, uint32(span.Start), uint32(span.End-span.Start))
		}
	}
	return dst, nil
}

func (b *Batch) parse(body []byte) error {
	r := reader{rest: body}
	b.Battle = string(r.bytes())
	b.Epoch, b.Tick, b.Shared, b.Regions = r.number(), r.number(), r.bytes(), r.bytes()
	b.Seats = make([]SeatPart, r.length())
	var spans []protocol.Span // One array serves many seats.
	for i := range b.Seats {
		p := &b.Seats[i]
		p.Seat, p.Sections = int(r.number())-1, r.bytes()
		for range r.length() {
			start := uint64(r.number())
			size := uint64(r.number())
			if start+size > uint64(len(b.Regions)) {
				return errMalformed
			}
			spans = append(spans, protocol.Span{Start: int(start), End: int(start + size)})
			p.Spans = spans[len(spans)-len(p.Spans)-1:]
		}
	}
	return r.err
}

// A Keyframe is the whole view of one seat, as of the Batch of the same tick.
type Keyframe struct {
	Battle      string
	Generation  uint32
	Epoch, Tick uint32
	Sections    []byte
}

// AppendBinary implements encoding.BinaryAppender.
func (k *Keyframe) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, k.Battle)
	return appendBytes(appendNumbers(dst, k.Generation, k.Epoch, k.Tick), k.Sections), nil
}

func (k *Keyframe) parse(body []byte) error {
	r := reader{rest: body}
	k.Battle = string(r.bytes())
	k.Generation, k.Epoch, k.Tick, k.Sections = r.number(), r.number(), r.number(), r.bytes()
	return r.err
}

// Joined confirms a Join. It is binary so that a large scene costs the battle
// only a copy.
type Joined struct {
	Battle, Session   string
	Generation, Epoch uint32
	// LastInput is the Seq of the generation's last input that the battle has.
	LastInput uint32
	// Connections counts the connections that the seat has had in this epoch. If it is as before, the stream has no break.
	Connections uint32
	// SceneID identifies Scene, which is a protocol.Scene as JSON, or empty if the Join had or skipped it.
	SceneID string
	Scene   []byte
}

// AppendBinary implements encoding.BinaryAppender.
func (j *Joined) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(appendBytes(dst, j.Battle), j.Session)
	dst = appendNumbers(dst, j.Generation, j.Epoch, j.LastInput, j.Connections)
	return appendBytes(appendBytes(dst, j.SceneID), j.Scene), nil
}

func (j *Joined) parse(body []byte) error {
	r := reader{rest: body}
	j.Battle, j.Session = string(r.bytes()), string(r.bytes())
	j.Generation, j.Epoch, j.LastInput, j.Connections = r.number(), r.number(), r.number(), r.number()
	j.SceneID, j.Scene = string(r.bytes()), r.bytes()
	return r.err
}

// Inputs is one node's burst of input for one battle.
type Inputs struct {
	List    []Input
	Cameras []CameraMove
}

// A CameraMove is where a connection's camera is. It is not logged, as it changes nothing in the world.
type CameraMove struct {
	Seat       int
	Generation uint32
	Camera     protocol.Camera
}

// An Input is what one connection of a seat sent or, with the Seq 0, only a sign that it is there.
type Input struct {
	Seat       int
	Generation uint32
	// PreviousSeq is the Seq of the input before, by which the battle notices a loss.
	PreviousSeq uint32
	Input       protocol.Input
}

// AppendBinary implements encoding.BinaryAppender.
func (in *Inputs) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendNumbers(dst, uint32(len(in.List)))
	var scratch [32]byte
	for _, input := range in.List {
		dst = appendBytes(appendNumbers(dst, uint32(input.Seat), input.Generation, input.PreviousSeq), input.Input.Append(scratch[:0]))
	}
	dst = appendNumbers(dst, uint32(len(in.Cameras)))
	for _, look := range in.Cameras {
		dst = appendBytes(appendNumbers(dst, uint32(look.Seat), look.Generation), look.Camera.Append(scratch[:0]))
	}
	return dst, nil
}

func (in *Inputs) parse(body []byte) error {
	r := reader{rest: body}
	in.List = make([]Input, r.length())
	for i := range in.List {
		seat := r.number()
		generation := r.number()
		after := r.number()
		input, err := protocol.ParseInput(r.bytes())
		if err != nil {
			return err
		}
		in.List[i] = Input{Seat: int(seat), Generation: generation, PreviousSeq: after, Input: input}
	}
	for range r.length() {
		seat, generation := r.number(), r.number()
		camera, err := protocol.ParseCamera(r.bytes())
		if err != nil {
			return err
		}
		in.Cameras = append(in.Cameras, CameraMove{Seat: int(seat), Generation: generation, Camera: camera})
	}
	return r.err
}

func appendNumbers(dst []byte, numbers ...uint32) []byte {
	for _, n := range numbers {
		dst = binary.AppendUvarint(dst, uint64(n))
	}
	return dst
}

func appendBytes[T string | []byte](dst []byte, data T) []byte {
	return append(appendNumbers(dst, uint32(len(data))), data...)
}

// A reader yields zeros after its first error, so callers check once.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) number() uint32 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > math.MaxUint32 {
		r.rest = nil
		r.err = errMalformed
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(n)
}

// length reads a count of things that each take at least a byte.
func (r *reader) length() int {
	n := r.number()
	if uint64(n) > uint64(len(r.rest)) {
		r.rest = nil
		r.err = errMalformed
		return 0
	}
	return int(n)
}

func (r *reader) bytes() []byte {
	n := r.length()
	data := r.rest[:n:n]
	r.rest = r.rest[n:]
	return data
}
