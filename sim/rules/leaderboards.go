package rules

import (
	"errors"
	"fmt"
)

// A Statistic is one that the rule files declare. It is worked out from a player's other statistics
// when their result is settled.
type Statistic struct {
	Name string
	Sum  map[string]string `rule:"sum" doc:"Other statistics, each with the whole number that it is multiplied by. Those declared above this one count too."`
	Per  string            `rule:"per" default:"" doc:"A statistic that the sum is divided by, rounding towards 0. If it is below 1, the sum stays."`

	// Terms is Sum in numbers, by name.
	Terms []Term
}

// A Term is one part of a declared statistic.
type Term struct {
	Statistic string
	Times     int32
}

// These describe every settlement. Declared statistics and leaderboards can name them like any statistic.
const (
	// Battles is always 1. Wins, Draws and Losses are 1 for that outcome.
	Battles = "battles"
	Wins    = "wins"
	Draws   = "draws"
	Losses  = "losses"
	// Seconds is how long the player was connected, and Milliseconds how long the battle had run.
	Seconds      = "seconds"
	Milliseconds = "milliseconds"
)

// A Leaderboard ranks players or clans by a score, in one season after another.
type Leaderboard struct {
	Name      string
	Title     string    `rule:"title" default:"" doc:"The name that players see."`
	Statistic string    `rule:"statistic" default:"" doc:"What a battle scores. Without one, only your own code submits scores."`
	Score     Scoring   `rule:"score" default:"sum" of:"sum,best" doc:"Whether an entrant has the sum of their scores, or the best one."`
	Order     Order     `rule:"order" default:"highest" of:"highest,lowest" doc:"Which score ranks first."`
	Unit      string    `rule:"unit" default:"" doc:"For clients. The stock one shows seconds and milliseconds as times, and other text after the score."`
	Entrants  Entrants  `rule:"entrants" default:"players" of:"players,clans" doc:"Who is ranked. A clan gets its members' scores."`
	Modes     []string  `rule:"modes" default:"" doc:"The modes that count. By default, all do."`
	Quest     string    `rule:"quest" default:"" doc:"If set, only completions of this quest count. Otherwise no quest does."`
	WinsOnly  bool      `rule:"wins_only" default:"false" doc:"Only battles that the player won count."`
	CountZero bool      `rule:"count_zero" default:"false" doc:"A battle in which the statistic is 0 counts too."`
	Reset     Reset     `rule:"reset" default:"never" of:"never,daily,weekly,seasonal" doc:"When a new season starts."`
	Days      int32     `rule:"days" default:"0" max:"3660" doc:"The length of a season, if the reset is seasonal."`
	Start     string    `rule:"start" default:"2024-01-01" doc:"The UTC date, and optionally the time (2027-03-01 18:00), of any one reset. The default is a Monday."`
	Keep      int32     `rule:"keep" default:"4" min:"1" max:"60" doc:"How many past seasons can be read. Older ones are deleted."`
	Prizes    []Placing `rule:"prizes" default:"" doc:"What the best entrants get when a season ends, from first place down."`

	// StartTime is Start in seconds since 1970.
	StartTime int64
}

// A Scoring says how an entrant's scores combine.
type Scoring uint8

// These are the ways to combine scores.
const (
	SumOfScores Scoring = iota
	BestScore
)

// An Order says which score ranks first.
type Order uint8

// These are the orders.
const (
	HighestFirst Order = iota
	LowestFirst
)

// Entrants says who is on a leaderboard.
type Entrants uint8

// These are the sorts of entrant.
const (
	PlayerEntrants Entrants = iota
	ClanEntrants
)

// A Reset says when a leaderboard starts a new season.
type Reset uint8

// These are the schedules.
const (
	ResetNever Reset = iota
	ResetDaily
	ResetWeekly
	ResetSeasonal
)

// A Placing is the prize for the places after the previous placing's.
type Placing struct {
	UpTo  int32 `rule:"up_to" min:"1" max:"10000" doc:"The last place that gets this prize. At most 100 for clans."`
	Gives Goods `rule:"gives" doc:"Currencies, items, bundles and loot tables, each with its amount. Each member of a clan gets all of it."`
}

// maxClanPrizes is low, because each of a clan's members is paid.
const maxClanPrizes = 100

// Check validates the leaderboard. It is called when the rules are loaded.
func (l *Leaderboard) Check() error {
	switch {
	case (l.Reset == ResetSeasonal) != (l.Days > 0):
		return errors.New("needs both reset: seasonal and days, or neither")
	case l.Reset == ResetNever && len(l.Prizes) > 0:
		return errors.New("never resets, so its prizes would never be paid")
	case l.Statistic == "" && (len(l.Modes) > 0 || l.Quest != "" || l.WinsOnly || l.CountZero):
		return errors.New("says which battles count, but has no statistic")
	case l.Quest != "" && len(l.Modes) > 0:
		return errors.New("may have a quest or modes, but not both")
	}
	var last int32
	for _, prize := range l.Prizes {
		if prize.UpTo <= last {
			return fmt.Errorf("has a prize up to place %d after one up to place %d", prize.UpTo, last)
		}
		last = prize.UpTo
	}
	if l.Entrants == ClanEntrants && last > maxClanPrizes {
		return fmt.Errorf("has prizes for %d clans; the most is %d", last, maxClanPrizes)
	}
	return nil
}

// SeasonSeconds returns the length of a season, or 0 if the leaderboard never resets.
func (l *Leaderboard) SeasonSeconds() int64 {
	days := [...]int32{ResetNever: 0, ResetDaily: 1, ResetWeekly: 7, ResetSeasonal: l.Days}
	return int64(days[l.Reset]) * 24 * 60 * 60
}

// PrizeFor returns the prize for a place, or nil.
func (l *Leaderboard) PrizeFor(place int) *Placing {
	return findFirst(l.Prizes, func(p Placing) bool { return place <= int(p.UpTo) })
}

// Leaderboard returns the leaderboard of that name, or nil.
func (e *Economy) Leaderboard(name string) *Leaderboard {
	return findFirst(e.Leaderboards, func(l Leaderboard) bool { return l.Name == name })
}
