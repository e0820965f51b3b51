package operator

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/space"
)

// A LogRecord describes one record of a battle's log, or a run of consecutive entries.
type LogRecord struct {
	Seq   uint64    `json:"seq"`
	Time  time.Time `json:"time"`
	Epoch uint32    `json:"epoch"`
	Owner string    `json:"owner"`
	Kind  string    `json:"kind"`
	// Count is the number of records described, and Bytes their total size.
	Count int `json:"count"`
	Bytes int `json:"bytes"`

	// Which of these is set depends on Kind.
	Version string           `json:"version,omitempty"`
	Tick    *space.Tick      `json:"tick,omitempty"`
	Paused  bool             `json:"paused,omitempty"`
	Outcome *battles.Outcome `json:"outcome,omitempty"`
	Failure *battles.Crash   `json:"fault,omitempty"`
}

// BattleLog describes a battle's stored records. Consecutive entries of commands are merged into one
// unless eachEntry is set. If the log is damaged, it returns the records before the damage together
// with the error. The records are nil only if the log was not found.
func (s *Service) BattleLog(ctx context.Context, battleID string, eachEntry bool) ([]LogRecord, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	battle, err := s.findStoredBattle(ctx, battleID)
	if err != nil {
		return nil, err
	}
	records := []LogRecord{}
	for stored, err := range battle.store.Battles.Log(battle.id).Records(ctx, 0) {
		if err != nil {
			return records, err
		}
		record, err := describeRecord(stored)
		if err != nil {
			return records, fmt.Errorf("record %d: %w", record.Seq, err)
		}
		last := len(records) - 1
		continuesRun := stored.Kind == fencedlog.Entry && last >= 0 && records[last].Kind == record.Kind
		if continuesRun && !eachEntry {
			records[last].Count++
			records[last].Bytes += record.Bytes
		} else {
			records = append(records, record)
		}
	}
	return records, nil
}

func describeRecord(stored *fencedlog.Record) (record LogRecord, err error) {
	record = LogRecord{
		Seq: stored.Seq, Time: stored.Time.UTC(), Epoch: stored.Epoch, Owner: stored.Owner,
		Kind: stored.Kind.String(), Count: 1, Bytes: len(stored.Body),
	}
	switch stored.Kind {
	case fencedlog.Claimed:
		record.Version = string(stored.Body)
	case fencedlog.Checkpoint:
		var state *battles.State
		state, err = battles.ParseState(stored.Body)
		record.Tick = new(state.Tick) // Pointing into state would keep its whole snapshot in memory.
		record.Paused = state.Paused
	case fencedlog.Result, fencedlog.Settled:
		record.Outcome, err = fencedlog.DecodeJSON[*battles.Outcome](stored.Body)
	case fencedlog.Quarantined:
		record.Failure, err = fencedlog.DecodeJSON[*battles.Crash](stored.Body)
	case fencedlog.Entry, fencedlog.Released:
	}
	return record, err
}

// A VerifiedBattle says how much of a battle's log was checked and found to agree.
type VerifiedBattle struct {
	ID string `json:"id"`
	*battles.Verification
}

// VerifyBattle re-runs a battle's logged commands in this process, and fails if the outcome differs
// from its checkpoints or its result. It warns if it must skip parts that other code ran.
func (s *Service) VerifyBattle(ctx context.Context, battleID string) (VerifiedBattle, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return VerifiedBattle{}, err
	}
	battle, loader, err := s.findBattleToRerun(ctx, battleID)
	if err != nil {
		return VerifiedBattle{}, err
	}
	result, err := battle.store.Battles.Verify(ctx, loader, battle.id, s.config.Version)
	if err != nil {
		return VerifiedBattle{}, fmt.Errorf("verify %s: %w", battle.id, err)
	}
	if result.Pieces == 0 {
		return VerifiedBattle{}, fmt.Errorf(
			"the log of %s has no checkpoint to run from: it never ran, or has expired", battle.id)
	}
	if result.Skipped > 0 {
		cause := battles.CodeDiffers(result.Others, s.config.Version)
		if result.Compared == 0 {
			return VerifiedBattle{}, fmt.Errorf("verify %s: %s, so nothing can be compared", battle.id, cause)
		}
		s.warnf("%s; %d checkpoints or results were not compared", cause, result.Skipped)
	}
	return VerifiedBattle{battle.id, result}, nil
}

// ExportReplay turns a stored battle into a replay file. It needs only storage.
func (s *Service) ExportReplay(ctx context.Context, battleID string) (*replay.File, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	battle, loader, err := s.findBattleToRerun(ctx, battleID)
	if err != nil {
		return nil, err
	}
	recording, err := replay.FromLog(ctx, battle.store, loader, battle.id)
	if err != nil {
		return nil, fmt.Errorf("cannot export %s: %w", battle.id, err)
	}
	file, err := replay.Export(ctx, recording)
	if err != nil {
		return nil, fmt.Errorf("cannot export %s: %w", battle.id, err)
	}
	return file, nil
}

// findBattleToRerun finds a stored battle, and a loader for the rules named in its log.
func (s *Service) findBattleToRerun(ctx context.Context, prefix string) (storedBattle, *rulestore.Loader, error) {
	games, err := rulesdir.Load(s.config.Games, "")
	if err != nil {
		return storedBattle{}, nil, err
	}
	battle, err := s.findStoredBattle(ctx, prefix)
	if err != nil {
		return storedBattle{}, nil, err
	}
	return battle, battle.store.Rules.NewLoader(games), nil
}
