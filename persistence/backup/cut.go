package backup

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// A cut says how far each stream is copied. It is chosen before anything is copied, and nothing is purged until the
// backup ends, so each stream can be copied as it was then, however long that takes. No writer waits for it.
//
// The moment of the backup is when the end of Battles is read. A restored cluster finds what a crash at that moment
// would have left, and recovers in the same way. That takes two things of Accounts:
//
//   - It has all that was stored before the moment, or a battle would take a transfer for made that the account lacks.
//   - It has nothing that a later record of Battles caused, or the account would have a transfer that its battle lacks.
//
// A stream that does not exist, as with nodes of an older release, has a nil entry or none.
type cut map[streams.Spec]*jetstream.StreamInfo

// maxMomentAttempts bounds the search for a moment at which the lobby's log stands still.
const maxMomentAttempts = 5

func (s storage) chooseCut(ctx context.Context) (cut, error) {
	accountsBefore, err := s.awaitLiveInfo(ctx, streams.Accounts)
	if err != nil {
		return nil, err
	}
	c, err := s.chooseMoment(ctx)
	if err != nil {
		return nil, err
	}
	for _, spec := range streams.All {
		if _, chosen := c[spec]; chosen {
			continue
		}
		if c[spec], err = s.awaitLiveInfo(ctx, spec); err != nil {
			return nil, err
		}
	}
	if accountsBefore == nil || c[streams.Accounts] == nil || c[streams.Battles] == nil {
		return c, nil
	}
	return c, s.cutAccounts(ctx, c, accountsBefore.State)
}

// chooseMoment returns a cut of the lobby and the battles. If the lobby's log is the same before and after the end of
// Battles is read, it is of the same moment. A lobby that is too busy for that is cut one request earlier, and never
// later: a restored lobby ends the battles that it does not know, which sends their items home.
func (s storage) chooseMoment(ctx context.Context) (cut, error) {
	lobby, err := s.awaitLiveInfo(ctx, streams.Lobby)
	if err != nil {
		return nil, err
	}
	for attempt := 1; ; attempt++ {
		battles, err := s.awaitLiveInfo(ctx, streams.Battles)
		if err != nil {
			return nil, err
		}
		c := cut{streams.Lobby: lobby, streams.Battles: battles}
		if lobby == nil || attempt == maxMomentAttempts {
			return c, nil
		}
		after, err := s.awaitLiveInfo(ctx, streams.Lobby)
		if err != nil || after == nil || after.State.LastSeq == lobby.State.LastSeq {
			return c, err
		}
		lobby = after
	}
}

// cutAccounts moves the cut of Accounts, which was read after the moment, back to before the first message whose writer
// had seen past the cut of Battles. That message came after the moment, so nothing from before the moment is dropped.
// before is the stream's state before the moment.
func (s storage) cutAccounts(ctx context.Context, c cut, before jetstream.StreamState) error {
	accounts := c[streams.Accounts]
	state := &accounts.State
	if removedCount(*state) != removedCount(before) {
		return errDisturbed // What replaced the purged message may be beyond the cut.
	}
	var handle jetstream.Stream
	err := s.awaitBriefly(ctx, func(ctx context.Context) (err error) {
		handle, err = s.JetStream.Stream(ctx, accounts.Config.Name)
		return err
	})
	if err != nil {
		return err
	}
	for seq := before.LastSeq + 1; seq <= state.LastSeq; seq++ {
		message, err := s.awaitMessage(ctx, handle, seq)
		if err != nil {
			return err
		}
		if streams.BattlesSeen(message.Header) > c[streams.Battles].State.LastSeq {
			// Bytes stays a little too high, which is safe: a restore only reserves room by it.
			state.Msgs -= state.LastSeq - seq + 1
			state.LastSeq = seq - 1
			break
		}
	}
	return nil
}

// removedCount returns how many messages have ever been removed from a stream.
func removedCount(state jetstream.StreamState) uint64 { return state.LastSeq - state.Msgs }
