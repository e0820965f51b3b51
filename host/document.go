package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

// A Document declares a stored JSON document whose value is a T. Each [Owner] has its own:
//
//	var streak = host.Document[Streak]{Name: "streak"}
//
//	value, err := streak.Update(ctx, api, host.OfPlayer(caller.ID), func(s *Streak) error {
//		s.Days++
//		return nil
//	})
//
// [protocol.MaxDocumentBytes] and the constants beside it are the limits.
type Document[T any] struct {
	// Name has ASCII letters, digits and the marks _ - . and :.
	Name string
	// Access says who may read it. The default is [protocol.AccessOwner], or [protocol.AccessServer] if it is shared.
	Access string
	// Writable lets the player save and remove it too, so its value is not to be trusted. Without it,
	// whatever a player has saved under the same name counts as no document, and is replaced.
	Writable bool
}

// An Owner is whom a document belongs to.
type Owner struct {
	of     operator.DocumentOwner
	shared bool
}

// OfPlayer selects a player's documents, which are exported and deleted with their account.
func OfPlayer(player string) Owner { return Owner{of: operator.DocumentOwner{Player: player}} }

// OfClan selects the documents of the clan with an id, which are removed when it is disbanded.
func OfClan(id string) Owner { return Owner{of: operator.DocumentOwner{Clan: id}} }

// Shared selects the documents that belong to no player or clan.
func Shared() Owner { return Owner{shared: true} }

// check keeps an empty id from selecting the shared documents.
func (o Owner) check() error {
	if !o.shared && o.of == (operator.DocumentOwner{}) {
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: "the document's player or clan is not given"}
	}
	return nil
}

// Documents lists an owner's documents, in order of name.
func (api *API) Documents(ctx context.Context, owner Owner) ([]protocol.DocumentInfo, error) {
	if err := owner.check(); err != nil {
		return nil, err
	}
	list, err := api.service.Documents(ctx, owner.of)
	return list.Documents, err
}

// Load returns the value and its version. If there is no document, they are the zero value and 0.
func (d Document[T]) Load(ctx context.Context, api *API, owner Owner) (value T, version int64, err error) {
	if err := owner.check(); err != nil {
		return value, 0, err
	}
	stored, err := api.service.Document(ctx, owner.of, d.Name)
	if errors.Is(err, operator.ErrNoDocument) || err == nil && stored.Writable && !d.Writable {
		return value, 0, nil
	}
	if err != nil {
		return value, 0, err
	}
	err = json.Unmarshal(stored.Value, &value)
	switch {
	case err == nil:
		return value, stored.Version, nil
	case stored.Writable:
		message := fmt.Sprintf("the saved document %s is malformed", d.Name)
		return value, 0, protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	return value, 0, fmt.Errorf("the document %s does not fit its type: %w", d.Name, err)
}

// Save stores a value whatever is there, and returns the new version.
func (d Document[T]) Save(ctx context.Context, api *API, owner Owner, value T) (version int64, err error) {
	return d.save(ctx, api, owner, value, nil)
}

// SaveIf is Save if the document still has the version that Load returned. Otherwise it fails with
// [protocol.ErrorConflict].
func (d Document[T]) SaveIf(ctx context.Context, api *API, owner Owner, value T, version int64) (int64, error) {
	return d.save(ctx, api, owner, value, &version)
}

func (d Document[T]) save(ctx context.Context, api *API, owner Owner, value T, version *int64) (int64, error) {
	if err := owner.check(); err != nil {
		return 0, err
	}
	text, err := encodeValue(value)
	if err != nil {
		return 0, err
	}
	write := operator.DocumentWrite{Value: text, Version: version, Access: d.Access, Writable: d.Writable}
	saved, err := api.service.SaveDocument(ctx, owner.of, d.Name, write)
	return saved.Version, err
}

// encodeValue takes the value's address, so that it finds the same methods as decoding does.
func encodeValue[T any](value T) ([]byte, error) { return json.Marshal(&value) }

// Update loads the value, lets change modify it, and saves and returns the outcome. If somebody else saves
// in between, it starts again, so no change is lost and change may be called several times. Nothing is saved
// if change fails, or leaves the value as it was.
func (d Document[T]) Update(ctx context.Context, api *API, owner Owner, change func(*T) error) (T, error) {
	for {
		value, version, err := d.Load(ctx, api, owner)
		if err != nil {
			return value, err
		}
		before, _ := encodeValue(value) // If it cannot be encoded, SaveIf says so.
		if err := change(&value); err != nil {
			return value, err
		}
		if after, err := encodeValue(value); err == nil && bytes.Equal(before, after) {
			return value, nil
		}
		_, err = d.SaveIf(ctx, api, owner, value, version)
		if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != protocol.ErrorConflict {
			return value, err
		}
	}
}

// Remove removes the document, if there is one.
func (d Document[T]) Remove(ctx context.Context, api *API, owner Owner) error {
	if err := owner.check(); err != nil {
		return err
	}
	_, err := api.service.RemoveDocument(ctx, owner.of, d.Name, nil)
	return err
}
