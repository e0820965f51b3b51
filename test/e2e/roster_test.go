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
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A recordingConn keeps all the bytes that a client reads.
type recordingConn struct {
	net.Conn
	received []byte
}

func (t *recordingConn) dial(ctx context.Context, network, address string) (_ net.Conn, err error) {
	t.Conn, err = new(net.Dialer).DialContext(ctx, network, address)
	return t, err
}

func (t *recordingConn) Read(into []byte) (int, error) {
	n, err := t.Conn.Read(into)
	t.received = append(t.received, into[:n]...)
	return n, err
}

func TestAPlayerIsSentTheWholeRosterOnce(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	n.addWorker()
	var link recordingConn
	battle := wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "benchmark", Seats: 16}
	var players []*client.Client
	var want []protocol.Occupant
	for seat := range 8 {
		options := client.Options{Name: fmt.Sprint("Driver ", seat)}
		if seat == 0 {
			options.NetDial = link.dial
		}
		c := n.dial(options)
		players = append(players, c)
		want = append(want, protocol.Occupant{Seat: seat, Player: idOf(c), Name: options.Name, AtStake: true})
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(t, lobby.Create(n.ctx, n.bus, battle))
	agrees := func() bool { return slices.Equal(await[protocol.Roster](n, players[0]).Seats, want) }
	leave := func(seat int) {
		await[protocol.Battle](n, players[seat])
		testutil.Check(t, players[seat].Leave())
		want[seat].Away = true
		want[seat].Forfeited = true
		n.until("the seat is forfeited", agrees)
	}
	n.until("all are in", agrees)
	leave(3)

	n.migrate(battle.ID)
	moved := uint32(0)
	n.until("it has run a while on the other node", func() bool {
		v := await[*client.View](n, players[0])
		if moved == 0 && v.Epoch > 1 {
			moved = v.Tick
		}
		return moved > 0 && v.Tick > moved+30
	})
	leave(5)
	players[1].Close()
	want[1].Away = true
	n.until("one is away", agrees)

	if wholes := bytes.Count(link.received, []byte(`{"type":"roster",`)); wholes != 1 {
		t.Errorf("the whole roster was sent %d times", wholes)
	}
}

func TestSomebodyWhoReturnsToAPausedBattleGetsTheRoster(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	first := n.dial(client.Options{Name: "Red"})
	battle := n.createBattle("tanks", first)
	testutil.Check(t, control.Pause(n.ctx, n.bus, battle.ID, true))

	second := n.dial(client.Options{Token: first.Welcome().Token})
	await[protocol.Battle](n, second)
	if status := await[protocol.Paused](n, second); status.Reason != protocol.PausedOperator {
		t.Errorf("the status is %+v", status)
	}
	if seats := await[protocol.Roster](n, second).Seats; len(seats) != 1 || seats[0].Name != "Red" {
		t.Errorf("the roster is %+v", seats)
	}
}

func TestAStaleRosterIsPutRight(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	news, err := n.conn.SubscribeSync("fogline.battle.*.news")
	testutil.Check(t, err)
	first := n.dial(client.Options{})
	second := n.dial(client.Options{})
	n.play(first)
	n.awaitRosterOf(first, 1)
	n.play(second)
	n.awaitRosterOf(first, 2)

	// Hearing the first roster again leaves a gateway as if it had lost the second.
	for {
		old, err := news.NextMsgWithContext(n.ctx)
		testutil.Check(t, err)
		if bytes.Contains(old.Data, []byte(`"roster"`)) {
			testutil.Check(t, n.conn.Publish(old.Subject, old.Data))
			break
		}
	}
	n.awaitRosterOf(first, 1)
	n.awaitRosterOf(first, 2)
}
