package reports

import (
	"context"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/battles"
)

const (
	// maxBattles bounds the reporter's battles in which the other player is looked for.
	maxBattles = 10
	// maxPostings bounds the part of the reporter's ledger that is searched for battles.
	maxPostings = 40
)

// lastSharedBattle returns the latest of the reporter's battles that another player was in, or the zero Visit.
func (s service) lastSharedBattle(
	ctx context.Context, caller player.Caller, other string, recalled []wire.Visit,
) (none wire.Visit, err error) {
	visits, err := s.visitsOf(ctx, caller, recalled)
	if err != nil {
		return none, err
	}
	for _, visit := range visits {
		result, err := s.Store.Battles.Result(ctx, visit.Battle)
		if err != nil {
			return none, err
		}
		state, err := s.Store.Battles.LastState(ctx, visit.Battle)
		if err != nil {
			return none, err
		}
		if !isInResult(result, other) && !isInState(state, other) && !s.isSeated(ctx, visit.Battle, other) {
			continue
		}
		if visit.Tick == 0 && result != nil {
			visit.Tick = uint32(result.Tick)
		}
		return visit, nil
	}
	return none, nil
}

// visitsOf returns the caller's latest battles, newest first. Their ledger has those that no gateway remembers.
func (s service) visitsOf(ctx context.Context, caller player.Caller, recalled []wire.Visit) ([]wire.Visit, error) {
	var visits []wire.Visit
	add := func(visit wire.Visit) {
		isListed := slices.ContainsFunc(visits, func(other wire.Visit) bool { return other.Battle == visit.Battle })
		if wire.IsID(visit.Battle) && !isListed && len(visits) < maxBattles {
			visits = append(visits, visit)
		}
	}
	add(wire.Visit{Battle: caller.Battle, Tick: caller.Tick})
	slices.SortStableFunc(recalled, func(a, b wire.Visit) int { return b.Time.Compare(a.Time) })
	for _, visit := range recalled {
		add(visit)
	}
	searched := 0
	for posting, err := range s.Store.Accounts.Ledger(caller.ID).Postings(ctx, 0) {
		if err != nil {
			return nil, err
		}
		if posting.Reward != nil {
			add(wire.Visit{Battle: posting.Reward.Battle})
		}
		searched++
		if searched == maxPostings || len(visits) == maxBattles {
			break
		}
	}
	return visits, nil
}

func isInResult(result *battles.ListedResult, id string) bool {
	isThem := func(p economy.Participant) bool { return p.Player == id }
	return result != nil && slices.ContainsFunc(slices.Concat(result.Players, result.Leavers, result.Settled), isThem)
}

func isInState(state *battles.State, id string) bool {
	isThem := func(holder battles.SeatHolder) bool { return holder.Player == id }
	return state != nil && (slices.ContainsFunc(state.Roster, isThem) || slices.Contains(state.Leavers, id))
}

// isSeated asks a running battle, which knows of players who have come since its last checkpoint.
func (s service) isSeated(ctx context.Context, battle, id string) bool {
	ctx, cancel := platform.WithTimeout(ctx, queryTimeout)
	defer cancel()
	reply, err := actors.Request[wire.RosterReply](ctx, s.Bus, wire.BattleSubject(battle), &wire.RosterQuery{})
	if err != nil {
		return false
	}
	return slices.Contains(slices.Concat(reply.Members...), battles.HolderID(id)) || slices.Contains(reply.Leavers, id)
}
