package client

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// An Update is something that happened. Ignore types that you do not know,
// because later releases add to these:
//
//   - [protocol.Battle]: the player is seated, asked or not, or has driven through a gate into another zone
//   - [protocol.GateRefused]: a gate will not let the player through
//   - [protocol.Roster]: the people in the battle changed
//   - [*View]: what the player knows at one tick
//   - [Desync]: views pause until the server has sent a keyframe
//   - [protocol.Ended]: the player is no longer in the battle
//   - [protocol.Error]: a request was rejected
//   - [Pong]: the answer to a Ping
//   - [protocol.Paused]: the battle stopped ticking, or ticks again
//   - [protocol.Announcement]: an operator's text
//   - [protocol.Gateways]: the client has learned where else it may connect
//   - [protocol.Profile], [protocol.Standing], [protocol.Friends]: that part of the player's state changed
//   - [protocol.Party]: the party or the invitations to one changed
//   - [protocol.Games]: the rules have changed, and [Client.Welcome] lists the games as they now are
//   - [protocol.Carried]: the items that the player carries in the battle
//   - [protocol.Reward]: what a battle paid, and the new rating
//   - [protocol.Tokens]: the client has newer tokens, which a program that keeps them should save
//   - [protocol.Chat]: a line of chat
//   - [protocol.Presence]: a friend's name or state changed, once the client has asked [protocol.ListFriends]
//   - [protocol.ClanChanged]: [protocol.GetClanStatus] would now give another answer
//   - [protocol.Notice]: a notice has reached the player's inbox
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
	if len(c.queued) == 0 {
		return c.receive(ctx)
	}
	update = c.queued[0]
	c.queued = c.queued[1:]
	return update, nil
}

func (c *Client) receive(ctx context.Context) (Update, error) {
	for c.err == nil {
		var update Update
		if c.reconnected != nil {
			update = c.awaitReconnection(ctx)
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
	c.cancel()
	c.out.close()
	return nil, c.err
}

// read handles one message. It returns nil if the message gives no update, or if ctx or the client ends.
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

// Await discards updates until one of type T comes. A rejected request ends the
// wait, with its [protocol.Error] as the error.
func Await[T Update](ctx context.Context, c *Client) (T, error) {
	for {
		update, err := c.Next(ctx)
		wanted, found := update.(T)
		if found || err != nil {
			return wanted, err
		}
		if rejection, rejected := update.(protocol.Error); rejected {
			return wanted, rejection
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
		parse = parseSharingScenes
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
		c.roster = applyRosterChange(c.roster, m)
		return protocol.Roster{Seats: slices.Clone(c.roster)}, nil
	case protocol.Ended:
		c.batches = nil
		c.out.unseat()
	case protocol.Error:
		if !c.out.noteRejection(m) {
			return nil, nil
		}
	case protocol.Tokens:
		c.storeTokens(m)
	case protocol.Games:
		welcome := c.Welcome()
		welcome.Games = m.Games
		c.welcome.Store(&welcome)
	case protocol.Gateways:
		c.gateways.listed = m.URLs
	case protocol.Pong:
		return Pong{RoundTrip: time.Duration(c.micros()-m.ID) * time.Microsecond}, nil
	case protocol.Unknown:
		return nil, nil
	}
	return message, nil
}

// resyncInterval is how long to wait for a keyframe before asking again: the
// server limits their rate, and one may be lost on its way.
const resyncInterval = time.Second

// batchStream is the receiving side of one battle.
type batchStream struct {
	decoder      *codec.Decoder
	view         View
	resyncSentAt time.Time // zero unless the stream is waiting for a keyframe
}

func newBatchStream(battle protocol.Battle) *batchStream {
	return &batchStream{
		decoder: codec.NewDecoder(&battle.Scene.Schema, battle.Seat),
		view:    View{Battle: battle},
	}
}

// read returns a view or a Desync, or nil for a batch that tells the caller nothing new. When a batch
// is missing or malformed, it asks for a keyframe.
func (s *batchStream) read(batch []byte, from *socket, skim bool) Update {
	decode := s.decoder.Apply
	if skim {
		decode = s.decoder.Skim
	}
	header, err := decode(batch)
	if err == nil {
		s.resyncSentAt = time.Time{}
		s.view.fill(header, s.decoder.View(), len(batch))
		return &s.view
	}
	if errors.Is(err, codec.ErrStale) {
		return nil
	}
	wasInSync := s.resyncSentAt.IsZero()
	if wasInSync || time.Since(s.resyncSentAt) >= resyncInterval {
		s.resyncSentAt = time.Now()
		_ = from.sendMessage(protocol.Resync{}) // The next read reports a broken socket.
	}
	if wasInSync || errors.Is(err, protocol.ErrMalformed) {
		return Desync{Cause: err}
	}
	return nil
}
