package economy

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const secondsPerDay = 24 * 60 * 60

// Grant adds to the balance.
func (h *Holdings) Grant(amount int64) error {
	if err := checkAmount(amount); err != nil {
		return err
	}
	if amount > h.walletRoom() {
		return reject(protocol.ErrorBadAmount, "%d more would take the balance of %d past the most, which is %d",
			amount, h.Balance, int64(protocol.MaxAmount))
	}
	h.Balance += amount
	return nil
}

func checkAmount(amount int64) error {
	if amount < 1 || amount > protocol.MaxAmount {
		return reject(protocol.ErrorBadAmount, "the amount %d is outside 1 to %d", amount, int64(protocol.MaxAmount))
	}
	return nil
}

// walletRoom returns how much more money the wallet can hold.
func (h *Holdings) walletRoom() int64 { return protocol.MaxAmount - h.Balance }

// ClaimGrant pays a game's daily grant, at most once in each UTC day. now is in seconds since 1970.
func (h *Holdings) ClaimGrant(e *rules.Economy, now int64) error {
	switch {
	case e.Bank.Daily == 0:
		return reject(protocol.ErrorNoBank, "%s has no daily grant", e.Game)
	case now < h.Career(e.Game).NextGrant:
		return reject(protocol.ErrorAlreadyClaimed, "today's grant has been paid; the next comes at midnight UTC")
	}
	if err := h.Grant(int64(e.Bank.Daily)); err != nil {
		return err
	}
	h.editCareer(e.Game).NextGrant = (now/secondsPerDay + 1) * secondsPerDay
	return nil
}
