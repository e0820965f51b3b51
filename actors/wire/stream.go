package wire

import (
	"encoding/binary"
	"sort"

	"github.com/fogline/fogline/internal/binread"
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
	r := binread.New(body)
	b.Battle = string(r.Bytes())
	b.Epoch, b.Tick, b.Shared, b.Regions = r.Uint32(), r.Uint32(), r.Bytes(), r.Bytes()
	b.Seats = make([]SeatPart, r.Count())
	var spans []protocol.Span // One array serves many seats.
	for i := range b.Seats {
		p := &b.Seats[i]
		p.Seat, p.Sections = int(r.Uint32())-1, r.Bytes()
		for range r.Count() {
			start := uint64(r.Uint32())
			size := uint64(r.Uint32())
			if start+size > uint64(len(b.Regions)) {
				return errMalformed
			}
			spans = append(spans, protocol.Span{Start: int(start), End: int(start + size)})
			p.Spans = spans[len(spans)-len(p.Spans)-1:]
		}
	}
	return checkRead(&r)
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
	r := binread.New(body)
	k.Battle = string(r.Bytes())
	k.Generation, k.Epoch, k.Tick, k.Sections = r.Uint32(), r.Uint32(), r.Uint32(), r.Bytes()
	return checkRead(&r)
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
	r := binread.New(body)
	j.Battle, j.Session = string(r.Bytes()), string(r.Bytes())
	j.Generation, j.Epoch, j.LastInput, j.Connections = r.Uint32(), r.Uint32(), r.Uint32(), r.Uint32()
	j.SceneID, j.Scene = string(r.Bytes()), r.Bytes()
	return checkRead(&r)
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
	r := binread.New(body)
	in.List = make([]Input, r.Count())
	for i := range in.List {
		seat := r.Uint32()
		generation := r.Uint32()
		after := r.Uint32()
		input, err := protocol.ParseInput(r.Bytes())
		if err != nil {
			return err
		}
		in.List[i] = Input{Seat: int(seat), Generation: generation, PreviousSeq: after, Input: input}
	}
	for range r.Count() {
		seat, generation := r.Uint32(), r.Uint32()
		camera, err := protocol.ParseCamera(r.Bytes())
		if err != nil {
			return err
		}
		in.Cameras = append(in.Cameras, CameraMove{Seat: int(seat), Generation: generation, Camera: camera})
	}
	return checkRead(&r)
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

// checkRead returns errMalformed if any read has failed.
func checkRead(r *binread.Reader) error {
	if r.Failed() {
		return errMalformed
	}
	return nil
}
