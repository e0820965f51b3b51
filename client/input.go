package client

import (
	"fmt"
	"slices"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

// Controls are the keys that a player holds and the point that they aim at.
type Controls struct {
	// Keys are names from the schema's Keys, such as "forward".
	Keys []string
	// AimX and AimY are a point on the map, in px.
	AimX, AimY int32
}

// SetControls sends controls, which stay in force until the next call or the end of the battle, even
// across a reconnection or a gate. The battle has applied them once [View.Ack] reaches seq. Both numbers start
// again from 1 after each [protocol.Battle].
func (c *Client) SetControls(controls Controls) (seq uint32, err error) {
	o := &c.out
	o.mu.Lock()
	defer o.unlock()
	if o.schema == nil {
		return 0, ErrNotSeated
	}
	for _, name := range controls.Keys {
		if o.schema.Key(name) == 0 {
			return 0, fmt.Errorf("the game has no key %q, only %q", name, o.schema.Keys)
		}
	}
	// They are kept by name, because the battle's next owner may number its keys otherwise.
	controls.Keys = slices.Clone(controls.Keys)
	o.held = &controls
	seq, err = o.sendHeld()
	return seq, o.unlessReconnecting(err, nil)
}

// Command sends one of the game's commands, with an argument for each of its
// fields and then any items of its list. The battle has applied it once [View.Ack] reaches seq.
func (c *Client) Command(name string, args ...int32) (seq uint32, err error) {
	o := &c.out
	o.mu.Lock()
	defer o.unlock()
	if o.schema == nil {
		return 0, ErrNotSeated
	}
	index := o.schema.Command(name)
	if index < 0 {
		return 0, fmt.Errorf("the game has no command %q", name)
	}
	// The battle would acknowledge a bad command and say nothing.
	if err := o.schema.Commands[index].Check(args); err != nil {
		return 0, err
	}
	if o.resuming {
		return 0, ErrReconnecting
	}
	seq, err = o.sendInput(protocol.Input{IsCommand: true, Command: uint32(index), Args: args})
	return seq, o.unlessReconnecting(err, ErrReconnecting)
}

// Look says which part of a big battle to send. The camera stays until the next call or the end of
// the battle, even across a reconnection. Before the first call, and after a camera with no size,
// the server follows the player's oldest unit.
func (c *Client) Look(camera protocol.Camera) error {
	o := &c.out
	o.mu.Lock()
	defer o.unlock()
	if o.schema == nil {
		return ErrNotSeated
	}
	if camera.Width < 0 || camera.Height < 0 {
		return fmt.Errorf("a camera cannot be %d by %d px", camera.Width, camera.Height)
	}
	o.camera = camera.Append(o.camera[:0])
	if o.resuming {
		return nil
	}
	return o.unlessReconnecting(o.socket.Load().send(ws.OpBinary, o.camera), nil)
}

const repeatInterval = protocol.RepeatInputMillis * time.Millisecond

// sendHeld sends the held controls, and schedules their repeat.
func (o *outbox) sendHeld() (uint32, error) {
	if o.resuming {
		return 1, nil // They will be the first input of the next connection.
	}
	if o.repeatTimer == nil {
		o.repeatTimer = time.AfterFunc(repeatInterval, o.repeat)
	} else {
		o.repeatTimer.Reset(repeatInterval)
	}
	input := protocol.Input{AimX: o.held.AimX, AimY: o.held.AimY}
	for _, name := range o.held.Keys {
		input.Keys |= o.schema.Key(name)
	}
	return o.sendInput(input)
}

// repeat keeps the battle from releasing the keys of a silent player.
func (o *outbox) repeat() {
	o.mu.Lock()
	defer o.unlock()
	if o.held != nil && len(o.held.Keys) > 0 {
		if _, err := o.sendHeld(); err != nil {
			o.repeatTimer.Stop() // Next reports the broken socket.
		}
	}
}

func (o *outbox) sendInput(input protocol.Input) (uint32, error) {
	o.seq++
	input.Seq = o.seq
	o.encoded = input.Append(o.encoded[:0])
	return o.seq, o.socket.Load().send(ws.OpBinary, o.encoded)
}
