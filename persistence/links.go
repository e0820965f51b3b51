package persistence

import (
	"context"
	"time"
)

// LinkGeneration is the least that an operator's link to a battle must have.
func (s *Store) LinkGeneration() Document[int64] { return document[int64](s, "links", "generation") }

// RevokeLinks ends every such link so far. As for tokens, the generation follows the clock, so as to outlast a restore.
func (s *Store) RevokeLinks(ctx context.Context, now time.Time) error {
	last, err := s.LinkGeneration().Read(ctx)
	if err != nil {
		return err
	}
	_, err = s.LinkGeneration().Change(ctx, func(generation *int64) error {
		*generation = max(*generation, last+1, now.UnixMilli())
		return nil
	})
	return err
}
