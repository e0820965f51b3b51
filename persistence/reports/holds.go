package reports

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// holdLease is far longer than any request takes between placing a hold and storing its report.
const holdLease = 5 * time.Minute

// A hold keeps a battle's replay for as long as the open report of its pair names the battle.
type hold struct {
	Player   string `json:"player"`
	Reporter string `json:"reporter"`
}

func (s *Store) hold(ctx context.Context, battle, player, reporter string) error {
	if battle == "" {
		return nil
	}
	record := fencedlog.Record{Kind: fencedlog.Checkpoint, Body: fencedlog.EncodeJSON(hold{player, reporter})}
	_, err := s.log(shelfHolds, battle, player, reporter).AppendUnfenced(ctx, record, "")
	return err
}

// IsHeld reports whether an open report needs a battle's replay. It removes the holds whose reports were never
// stored. The id must be a UUID.
func (s *Store) IsHeld(ctx context.Context, battle string) (bool, error) {
	for record, err := range s.log(shelfHolds, battle, anything, anything).Records(ctx, 0) {
		if err != nil {
			return false, err
		}
		h, err := fencedlog.DecodeJSON[hold](record.Body)
		if err != nil {
			return false, err
		}
		report, err := last(ctx, s.openLog(h.Player, h.Reporter))
		if err != nil {
			return false, err
		}
		if report.needs(battle) || platform.Since(ctx, record.Time) < holdLease {
			return true, nil
		}
		if err := s.log(shelfHolds, battle, h.Player, h.Reporter).TryPurgeBefore(ctx, record.Seq+1); err != nil {
			return false, err
		}
	}
	return false, nil
}

func (r *sealedReport) needs(battle string) bool {
	isAbout := func(f sealedFiling) bool { return f.Battle == battle }
	return r != nil && r.Closure == nil && slices.ContainsFunc(r.Filings, isAbout)
}
