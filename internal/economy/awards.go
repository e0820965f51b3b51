package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A FinishedBattle is one that has finished.
type FinishedBattle struct {
	ID, Mode string
	// Time is when it ended, in seconds since 1970.
	Time   int64
	Length space.Ticks
	Result *protocol.Result
	Rated  bool
	Quest  string
	// Private battles pay nothing. Their awards only put them in their players' histories.
	Private bool
	// NoBots is set if only people could be opponents.
	NoBots bool
	// Players are those who answer for the result.
	Players []Participant
	// Open is set if anybody could come and go. Leavers are those who went, and they are owed nothing.
	Open    bool
	Leavers []Participant
}

// A Participant is a person's part in a Battle.
type Participant struct {
	Player string `json:"player"`
	Seat   int    `json:"seat"`
	Team   int    `json:"team"`
	// Rating is as it was when the battle was made.
	Rating    int32       `json:"rating,omitempty"`
	Played    space.Ticks `json:"ticks_played"`
	Forfeited bool        `json:"forfeited,omitempty"`
	// Left is set if they went, or never came, where that costs nothing. The result is not theirs.
	Left bool `json:"left,omitempty"`
	// Statistics are what they did themselves, and StandIn what a bot did in their absence.
	Statistics map[string]int32 `json:"statistics,omitempty"`
	StandIn    map[string]int32 `json:"-"`
	// Stranded is set if a fault of the cluster kept them out of the battle for a while.
	Stranded bool `json:"stranded,omitempty"`
	// Idle is set if they never pressed a key or gave a command.
	Idle bool `json:"-"`
}

// StatisticsIn returns what the person did. A result of release 1.0 has statistics only by seat. result may be nil.
func (p Participant) StatisticsIn(result *protocol.Result) map[string]int32 {
	if p.Statistics != nil || result == nil || p.Seat >= len(result.Seats) {
		return p.Statistics
	}
	return result.Seats[p.Seat]
}

// An Award is what a battle owes a player. Paying it needs no rules.
type Award struct {
	Player string `json:"player"`
	// Reward lacks what depends on the account, which Collect fills in.
	Reward protocol.Reward `json:"reward"`
	Prize  *Prize          `json:"prize,omitempty"`
}

// A Prize is what a quest holds out, and how the player did on its goals.
type Prize struct {
	First  int64            `json:"first,omitempty"`
	Item   string           `json:"item,omitempty"`
	Repeat int64            `json:"repeat,omitempty"`
	Goals  map[string]int32 `json:"goals,omitempty"`
	// ItemPrice is paid in place of Item to a player who owns that already.
	ItemPrice int64 `json:"item_price,omitempty"`
}

// Awards returns one for each player.
func (b *FinishedBattle) Awards(e *rules.Economy) (awards []Award) {
	strengths := b.strengths()
	for _, p := range b.Players {
		award := Award{Player: p.Player, Reward: protocol.Reward{
			Battle: b.ID, Game: e.Game, Mode: b.Mode, Time: b.Time, Seconds: e.Seconds(p.Played),
			Outcome: b.outcome(p, e), Statistics: p.StatisticsIn(b.Result), Opponents: b.opponents(p),
		}}
		if b.Rated && !p.Left {
			b.rate(&award.Reward, p, strengths)
		}
		if quest := e.Quest(b.Quest); quest != nil {
			award.Prize = prizeOf(quest, e)
			award.judge(quest, p)
		} else {
			b.earn(&award.Reward, p, e)
		}
		awards = append(awards, award)
	}
	return awards
}

func (b *FinishedBattle) outcome(p Participant, e *rules.Economy) string {
	switch {
	case p.Forfeited:
		return protocol.OutcomeForfeit
	case p.Left:
		return protocol.OutcomeLeft
	case b.cameTooLate(p, e):
		return protocol.OutcomeLate
	case b.Result.Winner == p.Team:
		return protocol.OutcomeWin
	case b.Result.Drew(p.Team):
		return protocol.OutcomeDraw
	}
	return protocol.OutcomeLoss
}

// opponents leaves out their names, which would outlive their accounts.
func (b *FinishedBattle) opponents(p Participant) (opponents []protocol.Player) {
	for _, other := range b.Players {
		if other.Team != p.Team && len(opponents) < protocol.MaxOpponents {
			opponents = append(opponents, protocol.Player{ID: other.Player})
		}
	}
	return opponents
}

func addEarning(r *protocol.Reward, what string, amount int64) {
	if amount > 0 {
		r.Earnings = append(r.Earnings, protocol.Earning{For: what, Amount: amount})
		r.Amount += amount
	}
}

// prizeOf leaves out an item that everybody has from the start.
func prizeOf(quest *rules.Quest, e *rules.Economy) *Prize {
	prize := &Prize{First: int64(quest.Reward), Repeat: int64(quest.Repeat)}
	if item := e.Item(quest.Item); item != nil && !item.Starter {
		prize.Item = item.Name
		prize.ItemPrice = int64(item.Price)
	}
	return prize
}

func (a *Award) judge(quest *rules.Quest, p Participant) {
	r := &a.Reward
	r.Quest = quest.Name
	r.Completed = r.Outcome == protocol.OutcomeWin || !quest.Win && !p.Forfeited && !p.Left
	for _, goal := range quest.Goals {
		count := r.Statistics[goal.Name]
		// A stand-in cannot meet a goal for the player, but it can break a limit, or dropping out would dodge a death.
		if both := count + p.StandIn[goal.Name]; goal.AtMost >= 0 && both > goal.AtMost {
			count = both
		}
		put(&a.Prize.Goals, goal.Name, count)
		r.Completed = r.Completed && goal.Met(count)
	}
}

// Collect takes an award, and returns what it came to. It cannot fail, or a
// battle would never be settled: what a full wallet has no room for is lost.
func (h *Holdings) Collect(a Award) protocol.Reward {
	r := a.Reward
	r.Opponents, r.Earnings = slices.Clone(r.Opponents), slices.Clone(r.Earnings)
	career := h.edit(r.Game)
	if r.Rated {
		career.rate(&r)
	}
	if a.Prize != nil {
		career.advance(&r, a.Prize)
	}
	if r.Amount > h.room() {
		r.Amount = h.room()
		r.Unpaid = protocol.UnpaidWalletFull
	}
	h.Balance += r.Amount
	r.Balance = h.Balance
	r.Rating = career.Rating
	return r
}

func (c *Career) rate(r *protocol.Reward) {
	r.RatingChange = max(r.RatingChange, leastRating-c.Rating)
	c.Rating += r.RatingChange
	switch r.Outcome {
	case protocol.OutcomeWin:
		c.Wins++
	case protocol.OutcomeDraw:
		c.Draws++
	default:
		c.Losses++
	}
}

func (c *Career) advance(r *protocol.Reward, prize *Prize) {
	progress := c.Quests[r.Quest]
	progress.Attempts++
	progress.Last = prize.Goals
	if r.Completed {
		progress.Completed++
	}
	put(&c.Quests, r.Quest, progress)
	switch {
	case !r.Completed:
	case progress.Completed > 1:
		addEarning(r, "quest", prize.Repeat)
	default:
		addEarning(r, "quest", prize.First)
		c.takeItem(r, prize)
	}
}

func (c *Career) takeItem(r *protocol.Reward, prize *Prize) {
	switch {
	case prize.Item == "":
	case c.Items[prize.Item] > 0:
		addEarning(r, "owned_prize", prize.ItemPrice)
	default:
		r.Item = prize.Item
		put(&c.Items, prize.Item, 1)
	}
}
