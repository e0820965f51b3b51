package codec

import (
	"encoding/binary"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// regionIDOrder suits the gaps between the ids that fall to one region of a big battle.
const regionIDOrder = 8

// Room that a region and a seat start with. It grows if it must.
const regionObjects, regionEvents, ownObjects = 160, 48, 4

// regions encodes what has a place once, square by square, whoever looks at it.
type regions struct {
	grid
	team    int32
	squares grid // of marks
	parties []party
	list    []region
	common  piece
	// sorted holds the objects square by square, then those with no place. ends has where each run ends.
	sorted   []protocol.Object
	ends     []int32
	overview overview
	// out holds each region's delta in order, then the keyframes of those that a camera has just reached.
	out      []byte
	onlooker Span // in Encoder.out
	spans    []Span
	all      [1]Span
}

// party is where a kind's team and seat are among its values, or -1.
type party struct{ team, seat int }

type region struct {
	piece
	encoder    pieceEncoder
	delta, key Span
}

// A viewer is a seat's camera. The seat's own objects reach it wherever they are.
type viewer struct {
	camera  protocol.Camera
	home    protocol.Spot
	window  protocol.Window
	own     []protocol.Object
	encoder pieceEncoder
	spans   Span // in regions.spans
}

// NewTeamEncoder returns an encoder that, on a map with regions, gives each seat those around its camera.
func NewTeamEncoder(scene *protocol.Scene, team int) *Encoder {
	e := NewEncoder(&scene.Schema)
	m := &scene.Map
	if m.Region == 0 {
		return e
	}
	r := &regions{grid: newGrid(m, m.Region), team: int32(team), squares: newGrid(m, m.MarkSize), overview: newOverview(m)}
	for _, fields := range e.layers.shared {
		r.parties = append(r.parties, party{fields.Index("object.team"), fields.Index("object.seat")})
	}
	r.list, r.ends = make([]region, r.size()), make([]int32, r.size()+1)
	for i := range r.list {
		region := &r.list[i]
		region.events = make([]protocol.Event, 0, regionEvents)
		region.marks = make([]protocol.Mark, 0, regionEvents)
		region.encoder = e.newPiece(e.layers.shared, e.layers.events, regionIDOrder)
		region.encoder.objects.reserve(regionObjects)
	}
	for seat := team; seat < scene.Seats; seat += scene.Teams {
		e.addSeat(seat)
	}
	e.regions = r
	return e
}

// Look moves a seat's camera, from the next Encode on.
func (e *Encoder) Look(seat int, camera protocol.Camera) {
	if s := e.seat(seat); s != nil {
		s.camera = camera
	}
}

// Regions returns the bytes that Spans refer to, valid until the next Encode.
func (e *Encoder) Regions() []byte {
	if e.regions == nil {
		return nil
	}
	return e.regions.out
}

// Spans returns the parts of Regions that end a seat's batch, valid until the next Encode.
// A seat outside the team gets every region.
func (e *Encoder) Spans(seat int) []Span {
	if e.regions == nil {
		return nil
	}
	if s := e.seat(seat); s != nil {
		return e.regions.spans[s.spans.Start:s.spans.End:s.spans.End]
	}
	return e.regions.all[:]
}

// encodeRegions returns what belongs to none.
func (e *Encoder) encodeRegions(view *protocol.View) piece {
	r := e.regions
	e.distribute(view)
	r.out, r.spans = slices.Grow(r.out[:0], 2*bytesPerObject*cap(view.Objects)), slices.Grow(r.spans[:0], 8*len(e.seats))
	for i := range r.list {
		region := &r.list[i]
		start := len(r.out)
		region.encoder.writeDelta(&e.w, region.piece, e.tick)
		r.out = appendSized(r.out, e.w.take())
		region.delta = Span{start, len(r.out)}
		region.key = Span{}
	}
	r.all[0].End = len(r.out)
	return r.common
}

// distribute deals a view out to the regions, the seats and the overview.
func (e *Encoder) distribute(view *protocol.View) {
	r := e.regions
	r.sortObjects(view.Objects)
	r.common.events = slices.Grow(r.common.events[:0], cap(view.Events))
	for i := range e.seats {
		e.seats[i].own = slices.Grow(e.seats[i].own[:0], ownObjects)
	}
	clear(r.overview.crowds)

	for i := range view.Objects {
		object := &view.Objects[i]
		of := r.parties[object.Kind]
		if object.At == (protocol.Spot{}) || min(of.team, of.seat) < 0 || object.Values[of.team] < 0 {
			continue
		}
		isFriend := object.Values[of.team] == r.team
		r.overview.count(object.At, isFriend)
		if isFriend {
			if s := e.seat(int(object.Values[of.seat])); s != nil {
				s.own = append(s.own, *object)
			}
		}
	}
	for _, event := range view.Events {
		p := r.pieceAt(event.At)
		p.events = append(p.events, event)
	}
	for _, mark := range view.Marks {
		at := r.squares.middle(int32(mark))
		p := r.pieceAt(at)
		p.marks = append(p.marks, mark)
		r.overview.count(at, false)
	}
}

// sortObjects starts each piece afresh with its objects. One array for all spares a big battle many misses of the cache.
func (r *regions) sortObjects(objects []protocol.Object) {
	index := func(object *protocol.Object) int32 {
		if object.At == (protocol.Spot{}) {
			return int32(len(r.list))
		}
		return r.square(object.At)
	}
	clear(r.ends)
	for i := range objects {
		r.ends[index(&objects[i])]++
	}
	r.sorted = slices.Grow(r.sorted[:0], cap(objects))[:len(objects)]
	var start int32
	for i := range r.list {
		p := &r.list[i].piece
		end := start + r.ends[i]
		p.objects = r.sorted[start:end:end]
		p.events = p.events[:0]
		p.marks = p.marks[:0]
		r.ends[i], start = start, end
	}
	r.common.objects = r.sorted[start:]
	r.ends[len(r.list)] = start
	for i := range objects {
		next := &r.ends[index(&objects[i])]
		r.sorted[*next] = objects[i]
		*next++
	}
}

func (r *regions) pieceAt(at protocol.Spot) *piece {
	if at == (protocol.Spot{}) {
		return &r.common
	}
	return &r.list[r.square(at)].piece
}

// encodeViewer ends a seat's sections with the start of that of its regions.
func (e *Encoder) encodeViewer(v *viewer) {
	r := e.regions
	v.encoder.writeDelta(&e.w, piece{objects: v.own}, e.tick)
	e.out = appendSection(e.out, sectionOwn, &e.w)

	if len(v.own) > 0 {
		v.home = v.own[0].At
	}
	camera := v.camera
	before := v.window
	if camera.Width == 0 || camera.Height == 0 {
		camera = protocol.Camera{X: int32(v.home.X), Y: int32(v.home.Y), Width: usualWidth, Height: usualHeight}
	}
	v.window = r.follow(before, camera)
	if v.window != before {
		e.out = appendWindow(e.out, v.window)
	}

	first, size := len(r.spans), 0
	for column, row := range regionsOf(v.window) {
		region := &r.list[row*r.columns+column]
		span := region.delta
		if !inWindow(before, column, row) {
			span = e.keyOf(region)
		}
		size += span.End - span.Start
		if len(r.spans) > first && r.spans[len(r.spans)-1].End == span.Start {
			r.spans[len(r.spans)-1].End = span.End
		} else {
			r.spans = append(r.spans, span)
		}
	}
	v.spans = Span{first, len(r.spans)}
	e.out = binary.AppendUvarint(append(e.out, sectionRegions), uint64(size))
}

func (e *Encoder) encodeOnlooker() {
	r := e.regions
	start := len(e.out)
	e.out = binary.AppendUvarint(append(e.out, sectionRegions), uint64(r.all[0].End))
	r.onlooker = Span{start, len(e.out)}
}

// keyOf encodes a region's keyframe at most once a tick.
func (e *Encoder) keyOf(region *region) Span {
	if r := e.regions; region.key == (Span{}) {
		start := len(r.out)
		region.encoder.writeKeyframe(&e.w, e.tick)
		r.out = appendSized(r.out, e.w.take())
		region.key = Span{start, len(r.out)}
	}
	return region.key
}

func (e *Encoder) appendRegionKeyframes(dst []byte, s *seatEncoder) []byte {
	r := e.regions
	dst = r.overview.appendSection(dst, &e.w)
	window := r.whole()
	if s != nil {
		window = s.window
		s.encoder.writeKeyframe(&e.w, e.tick)
		dst = appendSection(dst, sectionOwn, &e.w)
	}
	var body []byte
	for column, row := range regionsOf(window) {
		key := e.keyOf(&r.list[row*r.columns+column])
		body = append(body, r.out[key.Start:key.End]...)
	}
	return appendSized(append(appendWindow(dst, window), sectionRegions), body)
}
