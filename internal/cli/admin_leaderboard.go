package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type adminLeaderboardCmd struct {
	List    leaderboardListCmd    `cmd:"" help:"List the leaderboards that a game's rules declare."`
	Show    leaderboardShowCmd    `cmd:"" help:"Show a page of a leaderboard."`
	Ratings leaderboardRatingsCmd `cmd:"" help:"List a game's highest-rated players."`
	Submit  leaderboardSubmitCmd  `cmd:"" help:"Count a score, once for each --op."`
	Remove  leaderboardRemoveCmd  `cmd:"" help:"Take an entrant's score off one season. Prizes that were paid stay."`
}

type leaderboardListCmd struct {
	lists[protocol.Board]
	Game string `arg:"" help:"The game's name."`
}

var boardTable = display.Table[protocol.Board]{
	Heading: "NAME STATISTIC SCORE ENTRANTS RESET PRIZES TITLE",
	Cells:   boardCells,
}

func boardCells(b protocol.Board) []any {
	score := "sum"
	entrants := "players"
	reset := "never"
	prizes := 0
	if b.Best {
		score = "best"
	}
	if b.LowestFirst {
		score += ",lowest"
	}
	if b.Clans {
		entrants = "clans"
	}
	if b.Days > 0 {
		reset = fmt.Sprintf("%dd", b.Days)
	}
	if len(b.Prizes) > 0 {
		prizes = b.Prizes[len(b.Prizes)-1].To
	}
	return []any{b.Name, b.Statistic, score, entrants, reset, prizes, b.Title}
}

func (cmd *leaderboardListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	boards, err := service.Leaderboards(ctx, cmd.Game)
	if err != nil {
		return err
	}
	return cmd.list(out, boardTable, boards.Leaderboards)
}

type boardArgs struct {
	Game  string `arg:"" help:"The game's name."`
	Board string `arg:"" help:"The leaderboard's name."`
}

type leaderboardShowCmd struct {
	prints[protocol.Scores]
	boardArgs
	Ago     int    `placeholder:"N" help:"Show the season before the current one for 1, and so on."`
	From    int    `xor:"view" placeholder:"PLACE" help:"The place to start at."`
	Around  string `xor:"view" placeholder:"ID" help:"Show the places around this account, or around its clan."`
	Friends string `xor:"view" placeholder:"ID" help:"Show only this account and its friends."`
	Limit   int    `default:"20" help:"How many entries to show, up to 100."`
}

var scoreTable = display.Table[protocol.ScoreEntry]{
	Heading: "PLACE SCORE ID NAME",
	Cells:   func(e protocol.ScoreEntry) []any { return []any{e.Place, e.Score, e.ID, e.Name} },
}

func (cmd *leaderboardShowCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	scores, err := service.Scores(ctx, cmp.Or(cmd.Around, cmd.Friends), protocol.GetScores{
		Game: cmd.Game, Board: cmd.Board, Ago: cmd.Ago, From: cmd.From, Limit: cmd.Limit,
		AroundMe: cmd.Around != "", Friends: cmd.Friends != "",
	})
	if err != nil {
		return err
	}
	if out.json {
		return cmd.printJSON(out, scores)
	}
	season := "of all time"
	if scores.Ends != 0 {
		format := func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.RFC3339) }
		season = fmt.Sprintf("from %s to %s", format(scores.Starts), format(scores.Ends))
	}
	return errors.Join(out.printLine("%d ranked %s", scores.Count, season), printList(out, scoreTable, scores.Entries))
}

type leaderboardRatingsCmd struct {
	lists[protocol.Leader]
	Game  string `arg:"" help:"The game's name."`
	Limit int    `default:"20" help:"How many players to list, up to 100."`
}

var leaderTable = display.Table[protocol.Leader]{
	Heading: "PLACE RATING WINS DRAWS LOSSES ID NAME",
	Cells: func(l protocol.Leader) []any {
		return []any{l.Place, l.Rating, l.Wins, l.Draws, l.Losses, l.ID, l.Name}
	},
}

func (cmd *leaderboardRatingsCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	ratings, err := service.Ratings(ctx, cmd.Game, cmd.Limit)
	if err != nil {
		return err
	}
	return cmd.list(out, leaderTable, ratings.Leaders)
}

type entryArgs struct {
	boardArgs
	Entrant string `arg:"" name:"id" help:"An account's id, registered name or login, or on a leaderboard of clans a clan's id."`
}

func (a entryArgs) entry() operator.BoardEntry {
	return operator.BoardEntry{Game: a.Game, Board: a.Board, Entrant: a.Entrant}
}

type leaderboardSubmitCmd struct {
	prints[operator.BoardEntry]
	entryArgs
	Score int64  `arg:"" help:"The score. Put -- before a negative one."`
	Op    string `required:"" placeholder:"KEY" help:"Idempotency key of up to 128 bytes. Repeating a score under the same key changes nothing."`
}

func (cmd *leaderboardSubmitCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	entry, err := service.SubmitScore(ctx, cmd.entry(), cmd.Op, cmd.Score, time.Time{})
	if err != nil {
		return err
	}
	return cmd.report(out, entry, "submitted %d for %s on %s", cmd.Score, entry.Entrant, entry.Board)
}

type leaderboardRemoveCmd struct {
	prints[operator.BoardEntry]
	entryArgs
	Ago int `placeholder:"N" help:"Change the season before the current one for 1, and so on."`
}

func (cmd *leaderboardRemoveCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	entry, err := service.RemoveScore(ctx, cmd.entry(), cmd.Ago)
	if err != nil {
		return err
	}
	return cmd.report(out, entry, "removed %s from %s", entry.Entrant, entry.Board)
}
