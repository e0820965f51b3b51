package client

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// A Viewer watches one battle, live or replayed, on a connection of its own. One
// goroutine at a time may call Next, and any may call the other methods.
type Viewer struct {
	socket  *socket
	scene   *protocol.Scene
	batches *batchStream
	// rejection is set while the last message was an error, because that explains a close that follows.
	rejection *protocol.Error
	queued    []Update
	err       error
}

// Watch connects to a gateway, and waits until the battle is showing. The ticket comes from
// [protocol.AskToWatch] or an operator's link. The address is as for [Dial], and the only option that
// applies is NetDial. If the gateway rejects the viewer, the error wraps a [protocol.Error].
func Watch(ctx context.Context, address, ticket string, cue protocol.Cue, options Options) (*Viewer, error) {
	v, err := openViewer(ctx, address, options)
	if err == nil {
		err = v.begin(ctx, protocol.Watch{Protocol: protocol.Version, Ticket: ticket, Cue: cue})
	}
	if err != nil {
		return nil, fmt.Errorf("watch at %s: %w", address, err)
	}
	return v, nil
}

func openViewer(ctx context.Context, address string, options Options) (*Viewer, error) {
	players, err := socketURL(address)
	if err != nil {
		return nil, err
	}
	target, err := url.Parse(players)
	if err != nil {
		return nil, err
	}
	target.Path = path.Join(path.Dir(target.Path), protocol.WatchPath)
	socket, err := openSocket(ctx, target.String(), options)
	return &Viewer{socket: socket}, err
}

// begin sends the first message, and queues the updates up to the first Showing.
func (v *Viewer) begin(ctx context.Context, watch protocol.Watch) error {
	var early []Update
	err := v.socket.sendMessage(watch)
	for err == nil && v.batches == nil {
		var update Update
		update, err = v.Next(ctx)
		early = append(early, update)
	}
	v.queued = early
	if err != nil {
		_ = v.Close()
	}
	return err
}

// Cue seeks, pauses, or changes the speed or the side. The answer is a [protocol.Showing] or a [protocol.Error].
func (v *Viewer) Cue(cue protocol.Cue) error { return v.socket.sendMessage(cue) }

// Close disconnects, and makes a waiting Next return [ErrClosed].
func (v *Viewer) Close() error { return v.socket.close(closeNormal, "") }

// Next waits for the next update, as [Client.Next] does, but never reconnects. It is one of:
//
//   - [protocol.Showing]: what is shown from now on, always with its scene. At a replay's end it is paused
//   - [*View], [Desync], [protocol.Roster]: as for a player
//   - [protocol.Error]: a cue was rejected, or the viewer was if the connection then closes
//   - [protocol.Paused], [protocol.Ended]: a live battle stands still, or is over
func (v *Viewer) Next(ctx context.Context) (update Update, err error) {
	if len(v.queued) > 0 {
		update = v.queued[0]
		v.queued = v.queued[1:]
	}
	for update == nil && v.err == nil {
		message, isText, err := v.socket.receive(ctx)
		switch {
		case err != nil && errors.Is(err, ctx.Err()):
			return nil, err
		case err != nil && v.rejection != nil:
			v.err = rejectionError{*v.rejection, err}
		case err != nil:
			v.err = err
		case isText:
			update, v.err = v.readMessage(message)
		case v.batches != nil && codec.IsBatch(message):
			update = v.batches.read(message, v.socket, false)
			v.rejection = nil
		}
	}
	return update, v.err
}

func (v *Viewer) readMessage(text []byte) (Update, error) {
	message, err := protocol.ParseMessage(text)
	v.rejection = nil
	if err != nil {
		return nil, v.socket.fail(closeMalformed, err.Error())
	}
	switch m := message.(type) {
	case protocol.Showing:
		if m.Scene == nil {
			m.Scene = v.scene
		}
		v.scene = m.Scene
		if m.Scene == nil {
			return nil, v.socket.fail(closeMalformed, "the first showing has no scene")
		}
		v.batches = newBatchStream(protocol.Battle{
			ID: m.Battle, Epoch: m.Epoch, Seat: m.Seat, Team: m.Team, Scene: m.Scene,
		})
		return m, nil
	case protocol.Error:
		v.rejection = &m
	case protocol.Unknown:
		return nil, nil
	}
	return message, nil
}
