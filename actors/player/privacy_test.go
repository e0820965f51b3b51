package player

import (
	"strconv"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// lineFrom returns a line of chat as it comes off the bus, and the action that sends it on.
func lineFrom(id string) (broadcast any, sent string) {
	text := testutil.Must(protocol.MarshalMessage(protocol.Chat{From: protocol.Player{ID: id}}))
	payload := testutil.Must(wire.Append(nil, &wire.Broadcast{Message: text}))
	return testutil.Must(new(wire.Decoder).Decode(payload)), describe(sendText(text))
}

func TestChatWaitsUntilTheBlocksAreKnown(t *testing.T) {
	own, sendsOwn := lineFrom("ann")
	pests, sendsPests := lineFrom("pest")
	bobs, sendsBobs := lineFrom("bob")
	notesLine := describe(noteHeard(&protocol.Chat{}))
	tr := connect(t, Config{})
	tr.on(own, sendsOwn)
	tr.on(bobs)
	for range maxHeldLines - 1 {
		tr.on(pests)
	}
	tr.on(bobs)
	blocking := &matchmaking.Privacy{Blocked: []string{"pest"}, Version: 1}
	tr.on(accountRead{account: &accounts.Account{Name: "Ann", Version: 1}, privacy: blocking},
		"releaseRequests", "client: Tokens", "client: Profile", sendsBobs, notesLine)
	tr.on(pests)

	// A read that began before a change must not undo it.
	tr.on(&matchmaking.Privacy{Version: 2}, "client: Tokens")
	tr.on(accountRead{account: &accounts.Account{Name: "Ann", Version: 1}, privacy: blocking})
	tr.on(pests, sendsPests, notesLine)
}

func TestWhileStorageIsDownChatWaitsOnlyForAPlayerWhoBlocksSomebody(t *testing.T) {
	bobs, sendsBobs := lineFrom("bob")
	tr := connect(t, Config{})
	tr.machine.identity.credentials = Credentials{}
	tr.on(bobs, sendsBobs, describe(noteHeard(&protocol.Chat{})))
	tr.machine.identity.credentials = Credentials{HasBlocks: true}
	tr.on(bobs)
}

func TestASampleCarriesABoundedNumberOfBlocks(t *testing.T) {
	var d Directory
	full := &shield{presence: protocol.AudienceEverybody, blocked: make([]uint64, protocol.MaxBlocked)}
	for i := range 10 {
		d.set(new(player), listing{protocol.Presence{Player: protocol.Player{ID: strconv.Itoa(i)}}, full})
	}
	const fit = maxSampledBlocks / protocol.MaxBlocked
	if sample := d.Sample(); sample.Count != 10 || len(sample.Players) != fit || len(sample.Blocks) != fit {
		t.Errorf("%d counted, %d listed, %d with blocks", sample.Count, len(sample.Players), len(sample.Blocks))
	}
}
