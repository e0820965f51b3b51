package display

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/protocol"
)

// A StreamDiff formats a team's stream as the changes from one tick to the next.
type StreamDiff struct {
	// objects and marks are streams of the previous view's.
	objects []protocol.Object
	marks   []protocol.Mark
}

// Format returns a line for the tick. Under it comes a line for each object that appeared (+),
// changed (~) or disappeared (-), one for each event (!), and one for the radar marks if they changed.
func (d *StreamDiff) Format(update spectator.Update) string {
	var text strings.Builder
	for _, line := range d.lines(update) {
		text.WriteString(EscapeLine(line) + "\n")
	}
	return text.String()
}

func (d *StreamDiff) lines(update spectator.Update) []string {
	heading := fmt.Sprintf("epoch %d tick %d: ", update.Epoch, update.Tick)
	switch {
	case update.Ended != nil:
		return []string{heading + "ended, " + Ending(*update.Ended)}
	case update.Paused != nil:
		return []string{heading + "paused, " + update.Paused.Message}
	case update.Keyframe:
		heading += "keyframe, "
		*d = StreamDiff{}
	}
	heading += fmt.Sprint(update.Bytes, " bytes")
	changes := d.changes(&update.Scene.Schema, update.View)
	d.remember(update.View)
	return append([]string{heading}, changes...)
}

func (d *StreamDiff) changes(schema *protocol.Schema, view *protocol.View) []string {
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	for _, old := range d.objects {
		if findObject(view.Objects, old.ID) == nil {
			add("  - %d %s", old.ID, schema.Kinds[old.Kind].Name)
		}
	}
	for _, object := range view.Objects {
		kind := &schema.Kinds[object.Kind]
		if old := findObject(d.objects, object.ID); old == nil {
			add("  + %d %s%s", object.ID, kind.Name, changedFields(kind.Fields, nil, object.Values))
		} else if !slices.Equal(old.Values, object.Values) {
			add("  ~ %d %s%s", object.ID, kind.Name, changedFields(kind.Fields, old.Values, object.Values))
		}
	}
	for _, event := range view.Events {
		kind := &schema.Events[event.Kind]
		add("  ! %s%s", kind.Name, changedFields(kind.Fields, nil, event.Values))
	}
	if !slices.Equal(d.marks, view.Marks) {
		add("  radar %v", view.Marks)
	}
	return lines
}

// remember makes a deep copy, because the decoder updates its view in place.
func (d *StreamDiff) remember(view *protocol.View) {
	d.marks = slices.Clone(view.Marks)
	d.objects = slices.Clone(view.Objects)
	for i := range d.objects {
		d.objects[i].Values = slices.Clone(d.objects[i].Values)
	}
}

// Ending says in a few words how a battle ended.
func Ending(ended protocol.Ended) string {
	if ended.Message == "" {
		return ended.Reason
	}
	return ended.Reason + ": " + ended.Message
}

// findObject searches objects that are sorted by id, as a view's are.
func findObject(objects []protocol.Object, id uint32) *protocol.Object {
	i, found := slices.BinarySearchFunc(objects, id, func(o protocol.Object, id uint32) int {
		return cmp.Compare(o.ID, id)
	})
	if !found {
		return nil
	}
	return &objects[i]
}

// changedFields returns " name=value" for each field that differs, or for all if before is nil.
func changedFields(fields protocol.Fields, before, after []int32) string {
	var text string
	for i, field := range fields {
		if before == nil || before[i] != after[i] {
			rounded := math.Round(1e4*inUnits(field, after[i])) / 1e4
			text += " " + field.Name + "=" + strconv.FormatFloat(rounded, 'f', -1, 64)
		}
	}
	return text
}

// inUnits converts a field's fixed-point value to its natural unit, such as px or turns.
func inUnits(field protocol.Field, value int32) float64 {
	return float64(value) / float64(max(field.Per, 1))
}

// An entityJSON is an object or, without an id, an event.
type entityJSON struct {
	ID     *uint32            `json:"id,omitempty"`
	Kind   string             `json:"kind"`
	Fields map[string]float64 `json:"fields"`
}

func fieldsByName(fields protocol.Fields, values []int32) map[string]float64 {
	byName := make(map[string]float64, len(fields))
	for i, field := range fields {
		byName[field.Name] = inUnits(field, values[i])
	}
	return byName
}

// FullView returns one step of a team's stream as a value for JSON. Unlike a StreamDiff, it holds
// everything that the team knows.
func FullView(update spectator.Update) any {
	view := map[string]any{"epoch": update.Epoch, "tick": update.Tick}
	if update.Ended != nil {
		view["ended"] = update.Ended
		return view
	}
	if update.Paused != nil {
		view["paused"] = update.Paused
		return view
	}
	schema := &update.Scene.Schema
	objects := []entityJSON{}
	for _, object := range update.View.Objects {
		kind := &schema.Kinds[object.Kind]
		fields := fieldsByName(kind.Fields, object.Values)
		objects = append(objects, entityJSON{ID: &object.ID, Kind: kind.Name, Fields: fields})
	}
	events := []entityJSON{}
	for _, event := range update.View.Events {
		kind := &schema.Events[event.Kind]
		events = append(events, entityJSON{Kind: kind.Name, Fields: fieldsByName(kind.Fields, event.Values)})
	}
	view["keyframe"] = update.Keyframe
	view["bytes"] = update.Bytes
	view["objects"] = objects
	view["events"] = events
	view["marks"] = append([]protocol.Mark{}, update.View.Marks...)
	return view
}
