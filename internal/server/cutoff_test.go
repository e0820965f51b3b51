package server

import (
	"strings"
	"testing"
	"time"
)

func TestWhenPlayersLeaveANodeThatIsCutOff(t *testing.T) {
	// Each character is one second: + if another gateway may serve, and - if none does.
	for name, c := range map[string]struct {
		findings string
		leaveAt  int
	}{
		"only this node is cut off":               {"++++", 2},
		"the others notice an outage a bit later": {"+---------", -1},
		"a proxy sometimes chooses this node":     {"+-+-+", 2},
		"another node is first after an outage":   {"----++++++", 9},
	} {
		var decision evacuation
		left := -1
		for second, finding := range strings.Split(c.findings, "") {
			if decision.due(finding == "+", time.Unix(int64(second), 0)) && left < 0 {
				left = second
			}
		}
		if left != c.leaveAt {
			t.Errorf("%s: they leave at second %d, want %d", name, left, c.leaveAt)
		}
	}
}
