package e2e

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAPlayerUnlinksALoginAndDeletesTheirAccount(t *testing.T) {
	t.Parallel()
	p, signIn := startProvider(t)
	n := startNode(t, server.Config{Games: yard(t, yardRules), SignIn: signIn})
	c := n.dial(byPassword("Zoë", "correct horse", true))
	proof := &protocol.Login{Method: protocol.MethodPassword, Password: "correct horse"}
	wantRequestError(n, c, protocol.Unlink{Method: protocol.MethodPassword, Proof: proof}, protocol.ErrorLastLogin)
	do(n, c, protocol.Link(*p.login(p.key, nil)))
	before := tokensOf(c)
	do(n, c, protocol.Unlink{Method: protocol.MethodOIDC, Proof: p.login(p.key, nil)})
	n.wantSignInError(before, protocol.ErrorBadToken)
	c = n.dialAs(tokensOf(c), idOf(c))

	n.playMode(c, "patient")
	wantRequestError(n, c, protocol.DeleteAccount{Proof: proof}, protocol.ErrorBadName)
	wrong := &protocol.Login{Method: protocol.MethodPassword, Password: "wrong horse"}
	wantRequestError(n, c, protocol.DeleteAccount{Name: "Zoë", Proof: wrong}, protocol.ErrorBadLogin)
	_, err := client.Do(n.ctx, c, protocol.DeleteAccount{Name: "zoë", Proof: proof})
	if code := codeOf(err); code != "" && code != protocol.ErrorBadToken {
		t.Fatal(err)
	}
	n.untilOnline(0)
	n.untilNoSeatIsHeld()
	n.wantSignInError(tokensOf(c), protocol.ErrorBadToken)
	n.until("the name is free", func() bool { return testutil.Must(n.store.Accounts.ByName(n.ctx, "Zoë")) == nil })
	entries := testutil.Must(n.operatorService().AuditLog(n.ctx, operator.AuditQuery{Account: new(idOf(c))}))
	if len(entries) != 1 || entries[0].By != "player" || entries[0].Action != "account delete" {
		t.Errorf("the audit log has %+v", entries)
	}
}

func TestOneProvidersSignInIsNoGoodAtAnother(t *testing.T) {
	t.Parallel()
	first, signIn := startProvider(t)
	second, listed := startProvider(t)
	listed.OIDC.Name = "second"
	signIn.Providers = append(signIn.Providers, listed.OIDC)
	n := startNode(t, server.Config{Games: yard(t, yardRules), SignIn: signIn})
	methods := testutil.Must(client.Methods(n.ctx, n.URL))
	if !slices.Contains(methods, protocol.Method{Name: "second", Title: "second", Start: "/signin/second/start"}) {
		t.Errorf("the methods are %v", methods)
	}

	var redirect protocol.Redirect
	n.fetch(n.URL+"/signin/second/start?return="+url.QueryEscape(n.URL), &redirect)
	_, callback := n.fetch(redirect.URL, nil)
	if status, _ := n.fetch(strings.Replace(callback, "/second/", "/oidc/", 1), nil); status != http.StatusBadRequest {
		t.Errorf("the other provider's callback answers %d", status)
	}
	returned := testutil.Must(url.Parse(callback)).Query()
	login := protocol.Login{
		Method: protocol.MethodOIDC, Verifier: redirect.Verifier,
		Code: returned.Get("code"), State: returned.Get("state"),
	}
	n.wantSignInError(client.Options{Login: &login}, protocol.ErrorBadLogin)
	if first.exchanges.Load() != 0 {
		t.Error("the code was sent to the wrong provider")
	}

	login.Method = "second"
	c := n.dial(client.Options{Login: &login})
	do(n, c, protocol.Link(*first.login(first.key, nil)))
	native := second.login(second.key, nil)
	native.Method = "second"
	n.dialAs(client.Options{Login: native}, idOf(c))
	n.dialAs(client.Options{Login: first.login(first.key, nil)}, idOf(c))
}
