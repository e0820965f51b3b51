package economy

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const day = 24 * 60 * 60

// Grant adds to the balance.
func (h *Holdings) Grant(amount int64) error {
	if err := checkAmount(amount); err != nil {
		return err
	}
	if amount > h.room() {
		return refuse(protocol.ErrorBadAmount, "%d more would take the balance of %d past the most, which is %d", amount, h.Balance, int64(protocol.MaxAmount))
	}
	h.Balance += amount
	return nil
}

func checkAmount(amount int64) error {
	if amount < 1 || amount > protocol.MaxAmount {
		return refuse(protocol.ErrorBadAmount, "the amount %d is outside 1 to %d", amount, int64(protocol.MaxAmount))
	}
	return nil
}

func (h *Holdings) room() int64 { return protocol.MaxAmount - h.Balance }

func (h *Holdings) spend(amount int64) error {
	if amount > h.Balance {
		return refuse(protocol.ErrorTooLittleMoney, "that costs %d, and your balance is %d", amount, h.Balance)
	}
	h.Balance -= amount
	return nil
}

// ClaimGrant pays a game's grant for the UTC day of now, which is in seconds since 1970.
func (h *Holdings) ClaimGrant(e *rules.Economy, now int64) error {
	switch {
	case e.Bank.Daily == 0:
		return refuse(protocol.ErrorNoBank, "%s has no daily grant", e.Game)
	case now < h.Career(e.Game).NextGrant:
		return refuse(protocol.ErrorAlreadyClaimed, "today's grant has been paid; the next comes at midnight UTC")
	}
	if err := h.Grant(int64(e.Bank.Daily)); err != nil {
		return err
	}
	h.edit(e.Game).NextGrant = (now/day + 1) * day
	return nil
}
