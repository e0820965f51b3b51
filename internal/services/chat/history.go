package chat

import (
	"context"
	"slices"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/persistence/clans"
	"github.com/fogline/fogline/protocol"
)

// history is the only way by which a stored line reaches a client.
func (s service) history(
	ctx context.Context, caller player.Caller, args protocol.GetChatHistory,
) (none protocol.ChatHistory, err error) {
	history, err := s.historyOf(ctx, caller, args.Channel)
	if err != nil {
		return none, err
	}
	stored, err := history.Read(ctx, args.After)
	if err != nil {
		return none, err
	}
	own, err := s.Store.Accounts.Privacy(ctx, caller.ID)
	if err != nil {
		return none, err
	}
	stored = slices.DeleteFunc(stored, func(line chatlog.Line) bool { return own.Blocks(line.From) })
	lines, err := s.withNames(ctx, args.Channel, stored)
	return protocol.ChatHistory{Lines: lines}, err
}

func (s service) historyOf(
	ctx context.Context, caller player.Caller, channel string,
) (none chatlog.History, err error) {
	if !hasHistory(channel) {
		return none, reject(protocol.ErrorBadRequest, "only the channels clan and whisper have a history")
	}
	if channel == protocol.ChannelWhisper {
		return s.Store.Chat.Whispers(caller.ID), nil
	}
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if err != nil {
		return none, err
	}
	if own == nil {
		return none, clans.ErrNoClan
	}
	return s.Store.Chat.Clan(own.ID), nil
}

// withNames leaves out the lines from and to deleted players.
func (s service) withNames(ctx context.Context, channel string, stored []chatlog.Line) ([]protocol.Chat, error) {
	var ids []string
	for _, line := range stored {
		ids = append(ids, line.From)
		if line.To != "" {
			ids = append(ids, line.To)
		}
	}
	players, err := s.Names.Players(ctx, ids)
	if err != nil {
		return nil, err
	}
	lines := []protocol.Chat{}
	for _, line := range stored {
		from, hasAuthor := players[line.From]
		to, hasAddressee := players[line.To]
		if !hasAuthor || line.To != "" && !hasAddressee {
			continue
		}
		named := protocol.Chat{Channel: channel, From: from, Text: line.Text, ID: line.ID, Time: line.Time.Unix()}
		if hasAddressee {
			named.To = &to
		}
		lines = append(lines, named)
	}
	return lines, nil
}
