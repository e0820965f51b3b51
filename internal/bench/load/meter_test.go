package load

import (
	"testing"
	"time"
)

func TestReport(t *testing.T) {
	var m meter
	now := time.Now()
	steady := m.newStream(now, 1)
	leaver := m.newStream(now, 1)

	// Of the time before the start, only faults count.
	now = now.Add(5 * time.Second)
	m.frame(steady, now, 10)
	m.bytes.Add(1 << 20)
	m.desynced(true)

	m.start(now)
	for i := range 100 {
		gap := 30 * time.Millisecond
		tick := uint32(11 + i)
		switch i {
		case 98:
			gap = 60 * time.Millisecond
		case 99:
			gap = time.Second
			tick = 102
		}
		now = now.Add(gap)
		m.frame(steady, now, tick)
	}
	m.bytes.Add(8000)
	m.inputs.Add(80)
	m.desynced(false)
	m.desynced(false)
	m.disconnected()
	m.forget(leaver)

	want := Report{
		Players: 2, Seconds: 4, FramesPerS: 12.5, InputsPerS: 10, BytesPerPlayerS: 1000,
		GapP50: 30, GapP99: 60, GapMax: 1000,
		Disconnects: 1, MaxRewindTicks: 7, DecodeErrors: 1, Resyncs: 2,
	}
	if got := *m.report(now, 2); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if got := m.report(now.Add(time.Minute), 2).GapMax; got != 60_000 {
		t.Errorf("a minute into a stall the longest gap is %v ms", got)
	}
}
