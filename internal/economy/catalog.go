package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// Catalog returns a game's economy as clients see it. No list encodes as null.
func Catalog(game *sim.Rules) protocol.Catalog {
	e := game.Economy()
	unlocks := slices.DeleteFunc(slices.Clone(e.Items), func(i rules.Item) bool { return i.Counted() })
	counted := slices.DeleteFunc(slices.Clone(e.Items), func(i rules.Item) bool { return !i.Counted() })
	return protocol.Catalog{
		Game: e.Game, DailyGrant: int64(e.Bank.Daily), Kinds: game.ItemTraits(),
		Loadout: protocol.LoadoutRules{
			Min: int(e.Loadout.Min), Max: int(e.Loadout.Max), Copies: int(e.Loadout.Copies),
		},
		Items:        convertAll(unlocks, describeItem),
		CountedItems: convertAll(counted, describeCountedItem),
		Currencies:   convertAll(e.Currencies, describeCurrency),
		Bundles:      convertAll(e.Bundles, describeBundle),
		Loot:         convertAll(e.Loot, describeLootTable),
		Leaderboards: Boards(e),
		Quests:       convertAll(e.Quests, describeQuest),
		Rewards: convertAll(e.Rewards, func(r rules.Rewards) protocol.Rewards {
			return protocol.Rewards{
				Mode: r.Name, Win: int64(r.Win), Draw: int64(r.Draw), Loss: int64(r.Loss),
				Bonuses: convertAll(r.Bonuses, describeBonus), LeastSeconds: e.Seconds(r.LeastTime),
				WinGives: describeGoods(r.Gives.Win), DrawGives: describeGoods(r.Gives.Draw),
				LossGives: describeGoods(r.Gives.Loss),
			}
		}),
	}
}

func describeItem(i rules.Item) protocol.Item {
	return protocol.Item{
		Name: i.Name, Title: i.Title, Description: i.Description, Price: int64(i.Price), Starter: i.Starter,
		Sell: int64(i.Sell), Currency: unlessBalance(i.Currency),
		Levels: convertAll(i.Levels, func(l rules.Level) protocol.Level {
			return protocol.Level{Kind: l.Kind, Price: int64(l.Price), Currency: unlessBalance(l.Currency)}
		}),
	}
}

func describeCountedItem(i rules.Item) protocol.CountedItem {
	return protocol.CountedItem{
		Name: i.Name, Title: i.Title, Description: i.Description, Stack: int64(i.Stack),
		Price: int64(i.Price), Sell: int64(i.Sell), Currency: unlessBalance(i.Currency),
		Consumable: i.Consumable, Gives: describeGoods(i.Gives),
	}
}

func describeCurrency(c rules.Currency) protocol.Currency {
	return protocol.Currency{Name: c.Name, Title: c.Title}
}

func describeBundle(b rules.Bundle) protocol.Bundle {
	return protocol.Bundle{
		Name: b.Name, Title: b.Title, Description: b.Description,
		Price: int64(b.Price), Currency: unlessBalance(b.Currency), Gives: describeGoods(b.Gives),
	}
}

func describeLootTable(l rules.LootTable) protocol.LootTable {
	drops := convertAll(l.Drops, func(d rules.Drop) protocol.Drop {
		return protocol.Drop{Weight: int(d.Weight), Gives: describeGoods(d.Gives)}
	})
	return protocol.LootTable{Name: l.Name, Title: l.Title, Rolls: int(l.Rolls), Drops: drops}
}

func describeGoods(goods rules.Goods) (described map[string]int64) {
	for _, name := range names(goods) {
		setInMap(&described, name, int64(goods[name]))
	}
	return described
}

// unlessBalance returns a currency's name, or "" for the balance.
func unlessBalance(currency string) string {
	if currency == Balance {
		return ""
	}
	return currency
}

func describeBonus(b rules.Bonus) protocol.Bonus {
	return protocol.Bonus{
		Statistic: b.Name, Pays: int64(b.Pays), In: unlessBalance(b.In), Every: b.Every, Cap: int64(b.Cap),
	}
}

func describeQuest(q rules.Quest) protocol.Quest {
	return protocol.Quest{
		Name: q.Name, Title: q.Title, Story: q.Story, Mode: q.Mode, Parameters: q.Parameters,
		Win: q.Win, Goals: convertAll(q.Goals, describeGoal), Needs: append([]string{}, q.Needs...),
		Reward: int64(q.Reward), Item: q.Item, Repeat: int64(q.Repeat),
		Gives: describeGoods(q.Gives), RepeatGives: describeGoods(q.RepeatGives),
	}
}

func describeGoal(g rules.Goal) protocol.Goal {
	goal := protocol.Goal{Statistic: g.Name, AtLeast: g.AtLeast}
	if g.AtMost >= 0 {
		goal.AtMost = &g.AtMost
	}
	return goal
}

func convertAll[A, B any](list []A, convert func(A) B) []B {
	converted := make([]B, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
