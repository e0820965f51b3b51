package main

import (
	"context"
	"errors"
	"slices"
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
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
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

// awaitCarrying waits until the player's bag holds between least and most of an item.
func (f farm) awaitCarrying(t *testing.T, item string, least, most int32) {
	t.Helper()
	isEnough := func(c protocol.CarriedItem) bool { return c.Name == item && c.Count >= least && c.Count <= most }
	for {
		carried, err := client.Await[protocol.Carried](f.ctx, f.client)
		must(t, err)
		if slices.ContainsFunc(carried.Items, isEnough) {
			return
		}
	}
}

func TestBiscuitsGoIntoATrialAndWoolComesHome(t *testing.T) {
	f := startFarm(t, map[string]int64{"biscuit": 5})
	parameters := map[string]string{"kill_limit": "200", "team_size": "4", "difficulty": "hard,easy"}
	must(t, f.client.PlayWith(protocol.Play{Parameters: parameters}))
	f.awaitCarrying(t, "biscuit", 3, 3)
	if stash := f.stash(t); stash["biscuit"] != 2 {
		t.Errorf("during the trial the stash holds %v", stash)
	}
	_, err := f.client.SetControls(client.Controls{Keys: []string{"bark"}})
	must(t, err)
	f.awaitCarrying(t, "biscuit", 1, 2)
	f.awaitCarrying(t, "wool", 1, 999)

	must(t, f.client.Leave())
	var stash map[string]int64
	for stash["wool"] == 0 {
		profile, err := client.Await[protocol.Profile](f.ctx, f.client)
		must(t, err)
		stash = profile.Careers["sheepdog"].Inventory
	}
	if stash["biscuit"] < 2 || stash["biscuit"] > 4 {
		t.Errorf("after barking the stash holds %v", stash)
	}
}

func TestOnlyTheFirstWinOfADayIsRewarded(t *testing.T) {
	f := startFarm(t, map[string]int64{"wool": 1})
	win := host.Result{Players: []host.Participant{{Player: f.player, Outcome: protocol.OutcomeWin}}}
	for _, elapsed := range []time.Duration{time.Hour, 2 * time.Hour, 25 * time.Hour} {
		win.Ended = time.Time{}.Add(elapsed)
		must(t, rewardFirstWin(f.ctx, f.api, win))
	}
	profile, err := f.api.Profile(f.ctx, f.player)
	must(t, err)
	if profile.Balance != 60 {
		t.Errorf("three wins in two days paid %d", profile.Balance)
	}
}
