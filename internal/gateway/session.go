package gateway

import (
	"context"
	"errors"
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

// What one player may say, over any number of connections.
const (
	lineBurst = 5
	lineEvery = time.Second
)

const closeTryAgainLater = 1013

// signInTimeout outlasts an election among the storage nodes.
const signInTimeout = 15 * time.Second

// A session checks one socket's messages: a hello, then what its player takes.
type session struct {
	life             context.Context
	config           *Config
	conn             *socket.Conn
	address          string
	helloTimer       *time.Timer
	player           atomic.Pointer[actors.PID] // nil until the hello
	inputs, requests *rate.Limiter
}

func newSession(life context.Context, config *Config, conn *socket.Conn, address string) *session {
	return &session{
		life:       life,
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
	var input any
	var err error
	if protocol.IsCamera(payload) {
		input, err = protocol.ParseCamera(payload)
	} else {
		input, err = protocol.ParseInput(payload)
	}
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
	ctx, cancel := context.WithTimeout(s.life, signInTimeout)
	defer cancel()
	pass, err := s.config.SignIn.Admit(ctx, hello, s.address)
	if err != nil {
		s.turnAway(err)
		return
	}
	s.player.Store(player.Spawn(s.config.Engine, player.Config{
		Welcome: protocol.Welcome{
			Protocol: protocol.Version, Version: s.config.Version, Page: s.config.Page,
			Player: pass.Player, Token: pass.Token, RefreshToken: pass.RefreshToken,
		},
		Pass:      pass,
		Renew:     s.config.SignIn.Renew,
		SpendLine: s.config.lines.Spend,
		Expects:   hello.Battle,
		Gateways:  s.config.Gateways,
		Conn:      s.conn,
		Outbox:    s.config.Outbox,
		Scenes:    s.config.scenes,
		Register:  s.config.Register,
		Store:     s.config.Store,
		Desk:      s.config.Desk,
		Shelf:     s.config.Shelf,
		Address:   s.address,
	}))
}

// turnAway tells a client why its hello has failed.
func (s *session) turnAway(err error) {
	refusal, refused := errors.AsType[protocol.Error](err)
	if !refused {
		if s.life.Err() == nil {
			s.config.Log.Warn().Err(err).Msg("could not sign a player in")
		}
		refusal = protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server cannot sign you in just now; try again"}
	}
	if text, err := protocol.MarshalMessage(refusal); err == nil {
		s.conn.SendText(text)
	}
	s.refuse(ws.StatusCode(player.CloseCode(refusal)), refusal.Message)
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
