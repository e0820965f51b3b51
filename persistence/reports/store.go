// Package reports stores what players report about each other. Like all of persistence, it is not API.
//
// Start with [Store.File]. Each report is a log of its own, whose name says whom it concerns:
//
//	report.open.PLAYER.REPORTER.PAIR     so that one player has at most one open report about another
//	report.closed.PLAYER.REPORTER.ID     where closing moves it (closing.go)
//	report.hold.BATTLE.PLAYER.REPORTER   which keeps a battle's replay (holds.go)
//
// Every word that a player wrote is sealed with that player's secret (sealing.go), so deleting an account
// erases its part of each report from disk.
package reports

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// A Store holds the reports.
type Store struct {
	stream   streams.Stream
	accounts *accounts.Store
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream, accounts *accounts.Store) *Store {
	return &Store{stream: stream, accounts: accounts}
}

// A Report is all that one player has reported about another, until a moderator closes it.
type Report struct {
	ID       string `json:"id"`
	Player   string `json:"player"`
	Reporter string `json:"reporter"`
	// Filings has 1 to MaxFilings, oldest first.
	Filings []Filing `json:"filings"`
	Closure *Closure `json:"closure,omitempty"`
}

// A Filing is one occasion on which a player was reported.
type Filing struct {
	Time time.Time `json:"time"`
	// Reason is empty once the reporter has been deleted.
	Reason string `json:"reason"`
	Evidence
	// Battle is the last that the two players shared, if any, and Tick the last of it that the reporter saw.
	Battle string `json:"battle,omitempty"`
	Tick   uint32 `json:"tick,omitempty"`
}

// Evidence is what the reported player has written.
type Evidence struct {
	// Name and ClanTag are those that they had at the time.
	Name    string `json:"name"`
	ClanTag string `json:"clan_tag,omitempty"`
	// Lines has up to MaxLines, oldest first.
	Lines []Line `json:"lines"`
}

// A Line is something that the reported player said to the reporter.
type Line struct {
	// ID is set in the channels that have a history.
	ID      string    `json:"id,omitempty"`
	Time    time.Time `json:"time"`
	Channel string    `json:"channel"`
	Text    string    `json:"text"`
}

// A Closure says who closed a report.
type Closure struct {
	Time time.Time `json:"time"`
	By   string    `json:"by"`
	Note string    `json:"note,omitempty"`
}

// anything selects every value of one part of a log's name.
const anything = "*"

const (
	shelfOpen   = "open"
	shelfClosed = "closed"
	shelfHolds  = "hold"
)

func (s *Store) log(shelf, first, second, third string) *fencedlog.Log {
	return fencedlog.New(s.stream, strings.Join([]string{"report", shelf, first, second, third}, "."))
}

// A report's id starts with a hash of its pair of players, by which an open report is found.
const pairLength = 12

var validID = regexp.MustCompile(`^[0-9a-f]{20}$`)

func shortHash(text string, digits int) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:digits]
}

func pairOf(player, reporter string) string { return shortHash(player+reporter, pairLength) }

func (s *Store) openLog(player, reporter string) *fencedlog.Log {
	return s.log(shelfOpen, player, reporter, pairOf(player, reporter))
}

// last returns a log's latest report, or nil.
func last(ctx context.Context, log *fencedlog.Log) (*sealedReport, error) {
	record, err := log.Last(ctx)
	if record == nil || err != nil {
		return nil, err
	}
	return decode(record)
}

func decode(record *fencedlog.Record) (*sealedReport, error) {
	report, err := fencedlog.DecodeJSON[sealedReport](record.Body)
	report.seq = record.Seq
	return &report, err
}

// save replaces the record that a report was read from, or fails with fencedlog.ErrFenced.
func save(ctx context.Context, log *fencedlog.Log, report *sealedReport) error {
	record := fencedlog.Record{Kind: fencedlog.Checkpoint, Body: fencedlog.EncodeJSON(report)}
	seq, err := log.AppendAfter(ctx, report.seq, record)
	if err != nil {
		return err
	}
	if report.seq != 0 {
		_ = log.TryPurgeBefore(ctx, report.seq+1) // If this fails, readers skip the old record.
	}
	report.seq = seq
	return nil
}

// untilStored repeats a change for as long as others get in its way.
func untilStored[T any](change func() (T, error)) (T, error) {
	for {
		result, err := change()
		if !errors.Is(err, fencedlog.ErrFenced) {
			return result, err
		}
	}
}

// find returns the latest state of the report with an id.
func (s *Store) find(ctx context.Context, id string) (*sealedReport, error) {
	if validID.MatchString(id) {
		// A report is copied before it is removed, so in this order one that is being moved is not missed.
		open := s.log(shelfOpen, anything, anything, id[:pairLength])
		for _, log := range []*fencedlog.Log{open, s.log(shelfClosed, anything, anything, id)} {
			report, err := last(ctx, log)
			if err != nil || report != nil && report.ID == id {
				return report, err
			}
		}
	}
	return nil, protocol.Error{Code: protocol.ErrorNotFound, Message: fmt.Sprintf("no report has the id %.40q", id)}
}

// Read returns the report with an id.
func (s *Store) Read(ctx context.Context, id string) (*Report, error) {
	report, err := s.find(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.unseal(ctx, report)
}

// A Query selects reports.
type Query struct {
	// Closed selects the closed reports in place of the open ones.
	Closed bool
	// Player and Reporter are UUIDs, or "" for anybody.
	Player, Reporter string
	// After is the cursor of an earlier page, or 0.
	After uint64
}

// List returns up to limit reports in the order of their last changes, and the cursor of the last.
func (s *Store) List(ctx context.Context, query Query, limit int) (page []*Report, cursor uint64, err error) {
	cursor = query.After
	for sealed, err := range s.selected(ctx, query) {
		if err != nil {
			return nil, 0, err
		}
		report, err := s.unseal(ctx, sealed)
		if err != nil {
			return nil, 0, err
		}
		page = append(page, report)
		cursor = sealed.seq
		if len(page) == limit {
			break
		}
	}
	return page, cursor, nil
}

func (s *Store) selected(ctx context.Context, query Query) iter.Seq2[*sealedReport, error] {
	shelf := shelfOpen
	if query.Closed {
		shelf = shelfClosed
	}
	return func(yield func(*sealedReport, error) bool) {
		for report, err := range s.onShelf(ctx, shelf, query) {
			if err != nil {
				yield(nil, err)
				return
			}
			if !query.Closed {
				latest, err := last(ctx, s.openLog(report.Player, report.Reporter))
				if err != nil {
					yield(nil, err)
					return
				}
				if latest == nil || latest.seq != report.seq || report.Closure != nil {
					continue
				}
			}
			if !yield(report, nil) {
				return
			}
		}
	}
}

// onShelf also yields the records that have been replaced or closed, but not removed yet.
func (s *Store) onShelf(ctx context.Context, shelf string, query Query) iter.Seq2[*sealedReport, error] {
	log := s.log(shelf, cmp.Or(query.Player, anything), cmp.Or(query.Reporter, anything), anything)
	return func(yield func(*sealedReport, error) bool) {
		for record, err := range log.Records(ctx, max(query.After, query.After+1)) {
			var report *sealedReport
			if err == nil {
				report, err = decode(record)
			}
			if !yield(report, err) || err != nil {
				return
			}
		}
	}
}
