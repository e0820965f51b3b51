package replay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// evidence is a short hash of each part of the state, at each tick of a chapter. A live battle
// pays nothing for it: it comes from a second run, and counts only if that ends in the next checkpoint.
type evidence struct {
	Parts []string `json:"parts"`
	// Hashes has hashSize bytes for each part, tick after tick.
	Hashes []byte `json:"hashes"`
}

const hashSize = 2

// A Verification is what running a recording again has shown.
type Verification struct {
	// Ticks and Checkpoints count those that were compared, and agree.
	Ticks       int `json:"ticks"`
	Checkpoints int `json:"checkpoints"`
	// Result is set if the battle has a result, and the run reaches the same.
	Result bool `json:"result"`
	// Skipped names the parts that this build stores in another way, which cannot be compared.
	Skipped    []string    `json:"skipped,omitempty"`
	Difference *Difference `json:"difference,omitempty"`
	// Others is for the caller to fill in: the versions that ran the battle and are not its own.
	Others []string `json:"other_versions,omitempty"`
}

// A Difference is where a run first strays from the battle.
type Difference struct {
	// It arose in one of the ticks from From to Tick, which are the same if the chapter has evidence.
	From space.Tick `json:"from"`
	Tick space.Tick `json:"tick"`
	// Components differ at Tick, and so do the Others: parts that the engine keeps.
	Components []string `json:"components"`
	Others     []string `json:"others"`
	// Result is set in their place if the state agrees to the end, and says how the recorded result does not.
	Result string `json:"result,omitempty"`
}

// Verify runs a recording again, and stops at the first difference.
func Verify(ctx context.Context, r *Recording) (*Verification, error) {
	v := &verifier{player: NewPlayback(&r.Contents)}
	err := r.each(ctx, func(index int, chapter, next *Chapter) (bool, error) {
		err := v.run(ctx, index, chapter, next)
		// The last checkpoint is of the last tick. It is the run that must reach the result, not that.
		if err == nil && v.Difference == nil && !v.Result && r.end(index) == r.Last {
			err = v.compareResult(r.Ending)
		}
		return v.Difference == nil, err
	})
	return &v.Verification, err
}

// each visits the chapters in order, for as long as visit says to. next is the one
// whose checkpoint a chapter must end in, or nil if there is none, or the rules changed there.
func (r *Recording) each(ctx context.Context, visit func(index int, chapter, next *Chapter) (bool, error)) error {
	chapter, err := r.Chapter(ctx, 0)
	for i, more := 0, true; more && err == nil && chapter != nil; i++ {
		var following, next *Chapter
		if i+1 < len(r.ChapterStarts) {
			if following, err = r.Chapter(ctx, i+1); err != nil {
				return err
			}
			if r.ChapterStarts[i+1].Rules == r.ChapterStarts[i].Rules {
				next = following
			}
		}
		if more, err = visit(i, chapter, next); err == nil {
			chapter, err = following, ctx.Err()
		}
	}
	return err
}

type verifier struct {
	Verification
	player *Playback
}

func (v *verifier) run(ctx context.Context, index int, chapter, next *Chapter) error {
	p := v.player
	if err := p.Load(index, chapter); err != nil {
		return err
	}
	// What differs before any step does so by its layout, such as a component with a new field.
	unlike, err := p.differsFrom(chapter.Snapshot)
	if err != nil {
		return err
	}
	v.Skipped = slices.Compact(slices.Sorted(slices.Values(append(v.Skipped, unlike...))))

	agreed := p.Tick()
	for row := 0; p.Tick() < p.contents.end(index); row++ {
		if err := cmp.Or(ctx.Err(), p.Step()); err != nil {
			return err
		}
		if chapter.evidence == nil {
			continue
		}
		if v.note(agreed, chapter.evidence.differences(row, p.digests())) {
			return nil
		}
		agreed = p.Tick()
		v.Ticks++
	}
	if next == nil {
		return nil
	}
	parts, err := p.differsFrom(next.Snapshot)
	if err == nil && !v.note(p.contents.ChapterStarts[index].Tick, parts) {
		v.Checkpoints++
	}
	return err
}

// note reports whether any of the parts that differ now is a difference.
func (v *verifier) note(agreed space.Tick, parts []string) bool {
	d := &Difference{From: agreed + 1, Tick: v.player.Tick(), Components: []string{}, Others: []string{}}
	for _, part := range parts {
		if slices.Contains(v.Skipped, part) {
			continue
		}
		if name, is := strings.CutPrefix(part, "component."); is {
			d.Components = append(d.Components, name)
		} else {
			d.Others = append(d.Others, part)
		}
		v.Difference = d
	}
	return v.Difference != nil
}

func (p *Playback) digests() map[string]uint64 {
	digests, _ := sim.Digests(p.world.Snapshot()) // It reads whatever a world writes.
	return digests
}

// differsFrom names the parts of a snapshot that the world does not have just so.
func (p *Playback) differsFrom(snapshot []byte) ([]string, error) {
	theirs, err := sim.Digests(snapshot)
	ours := p.digests()
	maps.DeleteFunc(theirs, func(part string, hash uint64) bool { return ours[part] == hash })
	return slices.Sorted(maps.Keys(theirs)), err
}

func (e *evidence) differences(row int, digests map[string]uint64) (parts []string) {
	hashes := e.Hashes[row*len(e.Parts)*hashSize:]
	for i, part := range e.Parts {
		if binary.LittleEndian.Uint16(hashes[i*hashSize:]) != uint16(digests[part]) {
			parts = append(parts, part)
		}
	}
	return parts
}

// witness runs a chapter, and returns its evidence, or nil if this build does not run it as the battle ran.
func (p *Playback) witness(ctx context.Context, index int, chapter, next *Chapter) *evidence {
	if next == nil || p.Load(index, chapter) != nil {
		return nil
	}
	e := &evidence{Parts: slices.Sorted(maps.Keys(p.digests()))}
	for p.Tick() < p.contents.end(index) {
		if ctx.Err() != nil || p.Step() != nil {
			*p = *NewPlayback(p.contents)
			return nil
		}
		digests := p.digests()
		for _, part := range e.Parts {
			e.Hashes = binary.LittleEndian.AppendUint16(e.Hashes, uint16(digests[part]))
		}
	}
	if !bytes.Equal(p.world.Snapshot(), next.Snapshot) {
		return nil
	}
	return e
}
