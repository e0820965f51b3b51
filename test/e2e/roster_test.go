package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A tap keeps what a client reads.
type tap struct {
	net.Conn
	heard []byte
}

func (t *tap) dial(ctx context.Context, network, address string) (_ net.Conn, err error) {
	t.Conn, err = new(net.Dialer).DialContext(ctx, network, address)
	return t, err
}

func (t *tap) Read(into []byte) (int, error) {
	n, err := t.Conn.Read(into)
	t.heard = append(t.heard, into[:n]...)
	return n, err
}

func TestAPlayerIsSentTheWholeRosterOnce(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	r.worker()
	var link tap
	battle := lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "benchmark", Seats: 16}
	var players []*client.Client
	var want []protocol.Occupant
	for seat := range 8 {
		options := client.Options{Name: fmt.Sprint("Driver ", seat)}
		if seat == 0 {
			options.NetDial = link.dial
		}
		c := r.dial(options)
		players = append(players, c)
		want = append(want, protocol.Occupant{Seat: seat, Name: options.Name, AtStake: true})
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(t, lobby.Create(r.ctx, r.bus, battle))
	agrees := func() bool { return slices.Equal(await[protocol.Roster](r, players[0]).Seats, want) }
	leave := func(seat int) {
		await[protocol.Battle](r, players[seat])
		testutil.Check(t, players[seat].Leave())
		want[seat].Away = true
		want[seat].Forfeited = true
		r.until("the seat is forfeited", agrees)
	}
	r.until("all are in", agrees)
	leave(3)

	r.migrate(battle.ID)
	moved := uint32(0)
	r.until("it has run a while on the other node", func() bool {
		v := await[*client.View](r, players[0])
		if moved == 0 && v.Epoch > 1 {
			moved = v.Tick
		}
		return moved > 0 && v.Tick > moved+30
	})
	leave(5)
	players[1].Close()
	want[1].Away = true
	r.until("one is away", agrees)

	if wholes := bytes.Count(link.heard, []byte(`{"type":"roster",`)); wholes != 1 {
		t.Errorf("the whole roster was sent %d times", wholes)
	}
}

func TestSomebodyWhoReturnsToAPausedBattleGetsTheRoster(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	first := r.dial(client.Options{Name: "Red"})
	battle := r.create("tanks", first)
	testutil.Check(t, node.Pause(r.ctx, r.bus, battle.ID, true))

	second := r.dial(client.Options{Token: first.Welcome().Token})
	await[protocol.Battle](r, second)
	if status := await[protocol.Paused](r, second); status.Reason != protocol.PausedOperator {
		t.Errorf("the status is %+v", status)
	}
	if seats := await[protocol.Roster](r, second).Seats; len(seats) != 1 || seats[0].Name != "Red" {
		t.Errorf("the roster is %+v", seats)
	}
}

func TestAStaleRosterIsPutRight(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	news, err := r.conn.SubscribeSync("fogline.battle.*.news")
	testutil.Check(t, err)
	first := r.dial(client.Options{})
	second := r.dial(client.Options{})
	r.play(first)
	r.awaitRosterOf(first, 1)
	r.play(second)
	r.awaitRosterOf(first, 2)

	// Hearing the first roster again leaves a gateway as if it had lost the second.
	for {
		old, err := news.NextMsgWithContext(r.ctx)
		testutil.Check(t, err)
		if bytes.Contains(old.Data, []byte(`"roster"`)) {
			testutil.Check(t, r.conn.Publish(old.Subject, old.Data))
			break
		}
	}
	r.awaitRosterOf(first, 1)
	r.awaitRosterOf(first, 2)
}
