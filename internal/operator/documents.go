package operator

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
)

// A DocumentOwner selects a player's documents or a clan's. The zero DocumentOwner selects the shared ones.
type DocumentOwner struct {
	// Player is as for [Service.Account].
	Player string
	// Clan is a clan's id.
	Clan string
}

// A DocumentWrite is a new value for a document.
type DocumentWrite struct {
	Value json.RawMessage `json:"value"`
	// Version, if set, is the version that the document must have now, or 0 if it must not exist.
	Version *int64 `json:"version,omitempty"`
	Access  string `json:"access,omitempty"`
	// Writable lets the player change the document from now on.
	Writable bool `json:"writable,omitempty"`
}

// A RemovedDocument is the result of RemoveDocument.
type RemovedDocument struct {
	Name string `json:"name"`
	// Existed is false if there was nothing to remove.
	Existed bool `json:"existed"`
}

// ErrNoDocument means that the owner exists, but has no such document.
var ErrNoDocument = documents.ErrNotFound

// A foundOwner is a DocumentOwner that exists.
type foundOwner struct {
	store *documents.Store
	owner documents.Owner
	// accountID or clanID is set, unless the documents are shared.
	accountID, clanID string
}

func (s *Service) findOwner(ctx context.Context, of DocumentOwner) (foundOwner, error) {
	store, err := s.openStore(ctx)
	switch {
	case err != nil:
		return foundOwner{}, err
	case of.Player != "" && of.Clan != "":
		return foundOwner{}, reject(protocol.ErrorBadRequest, "a document belongs to a player or a clan, not both")
	case of.Clan != "":
		found, err := store.Clans.Read(ctx, of.Clan)
		if err == nil && found == nil {
			err = clan.ErrNotFound
		}
		return foundOwner{store: store.Documents, owner: documents.Clan(of.Clan), clanID: of.Clan}, err
	case of.Player == "":
		return foundOwner{store: store.Documents, owner: documents.Shared()}, nil
	}
	account, err := findAccount(ctx, store, of.Player)
	if err != nil {
		return foundOwner{}, err
	}
	return foundOwner{store: store.Documents, owner: documents.Player(account.ID), accountID: account.ID}, nil
}

// describe leaves the value out, because the audit log outlives accounts.
func (o foundOwner) describe(action, name string) change {
	detail := fmt.Sprintf("name=%.64q", name)
	if o.clanID != "" {
		detail += " clan=" + o.clanID
	}
	return change{action: action, accountID: o.accountID, detail: detail}
}

// Documents lists an owner's documents, whatever their access.
func (s *Service) Documents(ctx context.Context, of DocumentOwner) (protocol.Documents, error) {
	if err := s.caller.Require(ScopeReadDocuments); err != nil {
		return protocol.Documents{}, err
	}
	found, err := s.findOwner(ctx, of)
	if err != nil {
		return protocol.Documents{}, err
	}
	list, err := found.store.List(ctx, found.owner)
	return protocol.Documents{Documents: list}, err
}

// Document returns a document, whatever its access.
func (s *Service) Document(ctx context.Context, of DocumentOwner, name string) (protocol.Document, error) {
	if err := s.caller.Require(ScopeReadDocuments); err != nil {
		return protocol.Document{}, err
	}
	found, err := s.findOwner(ctx, of)
	if err != nil {
		return protocol.Document{}, err
	}
	return found.store.Load(ctx, found.owner, name)
}

// SaveDocument creates or replaces a document.
func (s *Service) SaveDocument(
	ctx context.Context, of DocumentOwner, name string, write DocumentWrite,
) (protocol.DocumentInfo, error) {
	if err := s.caller.Require(ScopeWriteDocuments); err != nil {
		return protocol.DocumentInfo{}, err
	}
	found, err := s.findOwner(ctx, of)
	if err != nil {
		return protocol.DocumentInfo{}, err
	}
	return audited(ctx, s, found.describe("document save", name), func() (protocol.DocumentInfo, error) {
		return found.store.Save(ctx, found.owner, documents.Write{
			Target:   documents.Target{Name: name, Version: write.Version},
			Value:    write.Value,
			Access:   write.Access,
			Writable: write.Writable,
		})
	})
}

// RemoveDocument removes a document, if it exists. version is as in a DocumentWrite.
func (s *Service) RemoveDocument(
	ctx context.Context, of DocumentOwner, name string, version *int64,
) (RemovedDocument, error) {
	if err := s.caller.Require(ScopeWriteDocuments); err != nil {
		return RemovedDocument{}, err
	}
	found, err := s.findOwner(ctx, of)
	if err != nil {
		return RemovedDocument{}, err
	}
	return audited(ctx, s, found.describe("document remove", name), func() (RemovedDocument, error) {
		target := documents.Target{Name: name, Version: version}
		existed, err := found.store.Remove(ctx, found.owner, target)
		return RemovedDocument{Name: name, Existed: existed}, err
	})
}
