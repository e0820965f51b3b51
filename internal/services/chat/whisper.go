package chat

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/protocol"
)

var errNoSuchPlayer = reject(protocol.ErrorNotFound, "there is no such player")

// toPlayer returns the delivery of a whisper, which both players hear and keep, unless its sender is blocked.
func (s service) toPlayer(ctx context.Context, caller player.Caller, id string) (none delivery, err error) {
	if id == caller.ID {
		return none, reject(protocol.ErrorBadRequest, "you cannot whisper to yourself")
	}
	if !wire.IsID(id) {
		return none, errNoSuchPlayer
	}
	addressee, err := s.Names.Player(ctx, id)
	if err != nil {
		return none, err
	}
	if addressee.Name == "" {
		return none, errNoSuchPlayer
	}
	approach, err := privacy.Between(ctx, s.Store, caller.ID, id)
	if err != nil {
		return none, err
	}
	if err := approach.CheckWhisper(ctx); err != nil {
		return none, err
	}
	hearers := []string{id, caller.ID}
	if approach.IsBlocked() {
		hearers = []string{caller.ID}
	}
	to := delivery{subjects: subjectsOf(hearers...), addressee: &addressee}
	for _, hearer := range hearers {
		to.histories = append(to.histories, s.Store.Chat.Whispers(hearer))
	}
	return to, nil
}
