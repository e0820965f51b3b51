package admin

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/protocol"
)

// A Narrator tells a team's stream as what changes from tick to tick.
type Narrator struct {
	known []protocol.Object
	marks []protocol.Mark
}

// Tell returns a line for the tick and, under it, one for each object that
// appeared (+), changed (~) or went (-), for each event (!), and for new radar marks.
func (n *Narrator) Tell(sight node.Sight) string {
	var text strings.Builder
	line := func(format string, args ...any) { text.WriteString(Line(fmt.Sprintf(format, args...)) + "\n") }
	when := fmt.Sprintf("epoch %d tick %d", sight.Epoch, sight.Tick)
	switch {
	case sight.Ended != nil:
		line("%s: ended, %s", when, Ending(*sight.Ended))
		return text.String()
	case sight.Paused != nil:
		line("%s: paused, %s", when, sight.Paused.Message)
		return text.String()
	case sight.Keyframe:
		line("%s: keyframe, %d bytes", when, sight.Bytes)
		*n = Narrator{}
	default:
		line("%s: %d bytes", when, sight.Bytes)
	}

	schema := &sight.Scene.Schema
	view := sight.View
	for _, was := range n.known {
		if find(view.Objects, was.ID) == nil {
			line("  - %d %s", was.ID, schema.Kinds[was.Kind].Name)
		}
	}
	for _, object := range view.Objects {
		kind := &schema.Kinds[object.Kind]
		if was := find(n.known, object.ID); was == nil {
			line("  + %d %s%s", object.ID, kind.Name, changes(kind.Fields, nil, object.Values))
		} else if !slices.Equal(was.Values, object.Values) {
			line("  ~ %d %s%s", object.ID, kind.Name, changes(kind.Fields, was.Values, object.Values))
		}
	}
	for _, event := range view.Events {
		signal := &schema.Events[event.Kind]
		line("  ! %s%s", signal.Name, changes(signal.Fields, nil, event.Values))
	}
	if !slices.Equal(n.marks, view.Marks) {
		line("  radar %v", view.Marks)
	}

	n.known, n.marks = slices.Clone(view.Objects), slices.Clone(view.Marks)
	for i := range n.known {
		n.known[i].Values = slices.Clone(n.known[i].Values)
	}
	return text.String()
}

// Ending says in a few words how a battle ended.
func Ending(ended protocol.Ended) string {
	if ended.Message == "" {
		return ended.Reason
	}
	return ended.Reason + ": " + ended.Message
}

func find(objects []protocol.Object, id uint32) *protocol.Object {
	if i, found := slices.BinarySearchFunc(objects, id, func(o protocol.Object, id uint32) int { return cmp.Compare(o.ID, id) }); found {
		return &objects[i]
	}
	return nil
}

func changes(fields protocol.Fields, was, now []int32) (text string) {
	for i, field := range fields {
		if was == nil || was[i] != now[i] {
			text += " " + field.Name + "=" + strconv.FormatFloat(math.Round(1e4*inUnits(field, now[i]))/1e4, 'f', -1, 64)
		}
	}
	return text
}

func inUnits(field protocol.Field, value int32) float64 {
	return float64(value) / float64(max(field.Per, 1))
}

// A thing is an object or an event, with its fields named and in their units.
type thing struct {
	ID     *uint32            `json:"id,omitempty"`
	Kind   string             `json:"kind"`
	Fields map[string]float64 `json:"fields"`
}

func named(fields protocol.Fields, values []int32) map[string]float64 {
	all := make(map[string]float64, len(fields))
	for i, field := range fields {
		all[field.Name] = inUnits(field, values[i])
	}
	return all
}

// Whole returns a sight for JSON, with all that the team knows and not only what changed.
func Whole(sight node.Sight) any {
	whole := map[string]any{"epoch": sight.Epoch, "tick": sight.Tick}
	switch {
	case sight.Ended != nil:
		whole["ended"] = sight.Ended
	case sight.Paused != nil:
		whole["paused"] = sight.Paused
	default:
		schema := &sight.Scene.Schema
		objects := []thing{}
		events := []thing{}
		for _, object := range sight.View.Objects {
			kind := &schema.Kinds[object.Kind]
			objects = append(objects, thing{&object.ID, kind.Name, named(kind.Fields, object.Values)})
		}
		for _, event := range sight.View.Events {
			signal := &schema.Events[event.Kind]
			events = append(events, thing{nil, signal.Name, named(signal.Fields, event.Values)})
		}
		whole["keyframe"], whole["bytes"] = sight.Keyframe, sight.Bytes
		whole["objects"], whole["events"], whole["marks"] = objects, events, append([]protocol.Mark{}, sight.View.Marks...)
	}
	return whole
}
