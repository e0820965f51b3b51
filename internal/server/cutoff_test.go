package server

import (
	"testing"
	"time"
)

func TestWhenPlayersLeaveANodeThatIsCutOff(t *testing.T) {
	// Each character is one second: + if another gateway may serve, - if none does, and ? if one refuses.
	results := map[rune]probeResult{'+': othersMayServe, '-': othersDown, '?': othersRefuse}
	for name, c := range map[string]struct {
		found       string
		behindProxy bool
		// want has L where the players leave, r where the node takes them back, and B for both.
		want string
	}{
		"only this node is cut off":               {found: "++++", want: "..LL"},
		"the others notice an outage a bit later": {found: "+------", want: "...rrrr"},
		"a proxy sometimes chooses this node":     {found: "+-+-+", want: "..L.L"},
		"another node is first after an outage":   {found: "----++++++", want: "..rr.....L"},
		"a proxy finds another after an outage":   {found: "---+-+-+-+", want: "..r......L"},
		"a firewall or a dead process refuses":    {found: "?????????????????????", want: "..................Brr"},
		"a proxy would bring them straight back": {
			found: "?????????????????????", behindProxy: true, want: ".....................",
		},
	} {
		decision := redirectDecision{behindProxy: c.behindProxy}
		got := ""
		for second, symbol := range c.found {
			leave := decision.due(results[symbol], time.Unix(int64(second), 0))
			switch lastResort := decision.isLastResort(results[symbol]); {
			case leave && lastResort:
				got += "B"
			case leave:
				got += "L"
			case lastResort:
				got += "r"
			default:
				got += "."
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
