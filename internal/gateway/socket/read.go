package socket

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode/utf8"

	"github.com/gobwas/ws"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/protocol"
)

// Idle frames are pings, pongs and empty fragments. A handler never sees them, so its limits do not
// apply, yet each ping costs a write on the poller's goroutine.
const (
	idleFramesPerSecond = 20
	idleFrameBurst      = 100
)

// A Handler takes a client's messages, one at a time. A payload is valid only during the call. Only
// the call for the first message may block, because a Poller delivers the later messages of all its
// sockets on one goroutine.
type Handler interface {
	Text(payload []byte)
	Binary(payload []byte)
	// Closed is the last call, whoever closed and why. It may block.
	Closed()
}

// TooLargeReason is the reason with which a socket is closed for a message that is too large.
var TooLargeReason = fmt.Sprintf(
	"a message may have at most %d bytes, and a save %d", protocol.MaxMessageBytes, protocol.MaxSaveBytes)

// A reader assembles messages from bytes that arrive in pieces of any size.
type reader struct {
	handler Handler
	// partial is the start of a frame whose end has not arrived.
	partial []byte
	// fragments is the start of a fragmented message, and op is its type. Between messages, op is OpContinuation.
	fragments []byte
	op        ws.OpCode
	// sawMessage is set once the handler has had its first message.
	sawMessage bool
	// ended is set once the handler is to get no more messages.
	ended      bool
	idleFrames *rate.Limiter
	// maxText is the size of the largest text message, or 0 for the usual limit.
	maxText int

	source bytes.Reader
	header [ws.MaxHeaderSize]byte
}

var (
	errClosed            = errors.New("closed")
	errTooLarge          = errors.New(TooLargeReason)
	errNotUTF8           = errors.New("text must be UTF-8")
	errTooManyIdleFrames = fmt.Errorf(
		"too many pings, pongs or empty fragments: the limit is %d a second", idleFramesPerSecond)
	errLongLength = ws.ProtocolError("a frame's length must take as few bytes as it can")
	errCloseCode  = ws.ProtocolError("the close code is not one that may be sent")
)

// feed parses bytes that were read, and unmasks them in place. An error ends the reading. A
// handler's panic becomes an error, so that it closes only this socket and not all of a poller's.
func (c *Conn) feed(data []byte) error {
	return panics.Catch(func() error { return c.parse(data) })
}

// notifyClosed makes the handler's last call.
func (c *Conn) notifyClosed() {
	if err := panics.Guard(c.reader.handler.Closed); err != nil {
		c.Log.Error().Err(err).Msg("could not clean up after a socket")
	}
}

func (c *Conn) parse(data []byte) error {
	r := &c.reader
	if len(r.partial) > 0 {
		r.partial = append(r.partial, data...)
		data = r.partial
	}
	rest := data
	for len(rest) > 0 {
		r.source.Reset(rest)
		header, err := ws.ReadHeaderBuffer(&r.source, r.header[:])
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			break
		}
		if err == nil {
			err = r.checkHeader(header, len(rest)-r.source.Len())
		}
		if err != nil {
			return err
		}
		body := rest[len(rest)-r.source.Len():]
		if int64(len(body)) < header.Length {
			break
		}
		ws.Cipher(body[:header.Length], header.Mask, 0)
		if err := c.handleFrame(header, body[:header.Length]); err != nil {
			return err
		}
		rest = body[header.Length:]
	}
	if len(rest) != len(r.partial) {
		r.partial = append([]byte(nil), rest...)
	}
	r.source.Reset(nil)
	return nil
}

// AllowLongText raises the limit on the size of a text message. Only the handler may call it.
func (c *Conn) AllowLongText(maxBytes int) { c.reader.maxText = maxBytes }

// limitOf returns the limit on the size of the message that a frame is part of.
func (r *reader) limitOf(header ws.Header) int {
	if header.OpCode == ws.OpText || r.op == ws.OpText {
		return max(r.maxText, protocol.MaxMessageBytes)
	}
	return protocol.MaxMessageBytes
}

func (r *reader) checkHeader(header ws.Header, size int) error {
	state := ws.StateServerSide
	if r.op != ws.OpContinuation {
		state = state.Set(ws.StateFragmented)
	}
	if err := ws.CheckHeader(header, state); err != nil {
		return err
	}
	if !header.OpCode.IsControl() && header.Length > int64(r.limitOf(header)-len(r.fragments)) {
		return errTooLarge
	}
	if size != ws.HeaderSize(header) {
		return errLongLength
	}
	return nil
}

func (c *Conn) handleFrame(header ws.Header, payload []byte) error {
	r := &c.reader
	op := header.OpCode
	isIdle := op == ws.OpPing || op == ws.OpPong || !header.Fin && len(payload) == 0
	switch {
	case isIdle && !r.idleFrames.Allow():
		return errTooManyIdleFrames
	case op.IsControl():
		return c.handleControl(op, payload)
	case !header.Fin:
		r.op = max(r.op, op) // Only the first fragment has the type; OpContinuation is 0.
		r.fragments = append(r.fragments, payload...)
		return nil
	case op == ws.OpContinuation:
		op = r.op
		payload = append(r.fragments, payload...)
		r.op = ws.OpContinuation
		r.fragments = nil
	}
	switch {
	case c.isClosing():
		return errClosed
	case op == ws.OpBinary:
		r.handler.Binary(payload)
	case !utf8.Valid(payload):
		return errNotUTF8
	default:
		r.handler.Text(payload)
	}
	r.sawMessage = true
	return nil
}

func (c *Conn) handleControl(op ws.OpCode, payload []byte) error {
	switch op {
	case ws.OpPing:
		c.sendControl(ws.OpPong, payload)
	case ws.OpPong:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.awaitingPong {
			c.awaitingPong = false
			c.roundTrip = time.Since(c.pingedAt)
		}
		if c.onPong != nil {
			c.onPong()
			c.onPong = nil
		}
	case ws.OpClose:
		code, reason := ws.ParseCloseFrameData(payload)
		switch {
		case len(payload) > 0 && !isValidCloseCode(code):
			return errCloseCode
		case !utf8.ValidString(reason):
			return errNotUTF8
		}
		return errClosed
	}
	return nil
}

// isValidCloseCode follows IANA's registry. The library's own check rejects 1012 to 1014, and
// accepts any code from 5000 up.
func isValidCloseCode(code ws.StatusCode) bool {
	return code >= 1000 && code <= 1003 || code >= 1007 && code <= 1014 || code >= 3000 && code <= 4999
}

// closeFor sends the close frame for the error that ended reading.
func (c *Conn) closeFor(err error) {
	code := ws.StatusGoingAway
	reason := ""
	_, panicked := errors.AsType[*panics.Error](err)
	violation, violated := errors.AsType[ws.ProtocolError](err)
	switch {
	case panicked:
		c.Log.Error().Err(err).Msg("could not handle a client's message")
		code = ws.StatusInternalServerError
		reason = "the server failed at that message"
	case errors.Is(err, errTooLarge), errors.Is(err, ws.ErrHeaderLengthMSB):
		code = ws.StatusMessageTooBig
		reason = errTooLarge.Error()
	case errors.Is(err, errNotUTF8):
		code = ws.StatusInvalidFramePayloadData
		reason = err.Error()
	case errors.Is(err, errTooManyIdleFrames):
		code = ws.StatusPolicyViolation
		reason = err.Error()
	case violated:
		code = ws.StatusProtocolError
		reason = violation.Error()
	case errors.Is(err, errClosed):
		code = ws.StatusNormalClosure
	}
	c.Close(int(code), reason)
}
