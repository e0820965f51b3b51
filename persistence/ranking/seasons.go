package ranking

import (
	"context"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// A Season is one period of a leaderboard that has a table, as the catalog lists it.
type Season struct {
	economy.SeasonID
	// Closed is set once the table takes no more scores, and Paid once all its prizes are paid.
	Closed bool `json:"closed,omitempty"`
	Paid   bool `json:"paid,omitempty"`
	// PaidWinners counts the winners who have their prizes.
	PaidWinners int `json:"paid_winners,omitempty"`
	// Retired is when the season was first found to be missing from the rules, in seconds since 1970.
	Retired int64 `json:"retired,omitempty"`
}

// A Catalog lists the seasons that have tables. A season is listed before its table is first written,
// and until that is purged.
type Catalog []Season

// Find returns a season's entry, or nil.
func (c Catalog) Find(id economy.SeasonID) *Season {
	if i := slices.IndexFunc(c, func(s Season) bool { return s.SeasonID == id }); i >= 0 {
		return &c[i]
	}
	return nil
}

func (s *Store) catalog() fencedlog.Document[Catalog] {
	return fencedlog.NewDocument[Catalog](s.stream, "seasons", "")
}

// Catalog returns the catalog as it is now.
func (s *Store) Catalog(ctx context.Context) (Catalog, error) { return s.catalog().Read(ctx) }

// Open adds a season to the catalog, unless it is there.
func (s *Store) Open(ctx context.Context, id economy.SeasonID) error {
	_, err := s.catalog().Change(ctx, func(catalog *Catalog) error {
		if catalog.Find(id) == nil {
			*catalog = append(*catalog, Season{SeasonID: id})
		}
		return nil
	})
	return err
}

// Update changes a season's entry, if it has one. change must be idempotent.
func (s *Store) Update(ctx context.Context, id economy.SeasonID, change func(*Season)) error {
	_, err := s.catalog().Change(ctx, func(catalog *Catalog) error {
		if season := catalog.Find(id); season != nil {
			change(season)
		}
		return nil
	})
	return err
}

// Drop purges a season's table and attachments, and removes it from the catalog.
func (s *Store) Drop(ctx context.Context, id economy.SeasonID) error {
	if err := fencedlog.New(s.stream, s.Table(id).name).TryPurgeBefore(ctx, 0); err != nil {
		return err
	}
	_, err := s.catalog().Change(ctx, func(catalog *Catalog) error {
		*catalog = slices.DeleteFunc(*catalog, func(s Season) bool { return s.SeasonID == id })
		return nil
	})
	return err
}

// Table returns a season's table.
func (s *Store) Table(id economy.SeasonID) Table {
	name := tableName(id.Key())
	return Table{
		store:       s,
		name:        name,
		lowestFirst: id.LowestFirst,
		journal:     fencedlog.New(s.stream, name+".journal"),
		decode:      fencedlog.DecodeJSON[Event],
		ownsJournal: true,
	}
}

// Attachment returns a document of some kind that is dropped together with a table.
func Attachment[T any](t Table, kind string) fencedlog.Document[T] {
	return fencedlog.NewDocument[T](t.store.stream, t.name+"."+kind, "")
}

// EachRow calls visit with an entrant's row in each season that has one.
func (s *Store) EachRow(ctx context.Context, entrant string, visit func(economy.SeasonID, Row) error) error {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return err
	}
	for _, season := range catalog {
		var row *Row
		err := s.Table(season.SeasonID).Read(ctx, 0, func(view *View) (err error) {
			row, err = view.Row(ctx, entrant)
			return err
		})
		if err == nil && row != nil {
			err = visit(season.SeasonID, *row)
		}
		if err != nil {
			return fmt.Errorf("the leaderboard %s/%s: %w", season.Game, season.Board, err)
		}
	}
	return nil
}

// AppendEverywhere appends a Moderate or Remove event to each season in which it changes something.
func (s *Store) AppendEverywhere(ctx context.Context, event Event) error {
	return s.EachRow(ctx, event.Entrant, func(id economy.SeasonID, row Row) error {
		if event.Action == Moderate && event.Ban == row.Ban {
			return nil
		}
		_, err := s.Table(id).Append(ctx, event)
		return err
	})
}
