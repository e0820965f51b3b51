package player

import (
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// roomSize bounds the players who share the lobby's chat, and so what each is sent, however many are online.
const roomSize = 200

// chat is a player's side of the chat, which goes round the lobby actor and is not stored.
type chat struct {
	room string
}

// roomOf doubles the rooms as the crowd grows. A room then only splits, so nobody meets strangers by it.
func roomOf(id string, online int) string {
	rooms := 1 << bits.Len(uint(online/roomSize))
	return wire.Room(int(xxhash.Sum64String(id) % uint64(rooms)))
}

func (p *player) findRoom(ctx *actors.Context) {
	if room := roomOf(p.id, p.Gateways().Players); room != p.room {
		ctx.Unsubscribe(p.room)
		ctx.Subscribe(room)
		p.room = room
	}
}

func (p *player) say(ctx *actors.Context, request protocol.Request) error {
	m, err := parseArgs[protocol.Say](request.Args)
	if err != nil {
		return err
	}
	word := &wire.Word{}
	subject := p.room
	at := p.place
	m.Text = plain(m.Text)
	switch {
	case m.Text == "" || utf8.RuneCountInString(m.Text) > protocol.MaxChatLength:
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf("a line has 1 to %d characters", protocol.MaxChatLength)}
	case m.Channel == protocol.ChannelLobby:
	case m.Channel != protocol.ChannelBattle && m.Channel != protocol.ChannelTeam:
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: "the channel is lobby, battle or team"}
	case !at.joined():
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "you are not in a battle"}
	case m.Channel == protocol.ChannelTeam:
		word.Battle, subject = at.Battle, wire.Team(at.Battle, at.Team)
	default:
		word.Battle, subject = at.Battle, wire.News(at.Battle)
	}
	if err := p.SpendLine(p.id); err != nil {
		return err
	}
	if word.Message, err = protocol.MarshalMessage(protocol.Chat{Channel: m.Channel, From: p.Welcome.Player, Text: m.Text}); err == nil {
		ctx.Publish(subject, word)
	}
	return err
}

// plain drops what could steer a terminal or reorder the text round it. Joiners stay: scripts and emoji need them.
func plain(text string) string {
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

func (p *player) onWord(m *wire.Word) {
	if m.Battle == "" || p.place.is(m.Battle) {
		p.Conn.SendText(m.Message)
	}
}
