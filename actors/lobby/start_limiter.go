package lobby

import (
	"fmt"
	"maps"

	"github.com/fogline/fogline/internal/matchmaking"
)

// A player may start startBurst battles at once, and then one every startEvery. Without this limit, two
// players could leave any number of battles running, by each sitting in the other's last one.
const (
	startBurst                    = 20
	startEvery matchmaking.Millis = 5000
)

// A startLimiter limits how often each player starts a battle. It holds, by player, the time at which
// their whole burst will be available again. It counts in the lobby's time, not the wall clock's.
type startLimiter map[string]matchmaking.Millis

func (s startLimiter) check(player string, now matchmaking.Millis) error {
	if wait := s[player] - now - (startBurst-1)*startEvery; wait > 0 {
		return unavailable(fmt.Sprintf("you have started too many battles; try again in %d s", (wait+999)/1000)).Cause
	}
	return nil
}

func (s startLimiter) record(player string, now matchmaking.Millis) {
	s[player] = max(s[player], now) + startEvery
}

// prune forgets the players whose whole burst is available.
func (s startLimiter) prune(now matchmaking.Millis) {
	maps.DeleteFunc(s, func(_ string, refilledAt matchmaking.Millis) bool { return refilledAt <= now })
}
