package clans

import (
	"context"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// This file removes what is stored about a disbanded clan, or about a deleted player.

// tidyTimeout is how long a change that has succeeded keeps its caller waiting while it tidies up.
const tidyTimeout = 2 * time.Second

// clearingSubject is a clan's subject in the list of those that are being disbanded.
func clearingSubject(id string) string { return streams.Accounts.Prefix() + "disbanding." + id }

// listForClearing must succeed before a clan is disbanded, or a crash could leave its data for good.
func (s *Store) listForClearing(ctx context.Context, id string) error {
	return streams.Retry(ctx, func(ctx context.Context) error {
		return streams.AppendIfAbsent(ctx, s.stream, clearingSubject(id), []byte{fencedlog.SharedFormat})
	})
}

// ClearOldest finishes the oldest disbanding that began at least minAge ago and was interrupted. It reports
// whether there was one.
func (s *Store) ClearOldest(ctx context.Context, minAge time.Duration) (found bool, err error) {
	oldest, err := s.stream.First(ctx, clearingSubject("*"), 1)
	if err != nil || oldest == nil || platform.Since(ctx, oldest.Time) < minAge {
		return false, err
	}
	return true, s.clear(ctx, strings.TrimPrefix(oldest.Subject, clearingSubject("")))
}

// clear removes a listed clan's data if it was disbanded, and takes it off the list. The clan's id and
// epoch stay, because they keep its claims dead.
func (s *Store) clear(ctx context.Context, id string) error {
	_, err := s.document(id).Change(ctx, func(c *clan.Clan) error {
		if !c.Disbanded {
			// The disbanding failed. This write keeps it from arriving late, and fails after a stale read.
			c.Epoch++
			return nil
		}
		for _, remove := range s.removers {
			if err := remove(ctx, id); err != nil {
				return err
			}
		}
		if err := s.dropNames(ctx, c, c.Name, c.Tag); err != nil {
			return err
		}
		*c = clan.Clan{ID: id, Disbanded: true, Epoch: c.Epoch}
		return nil
	})
	if err != nil {
		return err
	}
	return streams.Retry(ctx, func(ctx context.Context) error {
		return s.stream.Purge(ctx, streams.Selection{Subjects: clearingSubject(id)})
	})
}

// dropNames removes what is stored under a clan's former name and tag, unless it still needs that.
func (s *Store) dropNames(ctx context.Context, c *clan.Clan, name, tag string) error {
	for _, term := range searchTerms(name, tag) {
		if err := s.unindex(ctx, c, term); err != nil {
			return err
		}
	}
	if err := s.name(name).dropIfDead(ctx, c); err != nil {
		return err
	}
	return s.tag(tag).dropIfDead(ctx, c)
}

// Erase takes a deleted player out of their clan, and keeps any join that is under way from succeeding.
func (s *Store) Erase(ctx context.Context, player string) error {
	_, err := s.membership(player).claim.Change(ctx, func(current *claim) error {
		if current.Clan != "" {
			_, err := s.change(ctx, current.Clan, func(c *clan.Clan) error {
				c.Leave(player)
				c.Epoch = max(c.Epoch, current.Epoch+1)
				return nil
			})
			if err != nil {
				return err
			}
		}
		*current = claim{Deleted: true}
		return nil
	})
	if err != nil {
		return err
	}
	if err := s.withdrawOffers(ctx, player); err != nil {
		return err
	}
	return s.pointers(player).Remove(ctx)
}

type exported struct {
	Clan         *protocol.ClanSummary  `json:"clan,omitempty"`
	Role         string                 `json:"role,omitempty"`
	Since        time.Time              `json:"since,omitzero"`
	Invitations  []protocol.ClanSummary `json:"invitations"`
	Applications []protocol.ClanSummary `json:"applications"`
}

// Export returns a player's place in their clan, and their invitations and applications.
func (s *Store) Export(ctx context.Context, player string) (any, error) {
	var all exported
	own, err := s.Of(ctx, player)
	if err != nil {
		return nil, err
	}
	if own != nil {
		all.Clan = new(own.Summary())
		for _, member := range own.Members {
			if member.Player == player {
				all.Role = member.Role
				all.Since = time.Unix(member.Since, 0).UTC()
			}
		}
	}
	all.Invitations, all.Applications, err = s.Offers(ctx, player, func(string) bool { return false })
	return all, err
}
