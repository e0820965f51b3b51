package accounts

import (
	"context"
	"slices"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// Contacts returns the document with a player's friends and friend requests.
func (s *Store) Contacts(player string) fencedlog.Document[matchmaking.Contacts] {
	document := newDocument[matchmaking.Contacts](s, "contacts", player)
	// Contacts are stored by id, but release 1.0.0 stored their names too.
	document.IsPersonal = func(contacts matchmaking.Contacts) bool {
		return slices.ContainsFunc(contacts, func(contact matchmaking.Contact) bool { return contact.Name != "" })
	}
	return document
}

// RemoveContact takes another player off a player's contacts.
func (s *Store) RemoveContact(ctx context.Context, player, other string) error {
	_, err := s.Contacts(player).Change(ctx, func(contacts *matchmaking.Contacts) error {
		contacts.Remove(other)
		return nil
	})
	return err
}

func (s *Store) exportContacts(ctx context.Context, account *Account) (any, error) {
	contacts, err := s.Contacts(account.ID).Read(ctx)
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

func (s *Store) eraseContacts(ctx context.Context, account *Account) error {
	contacts, err := s.Contacts(account.ID).Read(ctx)
	if err != nil {
		return err
	}
	for _, contact := range contacts {
		if err := s.RemoveContact(ctx, contact.ID, account.ID); err != nil {
			return err
		}
	}
	return s.Contacts(account.ID).Remove(ctx)
}
