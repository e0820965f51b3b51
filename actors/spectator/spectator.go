// Package spectator follows a live battle from outside, on whichever node it runs. It is not an actor
// but a client of the battle and vision actors, for operators' tools and for the spectating service.
// Start at [Watch]. It is not API.
package spectator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

const (
	// renewEvery is well within the time for which a battle honours a wire.Spectate.
	renewEvery = 500 * time.Millisecond
	// queueSize is how many messages may wait for a slow reader, who then skips ahead to a keyframe.
	queueSize = 256
)

// An Update is one step of a team's stream. Exactly one of View, Paused and Ended is set.
type Update struct {
	codec.Header
	Scene *protocol.Scene
	// View is valid until the next Update, and Bytes is the size of the batch that it came in.
	View   *protocol.View
	Bytes  int
	Paused *protocol.Paused
	Ended  *protocol.Ended
}

// Roster asks a running battle who belongs to which team. It does not retry. battle must be a UUID.
func Roster(ctx context.Context, bus *actors.Bus, battle string) (*wire.RosterReply, error) {
	return actors.Request[wire.RosterReply](ctx, bus, wire.BattleSubject(battle), &wire.RosterQuery{})
}

// Watch decodes what all the players of one team are sent. It follows the battle from node to node,
// and stops when the battle ends, ctx ends or there is an error.
func Watch(ctx context.Context, bus *actors.Bus, battle string, team int) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		w := &watcher{
			bus:      bus,
			id:       uuid.NewString(),
			battle:   battle,
			team:     team,
			messages: make(chan any, queueSize),
			ended:    make(chan *wire.Ended, 1),
		}
		if err := w.run(ctx, yield); err != nil {
			yield(Update{}, err)
		}
	}
}

// A watcher is the state of one call of Watch.
type watcher struct {
	bus *actors.Bus
	// id stands in for a player's id, so that the scene and keyframes have a subject to go to.
	id     string
	battle string
	team   int

	messages chan any
	// ended takes the battle's end if messages is full, because the end is never sent again.
	ended chan *wire.Ended

	// The scene and the decoder are made anew in each epoch, since a new owner may be another build.
	joinedEpoch uint32
	scene       *protocol.Scene
	decoder     *codec.Decoder

	latestEpoch   uint32       // the highest that any message has named
	last          codec.Header // of the last batch that was decoded
	needsKeyframe bool
	paused        protocol.Paused // as last yielded
}

func (w *watcher) run(ctx context.Context, yield func(Update, error) bool) error {
	subjects := []string{wire.TeamSubject(w.battle, w.team), wire.NewsSubject(w.battle), wire.PlayerSubject(w.id)}
	for _, subject := range subjects {
		cancel, err := w.bus.Listen(subject, w.enqueue)
		if err != nil {
			return err
		}
		defer cancel()
	}
	w.needsKeyframe = true
	if err := actors.AskWithRetry(ctx, w.bus, wire.BattleSubject(w.battle), w.request()); err != nil {
		return err
	}
	renewal := time.NewTicker(renewEvery)
	defer renewal.Stop()
	for {
		var message any
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-renewal.C:
			w.renew()
		case message = <-w.messages:
		case message = <-w.ended:
		}
		update, err := w.handle(message)
		if err != nil {
			return err
		}
		if update != nil && (!yield(*update, nil) || update.Ended != nil) {
			return nil
		}
	}
}

// enqueue runs on the bus's goroutine, so it drops a message rather than block.
func (w *watcher) enqueue(message any) {
	if trySend(w.messages, message) {
		return
	}
	if end, ok := message.(*wire.Ended); ok {
		trySend(w.ended, end)
	}
}

func trySend[T any](queue chan<- T, item T) bool {
	select {
	case queue <- item:
		return true
	default:
		return false
	}
}

// request keeps the team's batches coming, and also asks for a keyframe if one is needed.
func (w *watcher) request() *wire.Spectate {
	if w.needsKeyframe {
		return &wire.Spectate{Team: w.team, Viewer: w.id}
	}
	return &wire.Spectate{Team: w.team}
}

func (w *watcher) renew() {
	_ = w.bus.Publish(wire.BattleSubject(w.battle), w.request()) // The next renewal makes up for a loss.
}

func (w *watcher) requestKeyframe() {
	if !w.needsKeyframe {
		w.needsKeyframe = true
		w.renew()
	}
}

// noteEpoch reports whether a message comes from the battle's latest owner. It asks a new owner for a
// keyframe, since that owner knows of no spectators.
func (w *watcher) noteEpoch(epoch uint32) (isLatest bool) {
	if epoch > w.latestEpoch {
		w.latestEpoch = epoch
		w.requestKeyframe()
	}
	return epoch == w.latestEpoch
}

// handle returns the Update that a message amounts to, or nil if it makes none.
func (w *watcher) handle(message any) (*Update, error) {
	switch m := message.(type) {
	case *wire.Rejoin:
		w.noteEpoch(m.Epoch)
	case *wire.Joined:
		if w.noteEpoch(m.Epoch) && w.joinedEpoch != m.Epoch {
			return nil, w.readScene(m)
		}
	case *wire.Keyframe:
		if w.noteEpoch(m.Epoch) && w.needsKeyframe && w.joinedEpoch == m.Epoch {
			return w.decode(codec.Header{Keyframe: true, Epoch: m.Epoch, Tick: m.Tick}, m.Sections)
		}
	case *wire.Batch:
		if w.noteEpoch(m.Epoch) && !w.needsKeyframe {
			return w.decode(codec.Header{Epoch: m.Epoch, Tick: m.Tick}, m.AppendSections(nil, visibility.Nobody))
		}
	case *wire.PauseStatus:
		if w.noteEpoch(m.Epoch) && m.Paused != w.paused {
			w.paused = m.Paused
			return &Update{Header: codec.Header{Epoch: m.Epoch, Tick: m.Tick}, Paused: &m.Paused}, nil
		}
	case *wire.Ended:
		header := codec.Header{Epoch: max(m.Epoch, w.latestEpoch), Tick: w.last.Tick}
		return &Update{Header: header, Ended: &m.Ended}, nil
	}
	return nil, nil
}

func (w *watcher) readScene(m *wire.Joined) error {
	w.scene = new(protocol.Scene)
	w.joinedEpoch = m.Epoch
	if err := json.Unmarshal(m.Scene, w.scene); err != nil {
		return fmt.Errorf("read the scene: %w", err)
	}
	w.decoder = codec.NewDecoder(&w.scene.Schema, visibility.Nobody)
	return nil
}

func (w *watcher) decode(header codec.Header, sections []byte) (*Update, error) {
	batch := append(header.Append(nil), sections...)
	_, err := w.decoder.Apply(batch)
	switch {
	case errors.Is(err, codec.ErrStale):
		return nil, nil
	case errors.Is(err, protocol.ErrGap):
		w.requestKeyframe()
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("tick %d: %w", header.Tick, err)
	}
	w.last = header
	w.needsKeyframe = false
	if !header.Keyframe {
		w.paused = protocol.Paused{}
	}
	return &Update{Header: header, Scene: w.scene, View: w.decoder.View(), Bytes: len(batch)}, nil
}
