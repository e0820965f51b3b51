package cluster

import "time"

const (
	// overloadAfter is by how many a node's hard beats must outnumber its easy ones, and the reverse for it to recover.
	// A freeze or a crowd that signs in together is over sooner.
	overloadAfter = int(3 * time.Second / Beat)
	// lateShare is the share of ticks that are late in a hard beat.
	lateShare = 0.25
	// ownFault is the share of its limit that a node must use, for fewer players to be any cure for late ticks.
	ownFault = 0.4
	// relief is the share of its limit under which an overloaded node's beat is easy, lest it open and shut by turns.
	relief = 0.9
)

// Work is what a node has done since it started.
type Work struct {
	At time.Time
	// CPU is the process's time, divided among its cores.
	CPU              time.Duration
	Ticks, LateTicks int64
}

// Strain decides whether a node is overloaded. Its zero value is ready to use.
type Strain struct {
	last       Work
	level      int
	overloaded bool
}

// Note takes each beat's measure. limit is the share of its cores that the node may use.
func (s *Strain) Note(now Work, limit float64) (overloaded bool) {
	last := s.last
	if s.last = now; last.At.IsZero() || !now.At.After(last.At) {
		return s.overloaded
	}
	use := float64(now.CPU-last.CPU) / float64(now.At.Sub(last.At)) / limit
	late := float64(now.LateTicks-last.LateTicks) > lateShare*float64(now.Ticks-last.Ticks)
	if use >= 1 || s.overloaded && use >= relief || late && use >= ownFault {
		s.level = min(s.level+1, overloadAfter)
	} else {
		s.level = max(s.level-1, 0)
	}
	s.overloaded = s.level == overloadAfter || s.overloaded && s.level > 0
	return s.overloaded
}
