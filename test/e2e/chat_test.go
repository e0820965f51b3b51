package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

func TestChatReachesItsChannelAndNoFurther(t *testing.T) {
	n := startQuickQueue(t)
	speaker := n.enterLobby("Speaker")
	enemy := n.enterLobby("")
	ally := n.enterLobby("")
	outsider := n.enterLobby("")
	wantRequestError(n, speaker, protocol.Say{Channel: "team", Text: "anyone?"}, protocol.ErrorNotFound)
	n.createBattle("", speaker, enemy, ally)
	for _, channel := range []string{"team", "battle", "lobby"} {
		do(n, speaker, protocol.Say{Channel: channel, Text: channel})
	}
	for c, want := range map[*client.Client][]string{
		speaker:  {"team", "battle", "lobby"},
		ally:     {"team", "battle", "lobby"},
		enemy:    {"battle", "lobby"},
		outsider: {"lobby"},
	} {
		for _, channel := range want {
			line := await[protocol.Chat](n, c)
			if line != (protocol.Chat{Channel: channel, From: speaker.Welcome().Player, Text: channel}) {
				t.Errorf("got %+v, want %s", line, channel)
			}
		}
	}
}

func TestChatTakesAnyScriptAndIsLimited(t *testing.T) {
	n := startQuickQueue(t)
	c := n.enterLobby("")
	longest := strings.Repeat("𝔘", protocol.MaxChatLength)
	for sent, want := range map[string]string{
		"<b>می\u200cخواهم</b> 👩\u200d🚀":   "<b>می\u200cخواهم</b> 👩\u200d🚀",
		" a\x1b[2J\r\nb\u202e\u009b\x00 ": "a[2J  b",
		longest:                           longest,
	} {
		do(n, c, protocol.Say{Channel: "lobby", Text: sent})
		if got := await[protocol.Chat](n, c).Text; got != want {
			t.Errorf("%q came as %q", sent, got)
		}
	}
	wantRequestError(n, c, protocol.Say{Channel: "lobby", Text: longest + "!"}, protocol.ErrorBadRequest)
	wantRequestError(n, c, protocol.Say{Channel: "lobby", Text: " \n"}, protocol.ErrorBadRequest)
	wantRequestError(n, c, protocol.Say{Channel: "fogline.>", Text: "hi"}, protocol.ErrorBadRequest)
	var err error
	for sent := 0; err == nil && sent < 40; sent++ {
		_, err = client.Do(n.ctx, c, protocol.Say{Channel: "lobby", Text: "again"})
	}
	if codeOf(err) != protocol.ErrorRateLimited {
		t.Errorf("a flood gave %v", err)
	}
}

func TestReconnectingEarnsNoLines(t *testing.T) {
	n := startQuickQueue(t)
	token := n.enterLobby("").Welcome().Token
	var err error
	for sent := 0; err == nil && sent < 40; sent++ {
		c := n.dial(client.Options{Token: token, NoReconnect: true})
		_, err = client.Do(n.ctx, c, protocol.Say{Channel: "lobby", Text: "again"})
	}
	if codeOf(err) != protocol.ErrorRateLimited {
		t.Errorf("a flood gave %v", err)
	}
}

func TestWhoIsOnlineSpansNodes(t *testing.T) {
	n := startQuickQueue(t)
	far := n.addWorker().enterLobby("Far")
	near := n.enterLobby("Near")
	do(n, far, protocol.Open{})
	n.awaitStanding(far, protocol.StateInBattle)

	want := []protocol.Presence{
		{Player: far.Welcome().Player, State: "in_battle"}, {Player: near.Welcome().Player, State: "free"},
	}
	n.until("both are listed", func() bool {
		time.Sleep(100 * time.Millisecond) // It keeps under the limit on requests.
		online := do(n, near, protocol.ListOnline{})
		return online.Count == 2 && slices.Equal(online.Players, want)
	})
}
