package matchmaking

import (
	"strconv"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestTheListOfBlocksIsBounded(t *testing.T) {
	var p Privacy
	for i := range protocol.MaxBlocked {
		wantCode(t, p.Block(strconv.Itoa(i), 0), "")
	}
	wantCode(t, p.Block("0", 0), "")
	wantCode(t, p.Block("one more", 0), protocol.ErrorFull)
	p.Unblock("0")
	wantCode(t, p.Block("one more", 0), "")
}

func TestWithdrawalsExpireAndCountByPlayer(t *testing.T) {
	var p Privacy
	p.Withdraw("ann", 0)
	wantCode(t, p.CheckRequest("ann", 0), "")
	p.Withdraw("ann", 10)
	wantCode(t, p.CheckRequest("ann", RefusalLife-1), protocol.ErrorRateLimited)
	wantCode(t, p.CheckRequest("bob", 10), "")
	wantCode(t, p.CheckRequest("ann", RefusalLife), "")
}

func TestARefusalExpiresOrMakesWay(t *testing.T) {
	var p Privacy
	p.Refuse("pest", 0)
	if !p.IgnoresRequests("pest", RefusalLife-1) || p.IgnoresRequests("pest", RefusalLife) {
		t.Error("the refusal does not last for its time")
	}
	for i := range MaxRefusals {
		p.Refuse(strconv.Itoa(i), 1)
	}
	if p.IgnoresRequests("pest", 1) || !p.IgnoresRequests("0", 1) {
		t.Error("the oldest refusal did not make way")
	}
}
