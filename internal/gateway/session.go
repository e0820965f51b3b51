package gateway

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/socket"
	"github.com/fogline/fogline/protocol"
)

// What one client may send. The bursts cover the backlog after a network stall.
const (
	inputsPerSecond   = 250
	inputBurst        = 500
	requestsPerSecond = 20
	requestBurst      = 60
)

const closeTryAgainLater = 1013

// A session checks one socket's messages: a hello, then what its player takes.
type session struct {
	config           *Config
	conn             *socket.Conn
	address          string
	helloTimer       *time.Timer
	player           atomic.Pointer[actors.PID] // nil until the hello
	inputs, requests *rate.Limiter
}

func newSession(config *Config, conn *socket.Conn, address string) *session {
	return &session{
		config:     config,
		conn:       conn,
		address:    address,
		helloTimer: time.AfterFunc(config.HelloTimeout, func() { conn.Close(protocol.CloseTimeout, "no hello in time") }),
		inputs:     rate.NewLimiter(inputsPerSecond, inputBurst),
		requests:   rate.NewLimiter(requestsPerSecond, requestBurst),
	}
}

func (s *session) Text(payload []byte) {
	message, err := protocol.ParseMessage(payload)
	hello, isHello := message.(protocol.Hello)
	switch {
	case err != nil:
		s.refuse(ws.StatusInvalidFramePayloadData, err.Error())
	case !isHello:
		s.pass(message, s.requests)
	case s.player.Load() != nil:
		s.refuse(ws.StatusPolicyViolation, "hello may be sent only once")
	default:
		s.greet(hello)
	}
}

func (s *session) Binary(payload []byte) {
	input, err := protocol.ParseInput(payload)
	if err != nil {
		s.refuse(ws.StatusInvalidFramePayloadData, err.Error())
		return
	}
	s.pass(input, s.inputs)
}

func (s *session) Closed() {
	s.helloTimer.Stop()
	if pid := s.player.Load(); pid != nil {
		pid.Poison()
		<-pid.Done()
	}
}

func (s *session) greet(hello protocol.Hello) {
	s.helloTimer.Stop()
	if hello.Protocol != protocol.Version {
		s.refuse(protocol.CloseVersion, fmt.Sprintf("this server speaks protocol %d, not %d", protocol.Version, hello.Protocol))
		return
	}
	if hello.Battle != "" && uuid.Validate(hello.Battle) != nil {
		s.refuse(ws.StatusInvalidFramePayloadData, "the battle in hello is not a battle's id")
		return
	}
	who, token, err := s.config.SignIn(hello.Token, hello.Name)
	if err != nil {
		s.refuse(protocol.CloseUnauthorized, err.Error())
		return
	}
	s.player.Store(player.Spawn(s.config.Engine, player.Config{
		Welcome: protocol.Welcome{
			Protocol: protocol.Version, Version: s.config.Version, Player: who, Token: token, Games: s.config.Games, Page: s.config.Page,
		},
		Expects:   hello.Battle,
		Gateways:  s.config.Gateways,
		Conn:      s.conn,
		Outbox:    s.config.Outbox,
		Register:  s.config.Register,
		Store:     s.config.Store,
		Desk:      s.config.Desk,
		Economies: s.config.Economies,
		Address:   s.address,
	}))
}

// pass closes the socket rather than lose a message unnoticed.
func (s *session) pass(message any, limit *rate.Limiter) {
	switch pid := s.player.Load(); {
	case pid == nil:
		s.refuse(ws.StatusPolicyViolation, "the first message must be hello")
	case !limit.Allow():
		s.refuse(ws.StatusPolicyViolation, fmt.Sprintf("too many messages: the limit is %.0f a second", limit.Limit()))
	case !pid.Offer(message):
		s.refuse(closeTryAgainLater, "the server is overloaded")
	}
}

func (s *session) refuse(code ws.StatusCode, reason string) {
	s.config.Log.Debug().Int("code", int(code)).Str("reason", reason).Msg("closed a socket")
	s.conn.Close(int(code), reason)
}

func (s *session) shutDown() {
	if pid := s.player.Load(); pid != nil {
		pid.Poison() // It closes the socket as it stops.
		return
	}
	s.conn.Close(int(ws.StatusGoingAway), "this server is going away; reconnect")
}
