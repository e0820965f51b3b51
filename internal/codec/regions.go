package codec

import (
	"encoding/binary"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// regionIDOrder is the Exp-Golomb order of the gap between two new ids in one region. The gaps are
// wide, because the ids between them went to other regions.
const regionIDOrder = 8

// The capacities that the buffers start with. They grow if they must.
const (
	objectsPerRegion = 160
	eventsPerRegion  = 48
	objectsPerSeat   = 4
)

// regions is the state of a big battle's encoder. The map is cut into square regions, and each is
// encoded once a tick, however many seats look at it.
type regions struct {
	grid
	team int32
	// markGrid is the finer grid that radar marks refer to.
	markGrid grid
	// owners has an entry for each kind.
	owners []ownerFields
	// list holds the regions, row by row.
	list []region
	// teamPiece holds whatever has no position.
	teamPiece piece
	overview  overview

	// sorted holds the objects region by region, and then those with no position.
	sorted []protocol.Object
	// ends is the working memory of sortObjects. It has an entry for each run of sorted.
	ends []int32

	// out holds each region's delta in order, then the keyframes of those that a camera has just reached.
	out []byte
	// spans holds each seat's ranges of out.
	spans []Span
	// allRegions is the one range of out that a spectator gets.
	allRegions [1]Span
	// spectator is the range of Encoder.out that a spectator gets.
	spectator Span
}

// ownerFields has the indexes of an object's team and seat among its values, or -1 if it has none.
type ownerFields struct{ team, seat int }

type region struct {
	piece
	encoder pieceEncoder
	// delta and keyframe are ranges of regions.out. keyframe is zero until a seat needs it.
	delta, keyframe Span
}

// A seatWindow is what one seat receives of a big battle: the regions around its camera, and its
// own objects wherever they are.
type seatWindow struct {
	camera protocol.Camera
	// home is where the seat's oldest object last was, which a camera with no size follows.
	home       protocol.Spot
	window     protocol.Window
	own        []protocol.Object
	ownEncoder pieceEncoder
	// spans is the seat's range of regions.spans.
	spans Span
}

// NewTeamEncoder returns an encoder that, on a map with regions, gives each seat those around its camera.
func NewTeamEncoder(scene *protocol.Scene, team int) *Encoder {
	e := NewEncoder(&scene.Schema)
	m := &scene.Map
	if m.Region == 0 {
		return e
	}
	r := &regions{
		grid:     newGrid(m, m.Region),
		team:     int32(team),
		markGrid: newGrid(m, m.MarkSize),
		overview: newOverview(m),
	}
	for _, fields := range e.layouts.shared {
		r.owners = append(r.owners, ownerFields{team: fields.Index("object.team"), seat: fields.Index("object.seat")})
	}
	r.list = make([]region, r.size())
	r.ends = make([]int32, r.size()+1)
	for i := range r.list {
		region := &r.list[i]
		region.events = make([]protocol.Event, 0, eventsPerRegion)
		region.marks = make([]protocol.Mark, 0, eventsPerRegion)
		region.encoder = e.newPiece(e.layouts.shared, e.layouts.events, regionIDOrder)
		region.encoder.objects.reserve(objectsPerRegion)
	}
	for index := range protocol.TeamSize(team, scene.Seats, scene.Teams) {
		seat := protocol.SeatInTeam(team, index, scene.Teams)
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
	return e.regions.allRegions[:]
}

// encodeRegions writes each region's delta, and returns the part of the view that is in no region.
func (e *Encoder) encodeRegions(view *protocol.View) piece {
	r := e.regions
	e.distribute(view)
	r.out = slices.Grow(r.out[:0], 2*bytesPerObject*cap(view.Objects))
	r.spans = slices.Grow(r.spans[:0], 8*len(e.seats))
	for i := range r.list {
		region := &r.list[i]
		start := len(r.out)
		region.encoder.writeDelta(&e.w, region.piece, e.tick)
		r.out = appendSized(r.out, e.w.take())
		region.delta = Span{start, len(r.out)}
		region.keyframe = Span{}
	}
	r.allRegions[0].End = len(r.out)
	return r.teamPiece
}

// distribute splits a view among the regions, the seats' own objects and the overview.
func (e *Encoder) distribute(view *protocol.View) {
	r := e.regions
	r.sortObjects(view.Objects)
	r.teamPiece.events = slices.Grow(r.teamPiece.events[:0], cap(view.Events))
	for i := range e.seats {
		e.seats[i].own = slices.Grow(e.seats[i].own[:0], objectsPerSeat)
	}
	clear(r.overview.crowds)

	for i := range view.Objects {
		object := &view.Objects[i]
		owner := r.owners[object.Kind]
		if object.At == (protocol.Spot{}) || min(owner.team, owner.seat) < 0 || object.Values[owner.team] < 0 {
			continue
		}
		isFriend := object.Values[owner.team] == r.team
		r.overview.count(object.At, isFriend)
		if isFriend {
			if s := e.seat(int(object.Values[owner.seat])); s != nil {
				s.own = append(s.own, *object)
			}
		}
	}
	for _, event := range view.Events {
		p := r.pieceAt(event.At)
		p.events = append(p.events, event)
	}
	for _, mark := range view.Marks {
		at := r.markGrid.centre(int32(mark))
		p := r.pieceAt(at)
		p.marks = append(p.marks, mark)
		r.overview.count(at, false)
	}
}

// sortObjects resets each piece, and gives it its objects by a counting sort. All pieces share one
// array, which saves a big battle many cache misses.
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
		r.ends[i] = start // From here on, it is where the region's next object goes.
		start = end
	}
	r.teamPiece.objects = r.sorted[start:]
	r.ends[len(r.list)] = start
	for i := range objects {
		next := &r.ends[index(&objects[i])]
		r.sorted[*next] = objects[i]
		*next++
	}
}

func (r *regions) pieceAt(at protocol.Spot) *piece {
	if at == (protocol.Spot{}) {
		return &r.teamPiece
	}
	return &r.list[r.square(at)].piece
}

// encodeWindow writes a seat's own objects, its window, and the type and length of its section of
// regions. That section's body is the seat's spans, which the caller of Encode appends.
func (e *Encoder) encodeWindow(v *seatWindow) {
	r := e.regions
	v.ownEncoder.writeDelta(&e.w, piece{objects: v.own}, e.tick)
	e.out = appendSection(e.out, sectionOwn, &e.w)

	if len(v.own) > 0 {
		v.home = v.own[0].At
	}
	camera := v.camera
	before := v.window
	if camera.Width == 0 || camera.Height == 0 {
		camera = protocol.Camera{
			X: int32(v.home.X), Y: int32(v.home.Y), Width: defaultCameraWidth, Height: defaultCameraHeight,
		}
	}
	v.window = r.follow(before, camera)
	if v.window != before {
		e.out = appendWindow(e.out, v.window)
	}

	first := len(r.spans)
	size := 0
	for column, row := range regionsOf(v.window) {
		region := &r.list[row*r.columns+column]
		span := region.delta
		if !inWindow(before, column, row) {
			span = e.keyframeOf(region)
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

// encodeSpectator starts the section of regions for a seat outside the team, which gets them all.
func (e *Encoder) encodeSpectator() {
	r := e.regions
	start := len(e.out)
	e.out = binary.AppendUvarint(append(e.out, sectionRegions), uint64(r.allRegions[0].End))
	r.spectator = Span{start, len(e.out)}
}

// keyframeOf encodes a region's keyframe at most once a tick.
func (e *Encoder) keyframeOf(region *region) Span {
	r := e.regions
	if region.keyframe == (Span{}) {
		start := len(r.out)
		region.encoder.writeKeyframe(&e.w, e.tick)
		r.out = appendSized(r.out, e.w.take())
		region.keyframe = Span{start, len(r.out)}
	}
	return region.keyframe
}

func (e *Encoder) appendRegionKeyframes(dst []byte, s *seatEncoder) []byte {
	r := e.regions
	dst = r.overview.appendSection(dst, &e.w)
	window := r.whole()
	if s != nil {
		window = s.window
		s.ownEncoder.writeKeyframe(&e.w, e.tick)
		dst = appendSection(dst, sectionOwn, &e.w)
	}
	var body []byte
	for column, row := range regionsOf(window) {
		keyframe := e.keyframeOf(&r.list[row*r.columns+column])
		body = append(body, r.out[keyframe.Start:keyframe.End]...)
	}
	return appendSized(append(appendWindow(dst, window), sectionRegions), body)
}
