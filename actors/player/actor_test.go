package player

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A rig runs real player actors on the caller's goroutine, with no network, socket or timer.
type rig struct {
	platform.Real

	engine  *actors.Engine
	config  Config
	pending []func()
	batches int
}

func newRig() *rig {
	r := &rig{}
	bus := actors.NewBusOn(rigTransport{}, zerolog.Nop())
	r.engine = actors.NewEngineOn(r, r, bus, actors.NewMetrics(nil), zerolog.Nop())
	gateways := new(Gateways)
	rules := new(rulestore.Active)
	r.config = Config{
		Conn:            rigConn{batches: &r.batches},
		Credentials:     Credentials{RenewAt: time.Now().Add(time.Hour)},
		Outbox:          NewOutbox(r.engine),
		Scenes:          new(SceneCache),
		Directory:       new(Directory),
		NewRequestQueue: func(Client) RequestQueue { return nil },
		Gateways:        func() *Gateways { return gateways },
		ActiveRules:     func() *rulestore.Active { return rules },
	}
	return r
}

func (r *rig) Run(work func()) { r.pending = append(r.pending, work) }
func (r *rig) Cores() int      { return 1 }
func (r *rig) NewID() string   { return "session" }

func (r *rig) AfterFunc(time.Duration, func()) platform.Timer { return nil }

func (r *rig) runPending() {
	for i := 0; i < len(r.pending); i++ {
		r.pending[i]()
	}
	r.pending = r.pending[:0]
}

func (r *rig) spawn(number int) *actors.PID {
	config := r.config
	config.Welcome.Player.ID = fmt.Sprint("player", number)
	pid := Spawn(r.engine, config)
	r.runPending()
	return pid
}

func (r *rig) spawnInBattle(number int) *actors.PID {
	pid := r.spawn(number)
	pid.Send(&wire.Assignment{Seat: wire.Seat{Battle: "arena"}})
	pid.Send(&wire.Joined{
		Battle: "arena", Session: "session", Generation: 1, Epoch: 1, SceneID: "map", Scene: []byte("{}"),
	})
	pid.Send(&wire.Keyframe{Battle: "arena", Generation: 1, Epoch: 1})
	r.runPending()
	return pid
}

type rigTransport struct{ actors.Transport }

func (rigTransport) Start(actors.Receiver)                         {}
func (rigTransport) Send(string, string, *[]byte) error            { return nil }
func (rigTransport) Subscribe(string) (actors.Subscription, error) { return nil, nil }

type rigConn struct {
	Conn
	batches *int
}

func (rigConn) SendText([]byte)              {}
func (rigConn) SendTextParts(_, _, _ []byte) {}

func (c rigConn) SendBatch([]byte) bool {
	*c.batches++
	return true
}

func heapSize() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkIdlePlayer(b *testing.B) {
	r := newRig()
	before := heapSize()
	for number := 0; b.Loop(); number++ {
		r.spawn(number)
	}
	b.ReportMetric((heapSize()-before)/float64(b.N), "B/player")
	runtime.KeepAlive(r)
}

// BenchmarkBatch measures one batch for one player, from the mailbox to the socket.
func BenchmarkBatch(b *testing.B) {
	r := newRig()
	players := make([]*actors.PID, 480)
	for number := range players {
		players[number] = r.spawnInBattle(number)
	}
	r.batches = 0
	batch := &wire.Batch{Battle: "arena", Epoch: 1, Shared: make([]byte, 80)}
	for b.Loop() {
		batch.Tick++
		for _, pid := range players {
			pid.TrySend(batch)
		}
		r.runPending()
	}
	if want := b.N * len(players); r.batches != want {
		b.Fatalf("%d batches were sent, want %d", r.batches, want)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(r.batches), "ns/batch")
}
