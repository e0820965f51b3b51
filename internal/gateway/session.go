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
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/protocol"
)

// What one client may send. The bursts cover the backlog after a network stall.
const (
	inputsPerSecond   = 250
	inputBurst        = 500
	requestsPerSecond = 20
	requestBurst      = 60
)

// signInTimeout outlasts an election among the storage nodes.
const signInTimeout = 15 * time.Second

// A session checks one socket's messages: a hello, then what its player takes.
type session struct {
	*gateway
	conn *admission.Conn
	// life ends with a dismissal, and so does a sign-in that is under way.
	life             context.Context
	end              context.CancelFunc
	player           atomic.Pointer[actors.PID] // nil until the hello
	counted          bool                       // among the gateway's players
	inputs, requests *rate.Limiter
}

func (g *gateway) newSession(conn *admission.Conn) admission.Handler {
	s := &session{gateway: g, conn: conn, inputs: rate.NewLimiter(inputsPerSecond, inputBurst), requests: rate.NewLimiter(requestsPerSecond, requestBurst)}
	s.life, s.end = context.WithCancel(context.Background())
	return s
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
	s.end()
	if pid := s.player.Load(); pid != nil {
		pid.Poison()
		<-pid.Done()
	}
	s.uncount()
}

func (s *session) greet(hello protocol.Hello) {
	s.conn.MarkActive()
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
	ctx, release := s.UntilCutOff(ctx)
	defer release()
	pass, err := s.admit(ctx, hello)
	if err != nil {
		s.uncount()
		s.turnAway(err)
		return
	}
	s.player.Store(player.Spawn(s.Engine, player.Config{
		Welcome: protocol.Welcome{
			Protocol: protocol.Version, Version: s.Version, Page: s.Page,
			Player: pass.Player, Token: pass.Token, RefreshToken: pass.RefreshToken,
		},
		Credentials:     pass,
		Renew:           s.SignIn.Renew,
		SpendPlay:       s.Limits.SpendJoin,
		ExpectedBattle:  hello.Battle,
		Responsive:      hello.Responsive,
		Gateways:        s.Gateways,
		Conn:            s.conn,
		Outbox:          s.Outbox,
		Scenes:          &s.scenes,
		Directory:       s.Directory,
		Store:           s.Store,
		NewRequestQueue: s.Router.NewQueue,
		ActiveRules:     s.ActiveRules,
		Address:         s.conn.Address,
	}))
}

var errCannotSignIn = protocol.Error{
	Code: protocol.ErrorUnavailable, Message: "the server cannot sign you in just now; try again",
}

// turnAway tells a client why its hello has failed.
func (s *session) turnAway(err error) {
	refusal, refused := errors.AsType[protocol.Error](err)
	if !refused {
		if s.life.Err() == nil {
			s.Log.Warn().Err(err).Msg("could not sign a player in")
		}
		refusal = errCannotSignIn
	}
	s.conn.Reject(refusal, player.CloseCode(refusal))
}

// pass closes the socket rather than lose a message unnoticed.
func (s *session) pass(message any, limit *rate.Limiter) {
	switch pid := s.player.Load(); {
	case pid == nil:
		s.refuse(ws.StatusPolicyViolation, "the first message must be hello")
	case !limit.Allow():
		s.refuse(ws.StatusPolicyViolation, fmt.Sprintf("too many messages: the limit is %.0f a second", limit.Limit()))
	case !pid.TrySend(message):
		s.refuse(admission.CloseTryAgainLater, "the server is overloaded")
	}
}

func (s *session) refuse(code ws.StatusCode, reason string) {
	s.Log.Debug().Int("code", int(code)).Str("reason", reason).Msg("closed a socket")
	s.conn.Close(int(code), reason)
}

func (s *session) Redirect() {
	defer s.end()
	if pid := s.player.Load(); pid != nil {
		player.Redirect(pid)
		return
	}
	s.conn.Close(int(ws.StatusGoingAway), "this server is going away; reconnect")
}
