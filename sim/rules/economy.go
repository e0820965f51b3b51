package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/space"
)

// Economy is what a game's players own and earn outside battles. A game whose rule files have no
// economy section gets the defaults.
type Economy struct {
	Game       string
	TickMillis int

	// Currencies always starts with Balance.
	Currencies []Currency  `rule:"currencies" named:"true" default:"" doc:"Sorts of money. The first is always balance, which you may list to give it a title. Games that use the same name share the money."`
	Items      []Item      `rule:"items" named:"true" most:"1024" default:"" doc:"What players can own, in the shop's order."`
	Bundles    []Bundle    `rule:"bundles" named:"true" default:"" doc:"Fixed sets of goods, to sell or to give."`
	Loot       []LootTable `rule:"loot" named:"true" default:"" doc:"Tables that give goods by chance."`
	Loadout    Loadout     `rule:"loadout" default:"" doc:"How many items a player takes into battle."`
	Rewards    []Rewards   `rule:"rewards" named:"true" default:"" doc:"What each mode pays, by its name. One that is left out pays nothing."`
	Quests     []Quest     `rule:"quests" named:"true" default:"" doc:"Set battles against bots, in the arena's order."`
	Bank       Bank        `rule:"bank" default:"" doc:"Money for nothing."`

	Statistics   []Statistic   `rule:"statistics" named:"true" most:"32" default:"" doc:"Statistics that are worked out from others, for rewards, quests and leaderboards."`
	Leaderboards []Leaderboard `rule:"leaderboards" named:"true" most:"32" default:"" doc:"Rankings by a statistic, in the order in which clients list them."`
}

// An Item is something that a player can own. Accounts store it by name. It is counted if it has a
// stack, and otherwise an unlock, which a player has once and can upgrade and equip.
type Item struct {
	Name        string
	Title       string  `rule:"title" default:"" doc:"The name that players see."`
	Description string  `rule:"description" default:"" doc:"What the shop says of it."`
	Price       int32   `rule:"price" default:"0" max:"1000000000" doc:"What it costs, or 0 if it is not for sale."`
	Currency    string  `rule:"currency" default:"balance" doc:"The currency of its price, and of what it sells for."`
	Sell        int32   `rule:"sell" default:"0" max:"1000000000" doc:"What the shop pays for it, or 0 if it cannot be sold back."`
	Starter     bool    `rule:"starter" default:"false" doc:"Everybody owns it, and has it in their first loadout."`
	Levels      []Level `rule:"levels" default:"" doc:"What it is in battle, at first and after each upgrade. An item has these or a stack."`
	Stack       int32   `rule:"stack" default:"0" max:"1000000000" doc:"Makes it a counted item, of which a player may hold this many."`
	Consumable  bool    `rule:"consumable" default:"false" doc:"A player may use up a counted item outside battle."`
	Gives       Goods   `rule:"gives" default:"" min:"1" max:"1000000000" doc:"What consuming it gives: currencies, items, bundles and loot tables."`
}

// Counted reports whether players hold a number of the item, rather than a level.
func (i *Item) Counted() bool { return i.Stack > 0 }

// Check validates the item. It is called when the rules are loaded.
func (i *Item) Check() error {
	switch {
	case i.Price > 0 && i.Sell > i.Price:
		return fmt.Errorf("sells for %d and costs only %d, so players could make money from nothing", i.Sell, i.Price)
	case i.Starter && i.Sell > 0:
		return errors.New("is a starter, which cannot be sold")
	case len(i.Gives) > 0 && !i.Consumable:
		return errors.New("gives something when it is consumed, so it needs consumable: true")
	case i.Counted() && (i.Starter || len(i.Levels) > 0):
		return errors.New("has a stack, so it cannot have levels or be a starter")
	case i.Counted():
	case i.Consumable:
		return errors.New("is consumable, so it needs a stack")
	case len(i.Levels) == 0:
		return errors.New("needs at least one level, or a stack")
	case i.Levels[0].Price != 0:
		return errors.New("comes at its first level, so put that price on the item")
	}
	return nil
}

// A Level is an item as it is after some upgrades.
type Level struct {
	Kind     string `rule:"kind" doc:"The kind that goes into battle."`
	Price    int32  `rule:"price" default:"0" max:"1000000000" doc:"What the upgrade to this level costs."`
	Currency string `rule:"currency" default:"" doc:"The currency of that price, if it is not the item's."`
}

// Loadout limits the items that a player takes into battle.
type Loadout struct {
	Min    int32 `rule:"min" default:"1" min:"1" max:"64" doc:"The fewest items."`
	Max    int32 `rule:"max" default:"8" min:"1" max:"64" doc:"The most."`
	Copies int32 `rule:"copies" default:"1" min:"1" max:"64" doc:"How often one item may be among them."`
}

// Check validates the limits. It is called when the rules are loaded.
func (l *Loadout) Check() error {
	if l.Min > l.Max {
		return fmt.Errorf("has a min of %d, which is above its max of %d", l.Min, l.Max)
	}
	return nil
}

// Rewards is what one mode pays. Name is the mode.
type Rewards struct {
	Name      string
	Win       int32        `rule:"win" default:"0" max:"1000000000" doc:"Paid to each player of the team that wins."`
	Draw      int32        `rule:"draw" default:"0" max:"1000000000" doc:"Paid to each player of the teams that tie for first."`
	Loss      int32        `rule:"loss" default:"0" max:"1000000000" doc:"Paid to those who lose without forfeiting."`
	Gives     OutcomeGoods `rule:"gives" default:"" doc:"More, in any currencies, items, bundles and loot tables."`
	Bonuses   []Bonus      `rule:"per" named:"true" default:"" doc:"More, by the name of a statistic in the result."`
	LeastTime space.Ticks  `rule:"least_time" default:"0" doc:"Whoever played for less is paid nothing. Whoever missed at most 5 s has played the whole battle."`
}

// OutcomeGoods are what a mode gives for each outcome, besides what it pays into the balance.
type OutcomeGoods struct {
	Win  Goods `rule:"win" default:"" min:"1" max:"1000000000" doc:"For a win."`
	Draw Goods `rule:"draw" default:"" min:"1" max:"1000000000" doc:"For a draw."`
	Loss Goods `rule:"loss" default:"" min:"1" max:"1000000000" doc:"For a loss without forfeiting."`
}

// A Bonus pays for one statistic of the result. Name is the statistic.
type Bonus struct {
	Name  string
	Pays  int32  `rule:"pays" min:"1" max:"1000000000" doc:"What is paid each time."`
	In    string `rule:"in" default:"balance" doc:"The currency or counted item that it pays."`
	Every int32  `rule:"every" default:"1" min:"1" doc:"How much of the statistic makes one time."`
	Cap   int32  `rule:"cap" min:"1" max:"1000000000" doc:"The most that it pays in one battle."`
}

// A Quest is a predefined battle for one player. Accounts store it by name.
type Quest struct {
	Name        string
	Title       string            `rule:"title" default:"" doc:"The name that players see."`
	Story       string            `rule:"story" default:"" doc:"What the arena says of it."`
	Mode        string            `rule:"mode" doc:"The mode that is played, which may be a hidden one."`
	Parameters  map[string]string `rule:"parameters" default:"" doc:"Some of the mode's parameters."`
	Win         bool              `rule:"win" default:"true" doc:"The player's team must win."`
	Goals       []Goal            `rule:"goals" named:"true" default:"" doc:"What else the player must do, by the name of a statistic in the result."`
	Needs       []string          `rule:"needs" default:"" doc:"The quests to complete first, which stand above this one."`
	Reward      int32             `rule:"reward" default:"0" max:"1000000000" doc:"Paid for the first completion."`
	Item        string            `rule:"item" default:"" doc:"Given for the first completion. A player who has it already is paid its price instead."`
	Repeat      int32             `rule:"repeat" default:"0" max:"1000000000" doc:"Paid for each later one."`
	Gives       Goods             `rule:"gives" default:"" min:"1" max:"1000000000" doc:"More for the first completion, in any currencies, items, bundles and loot tables."`
	RepeatGives Goods             `rule:"repeat_gives" default:"" min:"1" max:"1000000000" doc:"The same for each later one."`
}

// A Goal is the range that a statistic must be in to complete a quest. Name is the statistic.
type Goal struct {
	Name    string
	AtLeast int32 `rule:"at_least" default:"0" max:"1000000000" doc:"The least that will do."`
	AtMost  int32 `rule:"at_most" default:"-1" min:"-1" max:"1000000000" doc:"The most, or -1 for no limit."`
}

// Check validates the range. It is called when the rules are loaded.
func (g *Goal) Check() error {
	if !g.Met(g.AtLeast) {
		return fmt.Errorf("cannot be at least %d and at most %d", g.AtLeast, g.AtMost)
	}
	return nil
}

// Met reports whether a statistic is within the goal.
func (g *Goal) Met(count int32) bool {
	return count >= g.AtLeast && (g.AtMost < 0 || count <= g.AtMost)
}

// Bank is the money that a player can claim without playing.
type Bank struct {
	Daily int32 `rule:"daily" default:"0" max:"1000000000" doc:"What a player may claim once each UTC day."`
}

// Item returns the item of that name, or nil.
func (e *Economy) Item(name string) *Item {
	return findFirst(e.Items, func(i Item) bool { return i.Name == name })
}

// Quest returns the quest of that name, or nil.
func (e *Economy) Quest(name string) *Quest {
	return findFirst(e.Quests, func(q Quest) bool { return q.Name == name })
}

// RewardsOf returns what a mode pays, or nil.
func (e *Economy) RewardsOf(mode string) *Rewards {
	return findFirst(e.Rewards, func(r Rewards) bool { return r.Name == mode })
}

// Seconds converts ticks to the nearest whole second.
func (e *Economy) Seconds(time space.Ticks) int {
	return int((int64(time)*int64(e.TickMillis) + 500) / 1000)
}

func findFirst[T any](list []T, wanted func(T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return &list[i]
	}
	return nil
}
