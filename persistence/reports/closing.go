package reports

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// KeepClosedFor is how long a closed report is kept, so that moderators can see who offends again.
const KeepClosedFor = 90 * 24 * time.Hour

// Close closes the report with an id, and releases its replays. A report that is closed already keeps its first
// closure, so a call that failed can be repeated to finish it.
func (s *Store) Close(ctx context.Context, id string, closure Closure) (*Report, error) {
	report, err := untilStored(func() (*sealedReport, error) { return s.markClosed(ctx, id, closure) })
	if err != nil {
		return nil, err
	}
	if err := s.copyToClosed(ctx, report); err != nil {
		return nil, err
	}
	current, err := last(ctx, s.openLog(report.Player, report.Reporter))
	if err == nil && current != nil && current.ID == id {
		_ = s.removeOpen(ctx, current) // If this fails, as it does during a backup, Upkeep removes it.
	}
	return s.unseal(ctx, report)
}

// markClosed is the one write that decides between a closure and a further filing.
func (s *Store) markClosed(ctx context.Context, id string, closure Closure) (*sealedReport, error) {
	report, err := s.find(ctx, id)
	if err != nil || report.Closure != nil {
		return report, err
	}
	cipher, err := s.accounts.CipherToWrite(ctx, report.Player)
	if err == nil {
		report.SealedNote = cipher.Seal(fencedlog.EncodeJSON(closure.Note))
	} else if !errors.Is(err, accounts.ErrDeleted) {
		return nil, err
	}
	report.Closure = &Closure{Time: closure.Time, By: closure.By}
	return report, save(ctx, s.openLog(report.Player, report.Reporter), report)
}

func (s *Store) closedLog(report *sealedReport) *fencedlog.Log {
	return s.log(shelfClosed, report.Player, report.Reporter, report.ID)
}

func (s *Store) copyToClosed(ctx context.Context, report *sealedReport) error {
	copied := *report
	copied.seq = 0
	err := save(ctx, s.closedLog(report), &copied)
	if errors.Is(err, fencedlog.ErrFenced) {
		return nil
	}
	return err
}

// removeOpen makes one attempt to purge a closed report's record and holds. It spares those of a later report.
func (s *Store) removeOpen(ctx context.Context, report *sealedReport) error {
	if err := s.log(shelfHolds, anything, report.Player, report.Reporter).TryPurgeBefore(ctx, report.seq); err != nil {
		return err
	}
	return s.openLog(report.Player, report.Reporter).TryPurgeBefore(ctx, report.seq+1)
}

// An Upkeep finishes the closings that were cut short, and removes old closed reports.
type Upkeep struct {
	Store *Store
	// checkedUpTo is the Seq of the last open report that it has looked at.
	checkedUpTo uint64
}

// Run does what is due.
func (u *Upkeep) Run(ctx context.Context) error {
	s := u.Store
	for report, err := range s.onShelf(ctx, shelfOpen, Query{After: u.checkedUpTo}) {
		if err == nil && report.Closure != nil {
			err = s.finishClosing(ctx, report)
		}
		if err != nil {
			return err
		}
		u.checkedUpTo = report.seq
	}
	for report, err := range s.onShelf(ctx, shelfClosed, Query{}) {
		if err != nil || platform.Since(ctx, report.Closure.Time) < KeepClosedFor {
			return err
		}
		if err := s.closedLog(report).TryPurgeBefore(ctx, report.seq+1); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) finishClosing(ctx context.Context, report *sealedReport) error {
	if err := s.copyToClosed(ctx, report); err != nil {
		return err
	}
	return s.removeOpen(ctx, report)
}
