package shop

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

const (
	defaultPageSize = 20
	// maxScanned bounds the postings that are read for one page, however few of them belong on it.
	maxScanned = 4 * protocol.MaxListed
	// maxItemsOnPage ends a page of the ledger early, since one line may list a whole inventory.
	maxItemsOnPage = 1024
)

func pageSize(limit int) (int, error) {
	if limit < 0 || limit > protocol.MaxListed {
		return 0, reject(protocol.ErrorBadRequest, "the limit is 1 to %d, not %d", protocol.MaxListed, limit)
	}
	return cmp.Or(limit, defaultPageSize), nil
}

// scanPage offers keep the postings of a ledger, newest first, until it has kept a page of them. It
// returns the cursor of the next page, or 0 at the end.
func (s *service) scanPage(
	ctx context.Context, id string, before uint64, limit int, keep func(*accounts.Posting) bool,
) (next uint64, err error) {
	remaining, err := pageSize(limit)
	if err != nil {
		return 0, err
	}
	scanned := 0
	items := 0
	for posting, err := range s.store.Accounts.Ledger(id).Postings(ctx, before) {
		if err != nil || remaining == 0 || scanned == maxScanned || items >= maxItemsOnPage {
			return next, err
		}
		if keep(posting) {
			remaining--
			items += len(posting.Changes.Items)
		}
		next = posting.Transaction().Cursor
		scanned++
	}
	return 0, nil
}

func (s *service) ledger(
	ctx context.Context, caller player.Caller, args protocol.ListLedger,
) (page protocol.Ledger, err error) {
	lines := []protocol.Transaction{}
	page.Next, err = s.scanPage(ctx, caller.ID, args.Before, args.Limit, func(p *accounts.Posting) bool {
		if p.IsListed() {
			lines = append(lines, p.Transaction())
		}
		return p.IsListed()
	})
	page.Lines = lines
	return page, err
}

func (s *service) history(
	ctx context.Context, caller player.Caller, args protocol.ListHistory,
) (page protocol.History, err error) {
	if _, err := s.findGame(args.Game); err != nil {
		return page, err
	}
	battles := []protocol.Reward{}
	page.Next, err = s.scanPage(ctx, caller.ID, args.Before, args.Limit, func(p *accounts.Posting) bool {
		wanted := p.Reward != nil && (args.Game == "" || p.Reward.Game == args.Game)
		if wanted {
			battles = append(battles, *p.Reward)
		}
		return wanted
	})
	page.Battles = battles
	if err != nil {
		return page, err
	}
	if err := s.store.Accounts.NameOpponents(ctx, battles); err != nil {
		return page, err
	}
	return page, s.tagOpponents(ctx, battles)
}

func (s *service) tagOpponents(ctx context.Context, battles []protocol.Reward) (err error) {
	tags := map[string]string{}
	for _, battle := range battles {
		for i, opponent := range battle.Opponents {
			if _, known := tags[opponent.ID]; !known {
				tags[opponent.ID], err = s.store.Clans.TagOf(ctx, opponent.ID)
				if err != nil {
					return err
				}
			}
			battle.Opponents[i].ClanTag = tags[opponent.ID]
		}
	}
	return nil
}
