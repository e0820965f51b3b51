package witness

import (
	"time"

	"github.com/fogline/fogline/internal/platform"
)

// An alarm calls ring some time after it is set. Setting it again does not delay that. ring must clear
// it, and may be called once more after a clear.
type alarm struct {
	runtime platform.Runtime
	after   time.Duration
	ring    func()
	timer   platform.Timer // made by the first set
	isSet   bool
}

func (a *alarm) set() {
	switch {
	case a.isSet:
	case a.timer == nil:
		a.timer = a.runtime.AfterFunc(a.after, a.ring)
	default:
		a.timer.Reset(a.after)
	}
	a.isSet = true
}

func (a *alarm) clear() {
	if a.isSet {
		a.timer.Stop()
		a.isSet = false
	}
}
