package socket

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"github.com/fogline/fogline/protocol"
)

// A Handler takes a client's messages, one at a time. A payload is valid only
// during the call.
type Handler interface {
	Text(payload []byte)
	Binary(payload []byte)
	// Closed is the last call, whoever closed and why.
	Closed()
}

// readBuffer fits a burst of input; a longer message takes more reads.
const readBuffer = 512

// Serve runs the connection until it has closed. early is what the HTTP server
// had already read past the upgrade request.
func (c *Conn) Serve(early []byte, handler Handler) {
	var writer sync.WaitGroup
	writer.Go(c.write)
	c.mu.Lock()
	c.pinger = time.AfterFunc(min(firstPing, c.pingEvery), c.ping)
	c.mu.Unlock()

	source := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), c.raw), readBuffer)
	code, reason := closeFor(c.read(source, handler))
	c.Close(int(code), reason)
	c.pinger.Stop()
	handler.Closed()

	// Closing with unread bytes resets the connection, which can cost the
	// client the close frame. Close has set a deadline on this.
	_, _ = io.Copy(io.Discard, source)
	writer.Wait()
	_ = c.raw.Close() // Nothing is left to do about a failure.
}

var errClosed = errors.New("closed")

func (c *Conn) read(source io.Reader, handler Handler) error {
	reader := wsutil.Reader{
		Source:         source,
		State:          ws.StateServerSide,
		CheckUTF8:      true,
		MaxMessageSize: protocol.MaxMessageBytes,
		OnIntermediate: c.control,
	}
	var message bytes.Buffer
	for {
		header, err := reader.NextFrame()
		if err != nil {
			return err
		}
		if header.OpCode.IsControl() {
			if err := c.control(header, &reader); err != nil {
				return err
			}
			continue
		}
		message.Reset()
		switch _, err := message.ReadFrom(&reader); {
		case err != nil:
			return err
		case c.isClosing():
			return errClosed
		case header.OpCode == ws.OpText:
			handler.Text(message.Bytes())
		default:
			handler.Binary(message.Bytes())
		}
	}
}

func (c *Conn) control(header ws.Header, body io.Reader) error {
	payload, err := io.ReadAll(body)
	if err != nil {
		return err
	}
	switch header.OpCode {
	case ws.OpPing:
		c.sendControl(ws.OpPong, payload)
	case ws.OpPong:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.pongOwed {
			c.pongOwed, c.roundTrip = false, time.Since(c.pingedAt)
		}
	case ws.OpClose:
		if len(payload) > 0 {
			if err := ws.CheckCloseFrameData(ws.ParseCloseFrameData(payload)); err != nil {
				return err
			}
		}
		return errClosed
	}
	return nil
}

// closeFor chooses the close frame for the error that ended reading.
func closeFor(err error) (ws.StatusCode, string) {
	var violation ws.ProtocolError
	switch {
	case errors.Is(err, wsutil.ErrMessageTooLarge), errors.Is(err, ws.ErrHeaderLengthMSB):
		return ws.StatusMessageTooBig, fmt.Sprintf("a message may have at most %d bytes", protocol.MaxMessageBytes)
	case errors.Is(err, wsutil.ErrInvalidUTF8):
		return ws.StatusInvalidFramePayloadData, "a text message must be UTF-8"
	case errors.As(err, &violation):
		return ws.StatusProtocolError, violation.Error()
	case errors.Is(err, errClosed):
		return ws.StatusNormalClosure, ""
	}
	return ws.StatusGoingAway, ""
}
