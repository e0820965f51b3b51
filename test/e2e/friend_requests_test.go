package e2e

import (
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestADeclinedFriendRequestDoesNotArriveAgain(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	do(n, f.pest, protocol.Befriend{Player: idOf(f.ann)})
	n.wantFriends(do(n, f.ann, protocol.Unfriend{Player: idOf(f.pest)}), "Bob is free")
	f.newsOfAnn()
	for range 5 {
		do(n, f.ann, protocol.Unfriend{Player: idOf(f.pest)})
		n.wantFriends(do(n, f.pest, protocol.Befriend{Player: idOf(f.ann)}), "asked Ann")
	}
	wantNoNewsOf[protocol.Friends](f)
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "Bob is free")

	// If she changes her mind, the request that she never saw still counts.
	n.wantFriends(do(n, f.ann, protocol.Befriend{Player: idOf(f.pest)}), "Bob is free Pest is free")
	n.wantFriends(do(n, f.pest, protocol.ListFriends{}), "Ann is free")
}

func TestAFriendRequestCannotBeWithdrawnAndRepeatedToPester(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	ask := protocol.Befriend{Player: idOf(f.ann)}
	do(n, f.pest, ask)
	do(n, f.pest, protocol.Unfriend{Player: idOf(f.ann)})
	do(n, f.pest, ask)
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "Bob is free Pest asks")
	// Blocking withdraws a request too, and another gateway knows of both.
	do(n, f.pest, protocol.Block{Player: idOf(f.ann)})
	do(n, f.pest, protocol.Unblock{Player: idOf(f.ann)})
	f.pest = n.dial(tokensOf(f.pest))
	wantRequestError(n, f.pest, ask, protocol.ErrorRateLimited)
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "Bob is free")

	do(n, f.ann, protocol.Befriend{Player: idOf(f.pest)})
	n.wantFriends(do(n, f.pest, ask), "Ann is free")
}

func TestAnIgnoredRequestToADeletedPlayerIsRemoved(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	f.blockPest()
	do(n, f.pest, protocol.Befriend{Player: idOf(f.ann)})
	testutil.Must(n.operatorService().DeleteAccount(n.ctx, idOf(f.ann)))
	n.until("the request is gone", func() bool {
		time.Sleep(100 * time.Millisecond) // It keeps under the limit on requests.
		do(n, f.pest, protocol.ListFriends{})
		return len(testutil.Must(n.store.Accounts.Contacts(idOf(f.pest)).Read(n.ctx))) == 0
	})
}
