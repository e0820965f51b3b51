package reports

import (
	"context"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/chatlog"
	reportstore "github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/protocol"
)

// channelClanMessage marks a clan's message of the day among the lines.
const channelClanMessage = "clan_message"

// linesHeard merges the lines that gateways have passed on with those that the hearer can read in a history.
// The oldest is first. A clan's history also has what was said after a block, which never reached the hearer.
func (s service) linesHeard(
	ctx context.Context, hearer, speaker string, live []wire.HeardLine,
) (lines []reportstore.Line, err error) {
	sources, err := s.sourcesOf(ctx, hearer)
	if err != nil {
		return nil, err
	}
	choices, err := s.Store.Accounts.Privacy(ctx, hearer)
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		stored, err := source.history.Read(ctx, "")
		if err != nil {
			return nil, err
		}
		for _, l := range stored {
			if l.From == speaker && l.Text != "" && !choices.BlockedBefore(speaker, l.Time.UnixMilli()) {
				lines = append(lines, reportstore.Line{ID: l.ID, Time: l.Time, Channel: source.channel, Text: l.Text})
			}
		}
	}
	for _, line := range live {
		isKnown := func(other reportstore.Line) bool { return other.ID == line.ID }
		if line.ID == "" || !slices.ContainsFunc(lines, isKnown) {
			line.Time = line.Time.UTC()
			lines = append(lines, reportstore.Line(line))
		}
	}
	slices.SortStableFunc(lines, func(a, b reportstore.Line) int { return a.Time.Compare(b.Time) })
	return lines, nil
}

// A source is a history that a player can read.
type source struct {
	channel string
	history chatlog.History
}

func (s service) sourcesOf(ctx context.Context, hearer string) ([]source, error) {
	sources := []source{{protocol.ChannelWhisper, s.Store.Chat.Whispers(hearer)}}
	own, err := s.Store.Clans.Of(ctx, hearer)
	if own == nil {
		return sources, err
	}
	return append(sources,
		source{protocol.ChannelClan, s.Store.Chat.Clan(own.ID)},
		source{channelClanMessage, s.Store.Chat.ClanMessage(own.ID)},
	), nil
}
