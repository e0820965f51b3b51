package cluster

import "time"

const (
	// overloadAfter is by how much a node's strained time must exceed its easy time, and the reverse for it to recover.
	// A pause or a crowd that signs in together is over sooner.
	overloadAfter = 3 * time.Second
	// longestSample is the most that one sample counts for, so that a single freeze of any length is no overload.
	longestSample = time.Second
	// An overloaded node must fall to these shares of its limits, or it would open and shut by turns.
	cpuRelief   = 0.9
	delayRelief = 0.5
)

// A LoadSample is a node's state at one beat.
type LoadSample struct {
	At time.Time
	// CPU is the process's time since it started, divided among its cores.
	CPU time.Duration
	// Delay is how late its players' pictures have been since the last sample.
	Delay time.Duration
}

// OverloadDetector decides whether a node is overloaded: whether its players get their pictures late, for whatever reason,
// or it uses so much of its cores that they soon would. Its zero value is ready to use.
type OverloadDetector struct {
	last       LoadSample
	level      time.Duration
	overloaded bool
}

// Update takes each beat's sample. maxCPU is the share of its cores that the node may use, and maxDelay
// how much it may add to the age of its players' pictures.
func (s *OverloadDetector) Update(now LoadSample, maxCPU float64, maxDelay time.Duration) (overloaded bool) {
	last := s.last
	s.last = now
	if last.At.IsZero() || !now.At.After(last.At) {
		return s.overloaded
	}
	elapsed := now.At.Sub(last.At)
	cpu := float64(now.CPU-last.CPU) / float64(elapsed) / maxCPU
	delay := float64(now.Delay) / float64(maxDelay)
	weight := min(elapsed, longestSample)
	if cpu >= 1 || delay >= 1 || s.overloaded && (cpu >= cpuRelief || delay >= delayRelief) {
		s.level = min(s.level+weight, overloadAfter)
	} else {
		s.level = max(s.level-weight, 0)
	}
	s.overloaded = s.level == overloadAfter || s.overloaded && s.level > 0
	return s.overloaded
}
