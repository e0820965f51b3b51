package actors

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
)

const tickTime = 32 * time.Millisecond

// runTicks lets an actor tick on a fake clock, which starts at an instant of the schedule. It
// returns when each tick began, and the ticker.
func runTicks(
	t *testing.T, schedule Schedule, length time.Duration, work func(tick int) time.Duration,
) (began []time.Duration, ticker *Ticker) {
	synctest.Test(t, func(*testing.T) {
		start := time.Now()
		pid := NewEngine(nil, NewMetrics(nil), zerolog.Nop()).Spawn(actorFunc(func(ctx *Context) {
			switch ctx.Message().(type) {
			case Started:
				ticker = ctx.StartTicker(schedule, "tick")
			case string:
				began = append(began, time.Since(start))
				time.Sleep(work(len(began)))
			}
		}), Options{})
		time.Sleep(length + time.Millisecond)
		stop(pid)
		time.Sleep(workerIdleTimeout)
	})
	return began, ticker
}

func TestSlowTicksDoNotDrift(t *testing.T) {
	const ticks = 10_005
	schedule := Schedule{Every: tickTime, MaxCatchUp: 8}
	began, ticker := runTicks(t, schedule, ticks*tickTime, func(tick int) time.Duration {
		if tick%50 == 10 {
			return 200 * time.Millisecond
		}
		return 21 * time.Millisecond
	})
	if len(began) != ticks || began[ticks-1] != ticks*tickTime {
		t.Errorf("%d ticks, the last at %v; want %d, the last at %v",
			len(began), began[len(began)-1], ticks, ticks*tickTime)
	}
	for i, at := range began {
		if due := time.Duration(i+1) * tickTime; at < due {
			t.Fatalf("tick %d ran at %v, before %v", i+1, at, due)
		}
	}
	if ticker.Late == 0 || ticker.Skipped != 0 {
		t.Errorf("late %d, skipped %d; want some late and none skipped", ticker.Late, ticker.Skipped)
	}
}

func TestTicksAreEvenThoughTheirLengthIsNoMultipleOfThePhaseGap(t *testing.T) {
	const length, ticks = 20 * time.Millisecond, 100
	work := func(int) time.Duration { return time.Millisecond / 2 }
	began, _ := runTicks(t, Schedule{Every: length, Phase: PhaseGap}, PhaseGap+(ticks-1)*length, work)
	if len(began) != ticks {
		t.Fatalf("%d ticks, want %d", len(began), ticks)
	}
	for i, at := range began {
		if due := PhaseGap + time.Duration(i)*length; at != due {
			t.Fatalf("tick %d ran at %v, want %v", i+1, at, due)
		}
	}
}

func TestCatchUpIsBoundedAndKeepsThePhase(t *testing.T) {
	const stall = 100*tickTime + 5*time.Millisecond
	began, ticker := runTicks(t, Schedule{Every: tickTime, MaxCatchUp: 3}, 103*tickTime, func(tick int) time.Duration {
		if tick == 1 {
			return stall
		}
		return 0
	})
	woke := tickTime + stall
	if want := []time.Duration{tickTime, woke, woke, woke, 102 * tickTime, 103 * tickTime}; !slices.Equal(began, want) {
		t.Errorf("ticks at %v, want %v", began, want)
	}
	if ticker.Skipped != 97 {
		t.Errorf("skipped %d, want 97", ticker.Skipped)
	}
}

func TestAScheduleDoesNotDependOnWhenItIsStarted(t *testing.T) {
	schedule := Schedule{Every: tickTime, Phase: PhaseGap}
	zero := time.Unix(1_800_000_000, 0)
	for now, want := range map[time.Duration]time.Duration{
		0: PhaseGap, PhaseGap - 1: PhaseGap, PhaseGap: PhaseGap + tickTime, tickTime: PhaseGap + tickTime,
	} {
		if got := schedule.Next(zero.Add(now)).Sub(zero); got != want {
			t.Errorf("after %v comes %v, want %v", now, got, want)
		}
	}
}
