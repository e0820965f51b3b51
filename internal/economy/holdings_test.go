package economy

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

func sampleEconomy() *rules.Economy {
	return &rules.Economy{
		Game: "g", TickMillis: 100, Loadout: rules.Loadout{Min: 1, Max: 2, Copies: 1}, Bank: rules.Bank{Daily: 30},
		Items: []rules.Item{
			{Name: "cart", Starter: true, Levels: []rules.Level{{Kind: "cart_1"}, {Kind: "cart_2", Price: 20}}},
			{Name: "car", Price: 50, Levels: []rules.Level{{Kind: "car_1"}, {Kind: "car_2", Price: 40}}},
			{Name: "jet", Price: 1000, Levels: []rules.Level{{Kind: "jet_1"}}},
			{Name: "medal", Levels: []rules.Level{{Kind: "medal_1"}}},
		},
		Rewards: []rules.Rewards{{
			Name: "duel", Win: 100, Draw: 60, Loss: 40, LeastTime: 100,
			Bonuses: []rules.Bonus{{Name: "kills", Pays: 10, Every: 2, Cap: 40}},
		}},
		Quests: []rules.Quest{
			{
				Name: "first", Win: true, Reward: 70, Repeat: 7, Item: "medal",
				Goals: []rules.Goal{{Name: "kills", AtLeast: 2, AtMost: -1}, {Name: "deaths", AtMost: 0}},
			},
			{Name: "second", Needs: []string{"first"}},
		},
	}
}

func spend(h *Holdings, amount int64) error {
	_, err := h.Apply(payment(Balance, -amount))
	return err
}

func toJSON(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func TestARejectionIsTypedAndChangesNothing(t *testing.T) {
	e := sampleEconomy()
	h := &Holdings{}
	testutil.Check(t, h.Grant(50), h.ClaimGrant(e, 5), h.Buy(e, "car"), h.Upgrade(e, "cart"))
	before := toJSON(h)
	_, locked := h.UnlockedQuest(e, "second")
	_, unknown := h.UnlockedQuest(e, "third")
	for code, errs := range map[string][]error{
		protocol.ErrorBadAmount: {
			h.Grant(0), h.Grant(-1), h.Grant(math.MinInt64), h.Grant(math.MaxInt64), h.Grant(protocol.MaxAmount - 9),
		},
		protocol.ErrorTooLittleMoney: {spend(h, 11), h.Buy(e, "jet"), h.Upgrade(e, "car")},
		protocol.ErrorUnknownItem:    {h.Buy(e, "boat"), h.Upgrade(e, ""), h.Equip(e, []string{"car", "boat"})},
		protocol.ErrorAlreadyOwned:   {h.Buy(e, "car"), h.Buy(e, "cart")},
		protocol.ErrorNotForSale:     {h.Buy(e, "medal")},
		protocol.ErrorNotOwned:       {h.Upgrade(e, "jet"), h.Equip(e, []string{"jet"})},
		protocol.ErrorTopLevel:       {h.Upgrade(e, "cart")},
		protocol.ErrorBadLoadout: {
			h.Equip(e, nil), h.Equip(e, []string{"car", "car"}), h.Equip(e, []string{"car", "cart", "jet"}),
		},
		protocol.ErrorAlreadyClaimed: {h.ClaimGrant(e, secondsPerDay-1), h.ClaimGrant(e, 0)},
		protocol.ErrorNoBank:         {h.ClaimGrant(&rules.Economy{Game: "bare"}, 0)},
		protocol.ErrorQuestLocked:    {locked},
		protocol.ErrorUnknownQuest:   {unknown},
	} {
		for i, err := range errs {
			if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != code {
				t.Errorf("case %d of %s gave %q: %v", i, code, rejection.Code, err)
			}
		}
	}
	if after := toJSON(h); after != before || h.Balance != 10 {
		t.Errorf("rejections changed %s to %s", before, after)
	}
	testutil.Check(t, h.ClaimGrant(e, secondsPerDay), spend(h, 40), h.Grant(protocol.MaxAmount))
}

func TestALoadoutOutlivesChangesToTheRules(t *testing.T) {
	e := sampleEconomy()
	h := &Holdings{Balance: 90}
	want := func(e *rules.Economy, kinds ...string) {
		t.Helper()
		if got := h.LoadoutKinds(e); !slices.Equal(got, kinds) || len(h.Describe(e).Loadout) != len(kinds) {
			t.Errorf("the kinds are %q, want %q", got, kinds)
		}
	}
	want(e, "cart_1")
	testutil.Check(t, h.Buy(e, "car"), h.Upgrade(e, "car"), h.Equip(e, []string{"car"}))
	want(e, "car_2")

	lower := sampleEconomy()
	gone := sampleEconomy()
	deck := sampleEconomy()
	lower.Items[1].Levels = lower.Items[1].Levels[:1]
	want(lower, "car_1")
	gone.Items = slices.Delete(gone.Items, 1, 2)
	want(gone, "cart_1")
	if seen := h.Describe(gone); len(seen.Items) != 1 {
		t.Errorf("the player sees %v", seen.Items)
	}
	deck.Loadout = rules.Loadout{Min: 3, Max: 3, Copies: 2}
	want(deck, "car_2", "cart_1", "car_2")
	want(&rules.Economy{Game: "g"})
	want(e, "car_2")
}
