// Package replay runs a battle again from what was stored of it. A Recording comes from a log or a
// file, a chapter at a time. A Player, which has no clock or I/O, turns chapters into views.
package replay

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Contents say what a recording holds. The JSON is that of a file.
type Contents struct {
	Battle string     `json:"battle"`
	Game   string     `json:"game"`
	Last   space.Tick `json:"last"`
	// Ending is nil if the battle was not over, and Time is when it ended, in seconds since 1970.
	Ending *protocol.Ended `json:"ending,omitempty"`
	Time   int64           `json:"time,omitempty"`
	// ChapterStarts has one for each chapter, at rising ticks.
	ChapterStarts []ChapterStart `json:"marks"`
}

// A ChapterStart describes the checkpoint that a chapter starts with.
type ChapterStart struct {
	Tick   space.Tick `json:"tick"`
	Engine string     `json:"engine"`
	// Rules is the key of the rule files.
	Rules  string   `json:"rules"`
	People []Person `json:"people,omitempty"`
}

// A Person holds a seat.
type Person struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// ID is kept out of files.
	ID string `json:"-"`
}

// A Chapter is a checkpoint, and the commands of the ticks up to the next.
type Chapter struct {
	Rules    *sim.Rules
	Snapshot []byte
	// entries are bodies of the log's.
	entries [][]byte
	// evidence is nil unless the chapter is of a file, and was run again faithfully for it.
	evidence *evidence
}

// A Recording is a battle that can be played again.
type Recording struct {
	Contents
	// Chapter fetches the one that a mark stands for.
	Chapter func(ctx context.Context, mark int) (*Chapter, error)
}

// First returns the first tick that can be seen. That of the first checkpoint cannot, since it takes a step to make a view.
func (c *Contents) First() space.Tick { return c.ChapterStarts[0].Tick + 1 }

// chapterOf returns the chapter that has a tick, which is from First to Last.
func (c *Contents) chapterOf(tick space.Tick) int {
	return sort.Search(len(c.ChapterStarts), func(i int) bool { return c.ChapterStarts[i].Tick >= tick }) - 1
}

// end returns a chapter's last tick.
func (c *Contents) end(chapter int) space.Tick {
	if chapter+1 < len(c.ChapterStarts) {
		return c.ChapterStarts[chapter+1].Tick
	}
	return c.Last
}

// Roster returns who is seated at either end of a chapter. Of two in one seat it has the later.
func (c *Contents) Roster(chapter int) protocol.Roster {
	return protocol.Roster{Seats: occupants(c.ChapterStarts[chapter:min(chapter+2, len(c.ChapterStarts))])}
}

// OtherVersions returns the versions that ran the battle, less the one given.
func (c *Contents) OtherVersions(this string) (others []string) {
	for _, mark := range c.ChapterStarts {
		if mark.Engine != this {
			others = append(others, mark.Engine)
		}
	}
	slices.Sort(others)
	return slices.Compact(others)
}

// LastOccupants returns the last person to have had each seat.
func (c *Contents) LastOccupants() []protocol.Occupant { return occupants(c.ChapterStarts) }

func occupants(marks []ChapterStart) []protocol.Occupant {
	all := []protocol.Occupant{}
	for _, mark := range slices.Backward(marks) {
		for _, person := range mark.People {
			all = append(all, protocol.Occupant{Seat: person.Seat, Name: person.Name})
		}
	}
	slices.SortStableFunc(all, func(a, b protocol.Occupant) int { return a.Seat - b.Seat })
	return slices.CompactFunc(all, func(a, b protocol.Occupant) bool { return a.Seat == b.Seat })
}

// SeatsOf returns the seats that a player had at some checkpoint, in order.
func (c *Contents) SeatsOf(player string) (seats []int) {
	for _, mark := range c.ChapterStarts {
		for _, person := range mark.People {
			if person.ID == player {
				seats = append(seats, person.Seat)
			}
		}
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// steps returns the commands of each tick of a chapter that starts after a tick.
func (c *Chapter) steps(after space.Tick) (all [][]sim.Command, err error) {
	for _, entry := range c.entries {
		ticks, err := battles.ParseSteps(after+space.Tick(len(all)), entry)
		if err != nil {
			return nil, fmt.Errorf("the commands after tick %d: %w", after, err)
		}
		all = append(all, ticks...)
	}
	return all, nil
}
