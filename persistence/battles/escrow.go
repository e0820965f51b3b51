package battles

import (
	"fmt"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/sim"
)

// An Escrow is what is under way between a battle and its players' accounts. It is part of every checkpoint, and is
// kept outside the snapshot so that it can be paid even if the world cannot be restored.
type Escrow struct {
	// Last is the highest number that a transfer has been given.
	Last uint64 `json:"last,omitempty"`
	// Due lists the transfers that may not have been made yet, oldest first.
	Due []Transfer `json:"due,omitempty"`
	// Open lists the transfers that would send home what the players carry, if the battle failed now.
	Open []Transfer `json:"open,omitempty"`
	// Recalled is set if that has happened, although the snapshot still shows the items in the players' bags.
	Recalled bool `json:"recalled,omitempty"`
	// Absent has the ids of the players who hold a seat in the world, but are not on the roster.
	Absent []string `json:"absent,omitempty"`
	// Settled lists the players who have had their own result. A persistent battle lists none.
	Settled []economy.Participant `json:"settled,omitempty"`
}

// A Transfer moves items or money between a battle and one account.
type Transfer struct {
	// Number is part of the transfer's idempotency key. Until it is given, the transfer may still be changed, and
	// must not be made.
	Number uint64       `json:"number,omitempty"`
	Kind   TransferKind `json:"kind"`
	Game   string       `json:"game"`
	Seat   int          `json:"seat"`
	// Player is empty while the battle does not know whom Holder stands for.
	Player string `json:"player,omitempty"`
	Holder uint64 `json:"holder,string"`

	Reason     string      `json:"reason,omitempty"`
	Items      sim.Amounts `json:"items,omitempty"`
	Currencies sim.Amounts `json:"currencies,omitempty"`
	// Scores are what a Payment gives on the leaderboards.
	Scores []economy.Score `json:"scores,omitempty"`
	// Stake is the key of the withdrawal that a Homecoming ends, if any, and Brought is what that took.
	Stake   string      `json:"stake,omitempty"`
	Brought sim.Amounts `json:"brought,omitempty"`
	// Result is set on the Homecoming of a seat that was settled.
	Result *Outcome `json:"result,omitempty"`
}

// A TransferKind says what a Transfer does to the account.
type TransferKind string

const (
	// Withdrawal takes up to Items. It stays due until the world has what it took.
	Withdrawal TransferKind = "withdrawal"
	// CancelledWithdrawal gives back whatever the Withdrawal with its number has taken, or might yet take.
	CancelledWithdrawal TransferKind = "cancelled"
	// Payment gives Items and Currencies.
	Payment TransferKind = "payment"
	// Homecoming gives Items, and ends a stake.
	Homecoming TransferKind = "homecoming"
)

// PartKey identifies a numbered transfer or result among those of all battles.
func PartKey(battle string, number uint64) string { return fmt.Sprintf("%s-%d", battle, number) }

// NextNumber returns a number that no transfer of the battle has had. It follows the clock, so that a battle which is
// restored from a backup does not reuse the keys of the transfers that it made after it.
func (e *Escrow) NextNumber(unixMillis int64) uint64 {
	e.Last = max(e.Last+1, uint64(max(unixMillis, 0)))
	return e.Last
}

// Close turns all that the battle holds into due transfers, because its world will take no more items and give none.
func (e *Escrow) Close(unixMillis int64) {
	e.Recalled = e.Recalled || len(e.Open) > 0
	e.Due = append(e.Due, e.Open...)
	e.Open = nil
	for i := range e.Due {
		transfer := &e.Due[i]
		if transfer.Kind == Withdrawal {
			transfer.Kind = CancelledWithdrawal
			e.Recalled = true
			e.NextNumber(unixMillis) // A revival must not go back to before this, and it looks at Last.
		}
		if transfer.Number == 0 && transfer.Player != "" {
			transfer.Number = e.NextNumber(unixMillis)
		}
	}
}
