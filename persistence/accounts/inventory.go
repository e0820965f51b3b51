package accounts

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// A posting holds the whole account, and a ledger is kept for ever, so a large inventory would be stored
// again with each small change. Instead, most postings hold only how the inventories differ from those of
// an earlier posting, the base. Reading an account then takes two records, and never more.

// smallInventory is how many sorts of item are always stored whole, since a second read would cost more
// than their bytes do.
const smallInventory = 16

// inventories has the number of each counted item, by game.
type inventories = map[string]map[string]int64

// An inventoryDelta stands in a stored account for its inventories.
type inventoryDelta struct {
	// Base is the Seq of a posting that has its inventories whole.
	Base uint64 `json:"base"`
	// Changes are all that has happened to them since.
	Changes inventories `json:"changes,omitempty"`
	// Stored counts the entries of Changes in this and all earlier deltas with the same base.
	Stored int `json:"stored,omitempty"`
}

// deltaAfter returns how to store the inventories of the posting after last, or nil to store them whole.
// It starts a new base once the deltas have cost as much as that does. With 256 sorts, a posting then
// stores about 22 entries on average, if each changes a different sort.
func deltaAfter(last *Posting, next inventories) *inventoryDelta {
	sorts := countSorts(next)
	if sorts <= smallInventory || last.Account.seq == 0 {
		return nil
	}
	delta := inventoryDelta{Base: last.Account.seq}
	if last.delta != nil {
		delta = *last.delta
	}
	total := economy.Holdings{}
	addInventories(&total, delta.Changes, 1)
	addInventories(&total, next, 1)
	addInventories(&total, last.Account.Inventories, -1)
	delta.Changes = total.Inventories
	delta.Stored += countSorts(delta.Changes)
	if delta.Stored >= sorts {
		return nil
	}
	return &delta
}

func countSorts(all inventories) (sorts int) {
	for _, inventory := range all {
		sorts += len(inventory)
	}
	return sorts
}

// addInventories adds counts to holdings, or subtracts them if sign is -1.
func addInventories(to *economy.Holdings, all inventories, sign int64) {
	for game, inventory := range all {
		for item, count := range inventory {
			to.SetCount(game, item, to.Count(game, item)+sign*count)
		}
	}
}

// readWhole is like parsePosting, but also reads the base of the posting's inventories if it has one.
func (l Ledger) readWhole(ctx context.Context, record *fencedlog.Record, err error) (*Posting, error) {
	posting, err := l.parsePosting(record, err)
	if err != nil {
		return posting, err
	}
	return l.withInventories(ctx, posting)
}

// withInventories completes a posting that has only a delta. If the account has been erased meanwhile, it
// returns the tombstone instead.
func (l Ledger) withInventories(ctx context.Context, posting *Posting) (*Posting, error) {
	if posting.delta == nil {
		return posting, nil
	}
	base, err := l.parsePosting(l.log.FromKnown(ctx, posting.delta.Base))
	if err != nil {
		return posting, err
	}
	if base.Account.seq == posting.delta.Base && base.delta == nil {
		posting.Account.Inventories = base.Account.Inventories
		addInventories(&posting.Account.Holdings, posting.delta.Changes, 1)
		return posting, nil
	}
	last, err := l.parsePosting(l.log.LastSince(ctx, posting.Account.seq))
	if err != nil || last.Account.Deleted {
		return last, err
	}
	return posting, fmt.Errorf("%w: the posting that has the inventory is missing", fencedlog.ErrDamaged)
}
