package load

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestInputsAreSpreadEvenly(t *testing.T) {
	for _, players := range []int{1, 7, 480, 5000} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second+time.Microsecond)
			defer cancel()
			turns := make([]int, players)
			atOneTime := map[time.Time]int{}
			pace(ctx, players, func(player int) {
				turns[player]++
				atOneTime[time.Now()]++
			})
			if fewest, most := slices.Min(turns), slices.Max(turns); fewest != 10 || most != 10 {
				t.Errorf("%d players had from %d to %d turns in a second", players, fewest, most)
			}
			for _, burst := range atOneTime {
				if burst > players/100+1 {
					t.Fatalf("%d of %d players had their turns at once", burst, players)
				}
			}
		})
	}
}
