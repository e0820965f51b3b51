package simulation

import (
	"testing"
	"time"

	"github.com/fogline/fogline/persistence/streams"
)

// The workers fall silent while one of them waits to claim a new battle, so the lobby drops the battle.
func TestABattleThatStartsAfterTheLobbyGaveUpOnItIsEnded(t *testing.T) {
	t.Parallel()
	const outage = 10 * time.Second
	w := newWorld(t, 1, splitRoles)
	w.storage.Elect(streams.Battles, outage)
	w.faultFor(otherStorage, "the battles' stream has no leader", outage, func() {})
	w.addClients(1, stayer)
	w.run(time.Second)
	w.machine("b1").isolate(4 * time.Second)
	w.machine("b2").isolate(4 * time.Second)
	w.run(outage + 2*time.Second)
	w.finish()
	w.check(t)
}
