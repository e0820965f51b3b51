package client

import (
	"sync/atomic"
	"time"
)

// Silence is counted in beats that a reader sat through, not by the clock. A
// client that was itself busy or frozen thus does not blame the gateway.
const beat = 500 * time.Millisecond

// A tolerance is the beats of silence before a ping, and those after it before giving up.
type tolerance struct{ ping, answer int }

var (
	inBattle = tolerance{ping: 2, answer: 3}
	// The ping also keeps a proxy from closing the idle socket.
	whenIdle = tolerance{ping: 20, answer: 10}
)

// A watch notices a connection that died without closing.
type watch struct {
	expecting *atomic.Bool // nil while signing in
	next      time.Time
	quiet     int
	pingedAt  int // the value of quiet, or 0
}

func (w *watch) heard() { w.quiet, w.pingedAt = 0, 0 }

// check counts a beat if one is due.
func (w *watch) check(now time.Time) (ping, dead bool) {
	if now.Before(w.next) {
		return false, false
	}
	w.next = now.Add(beat)
	w.quiet++
	limit := whenIdle
	if w.expecting != nil && w.expecting.Load() {
		limit = inBattle
	}
	if w.pingedAt == 0 && w.quiet >= limit.ping {
		w.pingedAt = w.quiet
		return true, false
	}
	return false, w.pingedAt > 0 && w.quiet-w.pingedAt >= limit.answer
}
