package codec

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fogline/fogline/internal/binread"

	"github.com/fogline/fogline/protocol"
)

// ErrStale means that a batch is of an earlier epoch, or was already applied. The caller ignores it.
var ErrStale = errors.New("batch is out of date")

// Decoder rebuilds a team's view, as one seat knows it, from batches.
type Decoder struct {
	layouts layouts
	// synced is set while the decoder can apply a delta.
	synced bool
	last   Header

	team, seat, own pieceDecoder
	// regions are those of the view's window, row by row.
	regions []pieceDecoder
	view    protocol.View
}

// NewDecoder returns a decoder that waits for a keyframe.
func NewDecoder(schema *protocol.Schema, seat int) *Decoder {
	l := layoutsOf(schema)
	return &Decoder{
		layouts: l,
		team:    newPieceDecoder(l.shared, l.events, 0),
		seat:    newPieceDecoder(l.private, l.events, 0),
		own:     newPieceDecoder(l.shared, l.events, 0),
		view:    protocol.View{Seats: []protocol.Private{{Seat: seat}}},
	}
}

// Apply decodes one batch. After [protocol.ErrGap] or [protocol.ErrMalformed], it accepts only a keyframe.
func (d *Decoder) Apply(batch []byte) (Header, error) { return d.accept(batch, d.read) }

// Skim is Apply for a client that has no use for the view. It checks only that the batch follows the last.
func (d *Decoder) Skim(batch []byte) (Header, error) {
	return d.accept(batch, func(Header, []byte) error { return nil })
}

// accept checks that a batch may follow the last one, and if so passes its sections to read.
func (d *Decoder) accept(batch []byte, read func(Header, []byte) error) (Header, error) {
	h, sections, err := d.last.ParseAfter(batch)
	alreadyApplied := !h.Keyframe && d.synced && h.Epoch == d.last.Epoch && h.Tick <= d.last.Tick
	switch {
	case err != nil:
	case h.Epoch < d.last.Epoch, alreadyApplied:
		return h, ErrStale
	case !h.Keyframe && (!d.synced || h != d.last.next()):
		err = protocol.ErrGap
	default:
		err = read(h, sections)
	}
	d.synced = err == nil
	if d.synced {
		d.last = h
	}
	return h, err
}

func (d *Decoder) read(h Header, sections []byte) error {
	bodies, err := splitSections(sections)
	if err != nil {
		return err
	}
	private := &d.view.Seats[0]
	if h.Keyframe {
		d.team.clear()
		d.seat.clear()
		d.own.clear()
		d.regions = nil
		d.view.Window = protocol.Window{}
		d.view.Overview = nil
		private.Ack = 0
	}
	seat := bitReader{bytes: bodies[sectionSeat]}
	overview := bitReader{bytes: bodies[sectionOverview]}
	if seat.flag() {
		private.Ack += uint32(seat.step())
	}
	if overview.bytes != nil {
		d.view.Overview = readOverview(&overview, d.view.Overview)
	}
	valid := !overview.failed &&
		d.seat.read(&seat, h.Tick) &&
		d.team.read(&bitReader{bytes: bodies[sectionTeam]}, h.Tick) &&
		d.own.read(&bitReader{bytes: bodies[sectionOwn]}, h.Tick) &&
		d.readWindow(bodies[sectionWindow], len(bodies[sectionRegions])) &&
		d.readRegions(bodies[sectionRegions], h.Tick)
	if !valid {
		return protocol.ErrMalformed
	}
	return nil
}

// readWindow moves the window, and keeps the regions that stay inside it. Each region takes at least
// one of regionBytes, which stops a short batch from making the decoder allocate many regions.
func (d *Decoder) readWindow(body []byte, regionBytes int) bool {
	if body == nil {
		return true
	}
	old := d.view.Window
	window, valid := parseWindow(body)
	if !valid || int((window.Right-window.Left)*(window.Bottom-window.Top)) > regionBytes {
		return false
	}
	var regions []pieceDecoder
	for column, row := range regionsOf(window) {
		if inWindow(old, column, row) {
			regions = append(regions, d.regions[(row-old.Top)*(old.Right-old.Left)+column-old.Left])
		} else {
			regions = append(regions, newPieceDecoder(d.layouts.shared, d.layouts.events, regionIDOrder))
		}
	}
	d.regions = regions
	d.view.Window = window
	return true
}

func (d *Decoder) readRegions(body []byte, tick uint32) bool {
	r := binread.New(body)
	for i := range d.regions {
		if !d.regions[i].read(&bitReader{bytes: r.Bytes()}, tick) {
			return false
		}
	}
	return !r.Failed() && r.Len() == 0
}

// View returns what the last Apply decoded, if it succeeded. It is valid until the next.
func (d *Decoder) View() *protocol.View {
	v := &d.view
	private := &d.view.Seats[0]
	all := d.team.appendTo(piece{objects: v.Objects[:0], events: v.Events[:0], marks: v.Marks[:0]})
	if len(d.regions) > 0 {
		teamObjects := len(all.objects)
		all = d.own.appendTo(all)
		for i := range d.regions {
			all = d.regions[i].appendTo(all)
		}
		all.objects = mergeObjects(all.objects, teamObjects)
		slices.Sort(all.marks)
	}
	v.Tick = d.last.Tick
	v.Objects = all.objects
	v.Events = all.events
	v.Marks = all.marks
	all = d.seat.appendTo(piece{objects: private.Objects[:0], events: private.Events[:0]})
	private.Objects = all.objects
	private.Events = all.events
	return v
}

// mergeObjects sorts objects by id and drops duplicates, given that the first n are sorted. Most of
// those n are older than all the rest, so only the tail needs sorting.
func mergeObjects(objects []protocol.Object, n int) []protocol.Object {
	for _, object := range objects[n:] {
		for n > 0 && objects[n-1].ID >= object.ID {
			n--
		}
	}
	slices.SortFunc(objects[n:], func(a, b protocol.Object) int { return cmp.Compare(a.ID, b.ID) })
	tail := slices.CompactFunc(objects[n:], func(a, b protocol.Object) bool { return a.ID == b.ID })
	return objects[:n+len(tail)]
}
