package battles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A Verification is what running a battle's log again has shown.
type Verification struct {
	// Owners lists the node that held each epoch, in order.
	Owners []string `json:"owners"`
	// Pieces counts the stretches of the log that were run without a break. A new piece starts where
	// the battle was resumed from an earlier checkpoint, or changed its engine or its rules.
	Pieces int `json:"pieces"`
	// Compared counts the checkpoints and results that agree with the run.
	Compared int `json:"compared"`
	// Skipped counts those that another version wrote, and that could not be compared.
	Skipped int `json:"skipped"`
	// Others lists the versions that ran the battle, apart from the verifier's own.
	Others []string   `json:"other_versions,omitempty"`
	Tick   space.Tick `json:"tick"`
	Hash   uint64     `json:"hash,string"`
	// Outcome is nil for a battle that has not ended.
	Outcome *Outcome `json:"outcome,omitempty"`
}

// Verify runs a battle's logged commands again. engine is this program's version. It fails unless
// each epoch has one owner and no gap, the log has at most one result, and every checkpoint and
// result that this version wrote agrees with the run.
//
// It also compares what other builds of the same release wrote, since their code may well behave
// the same. If that differs it is skipped. But if this version ran no part of the battle, nothing has
// been verified, so Verify fails with an error that says that the code differs.
func (s *Store) Verify(ctx context.Context, loader *rulestore.Loader, id, engine string) (*Verification, error) {
	v := &verifier{loader: loader, engine: engine}
	for record, err := range s.Log(id).Records(ctx, 0) {
		if err != nil {
			return nil, err
		}
		if err := v.check(ctx, record); err != nil {
			return nil, fmt.Errorf("record %d (%s, epoch %d): %w", record.Seq, record.Kind, record.Epoch, err)
		}
	}
	if v.previous == nil {
		return nil, fmt.Errorf("there is no log of the battle %s", id)
	}
	if v.otherBuildDiffered != nil && !v.ownVersionRan {
		return nil, v.otherBuildDiffered
	}
	if v.world != nil {
		v.Tick = v.world.Tick()
		v.Hash = v.world.Hash()
	}
	return &v.Verification, nil
}

// CodeDiffers returns the message that a battle was run by other versions than this program's.
func CodeDiffers(ranBy []string, this string) string {
	versions := strings.Join(ranBy, " and ")
	return fmt.Sprintf("the code differs: %s ran the battle, and this program is %s", versions, this)
}

type verifier struct {
	Verification
	loader   *rulestore.Loader
	engine   string
	previous *fencedlog.Record
	// checkpointEpoch is the epoch of the last checkpoint.
	checkpointEpoch uint32
	// pieceStart is the checkpoint that the current piece began with.
	pieceStart *State
	// world is nil if the current piece cannot be run, or is another build's and has differed.
	world *sim.World
	// quarantined is set from a quarantine until the checkpoint that the battle resumed from.
	quarantined bool
	// otherBuildDiffered describes the first difference in a piece that another build ran.
	otherBuildDiffered error
	// ownVersionRan is set if the verifier's own version ran some piece.
	ownVersionRan bool
}

func (v *verifier) check(ctx context.Context, record *fencedlog.Record) error {
	if err := v.checkOrder(record); err != nil {
		return err
	}
	switch record.Kind {
	case fencedlog.Checkpoint:
		return v.checkCheckpoint(ctx, record)
	case fencedlog.Entry:
		if v.world != nil {
			return PlaySteps(v.world, record.Body)
		}
	case fencedlog.Quarantined:
		v.quarantined = true
	case fencedlog.Result, fencedlog.Settled:
		return v.checkOutcome(record)
	case fencedlog.Claimed, fencedlog.Released:
	}
	return nil
}

// checkOrder requires a record either to start the next epoch or to be the next of the same owner.
func (v *verifier) checkOrder(record *fencedlog.Record) error {
	previous := v.previous
	v.previous = record
	switch {
	case previous == nil, record.Kind == fencedlog.Claimed && record.Epoch == previous.Epoch+1:
		v.Owners = append(v.Owners, record.Owner)
	case record.Epoch != previous.Epoch || record.Owner != previous.Owner || record.Index != previous.Index+1:
		return fmt.Errorf("number %d of %s follows number %d of %s in epoch %d",
			record.Index, record.Owner, previous.Index, previous.Owner, previous.Epoch)
	}
	return nil
}

func (v *verifier) checkCheckpoint(ctx context.Context, record *fencedlog.Record) error {
	state, err := ParseState(record.Body)
	if err != nil {
		return err
	}
	startsEpoch := record.Epoch != v.checkpointEpoch
	v.checkpointEpoch = record.Epoch
	start := v.pieceStart
	if start == nil || v.quarantined || state.Rewound || state.Engine != start.Engine || state.Rules != start.Rules {
		return v.startPiece(ctx, state)
	}
	// A persistent world's tick goes back when it is renewed, which happens only as an epoch starts.
	if v.world != nil && v.world.Persistent() && startsEpoch && state.Tick < v.world.Tick() {
		if v.world, err = v.world.Renewed(); err != nil {
			return err
		}
	}
	if !v.canCompare() {
		v.Skipped++
		return nil
	}
	if !bytes.Equal(v.world.Snapshot(), state.Snapshot) {
		return v.reportDifference(fmt.Errorf("the checkpoint of tick %d differs from the commands run to tick %d",
			state.Tick, v.world.Tick()))
	}
	v.Compared++
	return nil
}

// startPiece restores the world from a checkpoint. It skips a piece of another version whose rules
// or state this build cannot load.
func (v *verifier) startPiece(ctx context.Context, state *State) error {
	v.Pieces++
	v.pieceStart = state
	v.world = nil
	v.quarantined = false
	version, err := v.loader.Version(ctx, state.Game, state.Rules)
	if err == nil {
		v.world, err = sim.Restore(version.Rules, state.Snapshot)
	}
	if state.Engine == v.engine {
		v.ownVersionRan = true
		return err
	}
	if !slices.Contains(v.Others, state.Engine) {
		v.Others = append(v.Others, state.Engine)
	}
	if _, losesState := errors.AsType[*sim.LossError](err); losesState || errors.Is(err, rulestore.ErrUnloadable) {
		v.Skipped++
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w; %s", err, CodeDiffers([]string{state.Engine}, v.engine))
	}
	return nil
}

func (v *verifier) checkOutcome(record *fencedlog.Record) error {
	if record.Kind == fencedlog.Result && v.Outcome != nil {
		return errors.New("the battle has a second result")
	}
	outcome, err := fencedlog.DecodeJSON[Outcome](record.Body)
	v.Outcome = &outcome
	if err != nil || v.pieceStart == nil || outcome.Hash == 0 {
		return err
	}
	if !v.canCompare() {
		v.Skipped++
		return nil
	}
	if outcome.Hash != v.world.Hash() {
		return v.reportDifference(fmt.Errorf(
			"the final hash, of tick %d, differs from that of the commands run to tick %d",
			outcome.Tick, v.world.Tick()))
	}
	if outcome.Result != nil && !v.reachedResultOf(outcome) {
		return v.reportDifference(fmt.Errorf(
			"the result differs from that of the commands run to tick %d", v.world.Tick()))
	}
	v.Compared++
	return nil
}

func (v *verifier) reachedResultOf(outcome Outcome) bool {
	reached, over := v.world.Result()
	return over && bytes.Equal(fencedlog.EncodeJSON(reached), fencedlog.EncodeJSON(outcome.Result))
}

// canCompare reports whether the current piece is being run, and was written by this release.
func (v *verifier) canCompare() bool {
	return v.world != nil && releaseOf(v.pieceStart.Engine) == releaseOf(v.engine)
}

// releaseOf returns a version without the part that identifies a studio's own code.
func releaseOf(version string) string {
	release, _, _ := strings.Cut(version, "+")
	return release
}

// reportDifference returns the difference if this very version wrote the piece. Otherwise different
// code explains it, so the rest of the piece is skipped.
func (v *verifier) reportDifference(difference error) error {
	if v.pieceStart.Engine == v.engine {
		return difference
	}
	v.world = nil
	v.Skipped++
	if v.otherBuildDiffered == nil {
		explanation := CodeDiffers([]string{v.pieceStart.Engine}, v.engine)
		v.otherBuildDiffered = fmt.Errorf("%s; under it, %w", explanation, difference)
	}
	return nil
}
