package battle

const (
	// startWaitTicks is how long a new battle waits for its entrants, so that they start together.
	startWaitTicks = 15
	// takeoverWaitTicks is how long a new owner waits for the players, so that they miss no tick.
	takeoverWaitTicks = 3
)

// A playerWait is the wait for players at the start of an epoch.
type playerWait struct {
	ticksLeft int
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
