package spectate

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestViewersTakeTurnsWithinTheirShareOfACore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const (
			viewers = 10
			pieces  = 100
			piece   = 300 * time.Microsecond
		)
		b := newCPUBudget()
		began := time.Now()
		var (
			group   sync.WaitGroup
			working int
			done    [viewers]int
		)
		for viewer := range viewers {
			group.Go(func() {
				for range pieces {
					_ = b.spend(t.Context(), func() error {
						working++
						if working > 1 || done[viewer] > done[(viewer+1)%viewers]+2 {
							t.Errorf("%d work at once, having done %v", working, done)
						}
						time.Sleep(piece)
						working--
						done[viewer]++
						return nil
					})
				}
			})
		}
		group.Wait()
		if took, want := time.Since(began), coreDivisor*viewers*pieces*piece; (took - want).Abs() > 2*maxAhead {
			t.Errorf("it took %s, want about %s", took, want)
		}
	})
}
