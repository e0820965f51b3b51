package reports

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

const (
	// MaxFilings bounds the occasions in one report, and MaxLines the lines of each.
	MaxFilings = 5
	MaxLines   = 50
	// sameIncident is how long after a filing another about the same battle is no news.
	sameIncident = 10 * time.Minute
	quotaPeriod  = 24 * time.Hour
	idLength     = 20
)

// File stores a report about a player. If the reporter has an open one about them already, it adds to that
// whatever is new, and returns true. Both ids must be UUIDs, and the lines must be oldest first.
func (s *Store) File(ctx context.Context, player, reporter string, filing Filing) (repeat bool, err error) {
	return untilStored(func() (bool, error) { return s.tryFile(ctx, player, reporter, filing) })
}

func (s *Store) tryFile(ctx context.Context, player, reporter string, filing Filing) (repeat bool, err error) {
	report, err := s.reportToExtend(ctx, player, reporter)
	if err != nil {
		return false, err
	}
	known, err := s.unseal(ctx, report)
	if err != nil {
		return false, err
	}
	repeat = len(known.Filings) > 0
	filing.Lines = filing.Lines[max(0, len(filing.Lines)-MaxLines):]
	filing.Lines = slices.DeleteFunc(slices.Clone(filing.Lines), known.hasLine)
	if repeat && (len(known.Filings) >= MaxFilings || !known.learnsFrom(filing)) {
		return true, nil
	}

	sealed, err := s.seal(ctx, player, reporter, filing)
	if err != nil {
		return false, err
	}
	if err := s.spendQuota(ctx, reporter, charge{player, len(known.Filings), filing.Time}); err != nil {
		return false, err
	}
	// The hold comes first, so that no crash leaves a report without its replay.
	if err := s.hold(ctx, filing.Battle, player, reporter); err != nil {
		return false, err
	}
	report.Filings = append(report.Filings, sealed)
	return repeat, save(ctx, s.openLog(player, reporter), report)
}

// reportToExtend returns the pair's open report, or a new one with no filings.
func (s *Store) reportToExtend(ctx context.Context, player, reporter string) (*sealedReport, error) {
	previous, err := last(ctx, s.openLog(player, reporter))
	if err != nil || previous != nil && previous.Closure == nil {
		return previous, err
	}
	id := pairOf(player, reporter) + shortHash(platform.Of(ctx).Text(), idLength-pairLength)
	report := &sealedReport{ID: id, Player: player, Reporter: reporter}
	if previous != nil {
		// Its closing was cut short.
		report.seq = previous.seq
		if err := s.copyToClosed(ctx, previous); err != nil {
			return nil, err
		}
	}
	return report, s.checkRoom(ctx, reporter)
}

func (r *Report) hasLine(line Line) bool {
	isSame := func(other Line) bool {
		return other.ID == line.ID && (line.ID != "" || other.Time.Equal(line.Time) && other.Text == line.Text)
	}
	return slices.ContainsFunc(r.Filings, func(f Filing) bool { return slices.ContainsFunc(f.Lines, isSame) })
}

// learnsFrom reports whether a filing, whose known lines have been removed, has any new evidence.
func (r *Report) learnsFrom(filing Filing) bool {
	latest := r.Filings[len(r.Filings)-1]
	isLater := filing.Tick != latest.Tick && filing.Time.Sub(latest.Time) > sameIncident
	isNewPlay := filing.Battle != "" && (filing.Battle != latest.Battle || isLater)
	return len(filing.Lines) > 0 || filing.Name != latest.Name || isNewPlay
}

func (s *Store) checkRoom(ctx context.Context, reporter string) error {
	var info streams.Info
	err := streams.Retry(ctx, func(ctx context.Context) (err error) {
		info, err = s.stream.Info(ctx, s.stream.Spec().Prefix()+"report."+shelfOpen+".*."+reporter+".*.log")
		return err
	})
	if err == nil && len(info.Messages) >= protocol.MaxOpenReports {
		return protocol.Error{
			Code:    protocol.ErrorFull,
			Message: fmt.Sprintf("%d of your reports are still waiting for a moderator", protocol.MaxOpenReports),
		}
	}
	return err
}

// A charge is one filing that counts against its reporter's quota.
type charge struct {
	Player string    `json:"player"`
	Filing int       `json:"filing"`
	Time   time.Time `json:"time"`
}

// retryPeriod is how long another attempt at the same filing is not charged again.
const retryPeriod = time.Minute

// quotaOf is stored, so that neither another gateway nor a restart earns a reporter more.
func (s *Store) quotaOf(reporter string) fencedlog.Document[[]charge] {
	return fencedlog.NewDocument[[]charge](s.stream, "reportquota", reporter)
}

func (s *Store) spendQuota(ctx context.Context, reporter string, next charge) error {
	_, err := s.quotaOf(reporter).Change(ctx, func(spent *[]charge) error {
		*spent = slices.DeleteFunc(*spent, func(c charge) bool { return next.Time.Sub(c.Time) >= quotaPeriod })
		isRetry := slices.ContainsFunc(*spent, func(c charge) bool {
			return c.Player == next.Player && c.Filing == next.Filing && next.Time.Sub(c.Time) < retryPeriod
		})
		switch {
		case isRetry:
		case len(*spent) < protocol.MaxReportsPerDay:
			*spent = append(*spent, next)
		default:
			return protocol.Error{
				Code:       protocol.ErrorRateLimited,
				Message:    fmt.Sprintf("you can send %d reports in a day", protocol.MaxReportsPerDay),
				RetryAfter: int64((*spent)[0].Time.Add(quotaPeriod).Sub(next.Time)/time.Second) + 1,
			}
		}
		return nil
	})
	return err
}
