package host_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

type echo struct {
	Word string `json:"word"`
}

func (echo) Op() (string, string) { return "test.echo", "" }

func answerEcho(_ context.Context, _ *host.API, caller host.Caller, args echo) (string, error) {
	switch args.Word {
	case "panic":
		panic("the secret is 42")
	case "fail":
		return "", errors.New("the secret is 42")
	case "refuse":
		return "", fmt.Errorf("wrapped: %w", protocol.Error{Code: "too_rude", Message: "no"})
	case "flood":
		return strings.Repeat("x", 1<<20), nil
	}
	return fmt.Sprintf("%s %s %t", args.Word, caller.Name, caller.Backend != ""), nil
}

// wipe has its method on the pointer, which must work too.
type wipe struct{ Count int }

func (*wipe) Op() (string, int) { return "test.wipe", 0 }

func answerWipe(_ context.Context, _ *host.API, _ host.Caller, args *wipe) (int, error) {
	return args.Count, nil
}

// A rawRequest is any request by name, with a string where its arguments belong.
type rawRequest string

func (r rawRequest) Op() (string, any) { return string(r), nil }

func startWith(t *testing.T, options host.Options) testHost {
	t.Helper()
	return startHost(t, host.LocalOptions{Options: options, Data: t.TempDir()})
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	rejection, _ := errors.AsType[protocol.Error](err)
	if rejection.Code != code || strings.Contains(rejection.Message, "42") {
		t.Errorf("got %#v, want the code %q", err, code)
	}
}

func wantFailure[R any](h testHost, c *client.Client, op protocol.Op[R], code string) {
	h.t.Helper()
	_, err := client.Do(h.ctx, c, op)
	wantCode(h.t, err, code)
}

func do[R any](h testHost, c *client.Client, op protocol.Op[R]) R {
	h.t.Helper()
	result, err := client.Do(h.ctx, c, op)
	testutil.Check(h.t, err)
	return result
}

func TestRequestsReachOnlyThoseWhoMayMakeThem(t *testing.T) {
	h := startWith(t, host.Options{Requests: []host.Request{
		host.PlayerRequest(answerEcho).Limit(6, time.Hour),
		host.BackendRequest(answerWipe),
	}})
	ann := h.dial(client.Options{Name: "Ann"})
	wantFailure(h, ann, echo{"panic"}, protocol.ErrorUnavailable)
	wantFailure(h, ann, echo{"fail"}, protocol.ErrorUnavailable)
	wantFailure(h, ann, echo{"flood"}, protocol.ErrorUnavailable)
	wantFailure(h, ann, echo{"refuse"}, "too_rude")
	wantFailure(h, ann, rawRequest("test.echo"), protocol.ErrorBadRequest)
	if got := do(h, ann, echo{"hi"}); got != "hi Ann false" {
		t.Errorf("the player got %q", got)
	}
	wantFailure(h, ann, echo{"hi"}, protocol.ErrorRateLimited)
	wantFailure(h, ann, &wipe{}, protocol.ErrorUnknownMessage)

	if got, err := host.CallAsBackend(h.ctx, h.Local, ann.Welcome().Player.ID, echo{"hi"}); got != "hi Ann true" {
		t.Errorf("the backend got %q and %v", got, err)
	}
	if got, err := host.CallAsBackend(h.ctx, h.Local, "", &wipe{3}); got != 3 {
		t.Errorf("the backend got %d and %v", got, err)
	}
	_, err := host.CallAsBackend(h.ctx, h.Local, "", echo{"hi"})
	wantCode(t, err, protocol.ErrorBadRequest)
	_, err = host.CallAsBackend(h.ctx, h.Local, "nobody", echo{"hi"})
	wantCode(t, err, protocol.ErrorNotFound)
}

func TestMistakenRequestsStopTheStart(t *testing.T) {
	builtIn := func(context.Context, *host.API, host.Caller, protocol.Cancel) (protocol.Done, error) {
		return protocol.Done{}, nil
	}
	for want, requests := range map[string][]host.Request{
		"twice":            {host.PlayerRequest(answerEcho), host.BackendRequest(answerEcho)},
		"needs a handler":  {{}},
		"at least one dot": {host.PlayerRequest(builtIn)},
		"above zero":       {host.PlayerRequest(answerEcho).Limit(1, 0)},
		"only players":     {host.BackendRequest(answerEcho).Limit(1, time.Second)},
	} {
		options := host.LocalOptions{Options: host.Options{Requests: requests}, Data: t.TempDir()}
		_, err := host.StartLocal(t.Context(), options, tanks.Game())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheAPIChangesAnAccountOnceForEachKey(t *testing.T) {
	h := startWith(t, host.Options{})
	api := h.API()
	ann := h.dial(client.Options{Name: "Ann"})
	id := ann.Welcome().Player.ID
	gift := host.Notice{Key: "k", Title: "Hello", Data: []int{1}, Currencies: map[string]int64{"salvage": 30}}
	trade := host.Transaction{
		Key: "k", Currencies: map[string]int64{"salvage": -20}, Items: map[string]int64{"repair_kit": 2},
	}
	_, err := api.Transact(h.ctx, id, trade)
	wantCode(t, err, protocol.ErrorTooLittleMoney)
	for range 2 {
		testutil.Check(t, api.Notify(h.ctx, id, gift))
		if receipt := testutil.Must(api.Transact(h.ctx, id, trade)); receipt.Items["repair_kit"] != 2 {
			t.Errorf("the receipt is %+v", receipt)
		}
	}
	if got := await[protocol.Notice](h, ann); got.Currencies["salvage"] != 30 || string(got.Data) != "[1]" {
		t.Errorf("the player was sent %+v", got)
	}
	profile := testutil.Must(api.Profile(h.ctx, id))
	if profile.Currencies["salvage"] != 10 || profile.Careers["tanks"].Inventory["repair_kit"] != 2 {
		t.Errorf("the profile is %+v", profile)
	}
	if inbox := do(h, ann, protocol.GetInbox{}); len(inbox.Notices) != 1 {
		t.Errorf("the inbox is %+v", inbox)
	}
	trade.Key = ""
	_, err = api.Transact(h.ctx, id, trade)
	wantCode(t, err, protocol.ErrorBadRequest)
}

func TestUpdatesAreNeverLostAndAPlayerCannotForgeTheirStart(t *testing.T) {
	h := startWith(t, host.Options{})
	api := h.API()
	ann := h.dial(client.Options{Name: "Ann"})
	visits := host.Document[int]{Name: "visits"}
	do(h, ann, protocol.Save{Name: "visits", Value: []byte("1000")})
	for _, owner := range []host.Owner{host.OfPlayer(ann.Welcome().Player.ID), host.Shared()} {
		var racing sync.WaitGroup
		for range 8 {
			racing.Go(func() {
				_, err := visits.Update(h.ctx, api, owner, func(count *int) error {
					*count++
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		count, version, err := visits.Load(h.ctx, api, owner)
		if count != 8 || err != nil {
			t.Errorf("8 updates gave %d and %v", count, err)
		}
		_, err = visits.SaveIf(h.ctx, api, owner, 0, version-1)
		wantCode(t, err, protocol.ErrorConflict)
	}
	if got := do(h, ann, protocol.Load{Name: "visits"}); string(got.Value) != "8" {
		t.Errorf("the player loads %s", got.Value)
	}
	wantFailure(h, ann, protocol.Save{Name: "visits", Value: []byte("1000")}, protocol.ErrorForbidden)
	wantFailure(h, ann, protocol.Load{Name: "visits", Shared: true}, protocol.ErrorNotFound)

	for _, nobody := range []host.Owner{{}, host.OfPlayer(""), host.OfClan("")} {
		_, err := visits.Save(h.ctx, api, nobody, 0)
		wantCode(t, err, protocol.ErrorBadRequest)
	}
	testutil.Check(t, visits.Remove(h.ctx, api, host.Shared()))
	if list := testutil.Must(api.Documents(h.ctx, host.Shared())); len(list) != 0 {
		t.Errorf("after the removal the list is %+v", list)
	}
}

func TestOnlyMembersReadAClansDocument(t *testing.T) {
	h := startWith(t, host.Options{})
	api := h.API()
	ann := h.dial(client.Options{Name: "Ann"})
	bob := h.dial(client.Options{Name: "Bob"})
	if _, found, err := api.ClanOf(h.ctx, ann.Welcome().Player.ID); found || err != nil {
		t.Errorf("before she founds one, Ann's clan gives %t and %v", found, err)
	}
	do(h, ann, protocol.CreateClan{Name: "Owls", Tag: "OWL"})
	do(h, bob, protocol.CreateClan{Name: "Bats", Tag: "BAT"})
	owls, _, err := api.ClanOf(h.ctx, ann.Welcome().Player.ID)
	if err != nil || owls.Tag != "OWL" || owls.Role != protocol.RoleLeader || len(owls.Members) != 1 {
		t.Fatalf("Ann's clan is %+v: %v", owls, err)
	}
	vault := host.Document[int]{Name: "vault"}
	testutil.Must(vault.Save(h.ctx, api, host.OfClan(owls.ID), 7))
	if got := do(h, ann, protocol.Load{Name: "vault", Clan: true}); string(got.Value) != "7" {
		t.Errorf("Ann loads %s", got.Value)
	}
	wantFailure(h, bob, protocol.Load{Name: "vault", Clan: true}, protocol.ErrorNotFound)
	wantFailure(h, bob, protocol.Load{Name: "vault", Player: owls.ID}, protocol.ErrorNotFound)
	_, err = vault.Save(h.ctx, api, host.OfClan("*"), 7)
	wantCode(t, err, protocol.ErrorNotFound)
}

func TestAScoreCountsOnceForEachKey(t *testing.T) {
	h := startWith(t, host.Options{})
	ann := h.dial(client.Options{Name: "Ann"}).Welcome().Player.ID
	long := strings.Repeat("k", host.MaxKeyLength)
	for _, key := range []string{"a", long, "a", long} {
		testutil.Check(t, h.API().SubmitScore(h.ctx, ann, host.Score{Key: key, Board: "weekly_kills", Value: 5}))
	}
	scores := testutil.Must(h.API().Scores(h.ctx, ann, protocol.GetScores{Board: "weekly_kills"}))
	if scores.Own == nil || scores.Own.Score != 10 {
		t.Errorf("two keys gave %+v", scores)
	}
	wantCode(t, h.API().SubmitScore(h.ctx, ann, host.Score{Key: "b", Board: "none"}), protocol.ErrorNotFound)
}
