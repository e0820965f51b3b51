package economy

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// Catalog returns a game's economy as clients see it. Its empty lists encode as [], never as null.
func Catalog(game *sim.Rules) protocol.Catalog {
	e := game.Economy()
	return protocol.Catalog{
		Game: e.Game, DailyGrant: int64(e.Bank.Daily), Kinds: game.ItemTraits(),
		Loadout: protocol.LoadoutRules{Min: int(e.Loadout.Min), Max: int(e.Loadout.Max), Copies: int(e.Loadout.Copies)},
		Items:   convertAll(e.Items, describeItem),
		Quests:  convertAll(e.Quests, describeQuest),
		Rewards: convertAll(e.Rewards, func(r rules.Rewards) protocol.Rewards {
			return protocol.Rewards{
				Mode: r.Name, Win: int64(r.Win), Draw: int64(r.Draw), Loss: int64(r.Loss),
				Bonuses: convertAll(r.Bonuses, describeBonus), LeastSeconds: e.Seconds(r.LeastTime),
			}
		}),
	}
}

func describeItem(i rules.Item) protocol.Item {
	return protocol.Item{
		Name: i.Name, Title: i.Title, Description: i.Description, Price: int64(i.Price), Starter: i.Starter,
		Levels: convertAll(i.Levels, func(l rules.Level) protocol.Level {
			return protocol.Level{Kind: l.Kind, Price: int64(l.Price)}
		}),
	}
}

func describeBonus(b rules.Bonus) protocol.Bonus {
	return protocol.Bonus{Statistic: b.Name, Pays: int64(b.Pays), Every: b.Every, Cap: int64(b.Cap)}
}

func describeQuest(q rules.Quest) protocol.Quest {
	return protocol.Quest{
		Name: q.Name, Title: q.Title, Story: q.Story, Mode: q.Mode, Parameters: q.Parameters,
		Win: q.Win, Goals: convertAll(q.Goals, describeGoal), Needs: append([]string{}, q.Needs...),
		Reward: int64(q.Reward), Item: q.Item, Repeat: int64(q.Repeat),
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
