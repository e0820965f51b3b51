// Package replay runs a battle again from what was stored of it.
//
// A [Recording] comes from a battle's log ([FromLog]) or from a replay file ([ReadFile]). It is divided
// into chapters, each of which is a checkpoint and the commands up to the next one, so that a viewer
// can seek and needs the memory of only one chapter. A [Playback], which has no clock and does no I/O,
// turns chapters into views. [Export] makes a file, and [Verify] checks that this build runs a
// recording exactly as the battle ran.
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

// A Recording is a battle that can be played again.
type Recording struct {
	Contents
	// Chapter fetches the chapter with an index in ChapterStarts.
	Chapter func(ctx context.Context, index int) (*Chapter, error)
}

// Contents describe a recording. Their JSON is part of the file format.
type Contents struct {
	Battle string `json:"battle"`
	Game   string `json:"game"`
	// Last is the last tick that can be shown.
	Last space.Tick `json:"last"`
	// Ending is nil if the battle was not over.
	Ending *protocol.Ended `json:"ending,omitempty"`
	// Time is when the battle ended, in seconds since 1970.
	Time int64 `json:"time,omitempty"`
	// ChapterStarts has an item for each chapter, in order of ticks.
	ChapterStarts []ChapterStart `json:"marks"`
}

// A ChapterStart describes the checkpoint that a chapter begins with.
type ChapterStart struct {
	Tick space.Tick `json:"tick"`
	// Engine is the version of the program that wrote the checkpoint.
	Engine string `json:"engine"`
	// Rules is the key of the rule files.
	Rules  string   `json:"rules"`
	People []Person `json:"people,omitempty"`
}

// A Person is a player who held a seat at a checkpoint.
type Person struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// ID is the player's account id. It is left out of files, which may be shared.
	ID string `json:"-"`
}

// A Chapter is a checkpoint, and the commands of the ticks up to the next checkpoint.
type Chapter struct {
	Rules    *sim.Rules
	Snapshot []byte
	// entries are the bodies of the log's Entry records.
	entries [][]byte
	// hashes is nil unless the chapter comes from a file whose export ran it exactly as the battle did.
	hashes *tickHashes
}

// commands returns the commands of each tick of the chapter, whose checkpoint is of the tick start.
func (c *Chapter) commands(start space.Tick) ([][]sim.Command, error) {
	var all [][]sim.Command
	for _, entry := range c.entries {
		ticks, err := battles.ParseSteps(start+space.Tick(len(all)), entry)
		if err != nil {
			return nil, fmt.Errorf("the commands after tick %d: %w", start, err)
		}
		all = append(all, ticks...)
	}
	return all, nil
}

// First returns the first tick that can be shown. That is the one after the first checkpoint, because
// only a step of the world makes a view.
func (c *Contents) First() space.Tick { return c.ChapterStarts[0].Tick + 1 }

// chapterOf returns the index of the chapter that has a tick, which must be from First to Last.
func (c *Contents) chapterOf(tick space.Tick) int {
	return sort.Search(len(c.ChapterStarts), func(i int) bool { return c.ChapterStarts[i].Tick >= tick }) - 1
}

// lastTickOf returns a chapter's last tick, which is also the tick of the next chapter's checkpoint.
func (c *Contents) lastTickOf(chapter int) space.Tick {
	if chapter+1 < len(c.ChapterStarts) {
		return c.ChapterStarts[chapter+1].Tick
	}
	return c.Last
}

// Roster returns who is seated at either end of a chapter. If a seat changed hands, it has the later
// player.
func (c *Contents) Roster(chapter int) protocol.Roster {
	bothEnds := c.ChapterStarts[chapter:min(chapter+2, len(c.ChapterStarts))]
	return protocol.Roster{Seats: lastOccupants(bothEnds)}
}

// LastOccupants returns the last player to have held each seat.
func (c *Contents) LastOccupants() []protocol.Occupant { return lastOccupants(c.ChapterStarts) }

func lastOccupants(starts []ChapterStart) []protocol.Occupant {
	newestFirst := []protocol.Occupant{}
	for _, start := range slices.Backward(starts) {
		for _, person := range start.People {
			newestFirst = append(newestFirst, protocol.Occupant{Seat: person.Seat, Name: person.Name})
		}
	}
	slices.SortStableFunc(newestFirst, func(a, b protocol.Occupant) int { return a.Seat - b.Seat })
	return slices.CompactFunc(newestFirst, func(a, b protocol.Occupant) bool { return a.Seat == b.Seat })
}

// OtherVersions returns the versions of the program that ran the battle, except the one given.
func (c *Contents) OtherVersions(this string) []string {
	var others []string
	for _, start := range c.ChapterStarts {
		if start.Engine != this {
			others = append(others, start.Engine)
		}
	}
	slices.Sort(others)
	return slices.Compact(others)
}

// SeatsOf returns the seats that a player held at any checkpoint, in order.
func (c *Contents) SeatsOf(player string) []int {
	var seats []int
	for _, start := range c.ChapterStarts {
		for _, person := range start.People {
			if person.ID == player {
				seats = append(seats, person.Seat)
			}
		}
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// eachChapter calls visit for the chapters in order, until it returns false or an error. next is the
// chapter whose checkpoint this one must end in. It is nil for the last chapter, and where the rules
// changed, since the two states then cannot be compared.
func (r *Recording) eachChapter(
	ctx context.Context, visit func(index int, chapter, next *Chapter) (more bool, err error),
) error {
	chapter, err := r.Chapter(ctx, 0)
	if err != nil {
		return err
	}
	for index := 0; chapter != nil; index++ {
		var following, next *Chapter
		if index+1 < len(r.ChapterStarts) {
			if following, err = r.Chapter(ctx, index+1); err != nil {
				return err
			}
			if r.ChapterStarts[index+1].Rules == r.ChapterStarts[index].Rules {
				next = following
			}
		}
		more, err := visit(index, chapter, next)
		if err != nil {
			return err
		}
		if ctx.Err() != nil || !more {
			return ctx.Err()
		}
		chapter = following
	}
	return nil
}
