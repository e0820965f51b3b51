package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/internal/bench/load"
)

// The low bits of a Colyseus message's first byte say what it is.
const (
	codeBits   = 31
	joinRoom   = 10
	statePatch = 15
	roomBytes  = 17
)

func (o options) colyseus(ctx context.Context) (r result, err error) {
	port, err := freePort()
	if err != nil {
		return r, err
	}
	cmd := exec.CommandContext(ctx, o.Node, "bench/colyseus/server.ts", port, strconv.Itoa(o.BattleSize))
	cmd.Env = append(os.Environ(), "NODE_ENV=production")
	host, err := start(cmd)
	if err != nil {
		return r, err
	}
	defer host.stop()

	costs := make(chan cost, 1)
	report, err := load.PeerRun{
		Players: o.Players, WarmUp: o.WarmUp, Duration: o.Duration,
		Join:  func(ctx context.Context, dial load.Dial) (load.PeerClient, error) { return join(ctx, host.url, dial) },
		Begin: func() { host.watch(o.Duration, costs) },
	}.Run(ctx)
	if err != nil {
		return r, err
	}
	r = result{*report, <-costs}
	return r, r.err
}

// A roomClient is a player in a Colyseus room. It decodes nothing.
type roomClient struct {
	net.Conn
	reader  *bufio.Reader
	aim     byte
	payload bytes.Buffer
}

func join(ctx context.Context, url string, dial load.Dial) (*roomClient, error) {
	response, err := http.Post(url+"/matchmake/joinOrCreate/battle", "application/json", strings.NewReader("{}"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var seat struct{ ProcessID, RoomID, SessionID string }
	if err := json.NewDecoder(response.Body).Decode(&seat); err != nil {
		return nil, fmt.Errorf("reserve a seat: %w", err)
	}
	room := fmt.Sprintf("ws%s/%s/%s?sessionId=%s",
		strings.TrimPrefix(url, "http"), seat.ProcessID, seat.RoomID, seat.SessionID)
	conn, reader, _, err := ws.Dialer{NetDial: dial}.Dial(ctx, room)
	if err != nil {
		return nil, err
	}
	if reader == nil {
		reader = bufio.NewReader(conn)
	}
	r := &roomClient{Conn: conn, reader: reader, aim: byte(rand.N(256))}
	if err := r.await(joinRoom); err != nil {
		return nil, err
	}
	return r, r.send(ws.NewBinaryFrame([]byte{joinRoom}))
}

func (r *roomClient) AwaitFrame() error { return r.await(statePatch) }

func (r *roomClient) await(code byte) error {
	for {
		header, err := ws.ReadHeader(r.reader)
		if err != nil {
			return err
		}
		r.payload.Reset()
		_, err = io.CopyN(&r.payload, r.reader, header.Length)
		payload := r.payload.Bytes()
		switch {
		case err != nil:
			return err
		case header.OpCode == ws.OpClose:
			return io.EOF
		case header.OpCode == ws.OpPing:
			_ = r.send(ws.NewPongFrame(payload)) // The next read finds a broken socket.
		case len(payload) > 0 && payload[0]&codeBits == code:
			return nil
		}
	}
}

// SendInput sends eight bytes as message type 0, of which the room uses the aim.
func (r *roomClient) SendInput() error {
	r.aim += byte(rand.N(21) - 10)
	return r.send(ws.NewBinaryFrame([]byte{roomBytes, 0, r.aim, 9: 0}))
}

func (r *roomClient) send(frame ws.Frame) error {
	_, err := r.Write(ws.MustCompileFrame(ws.MaskFrameInPlace(frame)))
	return err
}
