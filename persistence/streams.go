package persistence

import (
	"context"
	"slices"

	"github.com/nats-io/nats.go/jetstream"
)

// A stream is one of the store's. They are plain streams, because a key-value
// bucket lets a stale replica answer reads.
type stream struct {
	name, subjects string
	handle         *jetstream.Stream
}

// streams are in the order in which a backup copies them: each before those that it refers to.
func (s *Store) streams() []stream {
	return []stream{
		{"FOGLINE_LOBBY", "fogline.store.lobby.>", &s.lobby},
		{"FOGLINE_BATTLES", "fogline.store.battles.>", &s.battles},
		{"FOGLINE_ACCOUNTS", accountPrefix + ">", &s.accounts},
		{"FOGLINE_RULES", "fogline.store.rules.>", &s.rules},
		{"FOGLINE_KEYS", "fogline.keys.*", &s.keys},
	}
}

// natsNames returns the two names that a stream may have in NATS. NATS cannot rename a stream,
// so a restore builds the new one under whichever name the old one does not have.
func (s stream) natsNames() []string { return []string{s.name, s.name + "_B"} }

func (s stream) config() jetstream.StreamConfig {
	return jetstream.StreamConfig{Name: s.name, Subjects: []string{s.subjects}}
}

// isLive reports whether a stream in NATS is the one in use, and not one that a restore has staged.
func (s stream) isLive(info *jetstream.StreamInfo) bool {
	return slices.Contains(info.Config.Subjects, s.subjects)
}

// live returns the stream that is in use, or jetstream.ErrStreamNotFound.
func (s *Store) live(ctx context.Context, stream stream) (jetstream.Stream, error) {
	for _, name := range stream.natsNames() {
		handle, err := s.js.Stream(ctx, name)
		if apiCode(err) == jetstream.JSErrCodeStreamNotFound {
			continue
		}
		if err != nil || stream.isLive(handle.CachedInfo()) {
			return handle, err
		}
	}
	return nil, jetstream.ErrStreamNotFound
}

// lookUpLive is lookUp for the stream that is in use, under either of its names.
func (s *Store) lookUpLive(ctx context.Context, stream stream) (*jetstream.StreamInfo, error) {
	return leadersInfo(s.live(ctx, stream))
}

// findLive is lookUpLive, with patience.
func (s *Store) findLive(ctx context.Context, stream stream) (info *jetstream.StreamInfo, err error) {
	err = s.insist(ctx, func(ctx context.Context) (err error) {
		info, err = s.lookUpLive(ctx, stream)
		return err
	})
	return info, err
}
