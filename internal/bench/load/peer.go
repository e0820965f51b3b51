package load

import (
	"context"
	"net"
	"sync"
	"time"
)

// A Visitor is a player of another host, which Fogline is measured beside.
type Visitor interface {
	// AwaitFrame returns at the next update of the battle.
	AwaitFrame() error
	SendInput() error
	Close() error
}

// Dial opens a socket whose bytes are counted.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// A Visit describes a run against another host.
type Visit struct {
	Players          int
	WarmUp, Duration time.Duration
	Join             func(context.Context, Dial) (Visitor, error)
	// Begin is called as the measuring begins.
	Begin func()
}

// Run gives the host the sockets, the pace and the meter that Fogline gets.
func (v Visit) Run(ctx context.Context) (*Report, error) {
	dialer, err := newDialer()
	if err != nil {
		return nil, err
	}
	var meter meter
	var visitors []Visitor
	var playing sync.WaitGroup
	ctx, abort := context.WithCancelCause(ctx)
	defer func() {
		abort(nil)
		for _, visitor := range visitors {
			_ = visitor.Close() // The figures are taken by now.
		}
		playing.Wait()
	}()

	playing.Go(func() { dialer.run(ctx) })
	for range v.Players {
		visitor, err := v.Join(ctx, meter.counting(dialer.dial))
		if err != nil {
			return nil, err
		}
		visitors = append(visitors, visitor)
		playing.Go(func() { abort(watch(visitor, &meter)) })
	}
	playing.Go(func() {
		pace(ctx, len(visitors), func(i int) {
			if visitors[i].SendInput() == nil {
				meter.inputs.Add(1)
			}
		})
	})
	if err := wait(ctx, v.WarmUp); err != nil {
		return nil, err
	}
	v.Begin()
	meter.start(time.Now())
	err = wait(ctx, v.Duration)
	return meter.report(time.Now(), v.Players), err
}

func watch(visitor Visitor, m *meter) error {
	for stream := m.newStream(time.Now(), 0); ; m.frame(stream, time.Now(), 0) {
		if err := visitor.AwaitFrame(); err != nil {
			return err
		}
	}
}
