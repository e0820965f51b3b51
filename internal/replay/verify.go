package replay

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A Verification is what running a recording again has shown.
type Verification struct {
	// Ticks and Checkpoints count those that were compared and agree.
	Ticks       int `json:"ticks"`
	Checkpoints int `json:"checkpoints"`
	// Result is set if the battle has a result, and the run reaches the same one.
	Result bool `json:"result"`
	// Skipped names the parts of the state that cannot be compared, because this build stores them in
	// another layout.
	Skipped    []string    `json:"skipped,omitempty"`
	Difference *Difference `json:"difference,omitempty"`
	// Others is for the caller to fill in with Contents.OtherVersions.
	Others []string `json:"other_versions,omitempty"`
}

// A Difference is where a run first departs from the recorded battle.
type Difference struct {
	// The difference arose in one of the ticks from From to Tick. They are equal if the chapter has hashes.
	From space.Tick `json:"from"`
	Tick space.Tick `json:"tick"`
	// Components names the components whose state differs at Tick.
	Components []string `json:"components"`
	// Others names the parts of the engine's own state that differ at Tick.
	Others []string `json:"others"`
	// Result says how the recorded result differs, if the state itself agrees to the end.
	Result string `json:"result,omitempty"`
}

// Verify runs a recording again, and stops at the first difference.
func Verify(ctx context.Context, r *Recording) (*Verification, error) {
	v := &verifier{playback: NewPlayback(&r.Contents)}
	err := r.eachChapter(ctx, func(index int, chapter, next *Chapter) (bool, error) {
		err := v.runChapter(ctx, index, chapter, next)
		// A finished battle's last chapter is only a checkpoint of its last tick. The result is compared
		// before that is loaded, because it is the run that must reach it.
		if err == nil && v.Difference == nil && !v.Result && r.lastTickOf(index) == r.Last {
			err = v.compareResult(r.Ending)
		}
		return v.Difference == nil, err
	})
	return &v.Verification, err
}

type verifier struct {
	Verification
	playback *Playback
}

func (v *verifier) runChapter(ctx context.Context, index int, chapter, next *Chapter) error {
	p := v.playback
	if err := p.Load(index, chapter); err != nil {
		return err
	}
	// A part that differs before any step has another layout, such as a component with a new field.
	otherLayout, err := p.partsDifferingFrom(chapter.Snapshot)
	if err != nil {
		return err
	}
	v.Skipped = append(v.Skipped, otherLayout...)
	slices.Sort(v.Skipped)
	v.Skipped = slices.Compact(v.Skipped)

	start := p.Tick()
	for row := 0; p.Tick() < p.contents.lastTickOf(index); row++ {
		if err := cmp.Or(ctx.Err(), p.Step()); err != nil {
			return err
		}
		if chapter.hashes == nil {
			continue
		}
		v.Difference = v.differenceIn(chapter.hashes.differingParts(row, p.digests()), p.Tick())
		if v.Difference != nil {
			return nil
		}
		v.Ticks++
	}
	if next == nil {
		return nil
	}
	parts, err := p.partsDifferingFrom(next.Snapshot)
	if err != nil {
		return err
	}
	v.Difference = v.differenceIn(parts, start+1)
	if v.Difference == nil {
		v.Checkpoints++
	}
	return nil
}

// differenceIn describes the parts that differ at the current tick, and may have done so since the tick
// from. It returns nil if all of them are skipped.
func (v *verifier) differenceIn(parts []string, from space.Tick) *Difference {
	d := &Difference{From: from, Tick: v.playback.Tick(), Components: []string{}, Others: []string{}}
	for _, part := range parts {
		if slices.Contains(v.Skipped, part) {
			continue
		}
		if name, isComponent := strings.CutPrefix(part, "component."); isComponent {
			d.Components = append(d.Components, name)
		} else {
			d.Others = append(d.Others, part)
		}
	}
	if len(d.Components)+len(d.Others) == 0 {
		return nil
	}
	return d
}

// compareResult does nothing for a battle that was stopped or is not over, since that has no result.
func (v *verifier) compareResult(ending *protocol.Ended) (err error) {
	if ending == nil || ending.Result == nil && ending.Reason != protocol.EndedFinished {
		return nil
	}
	tick := v.playback.Tick()
	defer recoverGamePanic(&err, tick)
	mismatch := "the run does not finish"
	if reached, over := v.playback.world.Result(); over {
		mismatch = firstMismatch(ending.Result, &reached)
	}
	v.Result = mismatch == ""
	if !v.Result {
		v.Difference = &Difference{From: tick, Tick: tick, Components: []string{}, Others: []string{}, Result: mismatch}
	}
	return nil
}

// firstMismatch describes the first way in which two results differ, or returns "". Statistics that
// were not recorded are ignored, because a later release may keep more of them.
func firstMismatch(recorded, reached *protocol.Result) string {
	switch {
	case recorded == nil:
		return "none is recorded"
	case recorded.Winner != reached.Winner:
		return describeMismatch("the winner", recorded.Winner, reached.Winner)
	case recorded.Tied != nil && !slices.Equal(recorded.Tied, reached.Tied):
		return describeMismatch("the teams that tie", recorded.Tied, reached.Tied)
	case !slices.Equal(recorded.Scores, reached.Scores):
		return describeMismatch("the scores", recorded.Scores, reached.Scores)
	case !slices.Equal(recorded.Titles, reached.Titles):
		return describeMismatch("the titles", recorded.Titles, reached.Titles)
	case len(recorded.Seats) != len(reached.Seats):
		return describeMismatch("the seats", len(recorded.Seats), len(reached.Seats))
	}
	for seat, statistics := range recorded.Seats {
		// Forfeited is always compared, because it is recorded only for a seat that did forfeit.
		for _, name := range append(slices.Sorted(maps.Keys(statistics)), protocol.Forfeited) {
			if other := reached.Seats[seat][name]; other != statistics[name] {
				return describeMismatch(fmt.Sprintf("%.70q of seat %d", name, seat), statistics[name], other)
			}
		}
	}
	return ""
}

func describeMismatch(what string, recorded, reached any) string {
	return fmt.Sprintf("%s: recorded %.200q, reached %.200q", what, fmt.Sprint(recorded), fmt.Sprint(reached))
}
