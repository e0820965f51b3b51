package matchmaking

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestRequestsDoNotCrowdOutFriends(t *testing.T) {
	var c Contacts
	for i := range protocol.MaxListed {
		wantCode(t, c.AddIncoming(protocol.Player{ID: fmt.Sprint("stranger", i)}), "")
	}
	wantCode(t, c.AddIncoming(ann), protocol.ErrorFull)
	wantCode(t, c.AddOutgoing(ann), "")
	wantCode(t, c.AddIncoming(ann), "")
	for i := range protocol.MaxListed - 1 {
		wantCode(t, c.AddOutgoing(protocol.Player{ID: fmt.Sprint("friend", i)}), "")
	}
	wantCode(t, c.AddOutgoing(bob), protocol.ErrorFull)
	if len(c) != 2*protocol.MaxListed {
		t.Errorf("%d contacts", len(c))
	}
}
