package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

const (
	// maxMessageBytes leaves room for the scene of a very large map.
	maxMessageBytes = 64 << 20
	minReadBytes    = 2 << 10
	writeTimeout    = 10 * time.Second
	closeTimeout    = time.Second
)

// Close codes that the client sends.
const (
	closeNormal    = ws.StatusNormalClosure
	closeBadFrame  = ws.StatusProtocolError
	closeMalformed = ws.StatusInvalidFramePayloadData
	closeTooBig    = ws.StatusMessageTooBig
)

// socket carries whole messages over a websocket. It buffers frames itself,
// unlike wsutil.Reader, so that a read cancelled halfway loses nothing.
type socket struct {
	conn   net.Conn
	closed atomic.Bool
	// interrupt ends a blocked read. It is kept here so that reading does not allocate.
	interrupt func()
	liveness  liveness

	in        []byte // in[taken:] has arrived and is not yet parsed
	taken     int
	parser    bytes.Reader
	inHeader  [ws.MaxHeaderSize]byte
	state     ws.State
	isText    bool
	fragments []byte

	writing   sync.Mutex
	out       bytes.Buffer
	outHeader [ws.MaxHeaderSize]byte
}

func openSocket(ctx context.Context, target string, options Options) (*socket, error) {
	conn, early, _, err := ws.Dialer{NetDial: options.NetDial}.Dial(ctx, target)
	if err != nil {
		return nil, err
	}
	s := &socket{conn: conn, state: ws.StateClientSide}
	s.liveness.nextCheck = time.Now().Add(checkInterval)
	_ = conn.SetReadDeadline(s.liveness.nextCheck) // The first read reports a broken socket.
	s.interrupt = func() { _ = conn.SetReadDeadline(time.Unix(1, 0)) }
	if early != nil { // Some frames arrived together with the handshake.
		arrived, _ := early.Peek(early.Buffered())
		s.in = bytes.Clone(arrived)
		ws.PutReader(early)
	}
	return s, nil
}

// socketURL turns any address that Dial accepts into the URL of a websocket.
func socketURL(address string) (string, error) {
	if !strings.Contains(address, "://") {
		address = "ws://" + address
	}
	u, err := url.Parse(address)
	if err != nil {
		return "", err
	}
	isPage := strings.HasPrefix(u.Scheme, "http") && !strings.HasSuffix(u.Path, protocol.Path)
	if isPage && path.Ext(u.Path) == ".html" {
		u.Path = path.Dir(u.Path)
	}
	u.Scheme = strings.Replace(u.Scheme, "http", "ws", 1)
	if u.Scheme != "ws" && u.Scheme != "wss" || u.Hostname() == "" {
		return "", errors.New("the address must be host:port, or an http, https, ws or wss URL")
	}
	if isPage || u.Path == "" || u.Path == "/" {
		u.Path = strings.TrimSuffix(u.Path, "/") + protocol.Path
	}
	return u.String(), nil
}

// receive returns the next message, which is valid until the next call.
func (s *socket) receive(ctx context.Context) (message []byte, isText bool, err error) {
	for {
		header, payload, err := s.receiveFrame(ctx)
		if err != nil {
			return nil, false, err
		}
		switch header.OpCode {
		case ws.OpPing:
			_ = s.send(ws.OpPong, payload) // The next read reports a broken socket.
			continue
		case ws.OpPong:
			continue
		case ws.OpClose:
			code, reason := ws.ParseCloseFrameData(payload)
			if code.Empty() {
				code = ws.StatusNoStatusRcvd
			}
			_ = s.close(closeNormal, "")
			return nil, false, &CloseError{Code: int(code), Reason: reason}
		case ws.OpText, ws.OpBinary:
			s.isText = header.OpCode == ws.OpText
		}
		if header.Fin && !s.state.Fragmented() {
			return payload, s.isText, nil
		}
		s.fragments = append(s.fragments, payload...)
		s.state = s.state.Set(ws.StateFragmented)
		if header.Fin {
			message = s.fragments
			s.fragments = nil
			s.state = ws.StateClientSide
			return message, s.isText, nil
		}
	}
}

func (s *socket) receiveFrame(ctx context.Context) (ws.Header, []byte, error) {
	for !s.closed.Load() {
		if err := ctx.Err(); err != nil {
			return ws.Header{}, nil, err
		}
		s.parser.Reset(s.in[s.taken:])
		header, err := ws.ReadHeaderBuffer(&s.parser, s.inHeader[:])
		if err == nil {
			err = ws.CheckHeader(header, s.state)
		}
		switch {
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF): // The header is not all here yet.
		case err != nil:
			return header, nil, s.fail(closeBadFrame, err.Error())
		case header.Length > int64(maxMessageBytes-len(s.fragments)):
			return header, nil, s.fail(closeTooBig, fmt.Sprintf("message is over %d bytes", maxMessageBytes))
		case header.Length <= int64(s.parser.Len()):
			start := len(s.in) - s.parser.Len()
			s.taken = start + int(header.Length)
			return header, s.in[start:s.taken], nil
		}
		if err := s.readMore(ctx); err != nil && !s.closed.Swap(true) {
			_ = s.conn.Close()
			return header, nil, &CloseError{Code: CloseLost, Reason: err.Error()}
		}
	}
	return ws.Header{}, nil, ErrClosed
}

// readMore waits for bytes or for the end of ctx, and may return early.
func (s *socket) readMore(ctx context.Context) error {
	if s.taken > 0 {
		s.in = s.in[:copy(s.in, s.in[s.taken:])]
		s.taken = 0
	}
	s.in = slices.Grow(s.in, minReadBytes)
	if ctx.Done() != nil {
		defer context.AfterFunc(ctx, s.interrupt)()
	}
	n, err := s.conn.Read(s.in[len(s.in):cap(s.in)])
	s.in = s.in[:len(s.in)+n]
	switch {
	case n > 0:
		s.liveness.reset()
		return nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		// Either a liveness check is due, or interrupt was called, perhaps late and for an earlier read.
		ping, dead := s.liveness.check(time.Now())
		if dead {
			return errors.New("the gateway does not answer")
		}
		if ping {
			_ = s.send(ws.OpPing, nil) // The next read reports a broken socket.
		}
		return s.conn.SetReadDeadline(s.liveness.nextCheck)
	}
	return err
}

func (s *socket) sendMessage(message protocol.Message) error {
	text, err := protocol.MarshalMessage(message)
	if err != nil {
		return err
	}
	return s.send(ws.OpText, text)
}

func (s *socket) send(op ws.OpCode, payload []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.closed.Load() {
		return ErrClosed
	}
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	err := s.writeFrame(op, payload)
	if err == nil {
		return nil
	}
	// Only a timeout closes the connection. After any other failure, the server's close frame may still
	// be readable.
	if errors.Is(err, os.ErrDeadlineExceeded) {
		_ = s.conn.Close()
	}
	return &CloseError{Code: CloseLost, Reason: err.Error()}
}

// writeFrame makes one write of header and payload, since each is a system call.
func (s *socket) writeFrame(op ws.OpCode, payload []byte) error {
	header := ws.Header{Fin: true, OpCode: op, Length: int64(len(payload)), Masked: true, Mask: ws.NewMask()}
	s.out.Reset()
	if err := ws.WriteHeaderBuffer(&s.out, header, s.outHeader[:]); err != nil {
		return err
	}
	s.out.Write(payload)
	frame := s.out.Bytes()
	ws.Cipher(frame[len(frame)-len(payload):], header.Mask, 0)
	_, err := s.conn.Write(frame)
	return err
}

// fail closes the socket because the server broke the protocol.
func (s *socket) fail(code ws.StatusCode, reason string) error {
	_ = s.close(code, reason)
	return &CloseError{Code: int(code), Reason: reason}
}

func (s *socket) close(code ws.StatusCode, reason string) error {
	if s.closed.Swap(true) {
		return nil
	}
	// If the peer has stopped reading, this timer ends both a write that is stuck and the one below.
	defer time.AfterFunc(closeTimeout, func() { _ = s.conn.Close() }).Stop()
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.conn.SetWriteDeadline(time.Time{})
	_ = s.writeFrame(ws.OpClose, ws.NewCloseFrameBody(code, reason))
	if err := s.conn.Close(); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}
