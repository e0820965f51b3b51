package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/protocol"
)

func TestPlayersReadOnlyTheDocumentsThatTheyMay(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	ann := n.enterLobby("Ann")
	bob := n.addWorker().enterLobby("Bob")
	editor := n.backend(operator.ScopeReadDocuments, operator.ScopeWriteDocuments)
	anns := "accounts/" + idOf(ann) + "/documents"

	largest := `"` + strings.Repeat("x", protocol.MaxDocumentBytes-2) + `"`
	do(n, ann, protocol.Save{Name: "private", Value: []byte(largest)})
	do(n, ann, protocol.Save{Name: "public", Value: []byte(`{"a":1}`), Access: protocol.AccessPublic})
	editor.send("PUT", 200, anns+"/hidden", `{"value":9007199254740993,"access":"server"}`)
	editor.send("PUT", 200, "documents/news", `{"value":"hi","access":"public"}`)
	editor.send("PUT", 200, "documents/plans", `{"value":"secret"}`)

	if got := do(n, ann, protocol.Load{Name: "private"}); string(got.Value) != largest || got.Version != 1 {
		t.Errorf("Ann loads %+v", got.DocumentInfo)
	}
	if got := do(n, bob, protocol.Load{Name: "public", Player: idOf(ann)}); string(got.Value) != `{"a":1}` {
		t.Errorf("Bob loads %s", got.Value)
	}
	do(n, bob, protocol.Load{Name: "news", Shared: true})
	for _, hidden := range []protocol.Load{
		{Name: "private"}, {Name: "private", Player: idOf(ann)}, {Name: "hidden", Player: idOf(ann)},
		{Name: "plans", Shared: true}, {Name: "news", Clan: true},
	} {
		wantRequestError(n, bob, hidden, protocol.ErrorNotFound)
	}
	wantRequestError(n, ann, protocol.Load{Name: "hidden"}, protocol.ErrorNotFound)
	own := do(n, ann, protocol.ListDocuments{}).Documents
	seen := do(n, bob, protocol.ListDocuments{Player: idOf(ann)}).Documents
	if all := editor.call(200, anns, "")["documents"].([]any); len(all) != 3 || len(own) != 2 || len(seen) != 1 {
		t.Errorf("the backend lists %v, Ann %v and Bob %v", all, own, seen)
	}

	wantRequestError(n, ann, protocol.Save{Name: "a", Value: []byte("[" + largest + "]")}, protocol.ErrorTooLarge)
	huge := "[" + largest + strings.Repeat(","+largest, 9) + "]"
	wantRequestError(n, ann, protocol.Save{Name: "a", Value: []byte(huge)}, protocol.ErrorTooLarge)
	secret := protocol.Save{Name: "a", Value: []byte("1"), Access: protocol.AccessServer}
	wantRequestError(n, ann, secret, protocol.ErrorBadRequest)
	wantRequestError(n, ann, protocol.RemoveDocument{Name: "hidden"}, protocol.ErrorForbidden)
	do(n, ann, protocol.RemoveDocument{Name: "public"})
	editor.call(404, anns+"/public", "")

	editor.send("PUT", 409, "documents/news", `{"value":1,"version":0}`)
	editor.send("PUT", 400, "documents/news", `{}`)
	editor.send("PUT", 400, "documents/news?version=7", `{"value":1}`)
	editor.send("DELETE", 400, "documents/news?revision=7", "")
	editor.send("DELETE", 409, "documents/news?version=7", "")
	editor.send("DELETE", 200, "documents/news?version=1", "")
	n.backend(operator.ScopeReadDocuments).send("PUT", 403, "documents/news", `{"value":1}`)
}

func TestANoticeReachesAPlayerOnceWhetherOnlineOrNot(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	ann := n.addWorker().enterLobby("Ann")
	inbox := "accounts/" + idOf(ann) + "/inbox"
	herald := n.backend(operator.ScopeSendNotices)
	herald.call(200, inbox, `{"key":"a","title":"First"}`)
	if got := await[protocol.Notice](n, ann); got.Title != "First" {
		t.Errorf("Ann was sent %+v", got)
	}
	ann.Close()

	const gift = `{"key":"b","title":"Sorry","currencies":{"balance":50},"items":{"repair_kit":1}}`
	herald.call(403, inbox, gift)
	shop := n.backend(operator.ScopeSendNotices, operator.ScopeCredit)
	shop.call(400, inbox, `{"key":"c","title":"Fine","currencies":{"balance":-1}}`)
	shop.call(400, inbox, `{"key":"c","title":"","currencies":{"balance":1}}`)
	if shop.call(200, inbox, gift)["repeat"] != false || shop.call(200, inbox, gift)["repeat"] != true {
		t.Error("the repeat was not recognised")
	}
	// A key that was used without a gift pays none later.
	shop.call(200, inbox, `{"key":"a","title":"First","currencies":{"balance":7}}`)

	ann = n.dial(tokensOf(ann))
	balance := await[protocol.Profile](n, ann).Balance
	got := do(n, ann, protocol.GetInbox{})
	if newest := got.Notices[0]; balance != 50 || got.Unread != 2 || newest.Items["repair_kit"] != 1 {
		t.Errorf("the balance is %d, and the inbox %+v", balance, got)
	}
	do(n, ann, protocol.ReadNotices{IDs: []int64{1}})
	if got := do(n, ann, protocol.DeleteNotices{IDs: []int64{2}}); got.Unread != 0 || len(got.Notices) != 1 {
		t.Errorf("after reading and deleting, the inbox is %+v", got)
	}

	shop.call(409, inbox, `{"key":"d","title":"Kits","items":{"repair_kit":99}}`)
	shop.call(200, inbox, `{"key":"d","title":"Kits","items":{"repair_kit":99},"partial":true}`)
	if got := await[protocol.Notice](n, ann); got.Items["repair_kit"] != 9 {
		t.Errorf("with room for nine kits, Ann was sent %+v", got)
	}
}

func TestABackendCallsAStudiosRequest(t *testing.T) {
	t.Parallel()
	describe := func(_ context.Context, caller studio.Caller, args json.RawMessage) (any, error) {
		if string(args) == "0" {
			panic("oops")
		}
		return map[string]string{"got": fmt.Sprintf("%s %s %s", caller.Backend, caller.Name, args)}, nil
	}
	n := startNode(t, server.Config{MetricsListen: "127.0.0.1:0", Studio: func(studio.Cluster) studio.Logic {
		return studio.Logic{Requests: []studio.Request{{Name: "test.describe", Handle: describe}}}
	}})
	ann := n.enterLobby("Ann")
	caller := n.backend(operator.ScopeCallRequests)
	got := caller.call(200, "requests/test.describe?player="+idOf(ann), `{"a":1}`)["got"]
	if want := "key:" + caller.id + ` Ann {"a":1}`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	caller.send("POST", 200, "requests/test.describe", "")
	caller.call(503, "requests/test.describe", "0")
	caller.call(400, "requests/test.describe", "{")
	caller.call(400, "requests/test.describe?player=", "{}")
	caller.call(404, "requests/buy", "{}")
	n.backend(operator.ScopeCredit).call(403, "requests/test.describe", "{}")
	n.wantMetric(`fogline_studio_calls_total{name="test.describe",outcome="failed"} 1`)

	entries, err := n.operatorService().AuditLog(n.ctx, operator.AuditQuery{Account: new(idOf(ann))})
	if err != nil || len(entries) != 1 || entries[0].Detail != "op=test.describe" {
		t.Errorf("the audit log has %+v and %v", entries, err)
	}
}
