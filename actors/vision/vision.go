// Package vision is the actor that turns a battle's frames into one team's batches. It applies the
// fog of war, and it is the only way from a world to a client. Start at [Spawn]. It is not API.
package vision

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// maxKeyframesPerTick keeps a crowd that joins at once from delaying everybody's batches.
const maxKeyframesPerTick = 64

// A Frame is the state of one tick. The battle lends it to its vision actors instead of copying it,
// and does not overwrite it until all of them have finished with it.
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

// Watch is sent by the battle to add a seat to the team's batches, and to get it a keyframe.
type Watch struct {
	Seat       int
	Player     string
	Generation uint32
}

// Unwatch is sent by the battle to take a seat out of the team's batches.
type Unwatch struct{ Seat int }

// SpectatorKeyframe is sent by the battle to get a spectator a keyframe of the whole team's view.
type SpectatorKeyframe struct{ Viewer string }

// Config names the team that a vision actor serves.
type Config struct {
	Battle string
	Epoch  uint32
	Team   int
	Scene  *protocol.Scene
	// Tail holds each message back until no crash can undo its tick.
	Tail *witness.Tail
	// Busy is increased by the nanoseconds spent encoding, which count towards the battle's cost.
	Busy *atomic.Int64
}

// Spawn starts a vision actor as a child of its battle. Its mailbox needs no limit, because only the
// battle sends to it, and a battle has only a few frames to lend.
func Spawn(battle *actors.Context, config Config) *actors.PID {
	v := &vision{
		Config:  config,
		subject: wire.TeamSubject(config.Battle, config.Team),
		encoder: codec.NewTeamEncoder(config.Scene, config.Team),
	}
	// Only a big battle, whose map is cut into regions, is worth encoding on other cores.
	isSmall := config.Scene.Map.Region == 0
	return battle.Spawn(v, actors.Options{
		Kind:              "vision",
		ID:                fmt.Sprintf("team%d-%s", config.Team, config.Battle),
		OnParentGoroutine: isSmall,
		TraceID:           config.Battle,
	})
}

type vision struct {
	Config
	subject string
	encoder *codec.Encoder

	// These hold the last tick, and are reused for the next.
	view  protocol.View
	batch wire.Batch

	watchers         []Watch             // ordered by seat
	awaitingKeyframe []int               // seats, in the order in which they asked
	spectators       []SpectatorKeyframe // those who await a keyframe
	keyframesSent    int
}

func (v *vision) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case *Frame:
		v.onFrame(ctx, m)
	case wire.CameraMove:
		v.encoder.Look(m.Seat, m.Camera)
	case SpectatorKeyframe:
		v.spectators = append(v.spectators, m)
	case Watch:
		v.onWatch(m)
	case Unwatch:
		v.onUnwatch(m)
	}
}

func (v *vision) onWatch(m Watch) {
	if i, found := v.findWatcher(m.Seat); found {
		if v.watchers[i].Generation != m.Generation {
			v.resetCamera(m.Seat)
		}
		v.watchers[i] = m
	} else {
		v.watchers = slices.Insert(v.watchers, i, m)
	}
	if !slices.Contains(v.awaitingKeyframe, m.Seat) {
		v.awaitingKeyframe = append(v.awaitingKeyframe, m.Seat)
	}
}

func (v *vision) onUnwatch(m Unwatch) {
	v.resetCamera(m.Seat)
	v.watchers = slices.DeleteFunc(v.watchers, func(w Watch) bool { return w.Seat == m.Seat })
	v.awaitingKeyframe = slices.DeleteFunc(v.awaitingKeyframe, func(seat int) bool { return seat == m.Seat })
}

func (v *vision) resetCamera(seat int) { v.encoder.Look(seat, protocol.Camera{}) }

// onFrame sends the tick's batch, and then any keyframes. A paused battle lends its last frame again
// to get keyframes sent, and a repeated frame makes no batch.
func (v *vision) onFrame(ctx *actors.Context, frame *Frame) {
	began := ctx.Now()
	if uint32(frame.Tick) != v.view.Tick {
		frame.View(v.Team, &v.view)
		v.encoder.Encode(&v.view)
		v.sendBatch(ctx)
	}
	frame.borrowers.Add(-1)
	v.sendKeyframes(ctx)
	v.Busy.Add(int64(ctx.Now().Sub(began)))
}

func (v *vision) findWatcher(seat int) (int, bool) {
	return slices.BinarySearchFunc(v.watchers, seat, func(w Watch, seat int) int { return w.Seat - seat })
}

func (v *vision) sendBatch(ctx *actors.Context) {
	v.batch = wire.Batch{
		Battle: v.Battle, Epoch: v.Epoch, Tick: v.view.Tick,
		Shared: v.encoder.Shared(), Regions: v.encoder.Regions(), Seats: v.batch.Seats[:0],
	}
	v.addSeatPart(visibility.Nobody)
	for _, w := range v.watchers {
		v.addSeatPart(w.Seat)
	}
	v.publish(ctx, v.subject, &v.batch)
}

func (v *vision) addSeatPart(seat int) {
	if sections := v.encoder.Private(seat); len(sections) > 0 {
		part := wire.SeatPart{Seat: seat, Sections: sections, Spans: v.encoder.Spans(seat)}
		v.batch.Seats = append(v.batch.Seats, part)
	}
}

func (v *vision) sendKeyframes(ctx *actors.Context) {
	served := min(len(v.awaitingKeyframe), maxKeyframesPerTick)
	for _, seat := range v.awaitingKeyframe[:served] {
		i, _ := v.findWatcher(seat)
		v.sendKeyframe(ctx, v.watchers[i])
	}
	for _, spectator := range v.spectators {
		v.sendKeyframe(ctx, Watch{Seat: visibility.Nobody, Player: spectator.Viewer})
	}
	v.awaitingKeyframe = slices.Delete(v.awaitingKeyframe, 0, served)
	v.spectators = nil
}

func (v *vision) sendKeyframe(ctx *actors.Context, to Watch) {
	v.publish(ctx, wire.PlayerSubject(to.Player), &wire.Keyframe{
		Battle: v.Battle, Generation: to.Generation, Epoch: v.Epoch, Tick: v.view.Tick,
		Sections: v.encoder.AppendKeyframe(nil, to.Seat),
	})
	v.keyframesSent++
}

func (v *vision) publish(ctx *actors.Context, subject string, message any) {
	if err := v.Tail.Publish(v.view.Tick, subject, message); err != nil {
		ctx.Log().Warn().Err(err).Str("subject", subject).Msg("could not publish")
	}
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
		"keyframes": v.keyframesSent, "objects": counts, "marks": len(v.view.Marks), "world": known,
	}
}
