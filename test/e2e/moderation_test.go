package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

func TestAMuteHoldsAtOnceOnEveryGatewayAndChannel(t *testing.T) {
	n := startYard(t)
	far := n.addWorker("gateway")
	pest := far.enterLobby("Pest")
	ann := n.enterLobby("Ann")
	n.foundClan(pest, ann)
	n.createBattle("", pest, ann)
	moderator := n.backend(operator.ScopeModerate)
	path := "accounts/" + idOf(pest) + "/mute"
	moderator.send(http.MethodPut, 400, path, `{}`)
	moderator.send(http.MethodPut, 200, path, `{"seconds":3600,"reason":"insults"}`)

	for _, say := range []protocol.Say{
		{Channel: "lobby"}, {Channel: "battle"}, {Channel: "team"}, {Channel: "clan"},
		{Channel: "whisper", Player: idOf(ann)},
	} {
		say.Text = "hi"
		wantRequestError(n, pest, say, protocol.ErrorMuted)
	}
	wantRequestError(n, pest, protocol.EditClan{Message: new("hi")}, protocol.ErrorMuted)
	wantRequestError(n, pest, protocol.CreateClan{Name: "Hi there", Tag: "HI"}, protocol.ErrorMuted)
	wantRequestError(n, pest, protocol.Rename{Name: "Hi"}, protocol.ErrorMuted)
	link := protocol.Link{Method: protocol.MethodPassword, Name: "Hi", Password: "correct horse"}
	wantRequestError(n, pest, link, protocol.ErrorMuted)

	// These tokens are older than the mute.
	pest.Close()
	pest = n.dial(tokensOf(pest))
	mute := await[protocol.Profile](n, pest).Mute
	_, err := client.Do(n.ctx, pest, protocol.Say{Channel: "lobby", Text: "hi"})
	until := time.Unix(mute.Until, 0).UTC().Format(time.DateTime)
	if mute.Reason != "insults" || !strings.Contains(fmt.Sprint(err), "muted until "+until) {
		t.Errorf("the mute is %+v, and a line gave %v", mute, err)
	}
	moderator.send(http.MethodDelete, 200, path, "")
	do(n, pest, protocol.Say{Channel: "lobby", Text: "sorry"})
	n.wantLines(ann, "[WLF] Pest: sorry")

	_, err = n.operatorService().Mute(n.ctx, idOf(pest), time.Second, "")
	testutil.Check(t, err)
	n.until("the mute has run out", func() bool {
		_, err := client.Do(n.ctx, pest, protocol.Say{Channel: "lobby", Text: "free"})
		return err == nil
	})
}

func TestAMuteHoldsWhileStorageIsDown(t *testing.T) {
	n := startYard(t)
	pest := n.enterLobby("Pest")
	_, err := n.operatorService().Mute(n.ctx, idOf(pest), time.Hour, "")
	testutil.Check(t, err)
	pest.Close()
	pest = n.dial(tokensOf(pest))
	await[protocol.Profile](n, pest)
	pest.Close()
	testutil.Check(t, n.store.Streams.JetStream.DeleteStream(n.ctx, streams.Accounts.Name))
	wantRequestError(n, n.dial(tokensOf(pest)), protocol.Say{Channel: "lobby", Text: "hi"}, protocol.ErrorMuted)
}

func TestAForcedRenameShowsAtOnceAndFreesTheName(t *testing.T) {
	n := startYard(t)
	far := n.addWorker("gateway")
	login := byPassword("Famous", "correct horse", false)
	pest := far.dial(byPassword("Famous", "correct horse", true))
	ann := n.enterLobby("Ann")
	n.createBattle("", pest, ann)
	moderator := n.backend(operator.ScopeModerate)
	moderator.send(http.MethodPut, 400, "accounts/Famous/name", `{"name":"a:b"}`)
	name := moderator.send(http.MethodPut, 200, "accounts/Famous/name", `{}`)["name"].(string)
	do(n, pest, protocol.Say{Channel: "lobby", Text: "who am I?"})
	n.awaitOccupant(ann, func(o protocol.Occupant) bool { return o.Player == idOf(pest) && o.Name == name })
	if notice := await[protocol.Notice](n, pest); !strings.Contains(notice.Text, name) || name == "Famous" {
		t.Errorf("the notice for %s is %+v", name, notice)
	}
	if from := await[protocol.Chat](n, pest).From; from.Name != name {
		t.Errorf("the next line is from %+v", from)
	}
	wantRequestError(n, pest, protocol.Rename{Name: "FAMOUS"}, protocol.ErrorBadName)

	n.dialAs(login, idOf(pest))
	n.dial(byPassword("Famous", "the real one", true))
	_, err := client.Dial(n.ctx, n.URL, login)
	n.wantErrorCode(err, protocol.ErrorBadLogin)
	n.dialAs(byPassword(name, "correct horse", false), idOf(pest))
	moderator.send(http.MethodPut, 409, "accounts/"+idOf(ann)+"/name", `{"name":"Famous"}`)
}

func TestTheWordListCoversNamesAndChat(t *testing.T) {
	t.Parallel()
	const words = "words: {banned: [turnip], reserved: [admin, gm]"
	n := startNode(t, server.Config{Games: yard(t, yardRules+words+"}")})
	for _, options := range []client.Options{{Name: "BigTurn1p"}, byPassword("Ädmin", "correct horse", true)} {
		_, err := client.Dial(n.ctx, n.URL, options)
		n.wantErrorCode(err, protocol.ErrorBadName)
	}
	ann := n.enterLobby("Badminton")
	wantRequestError(n, ann, protocol.Rename{Name: "the admin"}, protocol.ErrorBadName)
	link := protocol.Link{Method: protocol.MethodPassword, Name: "turnip", Password: "correct horse"}
	wantRequestError(n, ann, link, protocol.ErrorBadName)
	wantRequestError(n, ann, protocol.CreateClan{Name: "Turnip Club", Tag: "TC"}, protocol.ErrorBadName)
	wantRequestError(n, ann, protocol.CreateClan{Name: "Masters", Tag: "GM"}, protocol.ErrorBadName)
	do(n, ann, protocol.Say{Channel: "lobby", Text: "admin, he is a ＴＵＲＮＩＰ"})
	n.wantLines(ann, "Badminton: admin, he is a ******")
	n.foundClan(ann)
	if message := do(n, ann, protocol.EditClan{Message: new("turnip!")}).Clan.Message; message != "******!" {
		t.Errorf("the message of the day is %q", message)
	}

	_, err := n.ruleStore.SetOwn(n.ctx, yard(t, yardRules+words+", refuse: true}")[0])
	testutil.Check(t, err)
	wantRequestError(n, ann, protocol.Say{Channel: "clan", Text: "turnip"}, protocol.ErrorBannedWord)
}
