package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Battle is one that has finished.
type Battle struct {
	ID, Mode string
	// Time is when it ended, in seconds since 1970.
	Time   int64
	Length space.Ticks
	Result *protocol.Result
	Rated  bool
	Quest  string
	// Botless is set if only people could be opponents.
	Botless bool
	// Players are those who answer for the result.
	Players []Participant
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
	// Idle is set if they never pressed a key or gave a command.
	Idle bool `json:"-"`
}

// tookPart counts none of an idle player's time.
func (p Participant) tookPart(least space.Ticks) bool {
	return !p.Forfeited && p.Played >= least && (!p.Idle || least == 0)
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
}

// Awards returns one for each player.
func (b *Battle) Awards(e *rules.Economy) (awards []Award) {
	strengths := b.strengths()
	for _, p := range b.Players {
		award := Award{Player: p.Player, Reward: protocol.Reward{
			Battle: b.ID, Game: e.Game, Mode: b.Mode, Time: b.Time, Seconds: e.Seconds(p.Played),
			Outcome: b.outcome(p), Statistics: b.Result.Seats[p.Seat], Opponents: b.opponents(p),
		}}
		if b.Rated {
			award.Reward.RatingChange, award.Reward.Rated = b.ratingChange(p, strengths)
		}
		opposed := !b.Botless || len(award.Reward.Opponents) > 0
		if quest := e.Quest(b.Quest); quest != nil {
			award.judge(quest)
		} else if rewards := e.RewardsOf(b.Mode); rewards != nil && b.Quest == "" && opposed && p.tookPart(rewards.LeastTime) {
			b.earn(&award.Reward, rewards, p.Played)
		}
		awards = append(awards, award)
	}
	return awards
}

func (b *Battle) outcome(p Participant) string {
	switch {
	case p.Forfeited:
		return protocol.OutcomeForfeit
	case b.Result.Winner == p.Team:
		return protocol.OutcomeWin
	case b.Result.Drew(p.Team):
		return protocol.OutcomeDraw
	}
	return protocol.OutcomeLoss
}

// opponents leaves out their names, which would outlive their accounts.
func (b *Battle) opponents(p Participant) (opponents []protocol.Player) {
	for _, other := range b.Players {
		if other.Team != p.Team && len(opponents) < protocol.MaxOpponents {
			opponents = append(opponents, protocol.Player{ID: other.Player})
		}
	}
	return opponents
}

func (b *Battle) earn(r *protocol.Reward, rewards *rules.Rewards, played space.Ticks) {
	pay := map[string]int32{protocol.OutcomeWin: rewards.Win, protocol.OutcomeDraw: rewards.Draw, protocol.OutcomeLoss: rewards.Loss}
	addEarning(r, r.Outcome, int64(pay[r.Outcome]))
	for _, bonus := range rewards.Bonuses {
		amount := min(int64(r.Statistics[bonus.Name]/bonus.Every)*int64(bonus.Pays), int64(bonus.Cap))
		// A seat's statistics include what its bot did before the player came.
		if length := int64(b.Length); played < b.Length {
			amount = (amount*int64(played) + length/2) / length
		}
		addEarning(r, bonus.Name, amount)
	}
}

func addEarning(r *protocol.Reward, what string, amount int64) {
	if amount > 0 {
		r.Earnings = append(r.Earnings, protocol.Earning{For: what, Amount: amount})
		r.Amount += amount
	}
}

func (a *Award) judge(quest *rules.Quest) {
	r := &a.Reward
	a.Prize = &Prize{First: int64(quest.Reward), Item: quest.Item, Repeat: int64(quest.Repeat)}
	r.Quest, r.Completed = quest.Name, r.Outcome == protocol.OutcomeWin || !quest.Win && r.Outcome != protocol.OutcomeForfeit
	for _, goal := range quest.Goals {
		put(&a.Prize.Goals, goal.Name, r.Statistics[goal.Name])
		r.Completed = r.Completed && goal.Met(r.Statistics[goal.Name])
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
	r.Amount = min(r.Amount, h.room())
	h.Balance += r.Amount
	r.Balance, r.Rating = h.Balance, career.Rating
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
	progress.Attempts, progress.Last = progress.Attempts+1, prize.Goals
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
		if prize.Item != "" && c.Items[prize.Item] == 0 {
			r.Item = prize.Item
			put(&c.Items, prize.Item, 1)
		}
	}
}
