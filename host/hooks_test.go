package host_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// anyStore signs in whomever its token names, under that name.
type anyStore struct{}

func (anyStore) Method() protocol.Method { return protocol.Method{Name: "store"} }

func (anyStore) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	return host.Identity{Subject: login.Token, Name: login.Token}, nil
}

func TestBeforeSignInRefusesAndRenames(t *testing.T) {
	var closed atomic.Bool
	var mu sync.Mutex
	var asked []string
	hook := func(_ context.Context, _ *host.API, signIn *host.SignIn) error {
		mu.Lock()
		defer mu.Unlock()
		exists := signIn.Player != ""
		asked = append(asked, fmt.Sprintf("%s/%s/%s/%t", signIn.Method, signIn.Subject, signIn.Name, exists))
		if closed.Load() || signIn.Name == "Pest" {
			return protocol.Error{Code: protocol.ErrorForbidden, Message: "closed"}
		}
		signIn.Name += " II"
		return nil
	}
	h := startWith(t, host.Options{Platforms: []host.Platform{anyStore{}}, BeforeSignIn: hook})
	wantName := func(options client.Options, want string) *client.Client {
		t.Helper()
		c := h.dial(options)
		if got := c.Welcome().Player.Name; got != want {
			t.Errorf("signed in as %q, want %q", got, want)
		}
		return c
	}
	byStore := func(subject string) client.Options {
		return client.Options{Login: &protocol.Login{Method: "store", Token: subject}}
	}
	byToken := client.Options{Token: wantName(client.Options{Name: "Ann"}, "Ann II").Welcome().Token}
	wantName(byToken, "Ann II")
	wantName(byStore("Bob"), "Bob II")
	wantName(byStore("Bob"), "Bob II")
	for _, pest := range []client.Options{{Name: "Pe\u200bst"}, byStore("Pest")} {
		_, err := h.Dial(h.ctx, pest)
		wantCode(t, err, protocol.ErrorForbidden)
	}
	_, err := h.API().Profile(h.ctx, "store:Pest")
	wantCode(t, err, protocol.ErrorNotFound)
	closed.Store(true)
	_, err = h.Dial(h.ctx, byToken)
	wantCode(t, err, protocol.ErrorForbidden)

	want := []string{
		"guest//Ann/false", "//Ann II/true", "store/Bob/Bob/false", "store/Bob/Bob II/true",
		"guest//Pest/false", "store/Pest/Pest/false", "//Ann II/true",
	}
	mu.Lock()
	defer mu.Unlock()
	if !slices.Equal(asked, want) {
		t.Errorf("the hook was asked %q, want %q", asked, want)
	}
}

func TestNoLinePassesBeforeChatUnchecked(t *testing.T) {
	entered := make(chan struct{})
	release := make(chan struct{})
	hook := func(_ context.Context, _ *host.API, line *host.ChatLine) error {
		switch line.Text {
		case "panic":
			panic("oops")
		case "fail":
			return errors.New("the moderator is down")
		case "refuse":
			return protocol.Error{Code: protocol.ErrorForbidden, Message: "no"}
		case "drop":
			line.Text = ""
			return nil
		case "slow":
			close(entered)
			<-release
		}
		line.Text = strings.ToUpper(line.Text) + "\x1b " + line.From.Name
		return nil
	}
	h := startWith(t, host.Options{BeforeChat: hook})
	say := func(text string) protocol.Say { return protocol.Say{Channel: protocol.ChannelLobby, Text: text} }
	ann := h.dial(client.Options{Name: "Ann"})
	bob := h.dial(client.Options{Name: "Bob"})
	await[protocol.Standing](h, bob)
	wantFailure(h, ann, say("panic"), protocol.ErrorUnavailable)
	wantFailure(h, ann, say("fail"), protocol.ErrorUnavailable)
	wantFailure(h, ann, say("refuse"), protocol.ErrorForbidden)
	do(h, ann, say("drop"))

	// Ann stops waiting for the reply once the hook has her line.
	waiting, stopWaiting := context.WithCancel(h.ctx)
	go func() {
		<-entered
		stopWaiting()
	}()
	if _, err := client.Do(waiting, ann, say("slow")); !errors.Is(err, context.Canceled) {
		t.Fatalf("the slow line gave %v", err)
	}
	do(h, ann, protocol.GetInbox{})
	do(h, bob, say("quick"))
	close(release)
	for _, want := range []string{"QUICK Bob", "SLOW Ann"} {
		if got := await[protocol.Chat](h, bob); got.Text != want {
			t.Errorf("Bob heard %q, want %q", got.Text, want)
		}
	}
}

func TestAfterResultGetsAResultThatFailedBeforeARestart(t *testing.T) {
	results := make(chan host.Result, 100)
	options := host.LocalOptions{Data: t.TempDir()}
	options.AfterResult = func(_ context.Context, _ *host.API, result host.Result) error {
		results <- result
		return errors.New("the shop is down")
	}
	h := startHost(t, options)
	ann := h.dial(client.Options{Name: "Ann"})
	id := ann.Welcome().Player.ID
	duel := host.Battle{Key: "final", Mode: "duel", Players: []host.Entrant{{Player: id}}}
	battle := testutil.Must(h.API().StartBattle(h.ctx, duel))
	if again := testutil.Must(h.API().StartBattle(h.ctx, duel)); again != battle {
		t.Errorf("one key started %s and %s", battle, again)
	}
	await[*client.View](h, ann)
	testutil.Check(t, ann.Surrender())
	testutil.Until(h.ctx, t, "the hook has been called", func() bool { return len(results) > 0 })
	first := <-results
	if first.Battle != battle || first.Players[0].Player != id || first.Players[0].Outcome != protocol.OutcomeForfeit {
		t.Errorf("the result is %+v", first)
	}
	h.Close()

	options.AfterResult = func(ctx context.Context, api *host.API, result host.Result) error {
		return api.Notify(ctx, result.Players[0].Player, host.Notice{Key: result.Key, Title: result.Key})
	}
	h = startHost(t, options)
	ann = h.dial(client.Options{Token: ann.Welcome().Token})
	if inbox := do(h, ann, protocol.GetInbox{}); len(inbox.Notices) == 0 {
		await[protocol.Notice](h, ann)
	}
	if inbox := do(h, ann, protocol.GetInbox{}); len(inbox.Notices) != 1 || inbox.Notices[0].Title != first.Key {
		t.Errorf("the inbox is %+v", inbox)
	}
}
