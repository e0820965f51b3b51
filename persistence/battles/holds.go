package battles

import (
	"context"
	"errors"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

// heldLogSize takes the place of maxLogSize for a running battle whose log is held.
const heldLogSize = 4 * maxLogSize

// Holds says which battles' logs must outlast their usual time.
type Holds interface {
	IsHeld(ctx context.Context, battle string) (bool, error)
}

// Respect has the store keep the logs that are held. Call it before the store is used.
func (s *Store) Respect(holds Holds) { s.holds = holds }

func (s *Store) isHeld(ctx context.Context, id string) (bool, error) {
	if s.holds == nil {
		return false, nil
	}
	return s.holds.IsHeld(ctx, id)
}

// mayTrim reports whether a running battle's log may lose its beginning.
func (s *Store) mayTrim(ctx context.Context, id string, size uint64) bool {
	if size >= heldLogSize {
		return true
	}
	held, err := s.isHeld(ctx, id)
	return err == nil && !held
}

// HasReplay reports whether a battle's log still goes back as far as a tick. The id must be a UUID.
func (s *Store) HasReplay(ctx context.Context, id string, tick space.Tick) (bool, error) {
	for record, err := range s.Log(id).Records(ctx, 0) {
		if err != nil {
			return false, err
		}
		if record.Kind == fencedlog.Checkpoint {
			state, err := ParseState(record.Body)
			return state.Tick <= tick, err
		}
	}
	return false, nil
}

// LastState returns a battle's latest checkpoint, or nil if its log has none. The id must be a UUID.
func (s *Store) LastState(ctx context.Context, id string) (*State, error) {
	log := s.Log(id)
	record, err := log.Last(ctx)
	if record != nil && err == nil && record.Kind != fencedlog.Checkpoint {
		record, err = log.CheckpointBefore(ctx, record, 0)
	}
	if errors.Is(err, fencedlog.ErrNoCheckpoint) {
		return nil, nil
	}
	if record == nil || err != nil {
		return nil, err
	}
	return ParseState(record.Body)
}
