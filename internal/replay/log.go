package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/space"
)

// ErrGone means that storage has nothing of a battle that could be played.
var ErrGone = errors.New("there is no replay of that battle: it has expired, or never ran")

// A logSource fetches a recording's chapters from the battle's log, as they are needed.
type logSource struct {
	Contents
	log    *fencedlog.Log
	loader *rulestore.Loader
	// checkpointSeqs has the Seq in the log of each chapter's checkpoint.
	checkpointSeqs []uint64
}

// FromLog returns a recording of as much of a battle as its log has now. The id must be a UUID.
func FromLog(ctx context.Context, store *persistence.Store, loader *rulestore.Loader, id string) (*Recording, error) {
	s := &logSource{Contents: Contents{Battle: id}, log: store.Battles.Log(id), loader: loader}
	last, err := s.log.Last(ctx)
	if err != nil {
		return nil, err
	}
	if last == nil {
		return nil, ErrGone
	}
	if last.Kind == fencedlog.Settled {
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](last.Body)
		if err != nil {
			return nil, err
		}
		s.Ending = &outcome.Ended
		s.Time = outcome.Time
	}
	if err := s.findChapters(ctx, last); err != nil {
		return nil, err
	}
	if err := s.fillInNames(ctx, store.Accounts); err != nil {
		return nil, err
	}
	if err := s.findLastTick(ctx); err != nil {
		return nil, err
	}
	return &Recording{Contents: s.Contents, Chapter: s.chapter}, nil
}

// findChapters walks back from the log's last record, from checkpoint to checkpoint.
func (s *logSource) findChapters(ctx context.Context, record *fencedlog.Record) error {
	for {
		if record.Kind == fencedlog.Checkpoint {
			if err := s.addEarlierChapter(record); err != nil {
				return err
			}
		}
		var err error
		record, err = s.log.CheckpointBefore(ctx, record, 0)
		if errors.Is(err, fencedlog.ErrNoCheckpoint) {
			break
		}
		if err != nil {
			return err
		}
	}
	if len(s.ChapterStarts) == 0 {
		return ErrGone
	}
	slices.Reverse(s.ChapterStarts)
	slices.Reverse(s.checkpointSeqs)
	return nil
}

// addEarlierChapter skips a checkpoint whose tick is not before that of the chapter added last. That
// happens where a battle was set back, after a crash or for a renewal, and what it undid is not shown.
func (s *logSource) addEarlierChapter(checkpoint *fencedlog.Record) error {
	state, err := battles.ParseState(checkpoint.Body)
	if err != nil {
		return err
	}
	if n := len(s.ChapterStarts); n > 0 && state.Tick >= s.ChapterStarts[n-1].Tick {
		return nil
	}
	start := ChapterStart{Tick: state.Tick, Engine: state.Engine, Rules: state.Rules}
	for _, holder := range state.Roster {
		start.People = append(start.People, Person{Seat: holder.Seat, Name: holder.Name, ID: holder.Player})
	}
	s.Game = state.Game
	s.ChapterStarts = append(s.ChapterStarts, start)
	s.checkpointSeqs = append(s.checkpointSeqs, checkpoint.Seq)
	return nil
}

// fillInNames gives the players their current names, because the log has only their ids.
func (s *logSource) fillInNames(ctx context.Context, store *accounts.Store) error {
	names := map[string]string{}
	for _, start := range s.ChapterStarts {
		for i, person := range start.People {
			if _, known := names[person.ID]; !known {
				name, err := store.DisplayName(ctx, person.ID)
				if err != nil {
					return err
				}
				names[person.ID] = name
			}
			// The players of a load test have no account, so the log does have their names.
			start.People[i].Name = cmp.Or(names[person.ID], person.Name)
		}
	}
	return nil
}

// findLastTick sets Last by counting the ticks of the last chapter.
func (s *logSource) findLastTick(ctx context.Context) error {
	index := len(s.ChapterStarts) - 1
	chapter, err := s.chapter(ctx, index)
	if err != nil {
		return err
	}
	start := s.ChapterStarts[index].Tick
	ticks, err := chapter.commands(start)
	if err != nil {
		return err
	}
	s.Last = start + space.Tick(len(ticks))
	if s.Last < s.First() {
		return ErrGone
	}
	return nil
}

// chapter fails with ErrGone if the log has expired or been trimmed since findChapters.
func (s *logSource) chapter(ctx context.Context, index int) (*Chapter, error) {
	version, err := s.loader.Version(ctx, s.Game, s.ChapterStarts[index].Rules)
	if err != nil {
		return nil, err
	}
	chapter := &Chapter{Rules: version.Rules}
	for record, err := range s.log.Records(ctx, s.checkpointSeqs[index]) {
		switch {
		case err != nil:
			return nil, err
		case record.Seq == s.checkpointSeqs[index]:
			state, err := battles.ParseState(record.Body)
			if err != nil {
				return nil, err
			}
			chapter.Snapshot = state.Snapshot
		case chapter.Snapshot == nil:
			return nil, ErrGone
		case record.Kind == fencedlog.Checkpoint:
			return chapter, nil
		case record.Kind == fencedlog.Entry:
			chapter.entries = append(chapter.entries, record.Body)
		}
	}
	if chapter.Snapshot == nil {
		return nil, ErrGone
	}
	return chapter, nil
}
