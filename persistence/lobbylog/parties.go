package lobbylog

import (
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// A PartyLog is the lobby's second log, whose changes are all parties. A lobby from before parties would drop
// them from its own log at its first checkpoint, and purges that log's whole stream when an account is deleted.
// So this one is in the accounts stream.
type PartyLog struct{ *fencedlog.Log }

// NewPartyLog returns the log of parties. It is trimmed at every checkpoint.
func NewPartyLog(accounts streams.Stream) PartyLog {
	return PartyLog{fencedlog.New(accounts, "lobby.parties")}
}

// ReplayParties returns the parties that a PartyLog's records leave standing, oldest first.
func ReplayParties(history []*fencedlog.Record) (parties []matchmaking.Party, err error) {
	changes, err := Changes(history)
	indexOf := map[string]int{}
	for _, change := range changes {
		if change.Party == nil {
			continue
		}
		if i, isKnown := indexOf[change.Party.ID]; isKnown {
			parties[i] = *change.Party
		} else {
			indexOf[change.Party.ID] = len(parties)
			parties = append(parties, *change.Party)
		}
	}
	return slices.DeleteFunc(parties, func(p matchmaking.Party) bool { return len(p.Members) == 0 }), err
}

var errEmpty = errors.New("the log is empty")

// ClaimAndRead makes a node the log's owner, whoever owned it, and returns the stored parties. It leaves an empty log
// for ClaimEmpty and returns no writer, so that a cluster stores nothing here until it has had a party.
func (l PartyLog) ClaimAndRead(
	ctx context.Context, node, version string,
) (*fencedlog.Writer, []matchmaking.Party, error) {
	writer, err := l.Claim(ctx, node, version, func(last *fencedlog.Record) error {
		if last == nil {
			return errEmpty
		}
		return nil
	})
	if errors.Is(err, errEmpty) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	var parties []matchmaking.Party
	history, err := l.History(ctx, writer.Claim)
	if err == nil {
		parties, err = ReplayParties(history)
	}
	if err != nil {
		writer.Close()
		return nil, nil, err
	}
	return writer, parties, nil
}

// ClaimEmpty makes a node the log's first owner. It fails with fencedlog.ErrFenced if there has been another, whose
// parties the caller does not know.
func (l PartyLog) ClaimEmpty(ctx context.Context, node, version string) (*fencedlog.Writer, error) {
	return l.Claim(ctx, node, version, func(last *fencedlog.Record) error {
		if last != nil {
			return fencedlog.ErrFenced
		}
		return nil
	})
}

// Read returns the stored parties, without claiming the log.
func (l PartyLog) Read(ctx context.Context) ([]matchmaking.Party, error) {
	last, err := l.Last(ctx)
	if err != nil || last == nil {
		return nil, err
	}
	var history []*fencedlog.Record
	if last.Kind != fencedlog.Checkpoint {
		if history, err = l.History(ctx, last); err != nil {
			return nil, err
		}
	}
	return ReplayParties(append(history, last))
}

// Export returns the ids of the members of a player's party, for the export of their account.
func (l PartyLog) Export(ctx context.Context, player string) (any, error) {
	parties, err := l.Read(ctx)
	for _, party := range parties {
		if slices.Contains(party.Members, player) {
			return map[string]any{"id": party.ID, "members": party.Members}, err
		}
	}
	return nil, err
}

// Erase has nothing to do. The log holds only ids, and the lobby takes a deleted account out of its party.
func (PartyLog) Erase(context.Context, string) error { return nil }
