package battle

import (
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
)

const (
	// startWaitTicks is how long a new battle waits for its entrants, so that they start together.
	startWaitTicks = 15
	// takeoverWaitTicks is how long a new owner waits for the players, so that they miss no tick.
	takeoverWaitTicks = 3
	// maxHold is how long a battle waits after a restart for its players to reconnect. The SDKs pause
	// for up to 2 s between attempts.
	maxHold = 5 * time.Second
)

// A playerWait is the wait for players at the start of an epoch.
//
// It is usually a few ticks, because connections outlive a battle's owner and rejoin at once. A restart
// ends them all, so the battle is then held while the clients reconnect. Two things must both point to a
// restart, so that no player in a failover waits for another whose gateway died: the cluster has not heard
// the last owner, and no connection of the last epoch has rejoined.
type playerWait struct {
	ticksLeft int
	// holdUntil is in the past unless the battle may be held.
	holdUntil time.Time
}

// skipTick reports whether to skip this tick, because expected players have not joined yet. It counts
// the skipped ticks, and once it has returned false it always does.
func (p *playerWait) skipTick(r *roster) bool {
	if r.hasAllExpected() || p.ticksLeft == 0 {
		p.ticksLeft = 0
		return false
	}
	p.ticksLeft--
	return true
}

// state returns the state in which a battle that is not paused waits.
func (p *playerWait) state(now time.Time, r *roster) state {
	if now.Before(p.holdUntil) && r.awaited() > 0 {
		return holding
	}
	return gathering
}

// onJoin rules out a hold if a Join, which has not been admitted yet, comes from an earlier epoch's connection.
func (p *playerWait) onJoin(join *wire.Join, r *roster) {
	if join.Generation != 0 && !r.isConnected(join.Seat, join.Session) {
		p.holdUntil = time.Time{}
	}
}

// followsRestart reports whether the owner of a log's last record was gone before the present nodes could hear it.
// A revival does not count, because the battle's players have been sent away.
func (m *machine) followsRestart(previous *fencedlog.Record) bool {
	return previous != nil && m.Run.Revive == nil && !m.View().HasOutlived(previous.Owner)
}

// endHoldIfDue lets a held battle run once its players are back, or have had their time.
func (m *machine) endHoldIfDue(now time.Time, w *work) {
	if m.state != holding || m.wait.state(now, &m.roster) == holding {
		return
	}
	m.reportToLobby(w) // The lobby counts absence from the last report of the hold.
	m.enter(gathering, w)
	m.log.Info().Int("missing", m.roster.awaited()).Msg("battle goes on after waiting for its players")
}
