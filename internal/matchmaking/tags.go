package matchmaking

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
)

// tagValues has, for each of a policy's tags, the index of a value among its choices.
type tagValues [protocol.MaxQueueTags]uint8

// CheckTags returns a protocol.Error if a player's tags are not among those of the queue.
func (p QueuePolicy) CheckTags(tags protocol.Tags) error {
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		i := slices.IndexFunc(p.Tags, func(tag protocol.QueueTag) bool { return tag.Name == name })
		if i < 0 {
			return refuse(protocol.ErrorBadParameter, fmt.Sprintf("the queue has no tag %.40q", name))
		}
		if choices := p.Tags[i].Choices; !slices.Contains(choices, tags[name]) {
			message := fmt.Sprintf("%s cannot be %.40q; choose from %s", name, tags[name], strings.Join(choices, ", "))
			return refuse(protocol.ErrorBadParameter, message)
		}
	}
	return nil
}

// valuesOf gives the first choice to a tag that is missing, or whose value new rules have removed.
func (p QueuePolicy) valuesOf(tags protocol.Tags) (values tagValues) {
	for number, tag := range p.Tags {
		values[number] = uint8(max(0, slices.Index(tag.Choices, tags[tag.Name])))
	}
	return values
}

// namedTags is the inverse of valuesOf.
func (p QueuePolicy) namedTags(values tagValues) protocol.Tags {
	if len(p.Tags) == 0 {
		return nil
	}
	tags := protocol.Tags{}
	for number, tag := range p.Tags {
		tags[tag.Name] = tag.Choices[values[number]]
	}
	return tags
}

// accepts reports whether a ticket will play in a match with those tags. Only its own wait counts, so a
// patient ticket can join fresh ones on their terms, and never draws them away to its own.
func (c *candidate) accepts(values tagValues) bool {
	for number, value := range values {
		if value != c.tags[number] && !c.relaxed[number] {
			return false
		}
	}
	return true
}

// distinctTags returns each set of tags that some candidate has.
func distinctTags(candidates []*candidate) (distinct []tagValues) {
	seen := map[tagValues]bool{}
	for _, c := range candidates {
		if !seen[c.tags] {
			seen[c.tags] = true
			distinct = append(distinct, c.tags)
		}
	}
	return distinct
}
