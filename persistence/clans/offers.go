package clans

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// MaxOffersOfPlayer bounds a player's applications. Their invitations have the same bound of their own,
// so that unwanted ones cannot keep them from applying.
const MaxOffersOfPlayer = 20

// A pointer leads from a player to a clan that may have an application or an invitation of theirs. It is
// written before the offer, so every offer has one, but only the clan says whether the offer stands.
type pointer struct {
	Clan       string    `json:"clan"`
	Invitation bool      `json:"invitation,omitempty"`
	At         time.Time `json:"at"`
}

func (s *Store) pointers(player string) fencedlog.Document[[]pointer] {
	return fencedlog.NewDocument[[]pointer](s.stream, "clanoffers", player)
}

// Join adds a player to a clan that welcomes them, and records their application to any other.
func (s *Store) Join(ctx context.Context, id, player string) (*clan.Clan, error) {
	current, err := s.document(id).Read(ctx)
	if err != nil {
		return nil, err
	}
	if current.Welcomes(player, now(ctx)) {
		return s.admit(ctx, id, player, player, func(c *clan.Clan) error { return c.Join(player, now(ctx)) })
	}
	apply := func(c *clan.Clan) error { return c.Apply(player, now(ctx)) }
	return s.offer(ctx, &current, player, pointer{Clan: id}, apply)
}

// Invite adds a player who has applied to a clan, and records an invitation for any other.
func (s *Store) Invite(ctx context.Context, id, by, player string) (*clan.Clan, error) {
	current, err := s.document(id).Read(ctx)
	if err != nil {
		return nil, err
	}
	if current.Has(player) || current.Applications.Has(player, now(ctx)) {
		return s.admit(ctx, id, by, player, func(c *clan.Clan) error { return c.Accept(by, player, now(ctx)) })
	}
	invite := func(c *clan.Clan) error { return c.Invite(by, player, now(ctx)) }
	return s.offer(ctx, &current, player, pointer{Clan: id, Invitation: true}, invite)
}

// Withdraw drops a player's application to a clan, and its invitation to them.
func (s *Store) Withdraw(ctx context.Context, id, player string) (*clan.Clan, error) {
	return s.change(ctx, id, func(c *clan.Clan) error {
		c.Withdraw(player)
		return nil
	})
}

func (s *Store) admit(ctx context.Context, id, by, player string, add func(*clan.Clan) error) (*clan.Clan, error) {
	needs := []resource{s.membership(player)}
	joined, err := s.changeWithClaims(ctx, claimedChange{clan: id, by: by, needs: needs, apply: add})
	if err != nil {
		return nil, err
	}
	s.tryToWithdrawOffers(ctx, player)
	return joined, nil
}

// offer records an application or an invitation. It first tries that on a copy of the clan, so that a
// refusal writes nothing.
func (s *Store) offer(
	ctx context.Context, scratch *clan.Clan, player string, next pointer, record func(*clan.Clan) error,
) (*clan.Clan, error) {
	if err := record(scratch); err != nil {
		return nil, err
	}
	own, err := s.Of(ctx, player)
	if err != nil {
		return nil, err
	}
	if own != nil {
		return nil, ErrInClan
	}
	next.At = platform.Now(ctx)
	_, err = s.pointers(player).Change(ctx, func(list *[]pointer) error {
		return s.addPointer(ctx, list, player, next)
	})
	if err != nil {
		return nil, err
	}
	return s.change(ctx, next.Clan, record)
}

// addPointer also drops the pointers whose offers have been answered or have expired.
func (s *Store) addPointer(ctx context.Context, list *[]pointer, player string, next pointer) error {
	offering, err := s.follow(ctx, *list, player)
	if err != nil {
		return err
	}
	var kept []pointer
	sameKind := 0
	for i, old := range *list {
		isReplaced := old.Clan == next.Clan && old.Invitation == next.Invitation
		mayBeUnderWay := next.At.Sub(old.At) < claimLease
		if isReplaced || offering[i] == nil && !mayBeUnderWay {
			continue
		}
		kept = append(kept, old)
		if old.Invitation == next.Invitation {
			sameKind++
		}
	}
	if sameKind >= MaxOffersOfPlayer {
		format := "you have applied to %d clans already"
		if next.Invitation {
			format = "that player has %d invitations to answer already"
		}
		return protocol.Error{Code: protocol.ErrorFull, Message: fmt.Sprintf(format, MaxOffersOfPlayer)}
	}
	*list = append(kept, next)
	return nil
}

// follow returns each pointer's clan if the offer stands, and nil otherwise.
func (s *Store) follow(ctx context.Context, list []pointer, player string) ([]*clan.Clan, error) {
	offering := make([]*clan.Clan, len(list))
	err := platform.ForEach(ctx, list, parallelReads, func(i int, p pointer) error {
		c, err := s.document(p.Clan).Read(ctx)
		offers := c.Applications
		if p.Invitation {
			offers = c.Invitations
		}
		if offers.Has(player, now(ctx)) {
			offering[i] = &c
		}
		return err
	})
	return offering, err
}

// Offers returns the clans that have invited a player, and those to which the player has applied. It leaves
// out the invitations of officers whom the player blocks.
func (s *Store) Offers(
	ctx context.Context, player string, blocks func(officer string) bool,
) (invitations, applications []protocol.ClanSummary, err error) {
	list, err := s.pointers(player).Read(ctx)
	if err != nil {
		return nil, nil, err
	}
	offering, err := s.follow(ctx, list, player)
	if err != nil {
		return nil, nil, err
	}
	invitations = []protocol.ClanSummary{}
	applications = []protocol.ClanSummary{}
	for i, c := range offering {
		switch {
		case c == nil, list[i].Invitation && blocks(c.Invitations.Sender(player)):
		case list[i].Invitation:
			invitations = append(invitations, c.Summary())
		default:
			applications = append(applications, c.Summary())
		}
	}
	return invitations, applications, nil
}

// Offering returns the clans that have an application or an invitation of a player's.
func (s *Store) Offering(ctx context.Context, player string) ([]*clan.Clan, error) {
	list, err := s.pointers(player).Read(ctx)
	if err != nil {
		return nil, err
	}
	offering, err := s.follow(ctx, list, player)
	return slices.DeleteFunc(offering, func(c *clan.Clan) bool { return c == nil }), err
}

// withdrawOffers drops all of a player's applications and invitations.
func (s *Store) withdrawOffers(ctx context.Context, player string) error {
	list, err := s.pointers(player).Read(ctx)
	if err != nil || len(list) == 0 {
		return err
	}
	err = platform.ForEach(ctx, list, parallelReads, func(_ int, p pointer) error {
		_, err := s.Withdraw(ctx, p.Clan, player)
		return err
	})
	if err != nil {
		return err
	}
	_, err = s.pointers(player).Change(ctx, func(current *[]pointer) error {
		*current = slices.DeleteFunc(*current, func(p pointer) bool { return slices.ContainsFunc(list, p.equal) })
		return nil
	})
	return err
}

func (p pointer) equal(other pointer) bool {
	return p.Clan == other.Clan && p.Invitation == other.Invitation && p.At.Equal(other.At)
}

// tryToWithdrawOffers is for a player who has joined a clan. An offer that it misses cannot be taken up,
// and expires.
func (s *Store) tryToWithdrawOffers(ctx context.Context, player string) {
	ctx, cancel := platform.WithTimeout(ctx, tidyTimeout)
	defer cancel()
	_ = s.withdrawOffers(ctx, player)
}
