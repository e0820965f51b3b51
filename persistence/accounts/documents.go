package accounts

import (
	"context"

	"github.com/fogline/fogline/persistence/documents"
)

// Documents returns the store of JSON documents, which seals each player's with their secret.
func (s *Store) Documents() *documents.Store {
	return documents.NewStore(s.stream, documents.Ciphers{ToRead: s.CipherToRead, ToWrite: s.CipherToWrite})
}

func (s *Store) exportDocuments(ctx context.Context, account *Account) (any, error) {
	return s.Documents().LoadAll(ctx, documents.Player(account.ID))
}

func (s *Store) eraseDocuments(ctx context.Context, account *Account) error {
	return s.Documents().RemoveAll(ctx, documents.Player(account.ID))
}
