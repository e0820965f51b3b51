package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A backend calls the HTTP API with one key.
type backend struct {
	*testNode
	id, key string
}

func (n *testNode) backend(scopes ...string) backend {
	key, err := n.operatorService().CreateKey(n.ctx, "shop", scopes)
	testutil.Check(n.t, err)
	return backend{testNode: n, id: key.ID, key: key.Secret}
}

// call posts the body, if there is one.
func (b backend) call(status int, path, body string) (answer map[string]any) {
	b.t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	return b.send(method, status, path, body)
}

func (b backend) send(method string, status int, path, body string) (answer map[string]any) {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.ctx, method, b.URL+"/api/v1/"+path, strings.NewReader(body))
	testutil.Check(b.t, err)
	request.Header.Set("Authorization", "Bearer "+b.key)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	testutil.Check(b.t, err)
	defer func() { _ = response.Body.Close() }()
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != status {
		b.t.Errorf("%s %.80s: status %d, want %d: %v %v", path, body, response.StatusCode, status, answer, err)
	}
	return answer
}

func TestABackendCreditsOnce(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(byPassword("Zoë/1", "correct horse", true))
	shop := n.backend(operator.ScopeCredit, operator.ScopeReadAccounts)
	nodes := []*testNode{n, n.addWorker()}
	credits := "accounts/" + idOf(c) + "/credits"
	before := await[protocol.Profile](n, c).Balance
	repeats := make([]string, 8)
	var paying sync.WaitGroup
	for i := range repeats {
		paying.Go(func() {
			caller := shop
			caller.testNode = nodes[i%2]
			repeats[i] = fmt.Sprint(caller.call(200, credits, `{"key":"pay.*> 1","amount":250}`)["repeat"])
		})
	}
	paying.Wait()
	if !slices.Contains(repeats, "false") || await[protocol.Profile](n, c).Balance != before+250 {
		t.Errorf("the repeats are %v, or the player was not told", repeats)
	}
	if shop.call(200, credits, `{"key":"pay.*> 1","amount":250}`)["repeat"] != true {
		t.Error("a late repeat passed for the first")
	}
	shop.call(409, credits, `{"key":"pay.*> 1","amount":251}`)
	for _, amount := range []string{
		"0", "-5", "1.5", `"5"`, "9223372036854775807", "99999999999999999999", fmt.Sprint(int64(protocol.MaxAmount)),
	} {
		shop.call(400, credits, `{"key":"bad","amount":`+amount+`}`)
	}
	for _, body := range []string{
		`{"amount":1}`,
		`{"key":"k","amount":1,"amuont":2}`,
		`{"key":"k","amount":1}{}`,
		`{"key":"` + strings.Repeat("k", 70_000) + `"}`,
	} {
		shop.call(400, credits, body)
	}
	shop.call(404, "accounts/00000000-0000-4000-8000-000000000000/credits", `{"key":"k","amount":1}`)
	shop.call(404, "accounts/%3E.%2A", "")
	account := shop.call(200, "accounts/ZO%C3%8B%2F1", "")
	if account["id"] != idOf(c) || account["balance"] != float64(before+250) {
		t.Errorf("the account is %v", account)
	}

	shop.call(403, "results", "")
	n.backend(operator.ScopeReadAccounts).call(403, credits, `{"key":"k","amount":1}`)
	for _, wrong := range []string{"", shop.key + "x", c.Welcome().Token} {
		backend{testNode: n, id: "", key: wrong}.call(401, credits, `{"key":"k","amount":1}`)
	}
	testutil.Must(n.operatorService().RevokeKey(n.ctx, shop.id))
	shop.call(401, credits, `{"key":"k","amount":1}`)
	if shop.call(200, "openapi.json", "")["openapi"] == nil || n.subjectsMentioning(shop.key) != nil ||
		!slices.Contains(n.subjectsMentioning("key:"+shop.id), "audit.log") {
		t.Error("want the description served, the key not stored, and its requests in the audit log")
	}
}

func TestABackendStartsBattlesAndPagesThroughResults(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	ann := n.dial(byPassword("Ann", "correct horse", true))
	bob := n.dial(client.Options{})
	league := n.backend(operator.ScopeCreateBattles, operator.ScopeReadResults)
	league.call(404, "battles", `{"key":"0","players":["nobody"]}`)
	for _, rest := range []string{
		`"players":[]`,
		`"players":["ann","Ann"]`,
		`"players":["ann"],"mode":"chess"`,
		`"players":["ann"],"seats":-1`,
	} {
		league.call(400, "battles", `{"key":"0",`+rest+`}`)
	}
	var battles []any
	for round := range 3 {
		request := fmt.Sprintf(`{"key":"%d","players":["ann",%q]}`, round, idOf(bob))
		id := league.call(200, "battles", request)["id"].(string)
		a := await[protocol.Battle](n, ann)
		b := await[protocol.Battle](n, bob)
		if a.ID != id || b.ID != id || b.Seat != 1 {
			t.Fatalf("%s has %s and %s/%d", id, a.ID, b.ID, b.Seat)
		}
		league.call(404, "results/"+id, "")
		n.endBattle(id)
		if again := league.call(200, "battles", request); again["id"] != id || again["repeat"] != true {
			t.Errorf("a repeat of %s gave %v", id, again)
		}
		battles = append(battles, id)
		n.until("the result is listed", func() bool {
			return len(league.call(200, "results", "")["results"].([]any)) == len(battles)
		})
	}
	league.call(409, "battles", `{"key":"0","players":["ann"]}`)

	var listed []any
	after := ""
	for _, want := range []int{2, 1, 0, 0} {
		page := league.call(200, "results?limit=2&after="+after, "")
		results := page["results"].([]any)
		after = page["next"].(string)
		if len(results) != want {
			t.Fatalf("a page has %d results, want %d", len(results), want)
		}
		for _, result := range results {
			listed = append(listed, result.(map[string]any)["battle"])
		}
	}
	one := league.call(200, fmt.Sprint("results/", battles[0]), "")
	if !slices.Equal(listed, battles) || !strings.Contains(fmt.Sprint(one["players"]), idOf(bob)) {
		t.Errorf("listed %v, want %v; the first is %v", listed, battles, one)
	}
	for _, path := range []string{"results?limit=0", "results?limit=501", "results?after=-1", "results/%3E"} {
		league.call(400, path, "")
	}
}
