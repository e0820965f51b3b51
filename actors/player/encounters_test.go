package player

import (
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

func TestEncountersAreBoundedInTimeAndSize(t *testing.T) {
	var e Encounters
	now := time.Unix(0, 0)
	say := func(speaker string) {
		line := &protocol.Chat{From: protocol.Player{ID: speaker}, Text: "hello"}
		e.noteLine(now, "ann", line)
		e.noteLine(now, "bob", line)
	}
	wantLines := func(hearer, speaker string, want int) {
		t.Helper()
		if got := e.Recall(now, &wire.EncounterQuery{Hearer: hearer, Speaker: speaker}).Lines; len(got) != want {
			t.Errorf("%s has heard %d lines of %s, want %d", hearer, len(got), speaker, want)
		}
	}
	say("pest")
	wantLines("bob", "pest", 1)
	wantLines("cat", "pest", 0)
	now = now.Add(encounterLife + time.Second)
	wantLines("bob", "pest", 0)

	say("pest")
	for range maxEncounterBytes / encounterOverhead {
		say("crowd")
	}
	wantLines("bob", "pest", 0)
	wantLines("bob", "crowd", maxRecalledLines)
	if e.bytes > maxEncounterBytes+playerBytes || len(e.byLine) != len(e.recent) {
		t.Errorf("%d encounters take %d bytes, and %d are indexed", len(e.recent), e.bytes, len(e.byLine))
	}
}
