package persistence

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A Verdict is what running a battle's log again has shown.
type Verdict struct {
	// Owners lists the node that held each epoch, in order.
	Owners []string `json:"owners"`
	// Pieces is 1 if the log was run from its first checkpoint to its end. A
	// new piece starts where a battle was resumed from an earlier checkpoint, or changed its engine or rules.
	Pieces int `json:"pieces"`
	// Compared counts the checkpoints and results that agree with the run, and
	// Skipped those of another version that could not be compared with it.
	Compared int `json:"compared"`
	Skipped  int `json:"skipped"`
	// Others lists the versions that ran the battle and are not the verifier's.
	Others []string   `json:"other_versions,omitempty"`
	Tick   space.Tick `json:"tick"`
	Hash   uint64     `json:"hash,string"`
	// Outcome is nil for a battle that has not ended.
	Outcome *Outcome `json:"outcome,omitempty"`
}

// Verify runs a battle's logged commands again. It fails unless each epoch
// has one owner and no gap, there is at most one result, and that and every
// checkpoint written by the given engine version agree with the run.
//
// What another build of the same release wrote is compared too, since its code may well be alike. If that
// differs it is skipped, and unless the given version ran some of the battle, the error says that the code differs.
func (l *Library) Verify(ctx context.Context, id, engine string) (*Verdict, error) {
	v := &verifier{library: l, engine: engine}
	for r, err := range l.store.Battle(id).Records(ctx, 0) {
		if err != nil {
			return nil, err
		}
		if err := v.check(ctx, r); err != nil {
			return nil, fmt.Errorf("record %d (%s, epoch %d): %w", r.Seq, r.Kind, r.Epoch, err)
		}
	}
	if v.last == nil {
		return nil, fmt.Errorf("there is no log of the battle %s", id)
	}
	if v.otherCode != nil && !v.ranSome {
		return nil, v.otherCode
	}
	if v.world != nil {
		v.Tick, v.Hash = v.world.Tick(), v.world.Hash()
	}
	return &v.Verdict, nil
}

type verifier struct {
	Verdict
	library *Library
	engine  string
	last    *Record
	// world is nil in a piece that cannot be run, or that has differed under other code.
	world *sim.World
	// origin is the checkpoint that the piece began with.
	origin *BattleState
	// interrupted is set from a quarantine to the checkpoint that it is resumed from.
	interrupted bool
	// otherCode tells of the first piece of another build that differed.
	otherCode error
	// ranSome is set if the verifier's own version ran a piece.
	ranSome bool
}

// CodeDiffers says that a battle was run by other code than this program's.
func CodeDiffers(ranBy []string, this string) string {
	return fmt.Sprintf("the code differs: %s ran the battle, and this program is %s", strings.Join(ranBy, " and "), this)
}

// releaseOf returns a version without the part that names a studio's code.
func releaseOf(version string) string {
	release, _, _ := strings.Cut(version, "+")
	return release
}

func (v *verifier) check(ctx context.Context, r *Record) error {
	last := v.last
	v.last = r
	switch {
	case last == nil, r.Kind == Claimed && r.Epoch == last.Epoch+1:
		v.Owners = append(v.Owners, r.Owner)
	case r.Epoch != last.Epoch || r.Owner != last.Owner || r.Index != last.Index+1:
		return fmt.Errorf("number %d of %s follows number %d of %s in epoch %d", r.Index, r.Owner, last.Index, last.Owner, last.Epoch)
	}
	switch r.Kind {
	case Checkpoint:
		return v.checkpoint(ctx, r)
	case Entry:
		if v.world != nil {
			return PlaySteps(v.world, r.Body)
		}
	case Quarantined:
		v.interrupted = true
	case Result, Settled:
		return v.result(r)
	case Claimed, Released:
	}
	return nil
}

func (v *verifier) checkpoint(ctx context.Context, r *Record) error {
	state, err := ParseBattleState(r.Body)
	if err != nil {
		return err
	}
	if v.origin == nil || v.interrupted || state.Engine != v.origin.Engine || state.Rules != v.origin.Rules {
		return v.startPiece(ctx, state)
	}
	// Only a renewal sets the tick back, and only at the start of an epoch.
	if v.world != nil && v.world.Persistent() && r.Index == 1 && state.Tick < v.world.Tick() {
		if v.world, err = v.world.Renewed(); err != nil {
			return err
		}
	}
	if v.comparable() && !bytes.Equal(v.world.Snapshot(), state.Snapshot) {
		return v.differs(fmt.Errorf("the checkpoint of tick %d differs from the commands run to tick %d",
			state.Tick, v.world.Tick()))
	}
	return nil
}

// startPiece runs on from a checkpoint. It skips another version's piece whose rules or state this build cannot take.
func (v *verifier) startPiece(ctx context.Context, state *BattleState) error {
	v.origin = state
	v.world = nil
	v.interrupted = false
	v.Pieces++
	edition, err := v.library.Version(ctx, state.Game, state.Rules)
	if err == nil {
		v.world, err = sim.Restore(edition.Rules, state.Snapshot)
	}
	if state.Engine == v.engine {
		v.ranSome = true
		return err
	}
	if !slices.Contains(v.Others, state.Engine) {
		v.Others = append(v.Others, state.Engine)
	}
	if _, loses := errors.AsType[*sim.LossError](err); loses || errors.Is(err, ErrUnloadable) {
		v.Skipped++
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w; %s", err, CodeDiffers([]string{state.Engine}, v.engine))
	}
	return nil
}

func (v *verifier) result(r *Record) error {
	if r.Kind == Result && v.Outcome != nil {
		return fmt.Errorf("the battle has a second result")
	}
	outcome, err := Parse[Outcome](r.Body)
	v.Outcome = &outcome
	if err != nil || v.origin == nil || outcome.Hash == 0 || !v.comparable() {
		return err
	}
	if outcome.Hash != v.world.Hash() {
		return v.differs(fmt.Errorf("the final hash, of tick %d, differs from that of the commands run to tick %d",
			outcome.Tick, v.world.Tick()))
	}
	if reached, over := v.world.Result(); outcome.Result != nil && (!over || !bytes.Equal(JSON(reached), JSON(outcome.Result))) {
		return v.differs(fmt.Errorf("the result differs from that of the commands run to tick %d", v.world.Tick()))
	}
	return nil
}

// comparable reports whether the piece's states can be compared with the run, and counts one.
func (v *verifier) comparable() bool {
	if v.world == nil || releaseOf(v.origin.Engine) != releaseOf(v.engine) {
		v.Skipped++
		return false
	}
	v.Compared++
	return true
}

// differs returns a difference that is the log's fault. One that other code explains is counted as skipped.
func (v *verifier) differs(difference error) error {
	if v.origin.Engine == v.engine {
		return difference
	}
	v.world = nil
	v.Compared--
	v.Skipped++
	if v.otherCode == nil {
		v.otherCode = fmt.Errorf("%s; under it, %w", CodeDiffers([]string{v.origin.Engine}, v.engine), difference)
	}
	return nil
}
