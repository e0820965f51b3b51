package wire

import (
	"encoding/binary"
	"sort"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// This file has the messages that are large or flow every tick, and so are binary. A number is an
// unsigned varint. A string, a byte slice or a list starts with its length.

// A Batch is sent by a vision actor to its TeamSubject at each tick. It holds what changed in the
// team's view, encoded once. Each player actor picks out its own seat's share with AppendSections.
type Batch struct {
	Battle      string
	Epoch, Tick uint32
	// Shared is the sections that every player of the team gets.
	Shared []byte
	// Regions is the sections of each region of a big battle's map. A seat gets those near its camera.
	Regions []byte
	// Seats is ordered by seat. The seat -1 is for spectators.
	Seats []SeatPart
}

// A SeatPart is the part of a Batch that goes to one seat.
type SeatPart struct {
	Seat     int
	Sections []byte
	Spans    []codec.Span // the ranges of Batch.Regions that the seat gets
}

// AppendSections appends everything that one seat is sent.
func (b *Batch) AppendSections(dst []byte, seat int) []byte {
	dst = append(dst, b.Shared...)
	i := sort.Search(len(b.Seats), func(i int) bool { return b.Seats[i].Seat >= seat })
	if i < len(b.Seats) && b.Seats[i].Seat == seat {
		dst = append(dst, b.Seats[i].Sections...)
		for _, span := range b.Seats[i].Spans {
			dst = append(dst, b.Regions[span.Start:span.End]...)
		}
	}
	return dst
}

// AppendBinary implements encoding.BinaryAppender.
func (b *Batch) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, b.Battle)
	dst = appendNumbers(dst, b.Epoch, b.Tick)
	dst = appendBytes(dst, b.Shared)
	dst = appendBytes(dst, b.Regions)
	dst = appendNumbers(dst, uint32(len(b.Seats)))
	for _, part := range b.Seats {
		dst = appendNumbers(dst, uint32(part.Seat+1)) // so that the seat -1 is not negative
		dst = appendBytes(dst, part.Sections)
		dst = appendNumbers(dst, uint32(len(part.Spans)))
		for _, span := range part.Spans {
			dst = appendNumbers(dst, uint32(span.Start), uint32(span.End-span.Start))
		}
	}
	return dst, nil
}

func (b *Batch) parse(body []byte) error {
	r := binread.New(body)
	b.Battle = string(r.Bytes())
	b.Epoch = r.Uint32()
	b.Tick = r.Uint32()
	b.Shared = r.Bytes()
	b.Regions = r.Bytes()
	b.Seats = make([]SeatPart, r.Count())
	var spans []codec.Span // All the seats slice their spans from this, to save allocations.
	for i := range b.Seats {
		part := &b.Seats[i]
		part.Seat = int(r.Uint32()) - 1
		part.Sections = r.Bytes()
		first := len(spans)
		for range r.Count() {
			start := uint64(r.Uint32())
			size := uint64(r.Uint32())
			if start+size > uint64(len(b.Regions)) {
				return errMalformed
			}
			spans = append(spans, codec.Span{Start: int(start), End: int(start + size)})
			part.Spans = spans[first:]
		}
	}
	return checkRead(&r)
}

// A Keyframe is sent by a vision actor to one player who has joined or has missed a batch. It is the
// whole view of their seat, and it follows the Batch of the same tick.
type Keyframe struct {
	Battle      string
	Generation  uint32
	Epoch, Tick uint32
	Sections    []byte
}

// AppendBinary implements encoding.BinaryAppender.
func (k *Keyframe) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, k.Battle)
	dst = appendNumbers(dst, k.Generation, k.Epoch, k.Tick)
	return appendBytes(dst, k.Sections), nil
}

func (k *Keyframe) parse(body []byte) error {
	r := binread.New(body)
	k.Battle = string(r.Bytes())
	k.Generation = r.Uint32()
	k.Epoch = r.Uint32()
	k.Tick = r.Uint32()
	k.Sections = r.Bytes()
	return checkRead(&r)
}

// Joined is sent by a battle to a player, to confirm their Join. It is binary so that sending a large
// scene costs the battle only a copy.
type Joined struct {
	Battle, Session   string
	Generation, Epoch uint32
	// LastInput is the Seq of the last input of this generation that the battle has. The player actor
	// sends everything after it again.
	LastInput uint32
	// Connections counts the connections that the seat has had in this epoch. If it has not changed,
	// the seat's batches were never interrupted.
	Connections uint32
	// SceneID is a hash that identifies the scene.
	SceneID string
	// Scene is a protocol.Scene as JSON. It is empty if the sender of the Join had it, or skipped it.
	Scene []byte
}

// AppendBinary implements encoding.BinaryAppender.
func (j *Joined) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, j.Battle)
	dst = appendBytes(dst, j.Session)
	dst = appendNumbers(dst, j.Generation, j.Epoch, j.LastInput, j.Connections)
	dst = appendBytes(dst, j.SceneID)
	return appendBytes(dst, j.Scene), nil
}

func (j *Joined) parse(body []byte) error {
	r := binread.New(body)
	j.Battle = string(r.Bytes())
	j.Session = string(r.Bytes())
	j.Generation = r.Uint32()
	j.Epoch = r.Uint32()
	j.LastInput = r.Uint32()
	j.Connections = r.Uint32()
	j.SceneID = string(r.Bytes())
	j.Scene = r.Bytes()
	return checkRead(&r)
}

// Inputs is sent by a gateway to a battle every few milliseconds. It holds what all of the gateway's
// players in that battle have sent since the last.
type Inputs struct {
	List    []Input
	Cameras []CameraMove
}

// An Input is one input from a seat's connection. One with the Seq 0 is only a keep-alive.
type Input struct {
	Seat       int
	Generation uint32
	// PreviousSeq is the Seq of the input before this one, so that the battle can notice a loss.
	PreviousSeq uint32
	Input       protocol.Input
}

// A CameraMove is where a connection's camera is. It is not logged, as it changes nothing in the world.
type CameraMove struct {
	Seat       int
	Generation uint32
	Camera     protocol.Camera
}

// AppendBinary implements encoding.BinaryAppender.
func (in *Inputs) AppendBinary(dst []byte) ([]byte, error) {
	var scratch [32]byte
	dst = appendNumbers(dst, uint32(len(in.List)))
	for _, input := range in.List {
		dst = appendNumbers(dst, uint32(input.Seat), input.Generation, input.PreviousSeq)
		dst = appendBytes(dst, input.Input.Append(scratch[:0]))
	}
	dst = appendNumbers(dst, uint32(len(in.Cameras)))
	for _, move := range in.Cameras {
		dst = appendNumbers(dst, uint32(move.Seat), move.Generation)
		dst = appendBytes(dst, move.Camera.Append(scratch[:0]))
	}
	return dst, nil
}

func (in *Inputs) parse(body []byte) error {
	r := binread.New(body)
	in.List = make([]Input, r.Count())
	for i := range in.List {
		seat := r.Uint32()
		generation := r.Uint32()
		previousSeq := r.Uint32()
		input, err := protocol.ParseInput(r.Bytes())
		if err != nil {
			return err
		}
		in.List[i] = Input{Seat: int(seat), Generation: generation, PreviousSeq: previousSeq, Input: input}
	}
	for range r.Count() {
		seat := r.Uint32()
		generation := r.Uint32()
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
