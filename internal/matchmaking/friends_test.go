package matchmaking

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestRequestsDoNotCrowdOutFriends(t *testing.T) {
	var c Contacts
	for i := range protocol.MaxListed {
		wantCode(t, c.Hear(protocol.Player{ID: fmt.Sprint("stranger", i)}), "")
	}
	wantCode(t, c.Hear(ann), protocol.ErrorFull)
	wantCode(t, c.Ask(ann), "")
	wantCode(t, c.Hear(ann), "")
	for i := range protocol.MaxListed - 1 {
		wantCode(t, c.Ask(protocol.Player{ID: fmt.Sprint("friend", i)}), "")
	}
	wantCode(t, c.Ask(bob), protocol.ErrorFull)
	if len(c) != 2*protocol.MaxListed {
		t.Errorf("%d contacts", len(c))
	}
}
