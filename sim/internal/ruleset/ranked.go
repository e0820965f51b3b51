package ruleset

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A QueueTag is something in which the players of a match must agree, such as their region.
type QueueTag struct {
	Name string

	Title      string      `rule:"title" default:"" doc:"The label that players see."`
	Choices    []string    `rule:"choices" doc:"The values to choose from. A ticket that names none has the first."`
	RelaxAfter space.Ticks `rule:"relax_after" default:"0s" doc:"How long a ticket waits before it takes a match with any value. With 0s it never does."`
}

// maxTagCombinations bounds the separate pools that one pass over a queue must serve.
const maxTagCombinations = 64

func (r *reader) checkQueueTags(ranked *Ranked, at location) {
	if len(ranked.Tags) > protocol.MaxQueueTags {
		r.report(at, "a queue has at most %d tags", protocol.MaxQueueTags)
		return
	}
	combinations := 1
	for _, tag := range ranked.Tags {
		distinct := slices.Compact(slices.Sorted(slices.Values(tag.Choices)))
		if len(distinct) == 0 || len(distinct) < len(tag.Choices) || distinct[0] == "" {
			r.report(at, "the tag %s needs choices, each with a name of its own", tag.Name)
		}
		combinations = min(combinations*len(distinct), maxTagCombinations+1)
	}
	if combinations > maxTagCombinations {
		r.report(at, "the tags' choices have more than %d combinations, which would split the queue too finely",
			maxTagCombinations)
	}
}
