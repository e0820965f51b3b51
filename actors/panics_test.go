package actors

import (
	"errors"
	"testing"

	"github.com/rs/zerolog"
)

func TestAPanicInAnActorsGoroutineFailsTheActor(t *testing.T) {
	stopped := make(chan error, 1)
	pid := NewEngine(nil, NewMetrics(nil), zerolog.Nop()).Spawn(actorFunc(func(ctx *Context) {
		switch m := ctx.Message().(type) {
		case Started:
			ctx.Go(func() { panic("a bug") })
		case Stopped:
			stopped <- m.Err
		}
	}), Options{})
	<-pid.Done()
	if failure, ok := errors.AsType[*Panic](<-stopped); !ok || failure.Cause != "a bug" {
		t.Errorf("it stopped with %v", failure)
	}
}

type badInspector struct{}

func (badInspector) Receive(*Context) {}
func (badInspector) Inspect() any     { panic("a bug") }

func TestAPanicInAnInspectionLeavesTheActorRunning(t *testing.T) {
	pid := NewEngine(nil, NewMetrics(nil), zerolog.Nop()).Spawn(badInspector{}, Options{})
	defer stop(pid)
	for range 2 {
		if _, err := pid.Inspect(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}
