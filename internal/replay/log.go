package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/space"
)

// ErrGone means that storage has nothing of a battle that could be played.
var ErrGone = errors.New("there is no replay of that battle: it has expired, or never ran")

// logged is a recording that stays in storage, so that a viewer takes the memory of one chapter.
type logged struct {
	Contents
	log     *fencedlog.Log
	library *rulestore.Loader
	// seqs has the place in the log of each mark's checkpoint.
	seqs []uint64
}

// FromLog returns a battle as far as its log has it now. The id must be a UUID.
func FromLog(ctx context.Context, store *persistence.Store, library *rulestore.Loader, battle string) (*Recording, error) {
	l := &logged{Contents: Contents{Battle: battle}, log: store.Battles.Log(battle), library: library}
	last, err := l.log.Last(ctx)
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
		l.Ending = &outcome.Ended
		l.Time = outcome.Time
	}
	if err := l.index(ctx, last); err != nil {
		return nil, err
	}
	if err := l.renamePeople(ctx, store); err != nil {
		return nil, err
	}
	final := len(l.ChapterStarts) - 1
	chapter, err := l.chapter(ctx, final)
	if err != nil {
		return nil, err
	}
	steps, err := chapter.steps(l.ChapterStarts[final].Tick)
	l.Last = l.ChapterStarts[final].Tick + space.Tick(len(steps))
	if err == nil && l.Last < l.First() {
		err = ErrGone
	}
	return &Recording{l.Contents, l.chapter}, err
}

// index goes back from checkpoint to checkpoint. It passes over those that are not before
// the one after: what a battle did before it was set back, after a fault or for renewal, no longer counts.
func (l *logged) index(ctx context.Context, r *fencedlog.Record) (err error) {
	for ; err == nil; r, err = l.log.CheckpointBefore(ctx, r, 0) {
		if r.Kind != fencedlog.Checkpoint {
			continue
		}
		state, err := battles.ParseState(r.Body)
		if err != nil {
			return err
		}
		if len(l.ChapterStarts) > 0 && state.Tick >= l.ChapterStarts[len(l.ChapterStarts)-1].Tick {
			continue
		}
		mark := ChapterStart{Tick: state.Tick, Engine: state.Engine, Rules: state.Rules}
		for _, sitter := range state.Roster {
			mark.People = append(mark.People, Person{Seat: sitter.Seat, Name: sitter.Name, ID: sitter.Player})
		}
		l.Game = state.Game
		l.ChapterStarts = append(l.ChapterStarts, mark)
		l.seqs = append(l.seqs, r.Seq)
	}
	if !errors.Is(err, fencedlog.ErrNoCheckpoint) {
		return err
	}
	if len(l.ChapterStarts) == 0 {
		return ErrGone
	}
	slices.Reverse(l.ChapterStarts)
	slices.Reverse(l.seqs)
	return nil
}

// renamePeople gives the players their present names, which the log does not have.
func (l *logged) renamePeople(ctx context.Context, store *persistence.Store) error {
	names := map[string]string{}
	for _, mark := range l.ChapterStarts {
		for i, person := range mark.People {
			if _, known := names[person.ID]; !known {
				name, err := store.Accounts.DisplayName(ctx, person.ID)
				if err != nil {
					return err
				}
				names[person.ID] = name
			}
			// The players of a load test have no stored account.
			mark.People[i].Name = cmp.Or(names[person.ID], person.Name)
		}
	}
	return nil
}

func (l *logged) chapter(ctx context.Context, mark int) (*Chapter, error) {
	edition, err := l.library.Version(ctx, l.Game, l.ChapterStarts[mark].Rules)
	if err != nil {
		return nil, err
	}
	chapter := &Chapter{Rules: edition.Rules}
	for r, err := range l.log.Records(ctx, l.seqs[mark]) {
		switch {
		case err != nil:
			return nil, err
		case r.Seq == l.seqs[mark]:
			state, err := battles.ParseState(r.Body)
			if err != nil {
				return nil, err
			}
			chapter.Snapshot = state.Snapshot
		case chapter.Snapshot == nil:
			return nil, ErrGone
		case r.Kind == fencedlog.Checkpoint:
			return chapter, nil
		case r.Kind == fencedlog.Entry:
			chapter.entries = append(chapter.entries, r.Body)
		}
	}
	if chapter.Snapshot == nil {
		return nil, ErrGone
	}
	return chapter, nil
}
