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

// Frames that bring no message nearer escape a handler's limits, yet each ping costs a write on the goroutine that reads for all.
const (
	idleFramesPerSecond = 20
	idleFrameBurst      = 100
)

// A Handler takes a client's messages, one at a time. A payload is valid only
// during the call. Only the first message may take it any time: a Poller reads
// the later ones of all its sockets on one goroutine.
type Handler interface {
	Text(payload []byte)
	Binary(payload []byte)
	// Closed is the last call, whoever closed and why. It may wait.
	Closed()
}

// A reader makes messages of bytes that come in any pieces.
type reader struct {
	handler Handler
	// partial is the start of a frame, and fragments that of a message of the kind op.
	partial, fragments []byte
	op                 ws.OpCode
	// greeted is set once the handler has had a message, and ended once it is to have no more.
	greeted, ended bool
	idling         *rate.Limiter

	source bytes.Reader
	header [ws.MaxHeaderSize]byte
}

var (
	errClosed     = errors.New("closed")
	errTooLarge   = fmt.Errorf("a message may have at most %d bytes", protocol.MaxMessageBytes)
	errNotUTF8    = errors.New("text must be UTF-8")
	errIdling     = fmt.Errorf("too many pings, pongs or empty fragments: the limit is %d a second", idleFramesPerSecond)
	errLongLength = ws.ProtocolError("a frame's length must take as few bytes as it can")
	errCloseCode  = ws.ProtocolError("the close code is not one that may be sent")
)

// feed takes what was read, and may change it. An error ends the reading. A panic is such an error,
// so that it costs only this socket, although the goroutine may be reading for all.
func (c *Conn) feed(data []byte) error {
	return panics.Catch(func() error { return c.parse(data) })
}

// tellClosed is the handler's last call.
func (c *Conn) tellClosed() {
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
			err = r.check(header, len(rest)-r.source.Len())
		}
		if err != nil {
			return err
		}
		body := rest[len(rest)-r.source.Len():]
		if int64(len(body)) < header.Length {
			break
		}
		ws.Cipher(body[:header.Length], header.Mask, 0)
		if err := c.takeFrame(header, body[:header.Length]); err != nil {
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

func (r *reader) check(header ws.Header, size int) error {
	state := ws.StateServerSide
	if r.op != ws.OpContinuation {
		state = state.Set(ws.StateFragmented)
	}
	if err := ws.CheckHeader(header, state); err != nil {
		return err
	}
	if !header.OpCode.IsControl() && header.Length > int64(protocol.MaxMessageBytes-len(r.fragments)) {
		return errTooLarge
	}
	if size != ws.HeaderSize(header) {
		return errLongLength
	}
	return nil
}

func (c *Conn) takeFrame(header ws.Header, payload []byte) error {
	r := &c.reader
	op := header.OpCode
	switch {
	case (op.IsControl() && op != ws.OpClose || !header.Fin && len(payload) == 0) && !r.idling.Allow():
		return errIdling
	case op.IsControl():
		return c.takeControl(op, payload)
	case !header.Fin:
		r.op = max(r.op, op)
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
	r.greeted = true
	return nil
}

func (c *Conn) takeControl(op ws.OpCode, payload []byte) error {
	switch op {
	case ws.OpPing:
		c.sendControl(ws.OpPong, payload)
	case ws.OpPong:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.pongOwed {
			c.pongOwed, c.roundTrip = false, time.Since(c.pingedAt)
		}
		if c.onPong != nil {
			c.onPong()
			c.onPong = nil
		}
	case ws.OpClose:
		switch code, reason := ws.ParseCloseFrameData(payload); {
		case len(payload) > 0 && !maySend(code):
			return errCloseCode
		case !utf8.ValidString(reason):
			return errNotUTF8
		}
		return errClosed
	}
	return nil
}

// maySend follows IANA's registry. The library's check lacks 1012 to 1014, and takes any code from 5000 up.
func maySend(code ws.StatusCode) bool {
	return code >= 1000 && code <= 1003 || code >= 1007 && code <= 1014 || code >= 3000 && code <= 4999
}

// closeFor sends the close frame for the error that ended reading.
func (c *Conn) closeFor(err error) {
	code := ws.StatusGoingAway
	reason := ""
	_, panicked := errors.AsType[*panics.Error](err)
	switch violation, violated := errors.AsType[ws.ProtocolError](err); {
	case panicked:
		c.Log.Error().Err(err).Msg("could not handle a client's message")
		code = ws.StatusInternalServerError
		reason = "the server failed at that message"
	case errors.Is(err, errTooLarge), errors.Is(err, ws.ErrHeaderLengthMSB):
		code, reason = ws.StatusMessageTooBig, errTooLarge.Error()
	case errors.Is(err, errNotUTF8):
		code, reason = ws.StatusInvalidFramePayloadData, err.Error()
	case errors.Is(err, errIdling):
		code, reason = ws.StatusPolicyViolation, err.Error()
	case violated:
		code, reason = ws.StatusProtocolError, violation.Error()
	case errors.Is(err, errClosed):
		code = ws.StatusNormalClosure
	}
	c.Close(int(code), reason)
}
