// Package documents stores the JSON documents that players and a studio's code save. Like all of
// persistence, it is not API. Start at [Store.Save].
//
// All the documents of one player or clan are one record, called a folder, so a single compare-and-set
// decides a save's version, its access and the owner's limits. Each shared document has a folder to
// itself, because any node may be writing any of them, and shared.go keeps the list of their names.
package documents

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// An Owner is whom documents belong to.
type Owner struct{ kind, id string }

// These kinds are part of the folders' subjects.
const (
	kindPlayer = "playerdocs"
	kindClan   = "clandocs"
	kindShared = "shareddoc"
)

// Player returns the owner of a player's documents.
func Player(id string) Owner { return Owner{kindPlayer, id} }

// Clan returns the owner of a clan's documents.
func Clan(id string) Owner { return Owner{kindClan, id} }

// Shared returns the owner of the documents that belong to no player or clan.
func Shared() Owner { return Owner{kind: kindShared} }

// Ciphers finds the cipher of a player's folder.
type Ciphers struct {
	// ToRead returns nil if nothing has been stored. ToWrite fails if there is no such player.
	ToRead, ToWrite func(ctx context.Context, player string) (*fencedlog.Cipher, error)
}

// A Store holds documents. Its rejections are protocol.Errors.
type Store struct {
	stream  streams.Stream
	ciphers Ciphers
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream, ciphers Ciphers) *Store {
	return &Store{stream: stream, ciphers: ciphers}
}

// A Target names the document that a save or a removal changes, and the terms on which it may.
type Target struct {
	Name string
	// Version, if not nil, is the version that the document must have, or 0 if it must not exist.
	Version *int64
	// ByPlayer is set if the owner asks, who may change only writable documents.
	ByPlayer bool
}

// A Write is a new value for a document.
type Write struct {
	Target
	Value json.RawMessage
	// Access is "" to keep the document's, or for a new document to take the most private that applies.
	Access string
	// Writable lets the player change the document from now on.
	Writable bool
}

// ErrNotFound means that there is no such document.
var ErrNotFound = protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such document"}

// recordOf returns the record of the folder that holds, or would hold, a document.
func (s *Store) recordOf(owner Owner, name string) fencedlog.Document[folder] {
	if owner == Shared() {
		return fencedlog.NewDocument[folder](s.stream, owner.kind, name)
	}
	return fencedlog.NewDocument[folder](s.stream, owner.kind, owner.id)
}

func (s *Store) read(ctx context.Context, owner Owner, name string) (empty folder, err error) {
	record := s.recordOf(owner, name)
	if owner.kind == kindPlayer {
		record.Cipher, err = s.ciphers.ToRead(ctx, owner.id)
		if err != nil || record.Cipher == nil {
			return empty, err
		}
	}
	return record.Read(ctx)
}

// change applies an edit exactly once.
func (s *Store) change(ctx context.Context, owner Owner, name string, apply edit) (err error) {
	record := s.recordOf(owner, name)
	if owner.kind == kindPlayer {
		record.Cipher, err = s.ciphers.ToWrite(ctx, owner.id)
		if err != nil {
			return err
		}
	}
	once := attempt{id: platform.Of(ctx).Text()[:10], edit: apply}
	_, err = record.Change(ctx, once.applyTo)
	return err
}

// Load returns a document, whatever its access, or ErrNotFound.
func (s *Store) Load(ctx context.Context, owner Owner, name string) (protocol.Document, error) {
	if err := checkName(name); err != nil {
		return protocol.Document{}, err
	}
	stored, err := s.read(ctx, owner, name)
	if err != nil {
		return protocol.Document{}, err
	}
	i, found := stored.find(name)
	if !found {
		return protocol.Document{}, ErrNotFound
	}
	return stored.Documents[i], nil
}

// LoadAll returns the documents of a player or a clan, in order of name.
func (s *Store) LoadAll(ctx context.Context, owner Owner) ([]protocol.Document, error) {
	stored, err := s.read(ctx, owner, "")
	return append([]protocol.Document{}, stored.Documents...), err
}

// List describes an owner's documents, in order of name. For the shared ones, that costs a read each.
func (s *Store) List(ctx context.Context, owner Owner) ([]protocol.DocumentInfo, error) {
	if owner == Shared() {
		return s.listShared(ctx)
	}
	stored, err := s.read(ctx, owner, "")
	list := []protocol.DocumentInfo{}
	for _, document := range stored.Documents {
		list = append(list, document.DocumentInfo)
	}
	return list, err
}

// Save stores a document. If ctx ends first, it may or may not have been stored.
func (s *Store) Save(ctx context.Context, owner Owner, write Write) (info protocol.DocumentInfo, err error) {
	if err := write.check(owner); err != nil {
		return info, err
	}
	write.Value, err = CompactValue("a document's value", write.Value, protocol.MaxDocumentBytes)
	if err != nil {
		return info, err
	}
	if owner == Shared() {
		return s.saveShared(ctx, write)
	}
	info, _, err = s.save(ctx, owner, write)
	return info, err
}

// save also reports whether the folder was empty.
func (s *Store) save(ctx context.Context, owner Owner, write Write) (info protocol.DocumentInfo, first bool, _ error) {
	err := s.change(ctx, owner, write.Name, func(f *folder) (changed bool, err error) {
		first = len(f.Documents) == 0
		info, err = f.save(owner, write, platform.Now(ctx))
		return true, err
	})
	if err != nil {
		return protocol.DocumentInfo{}, false, err
	}
	return info, first, nil
}

// Remove removes a document. It is no error if there is none, unless the target expects a version.
func (s *Store) Remove(ctx context.Context, owner Owner, target Target) (existed bool, err error) {
	if err := checkName(target.Name); err != nil {
		return false, err
	}
	err = s.change(ctx, owner, target.Name, func(f *folder) (changed bool, err error) {
		existed, err = f.remove(target)
		return existed, err
	})
	if err == nil && owner == Shared() {
		err = s.unlistIfAbsent(ctx, target.Name)
	}
	return existed, err
}

// RemoveAll removes the documents of a player or a clan that is gone for good.
func (s *Store) RemoveAll(ctx context.Context, owner Owner) error {
	return s.recordOf(owner, "").Purge(ctx)
}

// recentChanges is how many changes a folder remembers.
const recentChanges = 32

// An edit changes a folder, unless there is nothing to do.
type edit func(*folder) (changed bool, err error)

// An attempt applies an edit once. A write whose acknowledgement was lost looks like one that lost a race,
// so the folder remembers the ids of its latest changes. Without them, a save that succeeded could report
// a conflict, and its caller would then apply its change a second time.
type attempt struct {
	id   string
	edit edit
	// number is what the folder's count of changes became in the last try, or 0 before the first.
	number int64
}

var errUnknownOutcome = protocol.Error{
	Code:    protocol.ErrorUnavailable,
	Message: "the document is changing too fast to tell whether this change was stored",
}

func (a *attempt) applyTo(f *folder) error {
	switch {
	case slices.Contains(f.Recent, a.id):
		return nil
	case a.number != 0 && f.Changes-a.number >= recentChanges:
		return errUnknownOutcome
	}
	changed, err := a.edit(f)
	if err != nil || !changed {
		return err
	}
	f.Changes++
	a.number = f.Changes
	f.Recent = append(f.Recent[max(0, len(f.Recent)+1-recentChanges):], a.id)
	return nil
}
