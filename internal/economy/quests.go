package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// A Prize is what a quest can pay, and how the player did on its goals. Which part is paid depends on
// whether the player has completed the quest before, which only their account knows.
type Prize struct {
	// First and Item are for the first completion, and Repeat is for each later one.
	First  int64            `json:"first,omitempty"`
	Item   string           `json:"item,omitempty"`
	Repeat int64            `json:"repeat,omitempty"`
	Goals  map[string]int32 `json:"goals,omitempty"`
	// ItemPrice is paid in place of Item to a player who owns that already.
	ItemPrice int64 `json:"item_price,omitempty"`
	// ItemCurrency is that of ItemPrice, or "" for the balance.
	ItemCurrency string `json:"item_currency,omitempty"`
	// FirstGives is what comes with First, and RepeatGives what comes with Repeat.
	FirstGives  []Transaction `json:"first_gives,omitempty"`
	RepeatGives []Transaction `json:"repeat_gives,omitempty"`
}

// UnlockedQuest returns a quest, if the player has completed all those that it needs.
func (h *Holdings) UnlockedQuest(e *rules.Economy, name string) (*rules.Quest, error) {
	quest := e.Quest(name)
	if quest == nil {
		return nil, reject(protocol.ErrorUnknownQuest, "%s has no quest %.70q", e.Game, name)
	}
	for _, needed := range quest.Needs {
		if h.Career(e.Game).Quests[needed].Completed == 0 {
			return nil, reject(protocol.ErrorQuestLocked, "complete %s first", e.Quest(needed).Title)
		}
	}
	return quest, nil
}

// prizeOf returns a quest's prize. It leaves out a starter item, since everybody has those.
func prizeOf(quest *rules.Quest, e *rules.Economy, seed uint64) *Prize {
	prize := &Prize{
		First: int64(quest.Reward), FirstGives: owe(OrderOf(e, quest.Gives), e, seed),
		Repeat: int64(quest.Repeat), RepeatGives: owe(OrderOf(e, quest.RepeatGives), e, seed),
	}
	if item := e.Item(quest.Item); item != nil && !item.Starter {
		prize.Item = item.Name
		prize.ItemPrice = int64(item.Price)
		prize.ItemCurrency = unlessBalance(item.Currency)
	}
	return prize
}

// checkQuestGoals records the player's count for each goal, and whether they completed the quest.
func (a *Award) checkQuestGoals(quest *rules.Quest, p Participant) {
	r := &a.Reward
	r.Quest = quest.Name
	r.Completed = r.Outcome == protocol.OutcomeWin || !quest.Win && !p.Forfeited && !p.Left
	for _, goal := range quest.Goals {
		count := r.Statistics[goal.Name]
		// What a bot did in the player's absence counts against an upper limit, but not towards a
		// target. Otherwise a player could disconnect just before dying, and keep a goal of no deaths.
		if both := count + p.StandIn[goal.Name]; goal.AtMost >= 0 && both > goal.AtMost {
			count = both
		}
		setInMap(&a.Prize.Goals, goal.Name, count)
		r.Completed = r.Completed && goal.Met(count)
	}
}

// applyQuestAttempt counts an attempt at a quest, and adds its prize to the reward if it succeeded.
// It returns the part of the prize that is left to give.
func (c *Career) applyQuestAttempt(r *protocol.Reward, prize *Prize) []Transaction {
	progress := c.Quests[r.Quest]
	progress.Attempts++
	progress.Last = prize.Goals
	if r.Completed {
		progress.Completed++
	}
	setInMap(&c.Quests, r.Quest, progress)
	switch {
	case !r.Completed:
		return nil
	case progress.Completed > 1:
		addEarning(r, "quest", prize.Repeat)
		return prize.RepeatGives
	default:
		addEarning(r, "quest", prize.First)
		return slices.Concat(c.addPrizeItem(r, prize), prize.FirstGives)
	}
}

// addPrizeItem gives a quest's item or its price. It returns a price that is not in the balance.
func (c *Career) addPrizeItem(r *protocol.Reward, prize *Prize) []Transaction {
	switch {
	case prize.Item == "":
	case c.Items[prize.Item] > 0 && prize.ItemCurrency != "":
		return []Transaction{payment(prize.ItemCurrency, prize.ItemPrice)}
	case c.Items[prize.Item] > 0:
		addEarning(r, "owned_prize", prize.ItemPrice)
	default:
		r.Item = prize.Item
		setInMap(&c.Items, prize.Item, 1)
	}
	return nil
}
