package node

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
	// renewEvery is well within the lease that a battle gives a spectator.
	renewEvery = 500 * time.Millisecond
	// watchBacklog is how many messages wait for a slow reader, who then skips to a keyframe.
	watchBacklog = 256
)

// A Sight is one step of a team's stream. One of View, Paused and Ended is set.
type Sight struct {
	codec.Header
	Scene *protocol.Scene
	// View is valid until the next Sight, and Bytes is the size of the batch that it came in.
	View   *protocol.View
	Bytes  int
	Paused *protocol.Paused
	Ended  *protocol.Ended
}

// Watch decodes what all the players of a team are sent, on whichever node the
// battle runs, until that ends, ctx ends or there is an error.
func Watch(ctx context.Context, bus *actors.Bus, battle string, team int) iter.Seq2[Sight, error] {
	return func(yield func(Sight, error) bool) {
		s := &spectator{bus: bus, battle: battle, team: team, id: uuid.NewString()}
		if err := s.watch(ctx, func(sight Sight) bool { return yield(sight, nil) }); err != nil {
			yield(Sight{}, err)
		}
	}
}

type spectator struct {
	bus        *actors.Bus
	battle, id string
	team       int

	// scene and decoder are those of the epoch joined, since a new owner may be another build.
	joined  uint32
	scene   *protocol.Scene
	decoder *codec.Decoder
	// epoch is the highest heard of, and last the batch that the decoder holds.
	epoch uint32
	last  codec.Header
	// lost is set from asking for a keyframe until it comes.
	lost   bool
	paused protocol.Paused
}

func (s *spectator) watch(ctx context.Context, show func(Sight) bool) error {
	heard := make(chan any, watchBacklog)
	// The end must get through a full backlog, so it has a place of its own.
	ended := make(chan *wire.Ended, 1)
	for _, subject := range []string{wire.TeamSubject(s.battle, s.team), wire.NewsSubject(s.battle), wire.PlayerSubject(s.id)} {
		cancel, err := s.bus.Listen(subject, func(message any) {
			if end, ok := message.(*wire.Ended); !offer(heard, message) && ok {
				offer(ended, end)
			}
		})
		if err != nil {
			return err
		}
		defer cancel()
	}
	s.lost = true
	if err := actors.AskWithRetry(ctx, s.bus, wire.BattleSubject(s.battle), s.request()); err != nil {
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
			s.ask()
		case message = <-heard:
		case message = <-ended:
		}
		if sight, err := s.hear(message); err != nil || sight != nil && (!show(*sight) || sight.Ended != nil) {
			return err
		}
	}
}

func offer[T any](queue chan<- T, item T) bool {
	select {
	case queue <- item:
		return true
	default:
		return false
	}
}

func (s *spectator) request() *wire.Spectate {
	if s.lost {
		return &wire.Spectate{Team: s.team, Viewer: s.id}
	}
	return &wire.Spectate{Team: s.team}
}

func (s *spectator) ask() {
	_ = s.bus.Publish(wire.BattleSubject(s.battle), s.request()) // The next renewal asks again.
}

func (s *spectator) lose() {
	if !s.lost {
		s.lost = true
		s.ask()
	}
}

// follows reports whether a message is of the battle's latest owner. A new one knows of no spectator.
func (s *spectator) follows(epoch uint32) bool {
	if epoch > s.epoch {
		s.epoch = epoch
		s.lose()
	}
	return epoch == s.epoch
}

func (s *spectator) hear(message any) (*Sight, error) {
	switch m := message.(type) {
	case *wire.Rejoin:
		s.follows(m.Epoch)
	case *wire.Joined:
		if s.follows(m.Epoch) && s.joined != m.Epoch {
			s.scene = new(protocol.Scene)
			s.joined = m.Epoch
			if err := json.Unmarshal(m.Scene, s.scene); err != nil {
				return nil, fmt.Errorf("read the scene: %w", err)
			}
			s.decoder = codec.NewDecoder(&s.scene.Schema, visibility.Nobody)
		}
	case *wire.Keyframe:
		if s.follows(m.Epoch) && s.lost && s.joined == m.Epoch {
			return s.decode(codec.Header{Keyframe: true, Epoch: m.Epoch, Tick: m.Tick}, m.Sections)
		}
	case *wire.Batch:
		if s.follows(m.Epoch) && !s.lost {
			return s.decode(codec.Header{Epoch: m.Epoch, Tick: m.Tick}, m.AppendSections(nil, visibility.Nobody))
		}
	case *wire.PauseStatus:
		if s.follows(m.Epoch) && m.Paused != s.paused {
			s.paused = m.Paused
			return &Sight{Header: codec.Header{Epoch: m.Epoch, Tick: m.Tick}, Paused: &m.Paused}, nil
		}
	case *wire.Ended:
		return &Sight{Header: codec.Header{Epoch: max(m.Epoch, s.epoch), Tick: s.last.Tick}, Ended: &m.Ended}, nil
	}
	return nil, nil
}

func (s *spectator) decode(header codec.Header, sections []byte) (*Sight, error) {
	batch := append(header.Append(nil), sections...)
	switch _, err := s.decoder.Apply(batch); {
	case errors.Is(err, codec.ErrStale):
		return nil, nil
	case errors.Is(err, protocol.ErrGap):
		s.lose()
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("tick %d: %w", header.Tick, err)
	}
	s.last = header
	s.lost = false
	if !header.Keyframe {
		s.paused = protocol.Paused{}
	}
	return &Sight{Header: header, Scene: s.scene, View: s.decoder.View(), Bytes: len(batch)}, nil
}
