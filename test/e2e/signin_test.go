package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func (r *rig) turnsAway(options client.Options, code string) (message string, retryAfter int64) {
	r.t.Helper()
	c, err := client.Dial(r.ctx, r.URL, options)
	if err == nil {
		c.Close()
	}
	refusal, _ := errors.AsType[protocol.Error](err)
	if _, closed := errors.AsType[*client.CloseError](err); refusal.Code != code || !closed {
		r.t.Fatalf("got %v, want the code %s and a close", err, code)
	}
	return refusal.Message, refusal.RetryAfter
}

func (r *rig) wantClose(c *client.Client, code int, reason string) {
	r.t.Helper()
	for {
		if _, err := c.Next(r.ctx); err != nil {
			if closed, _ := errors.AsType[*client.CloseError](err); closed == nil || closed.Code != code || !strings.Contains(closed.Reason, reason) {
				r.t.Fatalf("got %v, want the close code %d and %q", err, code, reason)
			}
			return
		}
	}
}

func TestAGuestUpgradesAndLosesNothing(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c := r.dial(client.Options{Name: "Zoë"})
	id := idOf(c)
	asGuest := tokensOf(c)
	_, err := r.office().Grant(r.ctx, id, 70, "gift")
	testutil.Check(t, err)
	link := protocol.Link{Method: protocol.MethodPassword, Name: "Zoë", Password: "short"}
	refuse(r, c, link, protocol.ErrorBadPassword)
	refuse(r, c, protocol.Link{Method: protocol.MethodGuest}, protocol.ErrorBadRequest)
	link.Password = "correct horse"
	do(r, c, link)
	refuse(r, c, link, protocol.ErrorLinked)

	r.knows(asGuest, id)
	c = r.worker().knows(byPassword("ZOE\u0308", "correct horse", false), id)
	if p := await[protocol.Profile](r, c); p.Guest || p.Balance != 70 || !slices.Equal(p.Methods, []string{"password"}) {
		t.Errorf("the profile is %+v", p)
	}
	r.turnsAway(byPassword("Zoë", "wrong horse", false), protocol.ErrorBadLogin)
	r.turnsAway(client.Options{Name: "zoë"}, protocol.ErrorNameTaken)
	other := r.dial(client.Options{})
	refuse(r, other, protocol.Rename{Name: "Ｚｏë"}, protocol.ErrorNameTaken)
	refuse(r, other, protocol.Rename{Name: "a\x1bb"}, protocol.ErrorBadName)
	refuse(r, other, link, protocol.ErrorNameTaken)

	do(r, c, protocol.Rename{Name: "戦車.*>"})
	r.knows(byPassword("戦車.*>", "correct horse", false), id)
	do(r, other, link) // The old name is free at once.
}

func TestOneOfManyGetsAName(t *testing.T) {
	t.Parallel()
	first := start(t, server.Config{})
	nodes := []*rig{first, first.worker()}
	codes := make([]string, 12)
	var racing sync.WaitGroup
	for i := range codes {
		racing.Go(func() {
			c, err := client.Dial(first.ctx, nodes[i%2].URL, byPassword([]string{"Straße", "STRASSE", "ｓtrasse"}[i%3], "correct horse", true))
			codes[i] = codeOf(err)
			if err == nil {
				codes[i] = "won"
				c.Close()
			}
		})
	}
	racing.Wait()
	slices.Sort(codes)
	if !slices.Equal(codes, append(slices.Repeat([]string{protocol.ErrorNameTaken}, 11), "won")) {
		t.Errorf("the outcomes are %q", codes)
	}
}

func TestRevokingSparesOnlyTheConnectionThatAsks(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c := r.dial(byPassword("Ann", "first password", true))
	refuse(r, c, protocol.ChangePassword{Old: "a wrong one", New: "second password"}, protocol.ErrorBadLogin)
	for _, op := range []protocol.Op[protocol.Tokens]{protocol.ChangePassword{Old: "first password", New: "second password"}, protocol.SignOutEverywhere{}} {
		old := tokensOf(c)
		do(r, c, op)
		r.turnsAway(client.Options{RefreshToken: old.RefreshToken}, protocol.ErrorBadToken)
		do(r, c, protocol.Rename{Name: "Ann"}) // It is still connected.
		c = r.knows(tokensOf(c), idOf(c))
	}
	r.turnsAway(byPassword("Ann", "first password", false), protocol.ErrorBadLogin)
	c = r.knows(byPassword("Ann", "second password", false), idOf(c))

	_, err := r.office().SetPassword(r.ctx, "ann", "third password")
	testutil.Check(t, err)
	r.wantClose(c, protocol.CloseUnauthorized, "revoked")
	r.knows(byPassword("Ann", "third password", false), idOf(c))
}

func TestTokensAreRenewedAndAGuestOutlivesThem(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{SignIn: auth.Config{TokenLife: 2 * time.Second, RefreshLife: 2 * time.Second}})
	away := r.dial(client.Options{})
	member := r.dial(byPassword("Ann", "correct horse", true))
	away.Close()
	member.Close()
	c := r.dial(client.Options{})
	for range 2 { // The second renewal comes after the first tokens have expired.
		before := c.Welcome().Token
		if renewed := await[protocol.Tokens](r, c); renewed.Token == before || c.Welcome().Token != renewed.Token {
			t.Fatal("the client did not take new tokens")
		}
	}
	r.turnsAway(client.Options{Token: away.Welcome().Token}, protocol.ErrorBadToken)
	r.knows(tokensOf(away), idOf(away))
	r.turnsAway(tokensOf(member), protocol.ErrorBadToken)
}

func TestABanActsAtOnceOnAnyNodeAndFreesTheSeat(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{SeatHold: time.Hour})
	other := r.worker()
	connected := other.dial(client.Options{})
	dropped := r.dial(client.Options{})
	r.play(connected)
	r.play(dropped)
	dropped.Close()
	for _, c := range []*client.Client{connected, dropped} {
		_, err := r.office().Ban(r.ctx, idOf(c), &persistence.Ban{Reason: "be kind", Until: time.Now().Add(time.Hour)})
		testutil.Check(t, err)
	}
	r.wantClose(connected, protocol.CloseBanned, "be kind")
	r.untilNoSeatIsHeld()
	returning := client.Options{RefreshToken: dropped.Welcome().RefreshToken}
	if reason, left := other.turnsAway(returning, protocol.ErrorBanned); reason != "be kind" || left < 3000 || left > 3601 {
		t.Errorf("the ban is for %q, with %d s left", reason, left)
	}
	_, err := r.office().Ban(r.ctx, idOf(dropped), nil)
	testutil.Check(t, err)
	other.knows(returning, idOf(dropped))
}

// storedAbout lists the subjects of accounts' messages that mention a text, in the subject or the body.
func (r *rig) storedAbout(text string) (subjects []string) {
	js, err := jetstream.New(r.conn)
	testutil.Check(r.t, err)
	stream, err := js.Stream(r.ctx, "FOGLINE_ACCOUNTS")
	testutil.Check(r.t, err)
	for seq := range stream.CachedInfo().State.LastSeq {
		message, err := stream.GetMsg(r.ctx, seq+1)
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			continue
		}
		testutil.Check(r.t, err)
		if strings.Contains(message.Subject+string(message.Data), text) {
			subjects = append(subjects, strings.TrimPrefix(message.Subject, "fogline.store.accounts."))
		}
	}
	return subjects
}

func TestDeletingLeavesOnlyATombstone(t *testing.T) {
	t.Parallel()
	secret := strings.Repeat("s", 32)
	r := start(t, server.Config{SignIn: auth.Config{StudioSecret: secret}})
	c := r.dial(byPassword("Forgotten", "correct horse", true))
	friend := r.dial(client.Options{})
	id := idOf(c)
	login := studioLogin(t, secret, "customer-77")
	do(r, c, protocol.Link(login))
	refuse(r, friend, protocol.Link(login), protocol.ErrorLinked)
	do(r, c, protocol.Befriend{Player: idOf(friend)})
	_, err := r.office().Grant(r.ctx, "studio:customer-77", 5, "gift")
	testutil.Check(t, err)
	all, err := r.office().Export(r.ctx, "forgotten")
	testutil.Check(t, err)
	exported := string(persistence.JSON(all))
	for _, want := range []string{"Forgotten", "customer-77", `"amount":5`, idOf(friend), "account grant"} {
		if !strings.Contains(exported, want) || strings.Contains(exported, "argon2") {
			t.Errorf("the export lacks %s, or has the hash: %s", want, exported)
		}
	}

	for range 2 {
		_, err = r.office().Delete(r.ctx, id)
		testutil.Check(t, err)
	}
	r.wantClose(c, protocol.CloseUnauthorized, "deleted")
	r.turnsAway(client.Options{RefreshToken: c.Welcome().RefreshToken}, protocol.ErrorBadToken)
	if _, err := r.store.Ledger(id).Change(r.ctx, persistence.Operation{Key: "late"}, func(a *persistence.Account) error { return a.Grant(1) }); !errors.Is(err, persistence.ErrDeleted) {
		t.Errorf("a late payout: %v", err)
	}
	for text, want := range map[string]string{"Forgotten": "[]", "customer-77": "[]", "argon2": "[]", id: fmt.Sprintf("[%s.log]", id)} {
		if got := slices.DeleteFunc(r.storedAbout(text), func(s string) bool { return s == "audit.log" && text == id }); fmt.Sprint(got) != want {
			t.Errorf("%s is still in %v", text, got)
		}
	}
	if idOf(r.dial(byPassword("Forgotten", "another horse", true))) == id || idOf(r.dial(client.Options{Login: &login})) == id {
		t.Error("the account came back")
	}
}
