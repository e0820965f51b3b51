package battle

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// A battle that fails, or is ended while it has no owner, may have no world. Its players then get back what they
// carried at its last checkpoint. The ticks after that are dropped, and no account has seen anything of them.

// lastState returns the checkpoint that a history starts with. It returns nil if there is none that can be read, or
// if the history has a result, which says itself what is owed.
func lastState(history []*fencedlog.Record) *battles.State {
	isResult := func(r *fencedlog.Record) bool { return r.Kind == fencedlog.Result }
	if len(history) == 0 || history[0].Kind != fencedlog.Checkpoint || slices.ContainsFunc(history, isResult) {
		return nil
	}
	state, err := battles.ParseState(history[0].Body)
	if err != nil {
		return nil
	}
	return state
}

// recallStored says that the checkpoint which sends a failed battle's items home is in the log.
type recallStored struct{}

// recall stores a failed battle's last checkpoint again, with all its stakes made due, and returns the transfers. A
// revival starts from that checkpoint, so it knows that the items have gone.
func recall(now time.Time, state *battles.State, w *work) []battles.Transfer {
	state.Escrow.Close(now.UnixMilli())
	state.Rewound = true
	state.Witnesses = nil
	w.add(appendRecord{kind: fencedlog.Checkpoint, body: state.Marshal(), onStored: recallStored{}})
	return state.Escrow.Due
}

var errRewindsTransfers = errors.New("items or money have passed between the battle and accounts since that " +
	"checkpoint, so going back to it would make or lose some; resume from a later one, or end the battle")

// checkRewind refuses to revive a battle from before its latest transfer or crossing. last is the log's last record.
func checkRewind(ctx context.Context, log *fencedlog.Log, last, chosen *fencedlog.Record) error {
	latest, err := log.CheckpointBefore(ctx, last, 0)
	if err != nil {
		return err
	}
	return checkNothingPassed(chosen, latest)
}

// checkNothingPassed returns an error if anything has entered or left a battle between two of its checkpoints.
func checkNothingPassed(earlier, later *fencedlog.Record) error {
	from := lastState([]*fencedlog.Record{earlier})
	to := lastState([]*fencedlog.Record{later})
	switch {
	case from == nil || to == nil:
		return nil
	case from.Escrow.Last != to.Escrow.Last:
		return errRewindsTransfers
	case hasCrossingsBetween(from, to):
		return errRewindsCrossings
	}
	return nil
}
