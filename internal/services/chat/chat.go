// Package chat handles the request to say something in the lobby, a battle or a team. A line goes
// straight to the subject that its hearers' player actors subscribe to, and is not stored.
package chat

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/protocol"
)

type service struct {
	bus *actors.Bus
	log zerolog.Logger
	// lines is counted by player, so that reconnecting earns no more.
	lines *ratelimit.Throttle
	check Check
}

// Register adds the service's handlers to a router. check may be nil.
func Register(r *router.Router, bus *actors.Bus, check Check, log zerolog.Logger) {
	s := service{
		bus:   bus,
		log:   log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute}),
		lines: ratelimit.New("lines of chat", 5, time.Second),
		check: check,
	}
	router.HandleImmediate(r, s.say)
}

func (s service) say(ctx context.Context, caller player.Caller, args protocol.Say) (done protocol.Done, err error) {
	text := sanitize(args.Text)
	if text == "" || utf8.RuneCountInString(text) > protocol.MaxChatLength {
		return done, protocol.Error{
			Code:    protocol.ErrorBadRequest,
			Message: fmt.Sprintf("a line has 1 to %d characters", protocol.MaxChatLength),
		}
	}
	subject, battle, err := destination(caller, args.Channel)
	if err != nil {
		return done, err
	}
	if err := s.lines.Spend(caller.ID); err != nil {
		return done, err
	}
	text, err = s.check.apply(ctx, Line{From: caller, Channel: args.Channel, Text: text})
	if err != nil || text == "" {
		return done, err
	}
	message, err := protocol.MarshalMessage(protocol.Chat{Channel: args.Channel, From: caller.Player, Text: text})
	if err != nil {
		return done, err
	}
	// Chat is delivered at most once in any case, so a failure is only logged.
	if err := s.bus.Publish(subject, &wire.Broadcast{Battle: battle, Message: message}); err != nil {
		s.log.Warn().Err(err).Str("subject", subject).Msg("could not publish")
	}
	return done, nil
}

// destination returns a channel's subject, and the battle that its hearers must be in, if any.
func destination(caller player.Caller, channel string) (subject, battle string, err error) {
	switch {
	case channel == protocol.ChannelLobby:
		return caller.ChatRoom, "", nil
	case channel != protocol.ChannelBattle && channel != protocol.ChannelTeam:
		return "", "", protocol.Error{Code: protocol.ErrorBadRequest, Message: "the channel is lobby, battle or team"}
	case caller.Battle == "":
		return "", "", protocol.Error{Code: protocol.ErrorNotFound, Message: "you are not in a battle"}
	case channel == protocol.ChannelTeam:
		return wire.TeamSubject(caller.Battle, caller.Team), caller.Battle, nil
	}
	return wire.NewsSubject(caller.Battle), caller.Battle, nil
}

// sanitize drops the characters that could control a terminal or reorder the surrounding text.
// It keeps joiners, which some scripts and emoji need.
func sanitize(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}
