package cluster

import (
	"strings"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestOverloadTakesLastingDelayOrCPU(t *testing.T) {
	// A period is some samples, with the share of the cores used and the delay. The limits are 0.8 and 100 ms.
	type period struct {
		samples int
		apart   time.Duration
		cpu     float64
		delay   time.Duration
	}
	const n = int(overloadAfter / HeartbeatInterval)
	const beat = HeartbeatInterval
	const second = time.Second
	const freeze = time.Minute
	for name, c := range map[string]struct {
		periods []period
		want    string // after each: + for overloaded
	}{
		"busy and on time":          {[]period{{100, beat, 0.79, 90 * ms}}, "-"},
		"out of cores":              {[]period{{n - 1, beat, 0.81, 0}, {1, beat, 0.81, 0}}, "-+"},
		"late with little CPU":      {[]period{{n - 1, beat, 0.05, 110 * ms}, {1, beat, 0.05, 110 * ms}}, "-+"},
		"too starved to keep beats": {[]period{{2, 2 * second, 0.1, second}, {1, second, 0.1, second}}, "-+"},
		"one long freeze":           {[]period{{1, freeze, 0, freeze}, {4, beat, 1, freeze}, {1, beat, 0.1, 0}}, "---"},
		"short stalls": {
			[]period{{n - 1, beat, 1, second}, {n, beat, 0.1, 0}, {n - 1, beat, 1, second}}, "---",
		},
		"overload with short breaks": {[]period{{n - 1, beat, 1, 0}, {1, beat, 0.1, 0}, {2, beat, 1, 0}}, "--+"},
		"just under the CPU limit":   {[]period{{n, beat, 0.9, 0}, {100, beat, 0.75, 0}}, "++"},
		"just under the delay limit": {[]period{{n, beat, 0.1, 200 * ms}, {100, beat, 0.1, 90 * ms}}, "++"},
		"recovery after a long time": {
			[]period{{1000, beat, 1, second}, {n - 1, beat, 0.7, 40 * ms}, {1, beat, 0.7, 0}}, "++-",
		},
	} {
		var detector OverloadDetector
		var got strings.Builder
		sample := LoadSample{At: time.Unix(1, 0), CPU: time.Hour}
		overloaded := detector.Update(sample, 0.8, 100*ms)
		for _, s := range c.periods {
			for range s.samples {
				used := time.Duration(s.cpu * float64(s.apart))
				sample = LoadSample{At: sample.At.Add(s.apart), CPU: sample.CPU + used, Delay: s.delay}
				overloaded = detector.Update(sample, 0.8, 100*ms)
			}
			got.WriteString(map[bool]string{true: "+", false: "-"}[overloaded])
		}
		if got.String() != c.want {
			t.Errorf("%s: %s, want %s", name, &got, c.want)
		}
	}
}

func TestQueueDelayCountsQueueingAndNotDistance(t *testing.T) {
	var meter QueueDelayMeter
	at := func(millis int64) time.Time { return time.UnixMilli(millis) }
	want := func(what string, now int64, delay time.Duration) {
		t.Helper()
		if got := meter.Delay(at(now)); got != delay {
			t.Errorf("%s: %s, want %s", what, got, delay)
		}
	}
	meter.Sent(1, at(0))
	want("before any trip", 250, 0)
	meter.Sent(2, at(250))
	meter.Arrived(1, at(300))
	want("far from NATS", 500, 0)
	meter.Arrived(2, at(750))
	want("after a slow trip", 750, 200*ms)
	meter.Sent(3, at(750))
	want("while nothing comes", 3050, 2000*ms)
	meter.Sent(4, at(3050))
	meter.Arrived(4, at(3350))
	want("after a heartbeat was lost", 3400, 0)
}
