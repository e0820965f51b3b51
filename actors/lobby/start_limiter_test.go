package lobby

import (
	"strings"
	"testing"
)

func TestAPlayerStartsABurstOfBattlesAndThenFew(t *testing.T) {
	s := startLimiter{}
	for i := range startBurst {
		if err := s.check("ann", 1000); err != nil {
			t.Fatalf("battle %d: %v", i, err)
		}
		s.record("ann", 1000)
	}
	s.prune(2000)
	if err := s.check("ann", 2000); err == nil || !strings.Contains(err.Error(), "in 4 s") {
		t.Errorf("one more: %v", err)
	}
	if s.check("bob", 2000) != nil || s.check("ann", 1000+startEvery) != nil {
		t.Error("another player, or the same after the wait, is refused")
	}
	s.prune(1000 + startBurst*startEvery)
	if len(s) > 0 {
		t.Errorf("%v is kept for ever", s)
	}
}
