package cluster

import (
	"strings"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestOverloadTakesLastingDelayOrCPU(t *testing.T) {
	// A spell is some samples, with the share of the cores used and the delay. The limits are 0.8 and 100 ms.
	type spell struct {
		samples int
		apart   time.Duration
		cpu     float64
		delay   time.Duration
	}
	const n = int(overloadAfter / HeartbeatInterval)
	const freeze = time.Minute
	for name, c := range map[string]struct {
		spells []spell
		want   string // after each: + for overloaded
	}{
		"busy and on time":          {[]spell{{100, HeartbeatInterval, 0.79, 90 * ms}}, "-"},
		"out of cores":              {[]spell{{n - 1, HeartbeatInterval, 0.81, 0}, {1, HeartbeatInterval, 0.81, 0}}, "-+"},
		"late with little CPU":      {[]spell{{n - 1, HeartbeatInterval, 0.05, 110 * ms}, {1, HeartbeatInterval, 0.05, 110 * ms}}, "-+"},
		"too starved to keep beats": {[]spell{{2, 2 * time.Second, 0.1, time.Second}, {1, time.Second, 0.1, time.Second}}, "-+"},
		"one long freeze":           {[]spell{{1, freeze, 0, freeze}, {4, HeartbeatInterval, 1, freeze}, {1, HeartbeatInterval, 0.1, 0}}, "---"},
		"short stalls":              {[]spell{{n - 1, HeartbeatInterval, 1, time.Second}, {n, HeartbeatInterval, 0.1, 0}, {n - 1, HeartbeatInterval, 1, time.Second}}, "---"},
		"strain with short breaks":  {[]spell{{n - 1, HeartbeatInterval, 1, 0}, {1, HeartbeatInterval, 0.1, 0}, {2, HeartbeatInterval, 1, 0}}, "--+"},
		"just under the CPU limit":  {[]spell{{n, HeartbeatInterval, 0.9, 0}, {100, HeartbeatInterval, 0.75, 0}}, "++"},
		"just under the most delay": {[]spell{{n, HeartbeatInterval, 0.1, 200 * ms}, {100, HeartbeatInterval, 0.1, 90 * ms}}, "++"},
		"recovery after an age":     {[]spell{{1000, HeartbeatInterval, 1, time.Second}, {n - 1, HeartbeatInterval, 0.7, 40 * ms}, {1, HeartbeatInterval, 0.7, 0}}, "++-"},
	} {
		var strain OverloadDetector
		var got strings.Builder
		sample := LoadSample{At: time.Unix(1, 0), CPU: time.Hour}
		overloaded := strain.Update(sample, 0.8, 100*ms)
		for _, s := range c.spells {
			for range s.samples {
				used := time.Duration(s.cpu * float64(s.apart))
				sample = LoadSample{At: sample.At.Add(s.apart), CPU: sample.CPU + used, Delay: s.delay}
				overloaded = strain.Update(sample, 0.8, 100*ms)
			}
			got.WriteString(map[bool]string{true: "+", false: "-"}[overloaded])
		}
		if got.String() != c.want {
			t.Errorf("%s: %s, want %s", name, &got, c.want)
		}
	}
}

func TestTransitCountsQueueingAndNotDistance(t *testing.T) {
	var transit QueueDelayMeter
	at := func(millis int64) time.Time { return time.UnixMilli(millis) }
	want := func(what string, now int64, delay time.Duration) {
		t.Helper()
		if got := transit.Delay(at(now)); got != delay {
			t.Errorf("%s: %s, want %s", what, got, delay)
		}
	}
	transit.Sent(1, at(0))
	want("before any trip", 250, 0)
	transit.Sent(2, at(250))
	transit.Arrived(1, at(300))
	want("far from NATS", 500, 0)
	transit.Arrived(2, at(750))
	want("after a slow trip", 750, 200*ms)
	transit.Sent(3, at(750))
	want("while nothing comes", 3050, 2000*ms)
	transit.Sent(4, at(3050))
	transit.Arrived(4, at(3350))
	want("after a heartbeat was lost", 3400, 0)
}
