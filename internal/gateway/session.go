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
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// What one client may send. The bursts cover the backlog after a network stall.
const (
	inputsPerSecond   = 250
	inputBurst        = 500
	messagesPerSecond = 20
	messageBurst      = 60
)

// signInTimeout is longer than an election among the storage nodes.
const signInTimeout = 15 * time.Second

// A session handles one websocket's messages. The first must be a hello, which signs the player in
// and starts their actor. The later ones are parsed, counted against the rate limits and forwarded
// to that actor.
type session struct {
	*gateway
	conn *admission.Conn
	// lifetime ends when the socket closes or is redirected, which cancels a sign-in that is under way.
	lifetime                 context.Context
	cancel                   context.CancelFunc
	player                   atomic.Pointer[actors.PID] // nil until the hello
	counted                  bool                       // set while it holds one of the gateway's slots
	inputLimit, messageLimit *rate.Limiter
}

func (g *gateway) newSession(conn *admission.Conn) admission.Handler {
	s := &session{
		gateway:      g,
		conn:         conn,
		inputLimit:   rate.NewLimiter(inputsPerSecond, inputBurst),
		messageLimit: rate.NewLimiter(messagesPerSecond, messageBurst),
	}
	s.lifetime, s.cancel = context.WithCancel(context.Background())
	return s
}

func (s *session) Text(payload []byte) {
	message, err := protocol.ParseMessage(payload)
	hello, isHello := message.(protocol.Hello)
	switch {
	case len(payload) > protocol.MaxMessageBytes && !isSave(message):
		s.close(ws.StatusMessageTooBig, socket.TooLargeReason)
	case err != nil:
		s.close(ws.StatusInvalidFramePayloadData, err.Error())
	case !isHello:
		// A long save counts as several messages, so it lets a client send no more bytes than short ones do.
		s.forward(message, s.messageLimit, 1+(len(payload)-1)/protocol.MaxMessageBytes)
	case s.player.Load() != nil:
		s.close(ws.StatusPolicyViolation, "hello may be sent only once")
	default:
		s.onHello(hello)
	}
}

func isSave(message protocol.Message) bool {
	request, _ := message.(protocol.Request)
	save, _ := protocol.Save{}.Op()
	return request.Op == save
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
		s.close(ws.StatusInvalidFramePayloadData, err.Error())
		return
	}
	s.forward(input, s.inputLimit, 1)
}

func (s *session) Closed() {
	s.cancel()
	if pid := s.player.Load(); pid != nil {
		pid.Poison()
		<-pid.Done()
	}
	s.releaseSlot()
}

func (s *session) onHello(hello protocol.Hello) {
	s.conn.MarkActive()
	if hello.Protocol != protocol.Version {
		reason := fmt.Sprintf("this server speaks protocol %d, not %d", protocol.Version, hello.Protocol)
		s.close(protocol.CloseVersion, reason)
		return
	}
	if hello.Battle != "" && uuid.Validate(hello.Battle) != nil {
		s.close(ws.StatusInvalidFramePayloadData, "the battle in hello is not a battle's id")
		return
	}
	ctx, cancel := context.WithTimeout(s.lifetime, signInTimeout)
	defer cancel()
	ctx, release := s.UntilCutOff(ctx)
	defer release()
	credentials, err := s.admit(ctx, hello)
	if err != nil {
		s.releaseSlot()
		s.rejectSignIn(err)
		return
	}
	s.conn.AllowLongText(protocol.MaxSaveBytes)
	s.player.Store(player.Spawn(s.Engine, s.playerConfig(hello, credentials)))
}

func (s *session) playerConfig(hello protocol.Hello, credentials player.Credentials) player.Config {
	return player.Config{
		Welcome: protocol.Welcome{
			Protocol:     protocol.Version,
			Version:      s.Version,
			Page:         s.Page,
			Player:       credentials.Player,
			Token:        credentials.Token,
			RefreshToken: credentials.RefreshToken,
		},
		Credentials:     credentials,
		Renew:           s.SignIn.Renew,
		SpendPlay:       s.Limits.SpendJoin,
		ExpectedBattle:  hello.Battle,
		Responsive:      hello.Responsive,
		Instance:        hello.Instance,
		FollowFriends:   hello.FollowFriends,
		Gateways:        s.Gateways,
		Conn:            s.conn,
		Outbox:          s.Outbox,
		Scenes:          &s.scenes,
		Directory:       s.Directory,
		Store:           s.Store,
		NewRequestQueue: s.Router.NewQueue,
		ActiveRules:     s.ActiveRules,
		Address:         s.conn.Address,
	}
}

var errCannotSignIn = protocol.Error{
	Code: protocol.ErrorUnavailable, Message: "the server cannot sign you in just now; try again",
}

// rejectSignIn tells a client why its hello has failed.
func (s *session) rejectSignIn(err error) {
	rejection, rejected := errors.AsType[protocol.Error](err)
	if !rejected {
		if s.lifetime.Err() == nil {
			s.Log.Warn().Err(err).Msg("could not sign a player in")
		}
		rejection = errCannotSignIn
	}
	s.conn.Reject(rejection, player.CloseCode(rejection))
}

// forward gives a message to the player actor. If it cannot, it closes the socket, so that no
// message is lost unnoticed.
func (s *session) forward(message any, limit *rate.Limiter, cost int) {
	pid := s.player.Load()
	switch {
	case pid == nil:
		s.close(ws.StatusPolicyViolation, "the first message must be hello")
	case !limit.AllowN(time.Now(), cost):
		reason := fmt.Sprintf("too many messages: the limit is %.0f a second", limit.Limit())
		s.close(ws.StatusPolicyViolation, reason)
	case !pid.TrySend(message):
		s.close(admission.CloseTryAgainLater, "the server is overloaded")
	}
}

func (s *session) close(code ws.StatusCode, reason string) {
	s.Log.Debug().Int("code", int(code)).Str("reason", reason).Msg("closed a socket")
	s.conn.Close(int(code), reason)
}

func (s *session) Redirect() {
	defer s.cancel()
	if pid := s.player.Load(); pid != nil {
		player.Redirect(pid)
		return
	}
	s.conn.Close(int(ws.StatusGoingAway), "this server is going away; reconnect")
}
