package chat

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/persistence/clans"
	"github.com/fogline/fogline/protocol"
)

// A delivery says where a line goes.
type delivery struct {
	subjects []string
	// battle is the battle that the hearers must be in, if any.
	battle    string
	histories []chatlog.History
	// addressee is the player who is whispered to.
	addressee *protocol.Player
}

func hasHistory(channel string) bool {
	return channel == protocol.ChannelClan || channel == protocol.ChannelWhisper
}

func (s service) deliveryOf(ctx context.Context, caller player.Caller, args protocol.Say) (none delivery, err error) {
	// A line that was meant for one player must not reach a crowd by mistake.
	if (args.Channel == protocol.ChannelWhisper) != (args.Player != "") {
		return none, reject(protocol.ErrorBadRequest, "a whisper names a player, and no other line does")
	}
	switch args.Channel {
	case protocol.ChannelLobby:
		return delivery{subjects: []string{caller.ChatRoom}}, nil
	case protocol.ChannelBattle:
		return toBattle(caller, wire.NewsSubject(caller.Battle))
	case protocol.ChannelTeam:
		return toBattle(caller, wire.TeamSubject(caller.Battle, caller.Team))
	case protocol.ChannelParty:
		return toParty(caller)
	case protocol.ChannelClan:
		return s.toClan(ctx, caller)
	case protocol.ChannelWhisper:
		return s.toPlayer(ctx, caller, args.Player)
	}
	return none, reject(protocol.ErrorBadRequest, "the channel is lobby, battle, team, party, clan or whisper")
}

func toBattle(caller player.Caller, subject string) (delivery, error) {
	if caller.Battle == "" {
		return delivery{}, reject(protocol.ErrorNotFound, "you are not in a battle")
	}
	return delivery{subjects: []string{subject}, battle: caller.Battle}, nil
}

func toParty(caller player.Caller) (delivery, error) {
	if len(caller.Party) == 0 {
		return delivery{}, reject(protocol.ErrorNotFound, "you are not in a party")
	}
	return delivery{subjects: subjectsOf(caller.Party...)}, nil
}

// toClan addresses each member of the stored clan. With a subject for the whole clan, every idle member
// would hold a subscription, and one who missed the news of their removal would go on listening.
func (s service) toClan(ctx context.Context, caller player.Caller) (delivery, error) {
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if err != nil {
		return delivery{}, err
	}
	if own == nil {
		return delivery{}, clans.ErrNoClan
	}
	history := s.Store.Chat.Clan(own.ID)
	return delivery{subjects: subjectsOf(own.MemberIDs()...), histories: []chatlog.History{history}}, nil
}

func subjectsOf(players ...string) []string {
	subjects := make([]string, len(players))
	for i, id := range players {
		subjects[i] = wire.PlayerSubject(id)
	}
	return subjects
}

func reject(code, message string) error { return protocol.Error{Code: code, Message: message} }
