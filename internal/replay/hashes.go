package replay

import (
	"bytes"
	"context"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/fogline/fogline/sim"
)

// tickHashes has a short hash of each part of the world's state, at each tick of a chapter. A part is
// one table of a snapshot, such as a component's. The hashes come from running the chapter again for
// an export, so they cost a live battle nothing.
type tickHashes struct {
	Parts []string `json:"parts"`
	// Table has a row for each tick, with hashSize bytes for each part.
	Table []byte `json:"hashes"`
}

const hashSize = 2

// differingParts returns the parts whose digests do not match a row of the table.
func (h *tickHashes) differingParts(row int, digests map[string]uint64) []string {
	hashes := h.Table[row*len(h.Parts)*hashSize:]
	var parts []string
	for i, part := range h.Parts {
		if binary.LittleEndian.Uint16(hashes[i*hashSize:]) != uint16(digests[part]) {
			parts = append(parts, part)
		}
	}
	return parts
}

// hashChapter runs a chapter and returns its hashes. It returns nil unless the run ends in the next
// chapter's checkpoint, which is the only proof that this build runs it as the battle ran.
func (p *Playback) hashChapter(ctx context.Context, index int, chapter, next *Chapter) *tickHashes {
	if next == nil {
		return nil
	}
	if err := p.Load(index, chapter); err != nil {
		return nil
	}
	hashes := &tickHashes{Parts: slices.Sorted(maps.Keys(p.digests()))}
	for p.Tick() < p.contents.lastTickOf(index) {
		if ctx.Err() != nil || p.Step() != nil {
			*p = *NewPlayback(p.contents) // A world that has panicked is in no state to run on.
			return nil
		}
		digests := p.digests()
		for _, part := range hashes.Parts {
			hashes.Table = binary.LittleEndian.AppendUint16(hashes.Table, uint16(digests[part]))
		}
	}
	if !bytes.Equal(p.world.Snapshot(), next.Snapshot) {
		return nil
	}
	return hashes
}

// digests returns a hash of each part of the world's state, by the part's name.
func (p *Playback) digests() map[string]uint64 {
	digests, _ := sim.Digests(p.world.Snapshot()) // It cannot fail on a snapshot that was just written.
	return digests
}

// partsDifferingFrom returns the parts of a snapshot that the world does not have exactly the same.
func (p *Playback) partsDifferingFrom(snapshot []byte) ([]string, error) {
	theirs, err := sim.Digests(snapshot)
	ours := p.digests()
	maps.DeleteFunc(theirs, func(part string, hash uint64) bool { return ours[part] == hash })
	return slices.Sorted(maps.Keys(theirs)), err
}
