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
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

func (n *testNode) wantSignInError(options client.Options, code string) (message string, retryAfter int64) {
	n.t.Helper()
	c, err := client.Dial(n.ctx, n.URL, options)
	if err == nil {
		c.Close()
	}
	rejection, _ := errors.AsType[protocol.Error](err)
	if _, closed := errors.AsType[*client.CloseError](err); rejection.Code != code || !closed {
		n.t.Fatalf("got %v, want the code %s and a close", err, code)
	}
	return rejection.Message, rejection.RetryAfter
}

func (n *testNode) wantClose(c *client.Client, code int, reason string) {
	n.t.Helper()
	for {
		if _, err := c.Next(n.ctx); err != nil {
			closed, _ := errors.AsType[*client.CloseError](err)
			if closed == nil || closed.Code != code || !strings.Contains(closed.Reason, reason) {
				n.t.Fatalf("got %v, want the close code %d and %q", err, code, reason)
			}
			return
		}
	}
}

func TestAGuestUpgradesAndLosesNothing(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{Name: "Zoë"})
	id := idOf(c)
	asGuest := tokensOf(c)
	_, err := n.operatorService().Grant(n.ctx, id, 70, "gift")
	testutil.Check(t, err)
	link := protocol.Link{Method: protocol.MethodPassword, Name: "Zoë", Password: "short"}
	wantRequestError(n, c, link, protocol.ErrorBadPassword)
	wantRequestError(n, c, protocol.Link{Method: protocol.MethodGuest}, protocol.ErrorBadRequest)
	link.Password = "correct horse"
	do(n, c, link)
	wantRequestError(n, c, link, protocol.ErrorLinked)

	n.dialAs(asGuest, id)
	c = n.addWorker().dialAs(byPassword("ZOE\u0308", "correct horse", false), id)
	p := await[protocol.Profile](n, c)
	if p.Guest || p.Balance != 70 || !slices.Equal(p.Methods, []string{"password"}) {
		t.Errorf("the profile is %+v", p)
	}
	n.wantSignInError(byPassword("Zoë", "wrong horse", false), protocol.ErrorBadLogin)
	n.wantSignInError(client.Options{Name: "zoë"}, protocol.ErrorNameTaken)
	other := n.dial(client.Options{})
	wantRequestError(n, other, protocol.Rename{Name: "Ｚｏë"}, protocol.ErrorNameTaken)
	wantRequestError(n, other, protocol.Rename{Name: "a\x1bb"}, protocol.ErrorBadName)
	wantRequestError(n, other, link, protocol.ErrorNameTaken)

	do(n, c, protocol.Rename{Name: "戦車.*>"})
	n.dialAs(byPassword("戦車.*>", "correct horse", false), id)
	do(n, other, link) // The old name is free at once.
}

func TestOneOfManyGetsAName(t *testing.T) {
	t.Parallel()
	first := startNode(t, server.Config{})
	nodes := []*testNode{first, first.addWorker()}
	codes := make([]string, 12)
	var racing sync.WaitGroup
	for i := range codes {
		racing.Go(func() {
			c, err := client.Dial(first.ctx, nodes[i%2].URL,
				byPassword([]string{"Straße", "STRASSE", "ｓtrasse"}[i%3], "correct horse", true))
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
	n := startNode(t, server.Config{})
	c := n.dial(byPassword("Ann", "first password", true))
	wantRequestError(n, c, protocol.ChangePassword{Old: "a wrong one", New: "second password"}, protocol.ErrorBadLogin)
	for _, op := range []protocol.Op[protocol.Tokens]{
		protocol.ChangePassword{Old: "first password", New: "second password"},
		protocol.SignOutEverywhere{},
	} {
		old := tokensOf(c)
		do(n, c, op)
		n.wantSignInError(client.Options{RefreshToken: old.RefreshToken}, protocol.ErrorBadToken)
		do(n, c, protocol.Rename{Name: "Ann"}) // It is still connected.
		c = n.dialAs(tokensOf(c), idOf(c))
	}
	n.wantSignInError(byPassword("Ann", "first password", false), protocol.ErrorBadLogin)
	c = n.dialAs(byPassword("Ann", "second password", false), idOf(c))

	_, err := n.operatorService().SetPassword(n.ctx, "ann", "third password")
	testutil.Check(t, err)
	n.wantClose(c, protocol.CloseUnauthorized, "revoked")
	n.dialAs(byPassword("Ann", "third password", false), idOf(c))
}

func TestTokensAreRenewedAndAGuestOutlivesThem(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{SignIn: auth.Config{TokenLife: 2 * time.Second, RefreshLife: 2 * time.Second}})
	away := n.dial(client.Options{})
	member := n.dial(byPassword("Ann", "correct horse", true))
	away.Close()
	member.Close()
	c := n.dial(client.Options{})
	for range 2 { // The second renewal comes after the first tokens have expired.
		before := c.Welcome().Token
		if renewed := await[protocol.Tokens](n, c); renewed.Token == before || c.Welcome().Token != renewed.Token {
			t.Fatal("the client did not take new tokens")
		}
	}
	n.wantSignInError(client.Options{Token: away.Welcome().Token}, protocol.ErrorBadToken)
	n.dialAs(tokensOf(away), idOf(away))
	n.wantSignInError(tokensOf(member), protocol.ErrorBadToken)
}

func TestABanActsAtOnceOnAnyNodeAndFreesTheSeat(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{SeatHold: time.Hour})
	other := n.addWorker()
	connected := other.dial(client.Options{})
	dropped := n.dial(client.Options{})
	n.play(connected)
	n.play(dropped)
	dropped.Close()
	for _, c := range []*client.Client{connected, dropped} {
		_, err := n.operatorService().Ban(n.ctx, idOf(c), accounts.Ban{
			Reason: "be kind",
			Until:  time.Now().Add(time.Hour),
		})
		testutil.Check(t, err)
	}
	n.wantClose(connected, protocol.CloseBanned, "be kind")
	n.untilNoSeatIsHeld()
	returning := client.Options{RefreshToken: dropped.Welcome().RefreshToken}
	reason, left := other.wantSignInError(returning, protocol.ErrorBanned)
	if reason != "be kind" || left < 3000 || left > 3601 {
		t.Errorf("the ban is for %q, with %d s left", reason, left)
	}
	_, err := n.operatorService().Unban(n.ctx, idOf(dropped))
	testutil.Check(t, err)
	other.dialAs(returning, idOf(dropped))
}

// subjectsMentioning lists the subjects of accounts' messages that mention a text, in the subject or the body.
func (n *testNode) subjectsMentioning(text string) (subjects []string) {
	js, err := jetstream.New(n.conn)
	testutil.Check(n.t, err)
	stream, err := js.Stream(n.ctx, "FOGLINE_ACCOUNTS")
	testutil.Check(n.t, err)
	for seq := range stream.CachedInfo().State.LastSeq {
		message, err := stream.GetMsg(n.ctx, seq+1)
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			continue
		}
		testutil.Check(n.t, err)
		if strings.Contains(message.Subject+string(message.Data), text) {
			subjects = append(subjects, strings.TrimPrefix(message.Subject, "fogline.store.accounts."))
		}
	}
	return subjects
}

func TestDeletingLeavesOnlyATombstone(t *testing.T) {
	t.Parallel()
	secret := strings.Repeat("s", 32)
	n := startNode(t, server.Config{SignIn: auth.Config{StudioSecret: secret}})
	c := n.dial(byPassword("Forgotten", "correct horse", true))
	friend := n.dial(client.Options{})
	id := idOf(c)
	login := studioLogin(t, secret, "customer-77")
	do(n, c, protocol.Link(login))
	wantRequestError(n, friend, protocol.Link(login), protocol.ErrorLinked)
	do(n, c, protocol.Befriend{Player: idOf(friend)})
	_, err := n.operatorService().Grant(n.ctx, "studio:customer-77", 5, "gift")
	testutil.Check(t, err)
	all, err := n.operatorService().ExportAccount(n.ctx, "forgotten")
	testutil.Check(t, err)
	exported := string(fencedlog.EncodeJSON(all))
	for _, want := range []string{"Forgotten", "customer-77", `"amount":5`, idOf(friend), "account grant"} {
		if !strings.Contains(exported, want) || strings.Contains(exported, "argon2") {
			t.Errorf("the export lacks %s, or has the hash: %s", want, exported)
		}
	}

	for range 2 {
		_, err = n.operatorService().DeleteAccount(n.ctx, id)
		testutil.Check(t, err)
	}
	n.wantClose(c, protocol.CloseUnauthorized, "deleted")
	n.wantSignInError(client.Options{RefreshToken: c.Welcome().RefreshToken}, protocol.ErrorBadToken)
	late := accounts.Operation{Key: "late"}
	_, err = n.store.Accounts.Ledger(id).Change(n.ctx, late, func(a *accounts.Account) error {
		return a.Grant(1)
	})
	if !errors.Is(err, accounts.ErrDeleted) {
		t.Errorf("a late payout: %v", err)
	}
	for text, want := range map[string]string{
		"Forgotten":   "[]",
		"customer-77": "[]",
		"argon2":      "[]",
		id:            fmt.Sprintf("[%s.log]", id),
	} {
		got := slices.DeleteFunc(n.subjectsMentioning(text), func(s string) bool {
			return s == "audit.log" && text == id
		})
		if fmt.Sprint(got) != want {
			t.Errorf("%s is still in %v", text, got)
		}
	}
	if idOf(n.dial(byPassword("Forgotten", "another horse", true))) == id ||
		idOf(n.dial(client.Options{Login: &login})) == id {
		t.Error("the account came back")
	}
}
