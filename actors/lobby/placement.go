package lobby

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

const (
	// resendRunAfterTicks is how long a battle may go without reporting before its node is asked again.
	resendRunAfterTicks = 8
	// retryPlacementAfterTicks is how long a battle that no node would take waits for the next try.
	retryPlacementAfterTicks = 4
)

// checkOwners finds a node for each battle that needs one. It never takes a battle from a living node,
// even if the battle is silent, because that node itself quarantines a battle that hangs.
func (l *lobby) checkOwners(ctx *actors.Context) {
	view := l.refreshPlacement()
	var unplaced []wire.BattleInfo
	for _, id := range slices.Sorted(maps.Keys(l.battles)) {
		b := l.battles[id]
		b.silentTicks++
		switch {
		case b.Quarantined && b.revive == nil && !b.Ending:
			// It waits for an operator.
		case b.Owner == "":
			if b.placementError == "" || b.silentTicks >= retryPlacementAfterTicks {
				l.placeAgain(ctx, b)
			}
		case view.IsDead(b.Owner):
			l.placeAgain(ctx, b)
		case b.silentTicks >= resendRunAfterTicks:
			l.sendRun(ctx, b)
		}
		if b.Owner == "" && l.battles[b.ID] != nil { // placeAgain may have dropped it.
			unplaced = append(unplaced, b.unplacedInfo())
		}
	}
	l.handle.unplaced.Store(&unplaced)
}

// refreshPlacement rebuilds the placement from the node's current view, which it returns.
func (l *lobby) refreshPlacement() *cluster.View {
	view := l.View()
	battlesOf := map[string]int{}
	for _, b := range l.battles {
		battlesOf[b.Owner]++
	}
	l.placement = view.NewPlacement()
	l.placementView = view
	l.placement.SetBattleCounts(battlesOf)
	return view
}

// unplacedInfo describes a battle that no node runs.
func (b *battle) unplacedInfo() wire.BattleInfo {
	info := wire.BattleInfo{
		ID: b.ID, Game: b.Game, Mode: b.Mode, Seats: b.Seats, Epoch: b.Epoch,
		State: wire.BattleUnplaced, Detail: b.placementError,
	}
	if b.Quarantined {
		info.State = wire.BattleQuarantined
	}
	return info
}

// clearPlacementState forgets the search for a node, once the battle is known to run.
func (b *battle) clearPlacementState() {
	b.silentTicks = 0
	b.declinedBy = nil
	b.placementError = ""
	b.allowActiveRules = false
}

// place chooses a node for a battle, and asks it to run the battle.
func (l *lobby) place(ctx *actors.Context, b *battle) error {
	if l.View() != l.placementView { // A node may have joined since the last tick.
		l.refreshPlacement()
	}
	owner, err := l.placement.Place(cluster.Requirements{
		Game:    b.Game,
		Format:  b.Format,
		Cost:    cluster.EstimatedCost(b.Seats),
		IsNew:   !b.Started,
		Ending:  b.Ending,
		Exclude: b.declinedBy,
	})
	if err != nil {
		return err
	}
	b.Owner = owner
	l.saveBattle(b)
	l.sendRun(ctx, b)
	return nil
}

// sendRun asks the chosen node to run a battle, once the battle's listing is stored. It does not wait for
// the choice of node to be stored, because the battle's own log decides who owns it.
func (l *lobby) sendRun(ctx *actors.Context, b *battle) {
	b.silentTicks = 0
	l.sendAfterCommit(ctx, b.lastCommit, wire.NodeSubject(b.Owner), &wire.RunBattle{
		Battle:           b.ID,
		Game:             b.Game,
		Rules:            b.Rules,
		Mode:             b.Mode,
		Parameters:       b.Parameters,
		Seats:            b.Seats,
		Seed:             b.Seed,
		Terms:            b.Terms,
		End:              b.Ending,
		Revive:           b.revive,
		AllowActiveRules: b.allowActiveRules || b.Started && b.LapseDays > 0,
	})
}

// placeAgain looks for another node for a battle. If there is none, a new battle is dropped and a revival
// fails, but a battle that has already run waits for as long as it takes.
func (l *lobby) placeAgain(ctx *actors.Context, b *battle) {
	if b.Owner == "" && l.View().WaitingForWorkers() {
		return
	}
	err := l.place(ctx, b)
	if err == nil {
		return
	}
	if len(b.declinedBy) > 0 {
		// Every suitable node has declined it, perhaps because none can load its rules.
		err = errors.New(b.placementError)
		b.allowActiveRules = b.Started
	}
	b.Owner = ""
	b.declinedBy = nil
	b.silentTicks = 0
	switch {
	case b.revive != nil:
		b.revive = nil
		l.replyToAll(ctx, &b.startReplies, err)
	case !b.Started && !b.Quarantined:
		l.drop(ctx, b, l.startRejection(ctx, b, err), fmt.Errorf("the battle did not start: %w", err))
	case b.placementError != err.Error():
		ctx.Log().Error().Str("battle", b.ID).Err(err).Msg("a battle has no node")
	}
	b.placementError = err.Error()
}

func (l *lobby) onRunDeclined(ctx *actors.Context, m *wire.RunDeclined) {
	b := l.battles[m.Battle]
	switch {
	case b == nil || b.Owner != m.Node:
	case m.Owner != "":
		b.Owner = m.Owner // The next tick checks whether that node is alive.
	default:
		b.declinedBy = append(b.declinedBy, m.Node)
		b.placementError = m.Cause
		l.placeAgain(ctx, b)
	}
}
