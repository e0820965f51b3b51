package cluster

import "time"

const (
	// overloadAfter is how long a node must be over a limit, net of the time under it, to count as
	// overloaded. Recovering takes as long. A short stall or a burst of sign-ins is over sooner.
	overloadAfter = 3 * time.Second
	// maxSampleWeight is the most time that one sample counts for, so that a single freeze, however
	// long, is not an overload.
	maxSampleWeight = time.Second
	// An overloaded node recovers only below these shares of its limits, so that it does not flap.
	cpuRecoveryShare   = 0.9
	delayRecoveryShare = 0.5
)

// A LoadSample is a node's load at one heartbeat.
type LoadSample struct {
	At time.Time
	// CPU is the process's CPU time since it started, divided by its number of cores.
	CPU time.Duration
	// Delay is how late batches have reached its players since the last sample.
	Delay time.Duration
}

// An OverloadDetector decides whether a node is overloaded: either batches reach its players late,
// or it uses so much CPU that they soon will. Its zero value is ready to use.
type OverloadDetector struct {
	last          LoadSample
	timeOverLimit time.Duration // between 0 and overloadAfter
	overloaded    bool
}

// Update takes the sample of each heartbeat. maxCPU is the share of its cores that the node may use,
// and maxDelay is how much delay it may add to its players' batches.
func (d *OverloadDetector) Update(now LoadSample, maxCPU float64, maxDelay time.Duration) (overloaded bool) {
	last := d.last
	d.last = now
	if last.At.IsZero() || !now.At.After(last.At) {
		return d.overloaded
	}
	elapsed := now.At.Sub(last.At)
	// Both are shares of their limits.
	cpu := float64(now.CPU-last.CPU) / float64(elapsed) / maxCPU
	delay := float64(now.Delay) / float64(maxDelay)
	overLimit := cpu >= 1 || delay >= 1
	notRecovered := d.overloaded && (cpu >= cpuRecoveryShare || delay >= delayRecoveryShare)

	weight := min(elapsed, maxSampleWeight)
	if overLimit || notRecovered {
		d.timeOverLimit = min(d.timeOverLimit+weight, overloadAfter)
	} else {
		d.timeOverLimit = max(d.timeOverLimit-weight, 0)
	}
	d.overloaded = d.timeOverLimit == overloadAfter || d.overloaded && d.timeOverLimit > 0
	return d.overloaded
}
