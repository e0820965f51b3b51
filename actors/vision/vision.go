// Package vision is the actor that turns a battle's frames into one team's
// batches. It is the only way from a world to a client.
package vision

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// keyframesPerTick keeps a crowd that joins at once from delaying the deltas.
const keyframesPerTick = 64

// A Frame is one tick on loan from the battle, which leaves it alone until
// every vision actor that got it has finished with it.
type Frame struct {
	visibility.Frame
	borrowers atomic.Int32
}

// Lend sends the frame to a vision actor.
func (f *Frame) Lend(to *actors.PID) {
	f.borrowers.Add(1)
	to.Send(f)
}

// IsFree reports whether the frame may be filled again.
func (f *Frame) IsFree() bool { return f.borrowers.Load() == 0 }

// Watch puts a seat in the team's batches, and has a keyframe sent to it.
type Watch struct {
	Seat       int
	Player     string
	Generation uint32
}

// Unwatch takes a seat out of the team's batches.
type Unwatch struct{ Seat int }

// SpectatorKeyframe has a keyframe of what the whole team knows sent to an operator.
type SpectatorKeyframe struct{ Viewer string }

// Config names the team that a vision actor serves.
type Config struct {
	Battle string
	Epoch  uint32
	Team   int
	Scene  *protocol.Scene
	// Busy gets the nanoseconds that encoding takes.
	Busy *atomic.Int64
}

// Spawn starts a vision actor as a child of its battle. Its mailbox takes only
// what the battle sends, which the ring of frames bounds.
func Spawn(battle *actors.Context, config Config) *actors.PID {
	v := &vision{Config: config, subject: wire.TeamSubject(config.Battle, config.Team), encoder: protocol.NewTeamEncoder(config.Scene, config.Team)}
	// A big battle's teams are worth encoding on other cores.
	return battle.Spawn(v, actors.Options{Kind: "vision", ID: fmt.Sprintf("team%d-%s", config.Team, config.Battle), OnParentGoroutine: config.Scene.Map.Region == 0})
}

type vision struct {
	Config
	subject  string
	encoder  *protocol.Encoder
	view     protocol.View
	batch    wire.Batch
	watchers []Watch // ordered by seat
	owed     []int   // seats awaiting a keyframe, in the order of asking
	peeks    []SpectatorKeyframe

	keyframes int
}

func (v *vision) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case *Frame:
		v.onFrame(ctx, m)
	case wire.CameraMove:
		v.encoder.Look(m.Seat, m.Camera)
	case SpectatorKeyframe:
		v.peeks = append(v.peeks, m)
	case Watch:
		if i, found := v.find(m.Seat); found {
			if v.watchers[i].Generation != m.Generation {
				v.encoder.Look(m.Seat, protocol.Camera{})
			}
			v.watchers[i] = m
		} else {
			v.watchers = slices.Insert(v.watchers, i, m)
		}
		if !slices.Contains(v.owed, m.Seat) {
			v.owed = append(v.owed, m.Seat)
		}
	case Unwatch:
		v.encoder.Look(m.Seat, protocol.Camera{})
		v.watchers = slices.DeleteFunc(v.watchers, func(w Watch) bool { return w.Seat == m.Seat })
		v.owed = slices.DeleteFunc(v.owed, func(seat int) bool { return seat == m.Seat })
	}
}

// onFrame may be lent a frame again, by a paused battle, for the sake of keyframes.
func (v *vision) onFrame(ctx *actors.Context, frame *Frame) {
	began := time.Now()
	if uint32(frame.Tick) != v.view.Tick {
		frame.View(v.Team, &v.view)
		v.encoder.Encode(&v.view)
		v.sendBatch(ctx)
	}
	frame.borrowers.Add(-1)
	v.sendKeyframes(ctx)
	v.Busy.Add(int64(time.Since(began)))
}

func (v *vision) find(seat int) (int, bool) {
	return slices.BinarySearchFunc(v.watchers, seat, func(w Watch, seat int) int { return w.Seat - seat })
}

func (v *vision) sendBatch(ctx *actors.Context) {
	v.batch = wire.Batch{
		Battle: v.Battle, Epoch: v.Epoch, Tick: v.view.Tick, Shared: v.encoder.Shared(), Regions: v.encoder.Regions(), Seats: v.batch.Seats[:0],
	}
	v.addPrivate(visibility.Nobody)
	for _, w := range v.watchers {
		v.addPrivate(w.Seat)
	}
	ctx.Publish(v.subject, &v.batch)
}

func (v *vision) addPrivate(seat int) {
	if sections := v.encoder.Private(seat); len(sections) > 0 {
		v.batch.Seats = append(v.batch.Seats, wire.SeatPart{Seat: seat, Sections: sections, Spans: v.encoder.Spans(seat)})
	}
}

func (v *vision) sendKeyframes(ctx *actors.Context) {
	served := min(len(v.owed), keyframesPerTick)
	for _, seat := range v.owed[:served] {
		i, _ := v.find(seat)
		v.sendKeyframe(ctx, v.watchers[i])
	}
	for _, peek := range v.peeks {
		v.sendKeyframe(ctx, Watch{Seat: visibility.Nobody, Player: peek.Viewer})
	}
	v.owed = slices.Delete(v.owed, 0, served)
	v.peeks = nil
}

func (v *vision) sendKeyframe(ctx *actors.Context, to Watch) {
	ctx.Publish(wire.PlayerSubject(to.Player), &wire.Keyframe{
		Battle: v.Battle, Generation: to.Generation, Epoch: v.Epoch, Tick: v.view.Tick,
		Sections: v.encoder.AppendKeyframe(nil, to.Seat),
	})
	v.keyframes++
}

// Inspect implements actors.Inspector.
func (v *vision) Inspect() any {
	counts := map[string]int{}
	known := []map[string]any{}
	for _, object := range v.view.Objects {
		kind := &v.Scene.Schema.Kinds[object.Kind]
		counts[kind.Name]++
		fields := map[string]float64{}
		for i, field := range kind.Fields {
			fields[field.Name] = float64(object.Values[i]) / float64(max(field.Per, 1))
		}
		known = append(known, map[string]any{"id": object.ID, "kind": kind.Name, "fields": fields})
	}
	return map[string]any{
		"battle": v.Battle, "team": v.Team, "tick": v.view.Tick, "watchers": len(v.watchers),
		"keyframes": v.keyframes, "objects": counts, "marks": len(v.view.Marks), "world": known,
	}
}
