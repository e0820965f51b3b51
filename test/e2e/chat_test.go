package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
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

func describeLine(line protocol.Chat) string {
	who := line.From.Name
	if line.From.ClanTag != "" {
		who = "[" + line.From.ClanTag + "] " + who
	}
	if line.To != nil {
		who += " to " + line.To.Name
	}
	return who + ": " + line.Text
}

// wantLines checks the next lines that a client hears.
func (n *testNode) wantLines(c *client.Client, want ...string) {
	n.t.Helper()
	for _, line := range want {
		if got := describeLine(await[protocol.Chat](n, c)); got != line {
			n.t.Errorf("%s heard %q, want %q", c.Welcome().Player.Name, got, line)
		}
	}
}

func (n *testNode) wantHistory(c *client.Client, channel string, want ...string) {
	n.t.Helper()
	var got []string
	for _, line := range do(n, c, protocol.GetChatHistory{Channel: channel}).Lines {
		got = append(got, describeLine(line))
	}
	if !slices.Equal(got, want) {
		n.t.Errorf("the %s history of %s is %q, want %q", channel, c.Welcome().Player.Name, got, want)
	}
}

func TestClanChatAndWhispersReachOnlyTheirPlayersAndWaitForThem(t *testing.T) {
	n := startQuickQueue(t)
	far := n.addWorker("gateway")
	ann := n.enterLobby("Ann")
	mate := far.enterLobby("Mate")
	away := far.enterLobby("Away")
	friend := far.enterLobby("Friend")
	n.foundClan(ann, mate, away)
	away.Close()
	whisper := func(to *client.Client, text string) protocol.Say {
		return protocol.Say{Channel: "whisper", Player: idOf(to), Text: text}
	}
	do(n, friend, protocol.Befriend{Player: idOf(ann)})
	wantRequestError(n, friend, whisper(ann, "not yet"), protocol.ErrorForbidden)
	do(n, ann, protocol.Befriend{Player: idOf(friend)})
	for code, bad := range map[string][]protocol.Say{
		protocol.ErrorBadRequest: {{Channel: "whisper"}, {Channel: "lobby", Player: idOf(ann)}, whisper(friend, "")},
		protocol.ErrorNotFound:   {{Channel: "clan"}, {Channel: "party"}, {Channel: "whisper", Player: "*"}},
	} {
		for _, say := range bad {
			say.Text = "hi"
			wantRequestError(n, friend, say, code)
		}
	}
	wantRequestError(n, friend, protocol.GetChatHistory{Channel: "clan"}, protocol.ErrorNotFound)

	do(n, ann, protocol.Say{Channel: "clan", Text: "all"})
	do(n, ann, whisper(friend, "you"))
	do(n, ann, whisper(away, "later"))
	do(n, ann, protocol.RemoveFromClan{Player: idOf(mate)})
	do(n, ann, protocol.Say{Channel: "clan", Text: "gone"})
	do(n, ann, protocol.Say{Channel: "lobby", Text: "end"})
	const by = "[WLF] Ann"
	n.wantLines(ann, by+": all", by+" to Friend: you", by+" to Away: later", by+": gone", by+": end")
	n.wantLines(mate, by+": all", by+": end")
	n.wantLines(friend, by+" to Friend: you", by+": end")

	back := n.dial(tokensOf(away))
	n.wantHistory(back, "clan", by+": all", by+": gone")
	n.wantHistory(back, "whisper", by+" to Away: later")
	n.wantHistory(ann, "whisper", by+" to Friend: you", by+" to Away: later")
	n.wantHistory(mate, "whisper")
}

func TestBattleAndLobbyChatWorkWhileStorageIsDown(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	n.foundClan(ann)
	n.createBattle("", ann)
	// Core NATS goes on, and every request to the accounts' stream goes unanswered.
	testutil.Check(t, n.store.Streams.JetStream.DeleteStream(n.ctx, streams.Accounts.Name))

	gaveUp, cancel := context.WithCancel(n.ctx)
	cancel()
	if _, err := client.Do(gaveUp, ann, protocol.Say{Channel: "clan", Text: "stuck"}); err == nil {
		t.Fatal("a clan line was accepted without storage")
	}
	for _, channel := range []string{"battle", "team", "lobby"} {
		do(n, ann, protocol.Say{Channel: channel, Text: channel})
		n.wantLines(ann, "[WLF] Ann: "+channel)
	}
}
