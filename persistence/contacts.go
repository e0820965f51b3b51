package persistence

import (
	"context"

	"github.com/fogline/fogline/internal/matchmaking"
)

// Contacts returns a player's friends and requests.
func (s *Store) Contacts(player string) Document[matchmaking.Contacts] {
	return document[matchmaking.Contacts](s, "contacts", player)
}

// Forget takes another player off a player's contacts.
func (s *Store) Forget(ctx context.Context, player, other string) error {
	_, err := s.Contacts(player).Change(ctx, func(c *matchmaking.Contacts) error { c.Remove(other); return nil })
	return err
}

func (s *Store) exportContacts(ctx context.Context, a *Account) (any, error) {
	contacts, err := s.Contacts(a.ID).Read(ctx)
	if err != nil {
		return nil, err
	}
	for i := range contacts {
		contacts[i].Name, err = s.NameOf(ctx, contacts[i].ID)
		if err != nil {
			return nil, err
		}
	}
	return contacts, nil
}

func (s *Store) eraseContacts(ctx context.Context, a *Account) error {
	contacts, err := s.Contacts(a.ID).Read(ctx)
	if err != nil {
		return err
	}
	for _, contact := range contacts {
		if err := s.Forget(ctx, contact.ID, a.ID); err != nil {
			return err
		}
	}
	return s.Contacts(a.ID).Remove(ctx)
}
