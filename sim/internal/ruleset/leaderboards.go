package ruleset

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/fogline/fogline/sim/rules"
)

// maxTimes limits a term's multiplier, so that a sum of terms fits in 64 bits.
const maxTimes = 1_000_000

var settlementFacts = []string{rules.Battles, rules.Wins, rules.Draws, rules.Losses, rules.Seconds, rules.Milliseconds}

// checkStatistics checks the declared statistics, and fills in their terms. Given the names of the
// components' statistics, it returns the names of all.
func (r *reader) checkStatistics(e *rules.Economy, n *node, names []string) []string {
	for i := range e.Statistics {
		statistic := &e.Statistics[i]
		at := func(keys ...string) location {
			return n.locationOf(append([]string{"statistics", statistic.Name}, keys...)...)
		}
		// A statistic may use only earlier ones, which rules out cycles.
		known := slices.Concat(names, settlementFacts)
		r.checkName(at(), statistic.Name)
		if slices.Contains(known, statistic.Name) {
			r.report(at(), "there is a statistic %s already", statistic.Name)
		}
		if len(statistic.Sum) == 0 {
			r.report(at("sum"), "sum needs at least one statistic, as in {kills: 10}")
		}
		for _, name := range slices.Sorted(maps.Keys(statistic.Sum)) {
			r.checkKnown(at("sum", name), "statistic", name, known)
			times, err := strconv.ParseInt(statistic.Sum[name], 10, 32)
			if err != nil || times < -maxTimes || times > maxTimes {
				r.report(at("sum", name), "%.70q: %.40q is not a whole number from %d to %d",
					name, statistic.Sum[name], -maxTimes, maxTimes)
			}
			statistic.Terms = append(statistic.Terms, rules.Term{Statistic: name, Times: int32(times)})
		}
		if statistic.Per != "" {
			r.checkKnown(at("per"), "statistic", statistic.Per, known)
		}
		names = append(names, statistic.Name)
	}
	return names
}

// checkLeaderboards checks the leaderboards, and fills in their titles and start times.
func (r *reader) checkLeaderboards(set *Ruleset, n *node, statistics []string) {
	e := &set.Economy
	var quests []string
	for _, quest := range e.Quests {
		quests = append(quests, quest.Name)
	}
	for i := range e.Leaderboards {
		board := &e.Leaderboards[i]
		at := func(keys ...string) location {
			return n.locationOf(append([]string{"leaderboards", board.Name}, keys...)...)
		}
		r.checkName(at(), board.Name)
		board.Title = cmp.Or(board.Title, board.Name)
		if board.Statistic != "" {
			r.checkKnown(at("statistic"), "statistic", board.Statistic, slices.Concat(statistics, settlementFacts))
		}
		for _, mode := range board.Modes {
			r.findMode(set, at("modes"), mode)
		}
		if board.Quest != "" {
			r.checkKnown(at("quest"), "quest", board.Quest, quests)
		}
		for _, prize := range board.Prizes {
			r.checkGoods(e, at("prizes"), prize.Gives)
		}
		start, valid := parseUTC(board.Start)
		if !valid {
			r.report(at("start"), "start: %.40q is not a UTC date such as 2027-03-01 or 2027-03-01 18:00", board.Start)
		}
		board.StartTime = start
	}
}

var utcTime = regexp.MustCompile(`^(2\d{3})-(0[1-9]|1[0-2])-(\d\d)(?:[ T]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?Z?)?$`)

// parseUTC returns a date and an optional time in seconds since 1970. The core may not use package time.
func parseUTC(text string) (seconds int64, valid bool) {
	match := utcTime.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	number := func(group int) int64 {
		value, _ := strconv.ParseInt(match[group], 10, 64) // A part that is left out is 0.
		return value
	}
	year := number(1)
	month := number(2)
	day := number(3)
	leapYearsUpTo := func(year int64) int64 { return year/4 - year/100 + year/400 }
	monthDays := []int64{31, 28 + leapYearsUpTo(year) - leapYearsUpTo(year-1), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	days := 365*(year-1970) + leapYearsUpTo(year-1) - leapYearsUpTo(1969) + day - 1
	for _, length := range monthDays[:month-1] {
		days += length
	}
	return ((days*24+number(4))*60+number(5))*60 + number(6), day >= 1 && day <= monthDays[month-1]
}
