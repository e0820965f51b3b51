package accounts

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// privacy is a document of its own, and not a part of the account or of the contacts, so that a node of
// release 1.0 neither drops it nor refuses the account. It names other players only by id.
func (s *Store) privacy(player string) fencedlog.Document[matchmaking.Privacy] {
	return newDocument[matchmaking.Privacy](s, "privacy", player)
}

// Privacy returns a player's blocks and privacy settings.
func (s *Store) Privacy(ctx context.Context, player string) (*matchmaking.Privacy, error) {
	privacy, err := s.privacy(player).Read(ctx)
	return &privacy, err
}

// ChangePrivacy is [fencedlog.Document.Change] for a player's blocks and privacy settings. It fails with
// ErrDeleted if the account is gone.
func (s *Store) ChangePrivacy(
	ctx context.Context, player string, change func(*matchmaking.Privacy) error,
) (*matchmaking.Privacy, error) {
	changed := false
	privacy, err := s.privacy(player).Change(ctx, func(privacy *matchmaking.Privacy) error {
		before := fencedlog.EncodeJSON(privacy)
		if err := change(privacy); err != nil {
			return err
		}
		if !bytes.Equal(before, fencedlog.EncodeJSON(privacy)) {
			privacy.Version++
			changed = true
		}
		return nil
	})
	if err != nil || !changed {
		return &privacy, err
	}
	// An erasure that has run meanwhile would have missed this write.
	err = s.checkExists(ctx, player)
	if errors.Is(err, ErrDeleted) {
		err = cmp.Or(s.privacy(player).Remove(ctx), err)
	}
	return &privacy, err
}

// exportPrivacy leaves out who blocks the player, which is those players' data and must stay secret.
func (s *Store) exportPrivacy(ctx context.Context, account *Account) (any, error) {
	privacy, err := s.Privacy(ctx, account.ID)
	privacy.Chosen = privacy.Settings()
	return privacy, err
}

func (s *Store) erasePrivacy(ctx context.Context, account *Account) error {
	return s.privacy(account.ID).Remove(ctx)
}
