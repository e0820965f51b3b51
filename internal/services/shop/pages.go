package shop

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

const (
	usualLimit = 20
	// maxScanned bounds the postings that are read for one page, however few of them belong on it.
	maxScanned = 4 * protocol.MaxListed
)

func pageSize(limit int) (int, error) {
	if limit < 0 || limit > protocol.MaxListed {
		return 0, refuse(protocol.ErrorBadRequest, "the limit is 1 to %d, not %d", protocol.MaxListed, limit)
	}
	return cmp.Or(limit, usualLimit), nil
}

// page goes back through a ledger until take has wanted a page of it, and returns the cursor to go on from, or 0.
func (s *shop) page(ctx context.Context, id string, before uint64, limit int, take func(*accounts.Posting) bool) (next uint64, err error) {
	room, err := pageSize(limit)
	if err != nil {
		return 0, err
	}
	scanned := 0
	for posting, err := range s.store.Accounts.Ledger(id).Postings(ctx, before) {
		if err != nil || room == 0 || scanned == maxScanned {
			return next, err
		}
		if take(posting) {
			room--
		}
		next = posting.Transaction().Cursor
		scanned++
	}
	return 0, nil
}

func (s *shop) ledger(ctx context.Context, who player.Caller, m protocol.ListLedger) (page protocol.Ledger, err error) {
	lines := []protocol.Transaction{}
	page.Next, err = s.page(ctx, who.ID, m.Before, m.Limit, func(p *accounts.Posting) bool {
		if p.Amount != 0 {
			lines = append(lines, p.Transaction())
		}
		return p.Amount != 0
	})
	page.Lines = lines
	return page, err
}

func (s *shop) history(ctx context.Context, who player.Caller, m protocol.ListHistory) (page protocol.History, err error) {
	if _, err := s.game(m.Game); err != nil {
		return page, err
	}
	battles := []protocol.Reward{}
	page.Next, err = s.page(ctx, who.ID, m.Before, m.Limit, func(p *accounts.Posting) bool {
		wanted := p.Reward != nil && (m.Game == "" || p.Reward.Game == m.Game)
		if wanted {
			battles = append(battles, *p.Reward)
		}
		return wanted
	})
	page.Battles = battles
	if err != nil {
		return page, err
	}
	return page, s.store.Accounts.NameOpponents(ctx, battles)
}
