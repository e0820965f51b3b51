package accounts

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Transact carries out an order once for the operation's key. e is the economy of the order's game, and
// may be nil if only the balance changes.
//
// A repeat returns the first posting, and so the same loot, even if the rules have changed since. Another
// order with the same key is refused with protocol.ErrorKeyReused.
func (l Ledger) Transact(ctx context.Context, op Operation, order economy.Order, e *rules.Economy) (*Posting, error) {
	op.Digest = DigestOf(order)
	// The seed does not come from the key, or whoever chose the key could choose the loot.
	seed := platform.Of(ctx).Uint64()
	posting, err := l.Change(ctx, op, func(a *Account) error { return a.Transact(e, seed, order) })
	if err != nil {
		return nil, err
	}
	if !posting.carriedOut(order) {
		message := fmt.Sprintf("that key was used for another transaction, which changed %.300s", posting.Changes)
		return nil, protocol.Error{Code: protocol.ErrorKeyReused, Message: message}
	}
	return posting, nil
}

// carriedOut reports whether the posting was made for an order.
func (p *Posting) carriedOut(order economy.Order) bool {
	if p.Digest != "" {
		return p.Digest == DigestOf(order)
	}
	// Release 1.0 stored no digest, and could only add to the balance.
	return order.ChangesOnlyBalance() && order.Currencies[economy.Balance] == p.Amount
}

// DigestOf returns an Operation's Digest for a request.
func DigestOf(request any) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fencedlog.EncodeJSON(request)))
}

// CheckReason refuses a reason that is too long, or is not one line of text.
func CheckReason(reason string) error {
	if len(reason) > protocol.MaxReasonLength || !utf8.ValidString(reason) ||
		strings.ContainsFunc(reason, unicode.IsControl) {
		message := fmt.Sprintf("a reason is one line of text, of up to %d bytes", protocol.MaxReasonLength)
		return protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	return nil
}
