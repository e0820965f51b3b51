package clans

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// A player, a name and a tag are each a resource that at most one clan may hold. Taking one writes two
// documents, and a node may crash or freeze between the two:
//
//  1. The resource's own document gets a claim, which names the clan and its present epoch.
//  2. The clan takes the resource, but only if it is still in that epoch.
//
// A claim is dead once its clan is in a later epoch without holding the resource, and it then stays dead.
// Only a dead claim is ever replaced, so a clan that holds a resource is the one that its claim names.
// Whoever finds a claim that was never followed up kills it, by raising the clan's epoch.
//
// None of this trusts a clock or a read. A stale read can only make a dead claim look alive, and each
// write is fenced.

// A claim says which clan may hold a resource.
type claim struct {
	Clan  string `json:"clan,omitempty"`
	Epoch uint64 `json:"epoch,omitempty"`
	// By is who made the claim, and At is when. For claimLease nobody else kills it, so that racers do
	// not keep undoing each other's work.
	By string    `json:"by,omitempty"`
	At time.Time `json:"at,omitzero"`
	// Deleted marks a player whose account is deleted, and who can never be claimed again.
	Deleted bool `json:"deleted,omitempty"`
}

// claimLease is as long as a request may take.
const claimLease = 15 * time.Second

// A resource is something that at most one clan may hold.
type resource struct {
	claim  fencedlog.Document[claim]
	heldBy func(*clan.Clan) bool
	// errHeld and errClaimed say that another clan holds it, or is about to.
	errHeld, errClaimed error
}

// ErrInClan rejects a way into a clan for a player who is in another.
var ErrInClan = protocol.Error{Code: protocol.ErrorInClan, Message: "a player can be in only one clan at a time"}

func (s *Store) membership(player string) resource {
	return resource{
		claim:      fencedlog.NewDocument[claim](s.stream, "clanmember", player),
		heldBy:     func(c *clan.Clan) bool { return c.Has(player) },
		errHeld:    ErrInClan,
		errClaimed: protocol.Error{Code: protocol.ErrorUnavailable, Message: "another join is under way; try again"},
	}
}

func (s *Store) name(name string) resource {
	return resource{
		claim:      fencedlog.NewDocument[claim](s.stream, "clanname", accounts.NameKey(name)),
		heldBy:     func(c *clan.Clan) bool { return c.Exists() && sameName(c.Name, name) },
		errHeld:    accounts.NameTaken(name),
		errClaimed: accounts.NameTaken(name),
	}
}

func (s *Store) tag(tag string) resource {
	taken := protocol.Error{
		Code:    protocol.ErrorTagTaken,
		Message: fmt.Sprintf("another clan has the tag %q, or one that looks like it", tag),
	}
	key := tagKey(tag)
	return resource{
		claim:      fencedlog.NewDocument[claim](s.stream, "clantag", key),
		heldBy:     func(c *clan.Clan) bool { return c.Exists() && tagKey(c.Tag) == key },
		errHeld:    taken,
		errClaimed: taken,
	}
}

// holderOf returns the clan that holds a resource, or nil.
func (s *Store) holderOf(ctx context.Context, r resource) (*clan.Clan, error) {
	current, err := r.claim.Read(ctx)
	if err != nil || current.Clan == "" {
		return nil, err
	}
	claimant, err := s.Read(ctx, current.Clan)
	if claimant == nil || !r.heldBy(claimant) {
		return nil, err
	}
	return claimant, nil
}

// A claimedChange is a change by which a clan takes some resources.
type claimedChange struct {
	clan, by string
	needs    []resource
	// terms are indexed before the change is made, so that no crash leaves a clan that cannot be found.
	terms []string
	apply func(*clan.Clan) error
}

// errEpochPassed means that a change must start again, because its clan is in a later epoch.
var errEpochPassed = errors.New("the clan's epoch has passed")

func (s *Store) changeWithClaims(ctx context.Context, change claimedChange) (*clan.Clan, error) {
	for {
		changed, err := s.tryWithClaims(ctx, change)
		if !errors.Is(err, errEpochPassed) {
			return changed, err
		}
	}
}

func (s *Store) tryWithClaims(ctx context.Context, change claimedChange) (*clan.Clan, error) {
	epoch, missing, err := s.rehearse(ctx, change)
	if err != nil {
		return nil, err
	}
	own := claim{Clan: change.clan, Epoch: epoch, By: change.by, At: platform.Now(ctx)}
	for _, r := range missing {
		if err := s.acquire(ctx, r, own); err != nil {
			return nil, err
		}
	}
	for _, term := range change.terms {
		if err := s.index(ctx, entry{Term: term, Clan: change.clan, Epoch: epoch}); err != nil {
			return nil, err
		}
	}
	return s.change(ctx, change.clan, func(c *clan.Clan) error {
		if c.Epoch != epoch {
			return errEpochPassed
		}
		c.ID = change.clan
		return change.apply(c)
	})
}

// rehearse rejects a change that would fail, before anything is written for it. It returns the clan's
// epoch, and the resources that the clan does not hold in that epoch.
func (s *Store) rehearse(ctx context.Context, change claimedChange) (epoch uint64, missing []resource, err error) {
	current, err := s.document(change.clan).Read(ctx)
	if err != nil {
		return 0, nil, err
	}
	for _, r := range change.needs {
		if r.heldBy(&current) {
			continue
		}
		holder, err := s.holderOf(ctx, r)
		if err != nil {
			return 0, nil, err
		}
		if holder != nil && holder.ID != change.clan {
			return 0, nil, r.errHeld
		}
		missing = append(missing, r)
	}
	epoch = current.Epoch
	return epoch, missing, change.apply(&current)
}

// acquire stores a claim to a resource, which the claim's clan was seen not to hold in the claim's epoch.
func (s *Store) acquire(ctx context.Context, r resource, own claim) error {
	_, err := r.claim.Change(ctx, func(current *claim) error {
		switch {
		case current.Deleted:
			return accounts.ErrDeleted
		case current.Clan == own.Clan && current.Epoch == own.Epoch:
			return nil
		case current.Clan == own.Clan && current.Epoch > own.Epoch:
			return errEpochPassed
		case current.Clan != own.Clan && current.Clan != "":
			if err := s.kill(ctx, r, *current, own); err != nil {
				return err
			}
		}
		*current = own
		return nil
	})
	return err
}

// kill makes sure that another clan's claim is dead, so that a rival claim can replace it.
func (s *Store) kill(ctx context.Context, r resource, old, rival claim) error {
	_, err := s.document(old.Clan).Change(ctx, func(c *clan.Clan) error {
		switch {
		case r.heldBy(c):
			return r.errHeld
		case c.Epoch > old.Epoch:
			return nil
		case old.By != rival.By && rival.At.Sub(old.At) < claimLease:
			return r.errClaimed
		}
		c.Epoch = old.Epoch + 1
		return nil
	})
	return err
}

// dropIfDead removes a claim that a clan's state shows to be dead.
func (r resource) dropIfDead(ctx context.Context, c *clan.Clan) error {
	return r.claim.RemoveIf(ctx, func(current claim) bool {
		return current.Clan == c.ID && current.Epoch < c.Epoch && !r.heldBy(c)
	})
}
