package client

import (
	"sync/atomic"
	"time"
)

// checkInterval is how long a read waits before it counts as one check that found silence. Silence is
// counted in checks and not by the clock, so a client that was itself busy or frozen does not
// conclude that the gateway is dead.
const checkInterval = 500 * time.Millisecond

// A silenceLimit says how many silent checks lead to a ping, and how many more end the connection.
type silenceLimit struct{ beforePing, afterPing int }

var (
	inBattle = silenceLimit{beforePing: 2, afterPing: 3}
	// An idle client's ping also keeps a proxy from closing the socket.
	whenIdle = silenceLimit{beforePing: 20, afterPing: 10}
)

// liveness detects a connection that died without closing.
type liveness struct {
	// urgent says whether to apply the inBattle limit. It is nil while signing in.
	urgent       *atomic.Bool
	nextCheck    time.Time
	silentChecks int
	// pingedAt is the value that silentChecks had when the ping was sent, or 0 before that.
	pingedAt int
}

// reset notes that the gateway has sent something.
func (l *liveness) reset() {
	l.silentChecks = 0
	l.pingedAt = 0
}

// check counts one silent check if it is due, and says whether to ping or to give up.
func (l *liveness) check(now time.Time) (ping, dead bool) {
	if now.Before(l.nextCheck) {
		return false, false
	}
	l.nextCheck = now.Add(checkInterval)
	l.silentChecks++
	limit := whenIdle
	if l.urgent != nil && l.urgent.Load() {
		limit = inBattle
	}
	if l.pingedAt == 0 && l.silentChecks >= limit.beforePing {
		l.pingedAt = l.silentChecks
		return true, false
	}
	return false, l.pingedAt > 0 && l.silentChecks-l.pingedAt >= limit.afterPing
}
