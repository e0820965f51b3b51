package storage_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/storage"
)

func newAuthor(ctx context.Context, store *persistence.Store) string {
	id := platform.Of(ctx).NewID()
	testutil.Must(store.Accounts.Ledger(id).Change(ctx, accounts.Operation{Key: "name"}, setName))
	return id
}

func say(ctx context.Context, history chatlog.History, author, text string) error {
	return history.Append(ctx, chatlog.Line{ID: platform.Of(ctx).NewID(), From: author, Text: text})
}

func textsOf(ctx context.Context, history chatlog.History, after string) (texts []string) {
	for _, line := range testutil.Must(history.Read(ctx, after)) {
		texts = append(texts, line.Text)
	}
	return texts
}

func TestAHistoryHasEachAcknowledgedLineOnce(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		var author string
		w.afterwards(func(ctx context.Context, store *persistence.Store) { author = newAuthor(ctx, store) })
		var acknowledged []string
		said := 0
		w.storm(func(ctx context.Context, store *persistence.Store) {
			// Few enough are said that none is trimmed, even if each is stored twice.
			if said == protocol.MaxChatHistory/2 || w.Chance(0.7) {
				return
			}
			said++
			text := fmt.Sprint("line ", said)
			if succeeded(ctx, t, say(ctx, store.Chat.Clan(someID), author, text)) {
				acknowledged = append(acknowledged, text)
			}
		})
		w.afterwards(func(ctx context.Context, store *persistence.Store) {
			texts := textsOf(ctx, store.Chat.Clan(someID), "")
			for _, text := range acknowledged {
				if i := slices.Index(texts, text); i < 0 || slices.Contains(texts[i+1:], text) {
					t.Errorf("%q is not exactly once in %q", text, texts)
				}
			}
		})
	})
}

func TestAHistoryIsBoundedAndLosesADeletedAuthorsLines(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1)
	w.storage.Watch(func(stored storage.Stored) {
		if strings.Contains(string(stored.Data), "secret line") {
			t.Errorf("%s holds a line in the clear", stored.Subject)
		}
	})
	w.afterwards(func(ctx context.Context, store *persistence.Store) {
		authors := []string{newAuthor(ctx, store), newAuthor(ctx, store)}
		history := store.Chat.Clan(someID)
		for i := range 259 {
			testutil.Check(t, say(ctx, history, authors[i%2], fmt.Sprint("secret line ", i)))
		}
		lines := testutil.Must(history.Read(ctx, ""))
		if len(lines) != 100 || lines[0].Text != "secret line 159" {
			t.Fatalf("the history has %d lines, from %+v", len(lines), lines[0])
		}
		if texts := textsOf(ctx, history, lines[98].ID); !slices.Equal(texts, []string{"secret line 258"}) {
			t.Errorf("the last line but one is followed by %q", texts)
		}
		subject := streams.Accounts.Prefix() + "clanchat." + someID + ".log"
		info := testutil.Must(w.storage.InspectStream(streams.Accounts).Info(ctx, subject))
		if info.Messages[subject] != 119 {
			t.Errorf("%d lines are stored", info.Messages[subject])
		}

		testutil.Check(t, store.Accounts.Erase(ctx, authors[0]))
		lines = testutil.Must(history.Read(ctx, ""))
		isErased := func(line chatlog.Line) bool { return line.From == authors[0] }
		if len(lines) != 50 || slices.ContainsFunc(lines, isErased) || say(ctx, history, authors[0], "boo") == nil {
			t.Errorf("after the deletion the history has %d lines, or takes more", len(lines))
		}
	})
}
