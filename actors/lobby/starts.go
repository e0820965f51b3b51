package lobby

import (
	"fmt"
	"maps"

	"github.com/fogline/fogline/internal/matchmaking"
)

// A player may start a burst of battles, and then one at each interval. Two who take turns at
// holding each other's last battle open would otherwise leave any number running empty.
const (
	startBurst                    = 20
	startEvery matchmaking.Millis = 5000
)

// starts holds, by player, when the whole burst will be theirs again.
type starts map[string]matchmaking.Millis

func (s starts) check(player string, now matchmaking.Millis) error {
	if wait := s[player] - now - (startBurst-1)*startEvery; wait > 0 {
		return unavailable(fmt.Sprintf("you have started too many battles; try again in %d s", (wait+999)/1000)).Cause
	}
	return nil
}

func (s starts) note(player string, now matchmaking.Millis) {
	s[player] = max(s[player], now) + startEvery
}

func (s starts) lapse(now matchmaking.Millis) {
	maps.DeleteFunc(s, func(_ string, paidAt matchmaking.Millis) bool { return paidAt <= now })
}
