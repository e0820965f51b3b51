//go:build linux && long

package cluster

import (
	"context"
	"fmt"
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A player drives, fires and sends the command count, and keeps a record. It
// fails the drill at whatever no fault may cause: another seat or unit, an
// epoch or tick that goes back, a batch that does not fit, a client that gives up.
type player struct {
	c        *cluster
	name, id string
	client   *client.Client
	conn     atomic.Pointer[net.Conn]
	// returns counts the reconnections that succeeded.
	returns atomic.Int32

	mu sync.Mutex
	record
	resting bool
	// onView, if set, plays another game than the arena. It runs under mu.
	onView func(*client.View)
}

type record struct {
	battle  string
	seat    int
	tick    time.Duration
	unit    uint32
	rusts   bool // whether its unit has the component that an upgrade adds
	epochs  []stretch
	ended   *protocol.Ended
	results map[string]*protocol.Result // of all its battles
	refusal *protocol.Error
	pauses  []protocol.Paused
	closes  []int // the codes with which connections ended
	// closedAt is when the last of them did.
	closedAt time.Time
	// sent counts commands, and tally is the battle's count of them.
	sent, tally int
	// unacknowledged lists the numbers of commands that the battle has not taken yet.
	unacknowledged []uint32
	// doubtful counts those that were left so when the numbering started again, as on a new connection.
	doubtful int
}

// A stretch is what a player saw of one epoch.
type stretch struct {
	epoch, first, last uint32
	began, until       time.Time
}

func (r record) now() stretch {
	if len(r.epochs) == 0 {
		return stretch{}
	}
	return r.epochs[len(r.epochs)-1]
}

// player signs a guest in at a gateway.
func (c *cluster) player(name string, gateway *process) *player {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), timeout)
	defer cancel()
	p := &player{c: c, name: name}
	connection, err := client.Dial(ctx, gateway.url, client.Options{Name: name, NetDial: p.dial})
	testutil.Check(c.t, err)
	p.id = connection.Welcome().Player.ID
	p.client = connection
	p.results = map[string]*protocol.Result{}
	var running sync.WaitGroup
	running.Go(p.watch)
	running.Go(p.act)
	c.t.Cleanup(func() {
		running.Wait()
		connection.Close()
	})
	return p
}

func (p *player) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err == nil {
		p.conn.Store(&conn)
	}
	return conn, err
}

// loseConnection breaks the player's own link, and waits until a gateway has taken them back.
func (p *player) loseConnection() {
	p.c.t.Helper()
	before := p.returns.Load()
	testutil.Check(p.c.t, (*p.conn.Load()).Close())
	p.c.await(p.name+" is taken back", func() bool { return p.returns.Load() > before })
}

func (p *player) seen() record {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := p.record
	r.epochs, r.results = slices.Clone(r.epochs), maps.Clone(r.results)
	return r
}

func (p *player) fail(format string, args ...any) {
	p.c.journal.add(p.name, fmt.Sprintf("FAULT: "+format, args...))
	p.c.t.Errorf(p.name+" "+format, args...)
}

func (p *player) act() {
	for turn := int32(0); ; turn++ {
		select {
		case <-p.c.t.Context().Done():
			return
		case <-time.After(50 * time.Millisecond):
		}
		p.mu.Lock()
		if p.unit != 0 && !p.resting {
			if seq, err := p.client.Command("count"); err == nil {
				p.sent++
				p.unacknowledged = append(p.unacknowledged, seq)
			}
			if turn%10 == 0 { // It fails only between battles or connections.
				_, _ = p.client.SetControls(client.Controls{Keys: []string{"forward", "left", "fire"}[:1+turn/10%3], AimX: turn % 700, AimY: 300})
			}
		}
		p.mu.Unlock()
	}
}

func (p *player) watch() {
	for ctx := p.c.t.Context(); ; {
		update, err := p.client.Next(ctx)
		if err != nil {
			if ctx.Err() == nil {
				p.fail("lost the connection for good: %v", err)
			}
			return
		}
		if _, returned := update.(client.Reconnected); returned {
			p.returns.Add(1)
		}
		p.mu.Lock()
		p.take(update)
		p.mu.Unlock()
	}
}

func (p *player) take(update client.Update) {
	switch m := update.(type) {
	case *client.View:
		p.look(m)
		return
	case protocol.Roster, protocol.Gateways, protocol.Profile:
		return
	case protocol.Battle:
		if p.battle == "" || p.ended != nil {
			p.record = record{battle: m.ID, seat: m.Seat, results: p.results}
		} else if m.ID != p.battle || m.Seat != p.seat {
			p.fail("had seat %d of %s, and now has seat %d of %s", p.seat, p.battle, m.Seat, m.ID)
		}
		p.doubtful += len(p.unacknowledged)
		p.unacknowledged = nil
		p.tick = time.Duration(m.Scene.TickMillis) * time.Millisecond
		m.Scene = nil
		update = m
	case protocol.Ended:
		p.ended = &m
		if m.Result != nil {
			p.results[m.Battle] = m.Result
		}
	case protocol.Error:
		p.refusal = &m
	case protocol.Paused:
		p.pauses = append(p.pauses, m)
	case client.Reconnecting:
		p.closes = append(p.closes, m.Cause.Code)
		p.closedAt = time.Now()
	case client.Desync:
		p.fail("got a batch that does not fit: %v", m.Cause)
	}
	p.c.journal.add(p.name, fmt.Sprintf("%T %+v", update, update))
}

func (p *player) look(view *client.View) {
	switch last := p.now(); {
	case view.Epoch > last.epoch:
		p.c.journal.add(p.name, fmt.Sprintf("epoch %d from tick %d, after tick %d", view.Epoch, view.Tick, last.last))
		p.epochs = append(p.epochs, stretch{epoch: view.Epoch, first: view.Tick, began: time.Now()})
	case view.Epoch < last.epoch || view.Tick < last.last || view.Tick == last.last && !view.Keyframe:
		p.fail("got tick %d of epoch %d after tick %d of epoch %d", view.Tick, view.Epoch, last.last, last.epoch)
	}
	now := &p.epochs[len(p.epochs)-1]
	now.last, now.until = view.Tick, time.Now()
	p.unacknowledged = slices.DeleteFunc(p.unacknowledged, func(seq uint32) bool { return seq <= view.Ack })

	if p.onView != nil {
		p.onView(view)
		return
	}
	i := slices.IndexFunc(view.Objects, func(o client.Object) bool { return o.Kind.Name == "tank" && o.Seat() == p.seat })
	if p.unit != 0 && (i < 0 || view.Objects[i].ID != p.unit) {
		p.fail("lost unit %d at tick %d of epoch %d", p.unit, view.Tick, view.Epoch)
		p.unit = 0
	}
	if i >= 0 {
		tank := view.Objects[i]
		p.unit, p.tally = tank.ID, int(tank.Get("tally.count"))
		_, p.rusts = tank.Lookup("rust.depth")
	}
}

// playOn waits until each player has seen a few more ticks, in that epoch or a later one.
func playOn(epoch uint32, players ...*player) {
	const ticks = 10
	var marks []stretch
	for _, p := range players {
		marks = append(marks, p.seen().now())
	}
	for i, p := range players {
		p.c.t.Helper()
		p.c.await(fmt.Sprintf("%s plays on in epoch %d", p.name, epoch), func() bool {
			r := p.seen()
			if r.ended != nil {
				p.c.t.Fatalf("%s is out of the battle: %+v", p.name, *r.ended)
			}
			now := r.now()
			if now.epoch == marks[i].epoch {
				now.first = marks[i].last
			}
			return now.epoch >= epoch && now.last >= now.first+ticks
		})
	}
}

// change returns what the player saw on either side of the latest change of epoch.
func (p *player) change() (before, after stretch) {
	epochs := p.seen().epochs
	return epochs[len(epochs)-2], epochs[len(epochs)-1]
}

// rest stops the commands, and waits until the battle has taken the last one.
func (p *player) rest() record {
	p.c.t.Helper()
	p.mu.Lock()
	p.resting = true
	p.mu.Unlock()
	playOn(0, p)
	p.c.await("the battle has all the input of "+p.name, func() bool { return len(p.seen().unacknowledged) == 0 })
	return p.seen()
}

// lostNoInput wants each command counted once. Only those that were on their way when a connection ended may be missing.
func (p *player) lostNoInput() {
	p.c.t.Helper()
	if r := p.rest(); r.tally < r.sent-r.doubtful || r.tally > r.sent || r.tally == 0 {
		p.c.t.Errorf("%s sent %d commands, %d of them as a connection ended, and the battle counts %d", p.name, r.sent, r.doubtful, r.tally)
	}
}
