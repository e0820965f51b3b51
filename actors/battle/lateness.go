package battle

import (
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/space"
)

// joiningTime covers the age of the lobby's last report, and a newcomer's way into the battle.
const joiningTime = 2 * time.Second

// tooLateToJoin reports whether the battle is half over or, at its pace so far, would end before a newcomer had played
// for long enough to be paid.
func (b *battle) tooLateToJoin() bool {
	progress := b.world.Progress()
	if progress >= space.One/2 {
		return true
	}
	elapsed := b.span(0)
	// Whoever comes this early counts as having played the whole battle.
	if progress <= 0 || elapsed+joiningTime <= economy.MaxMissedMillis*time.Millisecond {
		return false
	}
	needed := joiningTime
	if rewards := b.economy.RewardsOf(b.world.Setup().Mode); rewards != nil {
		needed += time.Duration(rewards.LeastTime) * b.tickTime
	}
	remaining := elapsed / time.Duration(progress) * time.Duration(space.One-progress)
	return remaining < needed
}
