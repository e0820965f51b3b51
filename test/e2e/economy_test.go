package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// startShortBattles runs tanks with one more mode, which team 0 wins after 2 s, and a quest in it.
func startShortBattles(t *testing.T) *testNode {
	t.Parallel()
	stock := loadRules(t, tanks.Game())
	files := append(slices.Clone(stock.Files()), rules.File{Name: "z.yaml", Data: []byte(`
modes:
  blink: {match: blink_match, team: team, seat: seat, seats: 2, map: crater, absence: {grace: 30s},
    ranked: {}, parameters: {bots: {default: on}}}
kinds:
  blink_match: {extends: match, match: {time_limit: 2s, holder: 0}}
`)})
	for i := range files {
		files[i].Data = bytes.Replace(files[i].Data, []byte("\n  rewards:\n"),
			[]byte("\n  rewards:\n    blink: {win: 90, loss: 30}\n"), 1)
		files[i].Data = bytes.Replace(files[i].Data, []byte("\n  quests:\n"),
			[]byte("\n  quests:\n    wait: {mode: blink, reward: 70, repeat: 7, item: gunship}\n"), 1)
	}
	game, err := stock.With(files)
	testutil.Check(t, err)
	return startNode(t, server.Config{Games: []*sim.Rules{game}})
}

func TestWhatIsBoughtAndUpgradedGoesIntoBattle(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
	career := await[protocol.Profile](n, c).Careers["tanks"]
	if career.Rating != 1500 || !slices.Equal(career.Loadout, []string{"medium_tank", "light_tank"}) {
		t.Errorf("a new player has %+v", career)
	}
	catalog := do(n, c, protocol.GetCatalog{})
	if len(catalog.Quests) < 5 || !bytes.Contains(catalog.Kinds["light_tank_2"], []byte("460")) ||
		catalog.Kinds["cannon_2"] == nil {
		t.Errorf("the catalog has %d quests, and light_tank_2 is %s",
			len(catalog.Quests), catalog.Kinds["light_tank_2"])
	}
	upgrade := protocol.Upgrade{Item: "light_tank", Key: "ключ *.>"}
	wantRequestError(n, c, upgrade, protocol.ErrorTooLittleMoney)
	do(n, c, protocol.ClaimGrant{})
	first := do(n, c, upgrade)
	again := do(n, c, upgrade)
	if first.Level != 2 || first.Balance != 150 || first.Repeat || first.Time <= 0 || !again.Repeat ||
		again.Cursor != first.Cursor {
		t.Errorf("the receipts are %+v and %+v", first, again)
	}
	wantRequestError(n, c, protocol.Buy{Item: "buggy", Key: upgrade.Key}, protocol.ErrorKeyReused)
	wantRequestError(n, c, protocol.Buy{Item: "buggy"}, protocol.ErrorBadRequest)
	wantRequestError(n, c, protocol.Buy{Game: "chess", Item: "buggy", Key: "k"}, protocol.ErrorUnknownGame)
	wantRequestError(n, c, protocol.Equip{Loadout: []string{"buggy"}}, protocol.ErrorNotOwned)
	wantRequestError(n, c, protocol.Attempt{Quest: "the_ace"}, protocol.ErrorQuestLocked)
	wantRequestError(n, c, protocol.ListLedger{Limit: -1}, protocol.ErrorBadRequest)
	do(n, c, protocol.Equip{Loadout: []string{"light_tank"}})

	newest := do(n, c, protocol.ListLedger{Limit: 1})
	rest := do(n, c, protocol.ListLedger{Before: newest.Next})
	lines := slices.Concat(newest.Lines, rest.Lines)
	if len(lines) != 2 || lines[0].Amount != -150 || lines[1].Kind != "bank" || rest.Next != 0 {
		t.Errorf("the ledger is %+v and %+v", newest, rest)
	}

	do(n, c, protocol.Attempt{Quest: "first_blood"})
	await[protocol.Battle](n, c)
	n.untilDriving(c, "light_tank_2")
	n.readViews(c, func(v *client.View) bool {
		return slices.ContainsFunc(v.Objects, func(o client.Object) bool {
			return o.Get("controls.driven") == 1 && o.Get("health.points") == 460
		})
	})
}

func TestEquippingCannotFillTheLedger(t *testing.T) {
	n := startShortBattles(t)
	c := n.enterLobby("")
	var err error
	for sent := 0; err == nil && sent < 55; sent++ {
		_, err = client.Do(n.ctx, c, protocol.Equip{Loadout: []string{[]string{"light_tank", "medium_tank"}[sent%2]}})
	}
	if codeOf(err) != protocol.ErrorRateLimited {
		t.Errorf("a flood gave %v", err)
	}
}

func TestADuelPaysRatesAndRanks(t *testing.T) {
	n := startShortBattles(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	do(n, ann, protocol.Invite{Player: idOf(bob), Mode: "blink"})
	do(n, bob, protocol.Accept{Player: idOf(ann)})
	winner := ann
	loser := bob
	battle := await[protocol.Battle](n, ann)
	if battle.Team != 0 {
		winner, loser = bob, ann
	}
	won := n.awaitReward(winner)
	lost := n.awaitReward(loser)
	if won.Outcome != protocol.OutcomeWin || won.Balance != 90 || won.Rating != 1516 || lost.Amount != 30 ||
		lost.RatingChange != -16 {
		t.Errorf("the rewards are %+v and %+v", won, lost)
	}
	history := do(n, loser, protocol.ListHistory{})
	if len(history.Battles) != 1 || history.Battles[0].Battle != battle.ID ||
		!slices.Equal(history.Battles[0].Opponents, []protocol.Player{winner.Welcome().Player}) {
		t.Errorf("the history is %+v", history)
	}
	board := do(n, loser, protocol.GetLeaderboard{Limit: 1})
	want := (protocol.Leader{Player: winner.Welcome().Player, Place: 1, Rating: 1516, Wins: 1})
	if board.Count != 2 || board.Own.Place != 2 || !slices.Equal(board.Leaders, []protocol.Leader{want}) {
		t.Errorf("the leaderboard is %+v", board)
	}
	if result, err := n.store.Battles.Result(n.ctx, battle.ID); err != nil || result == nil || len(result.Awards) != 2 {
		t.Errorf("the listed result is %+v, %v", result, err)
	}

	testutil.Check(t, n.store.Accounts.Erase(n.ctx, idOf(winner)))
	if board := do(n, loser, protocol.GetLeaderboard{}); board.Count != 1 || len(board.Leaders) != 1 ||
		board.Own.Place != 1 {
		t.Errorf("without its winner the leaderboard is %+v", board)
	}
}

func TestAQuestGivesItsItemOnce(t *testing.T) {
	n := startShortBattles(t)
	c := n.enterLobby("")
	for _, want := range []protocol.Reward{{Amount: 70, Item: "gunship"}, {Amount: 7}} {
		do(n, c, protocol.Attempt{Quest: "wait"})
		if got := n.awaitReward(c); !got.Completed || got.Amount != want.Amount || got.Item != want.Item || got.Rated {
			t.Errorf("the quest paid %+v", got)
		}
	}
	do(n, c, protocol.Equip{Loadout: []string{"gunship"}})
	if line := do(n, c, protocol.ListLedger{}).Lines[0]; line.Game != "tanks" || line.Quest != "wait" {
		t.Errorf("the ledger has the reward as %+v", line)
	}
}

func TestABattleAgainstNobodyPaysNothing(t *testing.T) {
	n := startShortBattles(t)
	c, _ := n.playWith(protocol.Play{Mode: "blink", Parameters: parameters{"bots": "off"}})
	if got := n.awaitReward(c); got.Outcome != protocol.OutcomeWin || got.Amount != 0 {
		t.Errorf("the reward is %+v", got)
	}
}

func TestWhoIsPaid(t *testing.T) {
	n := startShortBattles(t)
	quick := n.enterLobby("")
	host := n.enterLobby("")
	stays := n.enterLobby("")
	goes := n.enterLobby("")
	deleted := n.enterLobby("")
	stopped := n.enterLobby("")
	testutil.Check(t, quick.Play("", "blink"))
	do(n, host, protocol.Open{Mode: "blink"})
	testutil.Check(t, n.store.Accounts.Erase(n.ctx, idOf(deleted)))
	testutil.Check(t, lobby.Create(n.ctx, n.bus, wire.CreateBattle{
		ID:      uuid.Must(uuid.NewV7()).String(),
		Mode:    "duel",
		Seats:   4,
		Players: []string{idOf(deleted), idOf(goes), idOf(stays)},
	}))
	await[protocol.Battle](n, goes)
	testutil.Check(t, goes.Leave())
	n.endBattle(n.createBattle("", stopped).ID)

	var got []string
	for _, c := range []*client.Client{quick, host, stays, goes, stopped} {
		n.awaitReward(c)
		outcome := "none"
		for _, reward := range do(n, c, protocol.ListHistory{}).Battles {
			outcome = reward.Outcome
		}
		got = append(got, outcome)
	}
	if strings.Join(got, " ") != "win win win forfeit none" {
		t.Errorf("the outcomes are %q", got)
	}
}

func TestAPrivateBattleIsInItsPlayersHistoryAndPaysNothing(t *testing.T) {
	n := startShortBattles(t)
	host := n.enterLobby("")
	do(n, host, protocol.Open{Mode: "blink"})
	battle := await[protocol.Battle](n, host)
	await[protocol.Ended](n, host)
	history := do(n, host, protocol.ListHistory{}).Battles
	if len(history) != 1 || history[0].Battle != battle.ID {
		t.Fatalf("the history is %+v", history)
	}
	if reward := history[0]; reward.Unpaid != protocol.UnpaidPrivate || reward.Balance != 0 || reward.Rated {
		t.Errorf("the private battle came to %+v", reward)
	}
}
