package reports

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// Erase removes the reports about a deleted player. Those that the player made stay, because they are evidence
// about others, but their reasons go with the player's secret.
func (s *Store) Erase(ctx context.Context, player string) error {
	for _, log := range []*fencedlog.Log{
		s.log(shelfOpen, player, anything, anything),
		s.log(shelfClosed, player, anything, anything),
		s.log(shelfHolds, anything, player, anything),
	} {
		// A purge locks the whole stream, and few players are ever reported.
		record, err := log.From(ctx, 0)
		if record != nil {
			err = streams.Retry(ctx, log.PurgeAll)
		}
		if err != nil {
			return err
		}
	}
	return s.quotaOf(player).Purge(ctx)
}

type exported struct {
	Filed []exportedFiling `json:"filed"`
	// About merges all reports about the player, so that it does not say who made any.
	About exportedEvidence `json:"about"`
}

type exportedFiling struct {
	Time   time.Time `json:"time"`
	Player string    `json:"player"`
	Reason string    `json:"reason"`
	Closed bool      `json:"closed"`
}

type exportedEvidence struct {
	Reports int      `json:"reports"`
	Names   []string `json:"names"`
	Lines   []string `json:"lines"`
}

// Export returns what a player wrote in their own reports, and what they wrote that others' reports hold.
func (s *Store) Export(ctx context.Context, player string) (any, error) {
	filed, err := s.openAndClosed(ctx, Query{Reporter: player})
	if err != nil {
		return nil, err
	}
	about, err := s.openAndClosed(ctx, Query{Player: player})
	if err != nil {
		return nil, err
	}
	all := exported{Filed: []exportedFiling{}, About: merge(about)}
	for _, report := range filed {
		for _, f := range report.Filings {
			all.Filed = append(all.Filed, exportedFiling{f.Time, report.Player, f.Reason, report.Closure != nil})
		}
	}
	return all, nil
}

func (s *Store) openAndClosed(ctx context.Context, query Query) ([]*Report, error) {
	open, _, err := s.List(ctx, query, math.MaxInt)
	if err != nil {
		return nil, err
	}
	query.Closed = true
	closed, _, err := s.List(ctx, query, math.MaxInt)
	return append(open, closed...), err
}

func merge(reports []*Report) exportedEvidence {
	names := []string{}
	lines := []string{}
	for _, report := range reports {
		for _, filing := range report.Filings {
			names = append(names, filing.Name)
			for _, line := range filing.Lines {
				lines = append(lines, line.Text)
			}
		}
	}
	slices.Sort(names)
	slices.Sort(lines)
	return exportedEvidence{Reports: len(reports), Names: slices.Compact(names), Lines: slices.Compact(lines)}
}
