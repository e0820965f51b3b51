package economy

import (
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A FinishedBattle is what is needed to work out a battle's awards.
type FinishedBattle struct {
	ID, Mode string
	// Time is when it ended, in seconds since 1970.
	Time   int64
	Length space.Ticks
	Result *protocol.Result
	// Seed decides the loot. Players must not know it.
	Seed  uint64
	Rated bool
	Quest string
	// Private battles pay nothing. Their awards only put them in their players' histories.
	Private bool
	// NoBots is set if the battle had no bots, so that only people could be opponents.
	NoBots bool
	// Players are those whose result it is. Each gets an award, unless they were settled earlier.
	Players []Participant
	// Open is set if anybody could come and go. Leavers are those who went, and they are owed nothing.
	Open    bool
	Leavers []Participant
	// Settling, if set, is the one player to get an award, because the battle goes on for the others.
	Settling string
	// Part tells apart the results that one player has in a persistent battle.
	Part uint64
}

// A Participant is what one player did in a battle.
type Participant struct {
	Player string `json:"player"`
	Seat   int    `json:"seat"`
	Team   int    `json:"team"`
	// Rating is as it was when the battle was made.
	Rating    int32       `json:"rating,omitempty"`
	Played    space.Ticks `json:"ticks_played"`
	Forfeited bool        `json:"forfeited,omitempty"`
	// Left is set if they left or never came, in a mode that allows it. They neither win nor lose.
	Left bool `json:"left,omitempty"`
	// Statistics are what they did themselves, and StandIn what a bot did in their absence.
	Statistics map[string]int32 `json:"statistics,omitempty"`
	StandIn    map[string]int32 `json:"-"`
	// Stranded is set if a failure of the cluster kept them out of the battle for a while.
	Stranded bool `json:"stranded,omitempty"`
	// Settled is their outcome, if a component ended the battle for them alone.
	Settled string `json:"settled,omitempty"`
	// Brought has the items that they took into the battle, and Kept those that they took home.
	Brought map[string]int64 `json:"brought,omitempty"`
	Kept    map[string]int64 `json:"kept,omitempty"`
	// Substitute is set if they took a seat that an entrant had left. They are not rated.
	Substitute bool `json:"substitute,omitempty"`
	// Idle is set if they never pressed a key or gave a command.
	Idle bool `json:"-"`
}

// StatisticsIn returns the player's statistics. Results stored by release 1.0 have statistics only by
// seat, so it falls back to those. result may be nil.
func (p Participant) StatisticsIn(result *protocol.Result) map[string]int32 {
	if p.Statistics != nil || result == nil || p.Seat >= len(result.Seats) {
		return p.Statistics
	}
	return result.Seats[p.Seat]
}

// An Award is what a battle owes a player. It is complete enough to be paid without the game's rules.
type Award struct {
	Player string `json:"player"`
	// Reward lacks what depends on the account, which Collect fills in.
	Reward protocol.Reward `json:"reward"`
	Prize  *Prize          `json:"prize,omitempty"`
	// Gives is what is owed besides Reward.Amount. Each gives as much as fits, whatever its Partial says.
	Gives []Transaction `json:"gives,omitempty"`
	// Scores are what the battle gives on the leaderboards.
	Scores []Score `json:"scores,omitempty"`
	// Part is as in FinishedBattle.
	Part uint64 `json:"part,omitempty"`
}

// Key returns the award's idempotency key. A battle that is not persistent can pay each player only once.
func (a *Award) Key() string {
	if a.Part == 0 {
		return "battle:" + a.Reward.Battle
	}
	return fmt.Sprintf("battle:%s-%d", a.Reward.Battle, a.Part)
}

// Awards returns an award for each of the battle's Players.
func (b *FinishedBattle) Awards(e *rules.Economy) (awards []Award) {
	teamRatings := b.teamRatings()
	for _, p := range b.Players {
		if !b.isOwed(p) {
			continue
		}
		award := Award{Player: p.Player, Part: b.Part, Reward: protocol.Reward{
			Battle: b.ID, Game: e.Game, Mode: b.Mode, Time: b.Time, Seconds: e.Seconds(p.Played),
			Outcome: b.outcome(p, e), Statistics: p.StatisticsIn(b.Result), Opponents: b.opponents(p),
			Brought: p.Brought, Kept: p.Kept,
		}}
		award.Reward.Statistics = withDeclared(e, award.Reward.Statistics, b.facts(&award.Reward, e))
		if b.Rated && !p.Left && !p.Substitute {
			b.addRatingChange(&award.Reward, p, teamRatings)
		}
		if quest := e.Quest(b.Quest); quest != nil {
			award.Prize = prizeOf(quest, e, b.lootSeed(p))
			award.checkQuestGoals(quest, p)
		} else {
			b.addModeEarnings(&award, p, e)
		}
		award.Scores = b.scores(&award.Reward, p, e)
		awards = append(awards, award)
	}
	return awards
}

func (b *FinishedBattle) isOwed(p Participant) bool {
	if b.Settling != "" {
		return p.Player == b.Settling
	}
	return p.Settled == ""
}

func (b *FinishedBattle) outcome(p Participant, e *rules.Economy) string {
	switch {
	case p.Settled != "":
		return p.Settled
	case p.Forfeited:
		return protocol.OutcomeForfeit
	case p.Left:
		return protocol.OutcomeLeft
	case b.joinedTooLate(p, e):
		return protocol.OutcomeLate
	case b.Result.Winner == p.Team:
		return protocol.OutcomeWin
	case b.Result.Drew(p.Team):
		return protocol.OutcomeDraw
	}
	return protocol.OutcomeLoss
}

// opponents lists a player's opponents by id. It leaves out their names, because a stored award would
// keep a name after its account was deleted.
func (b *FinishedBattle) opponents(p Participant) (opponents []protocol.Player) {
	for _, other := range b.Players {
		if other.Team != p.Team && len(opponents) < protocol.MaxOpponents {
			opponents = append(opponents, protocol.Player{ID: other.Player})
		}
	}
	return opponents
}

// Collect pays an award into the holdings, and returns the reward as it was paid. It cannot fail,
// because the battle would then never be settled: money that does not fit in the wallet is lost.
func (h *Holdings) Collect(a Award) protocol.Reward {
	r := a.Reward
	r.Opponents = slices.Clone(r.Opponents)
	r.Earnings = slices.Clone(r.Earnings)
	career := h.editCareer(r.Game)
	if r.Rated {
		career.applyRating(&r)
	}
	gives := a.Gives
	if a.Prize != nil {
		gives = slices.Concat(gives, career.applyQuestAttempt(&r, a.Prize))
	}
	if r.Amount > h.walletRoom() {
		r.Amount = h.walletRoom()
		r.Unpaid = protocol.UnpaidWalletFull
	}
	h.Balance += r.Amount
	h.collectGoods(&r, gives)
	r.Balance = h.Balance
	r.Rating = career.Rating
	return r
}

// collectGoods gives as much of each transaction as fits, and adds that to the reward.
func (h *Holdings) collectGoods(r *protocol.Reward, gives []Transaction) {
	if len(gives) == 0 {
		return
	}
	before := h.Clone()
	for _, t := range gives {
		for _, shortfall := range h.applyWhatFits(t) {
			switch shortfall.Code {
			case protocol.ErrorBadAmount:
				r.Unpaid = protocol.UnpaidWalletFull
			case protocol.ErrorInventoryFull:
				r.Unpaid = protocol.UnpaidInventoryFull
			}
		}
	}
	changes := h.ChangesSince(before)
	addEarning(r, "goods", changes.Currencies[Balance])
	r.Currencies = changes.OtherCurrencies()
	r.Items = changes.Items
}

// lootSeed gives each player of a battle different loot.
func (b *FinishedBattle) lootSeed(p Participant) uint64 {
	return xxhash.Sum64(fmt.Appendf(nil, "%d %s %s", b.Seed+b.Part, b.ID, p.Player))
}

// owe resolves goods from the rule files, and returns no transaction if there are none.
func owe(order Order, e *rules.Economy, seed uint64) []Transaction {
	if order.IsEmpty() {
		return nil
	}
	order.Partial = true
	return []Transaction{order.unpack(e, seed)}
}
