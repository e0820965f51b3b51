package panics_test

import (
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/panics"
)

func misbehave() { panic("a bug") }

func TestAGroupsPanicReachesItsCallerWithItsOwnStack(t *testing.T) {
	finished := false
	err := panics.Guard(func() {
		var group panics.Group
		group.Go(misbehave)
		group.Go(func() { finished = true })
		group.Wait()
	})
	if !finished || err == nil || !strings.HasPrefix(err.Error(), "panic: a bug\n") ||
		!strings.Contains(err.Error(), "misbehave") {
		t.Errorf("the other work finished: %t; got %v", finished, err)
	}
}
