package client

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// An Update is something that happened. Pass over types that you do not know,
// because later releases add to these:
//
//   - [protocol.Battle]: the player is seated, asked or not
//   - [protocol.Roster]: the people in the battle changed
//   - [*View]: what the player knows at one tick
//   - [Desync]: views pause until the server has sent a keyframe
//   - [protocol.Ended]: the player is no longer in the battle
//   - [protocol.Error]: a request was refused
//   - [Pong]: the answer to a Ping
//   - [protocol.Paused]: the battle stopped ticking, or ticks again
//   - [protocol.Announcement]: an operator's text
//   - [protocol.Gateways]: the client has learned where else it may connect
//   - [protocol.Profile], [protocol.Standing], [protocol.Friends]: the account, the social state or the friends changed
//   - [protocol.Games]: the rules have changed, and [Client.Welcome] lists the games as they now are
//   - [protocol.Reward]: what a battle paid, and the new rating
//   - [protocol.Tokens]: the client has newer tokens, which a program that keeps them should save
//   - [protocol.Chat]: a line of chat
//   - [Reconnecting], [Reconnected]: the connection is lost, and back
type Update any

// Pong answers [Client.Ping].
type Pong struct {
	// RoundTrip includes any time that the answer waited for a call of Next.
	RoundTrip time.Duration
}

// Desync says that a batch was missing or unreadable. The client asks for a
// keyframe by itself.
type Desync struct {
	// Cause is [protocol.ErrGap] or [protocol.ErrMalformed].
	Cause error
}

// Next waits for the next update. Keep calling it: only then does the client
// read and notice a lost connection, and a gateway drops one that stops reading.
//
// If ctx ends first, Next returns its error and the client stays usable. Any
// other error is final, and is [ErrClosed] or a [*CloseError].
func (c *Client) Next(ctx context.Context) (update Update, err error) {
	if len(c.kept) == 0 {
		return c.receive(ctx)
	}
	update = c.kept[0]
	c.kept = c.kept[1:]
	return update, nil
}

func (c *Client) receive(ctx context.Context) (Update, error) {
	for c.err == nil {
		var update Update
		if c.redial != nil {
			update = c.awaitLink(ctx)
		} else {
			update = c.read(ctx)
		}
		if update != nil {
			return update, nil
		}
		if err := ctx.Err(); err != nil && c.err == nil {
			return nil, err
		}
	}
	c.end()
	c.out.shut()
	return nil, c.err
}

// read takes one message, and returns nil if that or the end of ctx gives no update.
func (c *Client) read(ctx context.Context) (update Update) {
	message, isText, err := c.out.socket.Load().receive(ctx)
	closed, _ := errors.AsType[*CloseError](err)
	switch {
	case closed != nil && !closed.isFinal() && !c.options.NoReconnect:
		c.reconnect(closed)
		return Reconnecting{Cause: closed}
	case err != nil && errors.Is(err, ctx.Err()):
	case err != nil:
		c.err = err
	case isText:
		update, c.err = c.readMessage(message)
	case c.batches != nil && codec.IsBatch(message):
		update = c.batches.read(message, c.out.socket.Load(), c.options.Skim)
	}
	return update
}

// Await discards updates until one of type T comes. A refused request ends the
// wait, with its [protocol.Error] as the error.
func Await[T Update](ctx context.Context, c *Client) (T, error) {
	for {
		update, err := c.Next(ctx)
		wanted, found := update.(T)
		if found || err != nil {
			return wanted, err
		}
		if refusal, refused := update.(protocol.Error); refused {
			return wanted, refusal
		}
	}
}

// readMessage returns nil for a message that does not concern the user.
func (c *Client) readMessage(text []byte) (Update, error) {
	parse := protocol.ParseMessage
	if c.options.Skim {
		if isRoster(text) {
			return nil, nil
		}
		parse = parseSharing
	}
	message, err := parse(text)
	if err != nil {
		return nil, c.out.socket.Load().fail(closeMalformed, err.Error())
	}
	switch m := message.(type) {
	case protocol.Battle:
		if m.Scene == nil {
			return nil, c.out.socket.Load().fail(closeMalformed, "battle message has no scene")
		}
		c.batches = newBatchStream(m)
		c.out.seat(m)
	case protocol.Roster:
		c.roster = slices.Clone(m.Seats)
	case protocol.RosterChange:
		c.roster = amend(c.roster, m)
		return protocol.Roster{Seats: slices.Clone(c.roster)}, nil
	case protocol.Ended:
		c.batches = nil
		c.out.unseat()
	case protocol.Error:
		if !c.out.refuse(m) {
			return nil, nil
		}
	case protocol.Tokens:
		c.keep(m)
	case protocol.Games:
		welcome := c.Welcome()
		welcome.Games = m.Games
		c.welcome.Store(&welcome)
	case protocol.Gateways:
		c.route.listed = m.URLs
	case protocol.Pong:
		return Pong{RoundTrip: time.Duration(c.micros()-m.ID) * time.Microsecond}, nil
	case protocol.Unknown:
		return nil, nil
	}
	return message, nil
}

// resyncPatience is how long to wait for a keyframe before asking again: the
// server limits their rate, and one may be lost on its way.
const resyncPatience = time.Second

// batchStream is the receiving side of one battle.
type batchStream struct {
	decoder *codec.Decoder
	view    View
	asked   time.Time // when the awaited keyframe was asked for; zero in sync
}

func newBatchStream(battle protocol.Battle) *batchStream {
	return &batchStream{decoder: codec.NewDecoder(&battle.Scene.Schema, battle.Seat), view: View{Battle: battle}}
}

// read returns nil for a batch that tells the caller nothing new.
func (s *batchStream) read(batch []byte, from *socket, skim bool) Update {
	take := s.decoder.Apply
	if skim {
		take = s.decoder.Skim
	}
	header, err := take(batch)
	if err == nil {
		s.asked = time.Time{}
		s.view.fill(header, s.decoder.View(), len(batch))
		return &s.view
	}
	if errors.Is(err, codec.ErrStale) {
		return nil
	}
	wasInSync := s.asked.IsZero()
	if wasInSync || time.Since(s.asked) >= resyncPatience {
		s.asked = time.Now()
		_ = from.sendMessage(protocol.Resync{}) // The next read reports a broken socket.
	}
	if wasInSync || errors.Is(err, protocol.ErrMalformed) {
		return Desync{Cause: err}
	}
	return nil
}
