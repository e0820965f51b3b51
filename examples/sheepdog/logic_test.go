package main

import (
	"context"
	"errors"
	"testing"
	"time"

	"example.com/sheepdog/game"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// A farm is a host inside the test's process, with one player.
type farm struct {
	ctx    context.Context
	api    *host.API
	client *client.Client
	player string
}

func startFarm(t *testing.T, stash map[string]int64) farm {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	local, err := host.StartLocal(ctx, host.LocalOptions{Options: options, Data: t.TempDir()}, game.Sheepdog())
	must(t, err)
	t.Cleanup(local.Close)
	c, err := local.Dial(ctx, client.Options{Name: "Fly"})
	must(t, err)
	f := farm{ctx: ctx, api: local.API(), client: c, player: c.Welcome().Player.ID}
	_, err = f.api.Transact(ctx, f.player, host.Transaction{Key: "test", Items: stash})
	must(t, err)
	return f
}

func (f farm) stash(t *testing.T) map[string]int64 {
	profile, err := f.api.Profile(f.ctx, f.player)
	must(t, err)
	return profile.Careers["sheepdog"].Inventory
}

func TestWoolIsKnittedOnceForEachKey(t *testing.T) {
	f := startFarm(t, map[string]int64{"wool": 12})
	for range 2 {
		knitted, err := client.Do(f.ctx, f.client, Knit{Key: "a", Jumpers: 2})
		must(t, err)
		if knitted.WoolUsed != 10 {
			t.Errorf("two jumpers took %d wool", knitted.WoolUsed)
		}
	}
	for jumpers, want := range map[int64]string{1: protocol.ErrorTooFewItems, -1: protocol.ErrorBadRequest} {
		_, err := client.Do(f.ctx, f.client, Knit{Key: "b", Jumpers: jumpers})
		if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != want {
			t.Errorf("knitting %d gave %v, want %s", jumpers, err, want)
		}
	}
	if stash := f.stash(t); stash["wool"] != 2 || stash["jumper"] != 2 {
		t.Errorf("the stash holds %v", stash)
	}
}

func TestBiscuitsGoIntoATrialAndWoolComesHome(t *testing.T) {
	f := startFarm(t, map[string]int64{"biscuit": 5})
	_, err := f.api.StartBattle(f.ctx, host.Battle{
		Key:        "test",
		Parameters: map[string]string{"kill_limit": "3", "team_size": "3", "difficulty": "hard,easy"},
		Players:    []host.Entrant{{Player: f.player}},
	})
	must(t, err)
	for brought := false; !brought; {
		carried, err := client.Await[protocol.Carried](f.ctx, f.client)
		must(t, err)
		brought = len(carried.Items) == 1 && carried.Items[0].Count == 3
	}
	_, err = f.client.SetControls(client.Controls{Keys: []string{"bark"}})
	must(t, err)
	reward, err := client.Await[protocol.Reward](f.ctx, f.client)
	must(t, err)
	ended, err := client.Await[protocol.Ended](f.ctx, f.client)
	must(t, err)

	stash := f.stash(t)
	scored := ended.Result.Scores[0] > 0
	if stash["biscuit"] == 5 || stash["biscuit"] < 2 || scored != (stash["wool"] > 0) {
		t.Errorf("after %+v, with the scores %v, the stash holds %v", reward, ended.Result.Scores, stash)
	}
}

func TestOnlyTheFirstWinOfADayIsRewarded(t *testing.T) {
	f := startFarm(t, map[string]int64{"wool": 1})
	win := host.Result{Players: []host.Participant{{Player: f.player, Outcome: protocol.OutcomeWin}}}
	for _, hours := range []time.Duration{1, 2, 25} {
		win.Ended = time.Time{}.Add(hours * time.Hour)
		must(t, rewardFirstWin(f.ctx, f.api, win))
	}
	profile, err := f.api.Profile(f.ctx, f.player)
	must(t, err)
	if profile.Balance != 60 {
		t.Errorf("three wins in two days paid %d", profile.Balance)
	}
}
