package actors

import (
	"runtime"
	"testing"
	"weak"

	"github.com/rs/zerolog"
)

type largeActor struct{ _ [1 << 10]byte }

func (*largeActor) Receive(*Context) {}

func TestAStoppedActorsStateIsFreedWhileItsPIDIsHeld(t *testing.T) {
	actor := new(largeActor)
	state := weak.Make(actor)
	pid := NewEngine(nil, NewMetrics(nil), zerolog.Nop()).Spawn(actor, Options{Kind: "large"})
	stop(pid)
	// The goroutine that stopped it may still have it on its stack.
	for try := 0; state.Value() != nil; try++ {
		runtime.GC()
		if try == 1000 {
			t.Fatal("the actor is still in memory")
		}
	}
	runtime.KeepAlive(pid)
}

func TestActorsThatComeAndGoLeaveNoMemoryBehind(t *testing.T) {
	engine := NewEngine(nil, NewMetrics(nil), zerolog.Nop())
	heapAfter := func(actors int) int64 {
		for range actors {
			stop(engine.Spawn(actorFunc(func(*Context) {}), Options{Kind: "short-lived"}))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const spawned = 5000
	before := heapAfter(500)
	if each := (heapAfter(spawned) - before) / spawned; each > 50 {
		t.Errorf("each left %d bytes", each)
	}
	runtime.KeepAlive(engine)
}
