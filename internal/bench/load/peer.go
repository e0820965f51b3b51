package load

import (
	"context"
	"net"
	"sync"
	"time"
)

// A PeerClient is a client of a host that Fogline is compared with, such as Colyseus.
type PeerClient interface {
	// AwaitFrame returns at the next update of the battle.
	AwaitFrame() error
	SendInput() error
	Close() error
}

// Dial opens a socket whose bytes are counted.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// A PeerRun describes a run against another host.
type PeerRun struct {
	Players          int
	WarmUp, Duration time.Duration
	Join             func(context.Context, Dial) (PeerClient, error)
	// Begin is called as the measuring begins.
	Begin func()
}

// Run measures the host with the same sockets, input rate and meter as are used for Fogline.
func (v PeerRun) Run(ctx context.Context) (*Report, error) {
	dialer, err := newDialer()
	if err != nil {
		return nil, err
	}
	var meter meter
	var clients []PeerClient
	var playing sync.WaitGroup
	ctx, abort := context.WithCancelCause(ctx)
	defer func() {
		abort(nil)
		for _, client := range clients {
			_ = client.Close() // The figures are taken by now.
		}
		playing.Wait()
	}()

	playing.Go(func() { dialer.run(ctx) })
	for range v.Players {
		client, err := v.Join(ctx, meter.counting(dialer.dial))
		if err != nil {
			return nil, err
		}
		clients = append(clients, client)
		playing.Go(func() { abort(watch(client, &meter)) })
	}
	playing.Go(func() {
		pace(ctx, len(clients), func(i int) {
			if clients[i].SendInput() == nil {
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

func watch(client PeerClient, m *meter) error {
	stream := m.newStream(time.Now(), 0)
	for {
		if err := client.AwaitFrame(); err != nil {
			return err
		}
		m.frame(stream, time.Now(), 0)
	}
}
