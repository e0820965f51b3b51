package battle

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/visibility"
)

// A battle that has lost two owners in quick succession may have killed them, or only shared them with one that
// did. A sudden death leaves no word, so the third owner gives its word beforehand. It tells the lobby which battle
// it is about to rehearse, restores a copy and runs that ahead at full speed, and then takes its word back. A world
// is deterministic, so a killer kills again, and the lobby knows which battle it was.
//
// The rehearsal has no input. If input was the cause, the battle passes, and that input is dropped as after a panic.

const (
	// rehearsedPlay is well beyond the fatal tick, even if the battle has rewound.
	rehearsedPlay = time.Second
	// rehearsalTimeout bounds the wait for a turn and for the lobby. The battle then goes on unrehearsed.
	rehearsalTimeout = 30 * time.Second
	// turnCheckEvery is the pause between two looks at whether the other rehearsals are over.
	turnCheckEvery = 4 * time.Millisecond
)

// Rehearsals lets the battles of a node rehearse one at a time, so that a death has only one suspect.
type Rehearsals struct {
	turn    chan struct{} // holds a value while it is nobody's turn
	pending atomic.Int32
}

// NewRehearsals returns the Rehearsals of a node.
func NewRehearsals() *Rehearsals {
	r := &Rehearsals{turn: make(chan struct{}, 1)}
	r.turn <- struct{}{}
	return r
}

// takeTurn calls rehearse in its turn. It then waits for the other battles too, or this one might kill the process
// in another's turn.
func (r *Rehearsals) takeTurn(ctx context.Context, rehearse func()) {
	r.pending.Add(1)
	if _, err := platform.Receive(ctx, r.turn); err == nil {
		rehearse()
		r.turn <- struct{}{}
	}
	r.pending.Add(-1)
	for r.pending.Load() > 0 && ctx.Err() == nil {
		_ = platform.Sleep(ctx, turnCheckEvery) // The loop checks ctx.
	}
}

// gameCode is a message that has the battle's actor run some of the game's code for its loader. The node watches
// the actor for hangs and for memory, and a crash file names it.
type gameCode struct {
	run  func() error
	done chan error
}

// A panic is only returned, because it will recur when the battle starts, and is handled then.
func (g gameCode) perform() { g.done <- panics.Catch(g.run) }

// runGameCode runs some of the game's code on the actor, and waits for it.
func (l *loader) runGameCode(ctx context.Context, run func() error) error {
	code := gameCode{run: run, done: make(chan error, 1)}
	l.actor.Send(code)
	failure, err := platform.Receive(ctx, code.done)
	if err != nil {
		return err
	}
	return failure
}

// rehearseCode runs some of the game's code in the battle's turn, while the lobby holds the node's word.
func (l *loader) rehearseCode(ctx context.Context, run func() error) {
	ctx, cancel := platform.WithTimeout(ctx, rehearsalTimeout)
	defer cancel()
	l.Rehearsals.takeTurn(ctx, func() {
		notice := &wire.Runaway{
			Battle: l.Run.Battle, Node: l.Node, Rehearsal: true, Cause: "the process died in the battle's rehearsal",
		}
		if actors.AskWithRetry(ctx, l.bus, wire.LobbySubject, notice) == nil {
			_ = l.runGameCode(ctx, run) // Only a death matters here.
		}
		// If this is lost, the battle's first report has the same effect.
		passed := &wire.Runaway{Battle: l.Run.Battle, Node: l.Node, Recovered: true}
		_ = actors.AskWithRetry(ctx, l.bus, wire.LobbySubject, passed)
	})
}

// rehearse restores a copy of the battle, and runs it ahead.
func (l *loader) rehearse(ctx context.Context, loaded *loadResult) {
	l.rehearseCode(ctx, func() error {
		var copied game
		if err := copied.build(&l.Run, loaded, l.showProgress); err != nil {
			return err
		}
		world := copied.world
		var frame visibility.Frame
		for range world.Ticks(int(rehearsedPlay.Milliseconds())) {
			if !world.Finished() {
				world.Step(nil, &frame)
				l.showProgress()
			}
		}
		world.Snapshot()
		return nil
	})
}
