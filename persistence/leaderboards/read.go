package leaderboards

import (
	"cmp"
	"context"
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const (
	defaultLimit = 20
	// maxPlace is beyond any table, and keeps sums of places from overflowing.
	maxPlace = 1 << 30
	// maxPageReads bounds how often one request reads its page. Repairing a row can bring others onto
	// the page, which may need repair too.
	maxPageReads = 4
)

func findSeason(ctx context.Context, e *rules.Economy, boardName string, ago int) (economy.Season, error) {
	board, err := findBoard(e, boardName)
	if err != nil {
		return economy.Season{}, err
	}
	current := economy.SeasonAt(e.Game, board, platform.Now(ctx).Unix())
	if ago < 0 || ago > int(current.Keep) {
		return current, reject(protocol.ErrorBadRequest, "%s keeps %d past seasons", boardName, current.Keep)
	}
	return current.Later(-ago), nil
}

// A selection says which rows of a table to read.
type selection struct {
	skip, limit int
	// own is the viewer or their clan, or "".
	own       string
	aroundOwn bool
	// only, if not nil, lists the entrants to choose from.
	only []string
}

// A placedRow is a row with its place, which is 0 if the row is banned.
type placedRow struct {
	ranking.Row
	place int
}

// A page is what a selection finds in a table.
type page struct {
	count int
	rows  []placedRow
	own   *placedRow
	// lapsed are rows whose bans have run out.
	lapsed []placedRow
}

// Read returns a page of one of a game's leaderboards. viewer is the id of the player who asks, or "".
func (s *Store) Read(
	ctx context.Context, e *rules.Economy, viewer string, query protocol.GetScores,
) (scores protocol.Scores, err error) {
	season, err := findSeason(ctx, e, query.Board, query.Ago)
	if err != nil {
		return scores, err
	}
	selected, err := s.selectionFor(ctx, season, viewer, query)
	if err != nil {
		return scores, err
	}
	var since uint64
	for range maxPageReads {
		scores, since, err = s.readAndRepair(ctx, season.SeasonID, selected, since)
		if since == 0 || err != nil {
			break
		}
	}
	scores.Starts = season.Start
	scores.Ends = season.End()
	return scores, err
}

func checkQuery(viewer string, query protocol.GetScores) error {
	personal := query.AroundMe || query.Friends
	switch {
	case query.Limit < 0 || query.Limit > protocol.MaxListed:
		return reject(protocol.ErrorBadRequest, "the limit must be from 1 to %d", protocol.MaxListed)
	case query.From < 0 || query.From > maxPlace:
		return reject(protocol.ErrorBadRequest, "from must be a place from 1 to %d", maxPlace)
	case query.AroundMe && query.Friends, personal && query.From != 0:
		return reject(protocol.ErrorBadRequest, "choose only one of from, around_me and friends")
	case (personal || viewer != "") && !isID(viewer):
		return reject(protocol.ErrorBadRequest, "that view of a leaderboard needs a player's id")
	}
	return nil
}

func (s *Store) selectionFor(
	ctx context.Context, season economy.Season, viewer string, query protocol.GetScores,
) (selection, error) {
	selected := selection{
		skip: max(query.From-1, 0), limit: cmp.Or(query.Limit, defaultLimit), aroundOwn: query.AroundMe,
	}
	if err := checkQuery(viewer, query); err != nil || viewer == "" {
		return selected, err
	}
	ids := []string{viewer}
	if query.Friends {
		contacts, err := s.accounts.Contacts(viewer).Read(ctx)
		if err != nil {
			return selected, err
		}
		for _, contact := range contacts {
			if contact.Outgoing && contact.Incoming {
				ids = append(ids, contact.ID)
			}
		}
	}
	if season.Clans {
		err := platform.ForEach(ctx, ids, parallelLookups, func(i int, player string) (err error) {
			ids[i], err = s.clans.ClanOf(ctx, player)
			return err
		})
		if err != nil {
			return selected, err
		}
	}
	selected.own = ids[0]
	if query.Friends {
		slices.Sort(ids)
		selected.only = slices.Compact(ids)
	}
	return selected, nil
}

// readAndRepair reads a page, and names its entrants. A ban or a deletion can race with a score, and
// nothing is written when a ban runs out, so it also corrects each row that does not fit its entrant.
// It returns the Seq of the last correction, after which the caller should read again, or else 0.
func (s *Store) readAndRepair(
	ctx context.Context, season economy.SeasonID, selected selection, since uint64,
) (scores protocol.Scores, repaired uint64, err error) {
	table := s.rankings.Table(season)
	var found page
	err = table.Read(ctx, since, func(view *ranking.View) (err error) {
		found, err = readPage(ctx, view, selected)
		return err
	})
	if err != nil {
		return scores, 0, err
	}
	rows := slices.Concat(found.rows, found.lapsed)
	if found.own != nil {
		rows = append(rows, *found.own)
	}
	entries := make([]*protocol.ScoreEntry, len(rows))
	repairs := make([]uint64, len(rows)+1)
	err = platform.ForEach(ctx, rows, parallelLookups, func(i int, row placedRow) error {
		current, err := s.lookUp(ctx, row.Entrant, season.Clans)
		switch {
		case err != nil:
		case !current.fits(row.Row):
			repairs[i], err = table.Append(ctx, current.standing)
		case row.place > 0:
			entries[i] = &protocol.ScoreEntry{
				ID: row.Entrant, Name: current.name, ClanTag: current.clanTag, Place: row.place, Score: row.Score,
			}
		}
		return err
	})
	scores = protocol.Scores{Count: found.count, Entries: []protocol.ScoreEntry{}}
	for _, entry := range entries[:len(found.rows)] {
		if entry != nil {
			scores.Entries = append(scores.Entries, *entry)
		}
	}
	if found.own != nil {
		scores.Own = entries[len(entries)-1]
	}
	return scores, slices.Max(repairs), err
}

func readPage(ctx context.Context, view *ranking.View, selected selection) (found page, err error) {
	found.count, err = view.Count(ctx)
	if err != nil {
		return found, err
	}
	lapsed, err := view.LapsedBans(ctx, platform.Now(ctx), protocol.MaxListed)
	if err != nil {
		return found, err
	}
	found.lapsed, err = placeEach(ctx, view, lapsed)
	if err != nil {
		return found, err
	}
	found.own, err = place(ctx, view, selected.own)
	if err != nil {
		return found, err
	}
	if selected.only != nil {
		rows, err := placeEach(ctx, view, selected.only)
		rows = slices.DeleteFunc(rows, func(row placedRow) bool { return row.place == 0 })
		slices.SortFunc(rows, func(a, b placedRow) int { return cmp.Compare(a.place, b.place) })
		found.rows = rows[:min(len(rows), selected.limit)]
		return found, err
	}
	skip := selected.skip
	if selected.aroundOwn && found.own != nil {
		skip = max(min(found.own.place-1-selected.limit/2, found.count-selected.limit), 0)
	}
	rows, err := view.Rows(ctx, skip, selected.limit)
	for i, row := range rows {
		found.rows = append(found.rows, placedRow{Row: row, place: skip + i + 1})
	}
	return found, err
}

// place returns an entrant's row, or nil if they have none.
func place(ctx context.Context, view *ranking.View, id string) (*placedRow, error) {
	row, err := view.Row(ctx, id)
	switch {
	case row == nil:
		return nil, err
	case row.Ban.Active:
		return &placedRow{Row: *row}, nil
	}
	above, err := view.CountAbove(ctx, *row)
	return &placedRow{Row: *row, place: above + 1}, err
}

func placeEach(ctx context.Context, view *ranking.View, ids []string) (rows []placedRow, err error) {
	for _, id := range ids {
		row, err := place(ctx, view, id)
		if err != nil {
			return nil, err
		}
		if row != nil {
			rows = append(rows, *row)
		}
	}
	return rows, nil
}
