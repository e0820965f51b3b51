package actors

import (
	"encoding/binary"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"github.com/google/uuid"
)

// A stack overflow or a lack of memory cannot be recovered from, as a panic can. This file makes it
// possible to tell which actor was the cause.

// A tracedActor wraps an actor that was spawned with Options.TraceID.
type tracedActor struct {
	Actor
	pid *PID
	// high and low are the halves of the TraceID.
	high, low uint64
}

func newTracedActor(actor Actor, pid *PID) *tracedActor {
	id, _ := uuid.Parse(pid.options.TraceID) // Any other id is traced as the nil UUID.
	return &tracedActor{
		Actor: actor, pid: pid, high: binary.BigEndian.Uint64(id[:8]), low: binary.BigEndian.Uint64(id[8:]),
	}
}

func (t *tracedActor) Receive(ctx *Context) {
	t.pid.steps.Add(1)
	defer t.pid.steps.Add(1)
	receiveTraced(t.high, t.low, t.Actor, ctx)
}

// Inspect implements Inspector.
func (t *tracedActor) Inspect() any {
	if inspector, ok := t.Actor.(Inspector); ok {
		return inspector.Inspect()
	}
	return nil
}

// receiveTraced puts an actor's id into stack traces, which show each function's arguments.
//
//go:noinline
func receiveTraced(high, low uint64, actor Actor, ctx *Context) {
	actor.Receive(ctx)
	// A trace shows only the arguments that are still needed.
	runtime.KeepAlive(high)
	runtime.KeepAlive(low)
}

// Handling reports whether a traced actor is inside Receive, and returns a number that identifies that call.
func (p *PID) Handling() (step uint64, busy bool) {
	step = p.steps.Load()
	return step, step%2 == 1
}

var tracedFrame = regexp.MustCompile(`actors\.receiveTraced\(0x([0-9a-f]{1,16}), 0x([0-9a-f]{1,16}),`)

// FindTraced reads what Go printed when a process died of a fatal error. If that happened inside a traced actor,
// it returns the actor's id and stack. Otherwise, as after a signal, id is "".
func FindTraced(crashOutput string) (id, stack string) {
	// Each stack is a paragraph. The runtime's own may come first, and then that of the goroutine at fault.
	isFatal := false
	for paragraph := range strings.SplitSeq(crashOutput, "\n\n") {
		stack = strings.TrimSpace(paragraph)
		isFatal = isFatal || strings.Contains(stack, "runtime.throw(") || strings.Contains(stack, "runtime.fatal(")
		if strings.HasPrefix(stack, "goroutine ") {
			break
		}
	}
	halves := tracedFrame.FindStringSubmatch(stack)
	if !isFatal || halves == nil {
		return "", ""
	}
	var parsed uuid.UUID
	for i, half := range halves[1:] {
		value, _ := strconv.ParseUint(half, 16, 64) // The pattern admits only numbers.
		binary.BigEndian.PutUint64(parsed[8*i:], value)
	}
	return parsed.String(), stack
}
