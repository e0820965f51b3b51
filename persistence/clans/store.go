// Package clans stores clans, and keeps the rules that span them: nobody is in two, and no two have the
// same name or tag. Like all of persistence, it is not API.
//
// Each clan is one document, which alone says who its members are. So one compare-and-set decides a
// join, a removal or a succession, and a clan is never overfilled or without a leader. Start with
// claims.go, which explains how a player, a name or a tag comes to belong to only one clan. search.go has
// the index, and offers.go a player's applications and invitations.
package clans

import (
	"context"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// parallelReads bounds the reads that one call has under way.
const parallelReads = 8

// ErrNoClan rejects a request that needs a clan, from a player who is in none.
var ErrNoClan = protocol.Error{Code: protocol.ErrorNotFound, Message: "you are not in a clan"}

// A Store holds the clans.
type Store struct {
	stream streams.Stream
	// removers each remove what another store holds for a clan.
	removers []func(ctx context.Context, id string) error
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream) *Store { return &Store{stream: stream} }

// OnDisband adds a function that removes what another store holds for a disbanded clan. It is called at
// least once for each, unless it keeps failing. Add all of them before the store is used.
func (s *Store) OnDisband(remove func(ctx context.Context, id string) error) {
	s.removers = append(s.removers, remove)
}

func (s *Store) document(id string) fencedlog.Document[clan.Clan] {
	return fencedlog.NewDocument[clan.Clan](s.stream, "clan", id)
}

// Read returns the clan with an id, or nil if there is none.
func (s *Store) Read(ctx context.Context, id string) (*clan.Clan, error) {
	stored, err := s.document(id).Read(ctx)
	if err != nil || !stored.Exists() {
		return nil, err
	}
	return &stored, nil
}

// Of returns the clan that a player is in, or nil.
func (s *Store) Of(ctx context.Context, player string) (*clan.Clan, error) {
	return s.holderOf(ctx, s.membership(player))
}

// Named returns the clan that has a name, or nil.
func (s *Store) Named(ctx context.Context, name string) (*clan.Clan, error) {
	return s.holderOf(ctx, s.name(name))
}

// Tagged returns the clan that has a tag, or nil. One whose tag only looks like it does not count.
func (s *Store) Tagged(ctx context.Context, tag string) (*clan.Clan, error) {
	holder, err := s.holderOf(ctx, s.tag(tag))
	if holder == nil || !sameName(holder.Tag, tag) {
		return nil, err
	}
	return holder, nil
}

// TagOf returns the tag of a player's clan, or "".
func (s *Store) TagOf(ctx context.Context, player string) (string, error) {
	own, err := s.Of(ctx, player)
	if own == nil {
		return "", err
	}
	return own.Tag, nil
}

// change applies a change that needs no claim. If that disbands the clan, it clears up after it.
func (s *Store) change(ctx context.Context, id string, change func(*clan.Clan) error) (*clan.Clan, error) {
	changed, err := s.document(id).Change(ctx, func(c *clan.Clan) error {
		existed := c.Exists()
		if err := change(c); err != nil {
			return err
		}
		if existed && c.Disbanded {
			return s.listForClearing(ctx, id)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if changed.Disbanded && changed.Name != "" {
		ctx, cancel := platform.WithTimeout(ctx, tidyTimeout)
		defer cancel()
		_ = s.clear(ctx, id) // If this fails, ClearOldest finishes it.
	}
	return &changed, nil
}

// Create founds a clan. The caller has checked the form of the name and the tag.
func (s *Store) Create(ctx context.Context, founder, name, tag string, open bool) (*clan.Clan, error) {
	own, err := s.Of(ctx, founder)
	if err != nil {
		return nil, err
	}
	if own != nil && own.Name == name && own.Tag == tag && own.Ranked()[0].Player == founder {
		return own, nil // This is a repeat.
	}
	created, err := s.changeWithClaims(ctx, claimedChange{
		clan:  platform.Of(ctx).NewID(),
		by:    founder,
		needs: []resource{s.membership(founder), s.name(name), s.tag(tag)},
		terms: searchTerms(name, tag),
		apply: func(c *clan.Clan) error { return c.Found(founder, name, tag, open, now(ctx)) },
	})
	if err != nil {
		return nil, err
	}
	s.tryToWithdrawOffers(ctx, founder)
	return created, nil
}

// Rename gives a clan another name and tag, whose form the caller has checked.
func (s *Store) Rename(ctx context.Context, id, name, tag string) (*clan.Clan, error) {
	before, err := s.document(id).Read(ctx)
	if err != nil {
		return nil, err
	}
	renamed, err := s.changeWithClaims(ctx, claimedChange{
		clan:  id,
		by:    clan.Operator,
		needs: []resource{s.name(name), s.tag(tag)},
		terms: searchTerms(name, tag),
		apply: func(c *clan.Clan) error { return c.Rename(name, tag) },
	})
	if err != nil {
		return nil, err
	}
	return renamed, s.dropNames(ctx, renamed, before.Name, before.Tag)
}

// Leave takes a player out of a clan.
func (s *Store) Leave(ctx context.Context, id, player string) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error {
		c.Leave(player)
		return nil
	})
}

// Remove is [clan.Clan.Remove].
func (s *Store) Remove(ctx context.Context, id, by, player string) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error { return c.Remove(by, player, now(ctx)) })
}

// StepDown is [clan.Clan.StepDown].
func (s *Store) StepDown(ctx context.Context, id, player string) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error {
		c.StepDown(player)
		return nil
	})
}

// Promote is [clan.Clan.Promote].
func (s *Store) Promote(ctx context.Context, id, by, player, role string) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error { return c.Promote(by, player, role) })
}

// SetOpen is [clan.Clan.SetOpen].
func (s *Store) SetOpen(ctx context.Context, id, by string, open bool) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error { return c.SetOpen(by, open) })
}

// Disband is [clan.Clan.Disband]. It returns the last members, also with an error whose outcome is unknown.
func (s *Store) Disband(ctx context.Context, id, by string) (members []string, err error) {
	_, err = s.change(ctx, id, func(c *clan.Clan) error {
		if c.Exists() {
			members = c.MemberIDs()
		}
		return c.Disband(by)
	})
	return members, err
}

func now(ctx context.Context) int64 { return platform.Now(ctx).Unix() }

func sameName(a, b string) bool { return accounts.NameKey(a) == accounts.NameKey(b) }
