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

// A player drives, fires and sends the "count" command 20 times a second, and records what it
// receives. It fails the test on anything that no fault may cause: a new seat or unit, an epoch or
// a tick that goes back, a batch that does not decode, or a client that gives up.
type player struct {
	c        *cluster
	name, id string
	client   *client.Client
	conn     atomic.Pointer[net.Conn]
	// reconnects counts the reconnections that succeeded.
	reconnects atomic.Int32

	mu sync.Mutex
	observations
	inputStopped bool
	// onView, if set, replaces the arena's checks, for a player of another game. It runs under mu.
	onView func(*client.View)
}

// observations are what a player has sent and received in its current battle.
type observations struct {
	battle    string
	seat      int
	tick      time.Duration
	unit      uint32
	hasRust   bool // whether its unit has the component that an upgrade adds
	epochs    []epochSpan
	ended     *protocol.Ended
	results   map[string]*protocol.Result // of all its battles
	lastError *protocol.Error
	pauses    []protocol.Paused
	closes    []int // the codes with which connections ended
	// closedAt is when the last of them did.
	closedAt time.Time
	// sent is how many commands the player has sent, and counted is how many the battle has seen.
	sent, counted int
	// unacknowledged lists the numbers of commands that the battle has not taken yet.
	unacknowledged []uint32
	// maybeLost counts the commands that were unacknowledged when a new connection restarted the numbering.
	maybeLost int
}

// An epochSpan is the ticks that a player saw of one epoch, and when.
type epochSpan struct {
	epoch, first, last uint32
	began, until       time.Time
}

func (r observations) currentEpoch() epochSpan {
	if len(r.epochs) == 0 {
		return epochSpan{}
	}
	return r.epochs[len(r.epochs)-1]
}

// newPlayer signs a guest in at a gateway.
func (c *cluster) newPlayer(name string, gateway *process) *player {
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
	running.Go(p.readUpdates)
	running.Go(p.sendInput)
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
	before := p.reconnects.Load()
	testutil.Check(p.c.t, (*p.conn.Load()).Close())
	p.c.until(p.name+" is taken back", func() bool { return p.reconnects.Load() > before })
}

func (p *player) observed() observations {
	p.mu.Lock()
	defer p.mu.Unlock()
	r := p.observations
	r.epochs = slices.Clone(r.epochs)
	r.results = maps.Clone(r.results)
	return r
}

func (p *player) fail(format string, args ...any) {
	p.c.timeline.add(p.name, fmt.Sprintf("FAILURE: "+format, args...))
	p.c.t.Errorf(p.name+" "+format, args...)
}

func (p *player) sendInput() {
	for turn := int32(0); ; turn++ {
		select {
		case <-p.c.t.Context().Done():
			return
		case <-time.After(50 * time.Millisecond):
		}
		p.mu.Lock()
		if p.unit != 0 && !p.inputStopped {
			if seq, err := p.client.Command("count"); err == nil {
				p.sent++
				p.unacknowledged = append(p.unacknowledged, seq)
			}
			if turn%10 == 0 { // This fails only between battles or connections.
				_, _ = p.client.SetControls(client.Controls{
					Keys: []string{"forward", "left", "fire"}[:1+turn/10%3],
					AimX: turn % 700,
					AimY: 300,
				})
			}
		}
		p.mu.Unlock()
	}
}

func (p *player) readUpdates() {
	ctx := p.c.t.Context()
	for {
		update, err := p.client.Next(ctx)
		if err != nil {
			if ctx.Err() == nil {
				p.fail("lost the connection for good: %v", err)
			}
			return
		}
		if _, returned := update.(client.Reconnected); returned {
			p.reconnects.Add(1)
		}
		p.mu.Lock()
		p.handleUpdate(update)
		p.mu.Unlock()
	}
}

func (p *player) handleUpdate(update client.Update) {
	switch m := update.(type) {
	case *client.View:
		p.handleView(m)
		return
	case protocol.Roster, protocol.Gateways, protocol.Profile:
		return
	case protocol.Battle:
		if p.battle == "" || p.ended != nil {
			p.observations = observations{battle: m.ID, seat: m.Seat, results: p.results}
		} else if m.ID != p.battle || m.Seat != p.seat {
			p.fail("had seat %d of %s, and now has seat %d of %s", p.seat, p.battle, m.Seat, m.ID)
		}
		p.maybeLost += len(p.unacknowledged)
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
		p.lastError = &m
	case protocol.Paused:
		p.pauses = append(p.pauses, m)
	case client.Reconnecting:
		p.closes = append(p.closes, m.Cause.Code)
		p.closedAt = time.Now()
	case client.Desync:
		p.fail("got a batch that does not fit: %v", m.Cause)
	}
	p.c.timeline.add(p.name, fmt.Sprintf("%T %+v", update, update))
}

func (p *player) handleView(view *client.View) {
	switch last := p.currentEpoch(); {
	case view.Epoch > last.epoch:
		p.c.timeline.add(p.name, fmt.Sprintf("epoch %d from tick %d, after tick %d", view.Epoch, view.Tick, last.last))
		p.epochs = append(p.epochs, epochSpan{epoch: view.Epoch, first: view.Tick, began: time.Now()})
	case view.Epoch < last.epoch || view.Tick < last.last || view.Tick == last.last && !view.Keyframe:
		p.fail("got tick %d of epoch %d after tick %d of epoch %d", view.Tick, view.Epoch, last.last, last.epoch)
	}
	now := &p.epochs[len(p.epochs)-1]
	now.last = view.Tick
	now.until = time.Now()
	p.unacknowledged = slices.DeleteFunc(p.unacknowledged, func(seq uint32) bool { return seq <= view.Ack })

	if p.onView != nil {
		p.onView(view)
		return
	}
	i := slices.IndexFunc(view.Objects, func(o client.Object) bool {
		return o.Kind.Name == "tank" && o.Seat() == p.seat
	})
	if p.unit != 0 && (i < 0 || view.Objects[i].ID != p.unit) {
		p.fail("lost unit %d at tick %d of epoch %d", p.unit, view.Tick, view.Epoch)
		p.unit = 0
	}
	if i >= 0 {
		tank := view.Objects[i]
		p.unit = tank.ID
		p.counted = int(tank.Get("tally.count"))
		_, p.hasRust = tank.Lookup("rust.depth")
	}
}

// awaitTicks waits until each player has seen ten more ticks, in that epoch or a later one.
func awaitTicks(epoch uint32, players ...*player) {
	const ticks = 10
	var marks []epochSpan
	for _, p := range players {
		marks = append(marks, p.observed().currentEpoch())
	}
	for i, p := range players {
		p.c.t.Helper()
		p.c.until(fmt.Sprintf("%s plays on in epoch %d", p.name, epoch), func() bool {
			r := p.observed()
			if r.ended != nil {
				p.c.t.Fatalf("%s is out of the battle: %+v", p.name, *r.ended)
			}
			now := r.currentEpoch()
			if now.epoch == marks[i].epoch {
				now.first = marks[i].last
			}
			return now.epoch >= epoch && now.last >= now.first+ticks
		})
	}
}

// lastEpochChange returns what the player saw on either side of the latest change of epoch.
func (p *player) lastEpochChange() (before, after epochSpan) {
	epochs := p.observed().epochs
	return epochs[len(epochs)-2], epochs[len(epochs)-1]
}

// stopInput stops sending commands, and waits until the battle has acknowledged the last one.
func (p *player) stopInput() observations {
	p.c.t.Helper()
	p.mu.Lock()
	p.inputStopped = true
	p.mu.Unlock()
	awaitTicks(0, p)
	p.c.until("the battle has all the input of "+p.name, func() bool { return len(p.observed().unacknowledged) == 0 })
	return p.observed()
}

// wantNoInputLost checks that the battle counted each command once. Only those that were in flight
// when a connection ended may be missing.
func (p *player) wantNoInputLost() {
	p.c.t.Helper()
	if r := p.stopInput(); r.counted < r.sent-r.maybeLost || r.counted > r.sent || r.counted == 0 {
		p.c.t.Errorf("%s sent %d commands, %d of them as a connection ended, and the battle counts %d",
			p.name, r.sent, r.maybeLost, r.counted)
	}
}
