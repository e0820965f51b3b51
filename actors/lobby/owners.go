package lobby

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// In beats: how long a battle may go without reporting before its node is asked
// again, and how long one that no node would take waits for the next try.
const (
	askAfter   = 8
	retryAfter = 4
)

// onBeat finds a node for each battle that needs one. It never takes a battle
// from a node that is alive: that node quarantines one that hangs.
func (l *lobby) onBeat(ctx *actors.Context) {
	view := l.survey()
	var idle []wire.BattleInfo
	for _, b := range l.battles {
		b.silent++
		switch {
		case b.Quarantined && b.revive == nil && !b.Ending:
		case b.Owner == "" && (b.trouble == "" || b.silent >= retryAfter), b.Owner != "" && view.IsDead(b.Owner):
			l.rehome(ctx, b)
		case b.Owner != "" && b.silent >= askAfter:
			l.run(ctx, b)
		}
		if b.Owner == "" && l.battles[b.ID] != nil {
			idle = append(idle, b.describe())
		}
	}
	l.handle.idle.Store(&idle)
}

// survey brings the market up to date.
func (l *lobby) survey() *cluster.View {
	view := l.View()
	battlesOf := map[string]int{}
	for _, b := range l.battles {
		battlesOf[b.Owner]++
	}
	l.market = view.NewPlacement()
	l.surveyed = view
	l.market.SetBattleCounts(battlesOf)
	return view
}

func (b *battle) describe() wire.BattleInfo {
	info := wire.BattleInfo{ID: b.ID, Game: b.Game, Mode: b.Mode, Seats: b.Seats, Epoch: b.Epoch, State: wire.BattleUnplaced, Detail: b.trouble}
	if b.Quarantined {
		info.State = wire.BattleQuarantined
	}
	return info
}

func (l *lobby) place(ctx *actors.Context, b *battle) error {
	if l.View() != l.surveyed { // A node may have come since the last beat.
		l.survey()
	}
	owner, err := l.market.Place(cluster.Requirements{
		Game: b.Game, Format: b.Format, Cost: cluster.EstimatedCost(b.Seats), IsNew: !b.Started, Ending: b.Ending, Exclude: b.declined,
	})
	if err != nil {
		return err
	}
	b.Owner = owner
	l.save(b)
	l.run(ctx, b)
	return nil
}

// run waits for the battle's listing, but not for its new owner to be stored: the battle's own log decides that.
func (l *lobby) run(ctx *actors.Context, b *battle) {
	b.silent = 0
	l.post(ctx, b.changed, wire.NodeSubject(b.Owner), &wire.RunBattle{
		Battle: b.ID, Game: b.Game, Rules: b.Rules, Mode: b.Mode, Parameters: b.Parameters, Seats: b.Seats, Seed: b.Seed,
		Terms: b.Terms, End: b.Ending, Revive: b.revive, AllowActiveRules: b.adapt || b.Started && b.LapseDays > 0,
	})
}

// rehome places a battle again. One that has run waits for as long as it takes.
func (l *lobby) rehome(ctx *actors.Context, b *battle) {
	if b.Owner == "" && l.View().WaitingForWorkers() {
		return
	}
	err := l.place(ctx, b)
	if err == nil {
		return
	}
	if len(b.declined) > 0 {
		err = errors.New(b.trouble)
		b.adapt = b.Started
	}
	b.Owner = ""
	b.declined = nil
	b.silent = 0
	switch {
	case b.revive != nil:
		b.revive = nil
		l.answer(ctx, &b.starters, err)
	case !b.Started && !b.Quarantined:
		l.drop(ctx, b, l.cannotStart(ctx, b, err), fmt.Errorf("the battle did not start: %w", err))
	case b.trouble != err.Error():
		ctx.Log().Error().Str("battle", b.ID).Err(err).Msg("a battle has no node")
	}
	b.trouble = err.Error()
}

func (l *lobby) onDeclined(ctx *actors.Context, m *wire.RunDeclined) {
	switch b := l.battles[m.Battle]; {
	case b == nil || b.Owner != m.Node:
	case m.Owner != "":
		b.Owner = m.Owner // The next beat sees whether it lives.
	default:
		b.declined = append(b.declined, m.Node)
		b.trouble = m.Cause
		l.rehome(ctx, b)
	}
}
