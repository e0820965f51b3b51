package sim

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fogline/fogline/protocol"
)

// A world cannot reach an account. It lists what it wants of accounts as the output of a Step, and the battle's actor
// carries that out exactly once. Replaying a step lists the same again.

// Amounts are numbers of items, or sums of currencies, by name.
type Amounts = map[string]int64

// A Transfer is something that a Step asks of the account of a seat's holder.
type Transfer struct {
	Kind   TransferKind
	Seat   int
	Holder uint64
	Payment
	// Stake and Brought come with a TransferHome. They are the Key and the Items of the seat's [Delivery], if any.
	Stake   string
	Brought Amounts
	// Outcome and Record come with the TransferHome of a seat that was settled.
	Outcome string
	Record  Record
}

// A TransferKind says which way a [Transfer] goes, and why.
type TransferKind uint8

const (
	// TransferIn asks for up to Items from the account. A Bring command answers it.
	TransferIn TransferKind = iota
	// TransferPayment is a call of [World.Pay].
	TransferPayment
	// TransferHome ends a seat's stake. Items go to the account, and whatever else was brought does not.
	TransferHome
)

// Transfers returns what the last Step asks of accounts, in order. It is valid until the next.
func (w *World) Transfers() []Transfer { return w.stakes.transfers }

// A Payment is what a component gives to a player's account.
type Payment struct {
	// Reason shows in the player's ledger. It is one line of UTF-8 text, of at most MaxReason bytes.
	Reason string
	// Items are counted ones. Each amount is from 0 to MaxStack.
	Items, Currencies Amounts
	// Statistics count towards leaderboards.
	Statistics map[string]int32
}

// MaxReason is the most bytes in the reason of a [Payment].
const MaxReason = 64

// Pay gives items or money to the account of a seat's holder, exactly once, while the seat plays on. The payment
// creates them, so take them out of the battle in the same tick. Private battles pay nothing.
//
// Pay returns false, and does nothing, if nobody holds the seat, if it is settled, or if the payment names something
// that the economy lacks or passes a limit.
func (w *World) Pay(seat int, payment Payment) bool {
	isCurrency := func(name string) bool { return w.rules.parsed.Economy.Currency(name) != nil }
	valid := isValidReason(payment.Reason) &&
		areValid(payment.Items, w.rules.isCounted) && areValid(payment.Currencies, isCurrency)
	if !valid || !w.isPlaying(seat) {
		return false
	}
	payment.Items = maps.Clone(payment.Items)
	payment.Currencies = maps.Clone(payment.Currencies)
	payment.Statistics = maps.Clone(payment.Statistics)
	w.stakes.transfers = append(w.stakes.transfers,
		Transfer{Kind: TransferPayment, Seat: seat, Holder: w.seats[seat].holder, Payment: payment})
	return true
}

// isValidReason is as strict as a ledger, whose refusal would hold up all the player's later transfers.
func isValidReason(reason string) bool {
	return len(reason) <= MaxReason && utf8.ValidString(reason) && !strings.ContainsFunc(reason, unicode.IsControl)
}

func areValid(amounts Amounts, isKnown func(name string) bool) bool {
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		if !isKnown(name) || amounts[name] < 0 || amounts[name] > MaxStack {
			return false
		}
	}
	return true
}

// isPlaying reports whether a seat has a holder who is not out of the battle.
func (w *World) isPlaying(seat int) bool {
	return seat != Nobody && w.Held(seat) && !w.Forfeited(seat) && !w.Settled(seat) && !w.Elsewhere(seat)
}

// Settle ends the battle for one seat's player while it goes on for the others. The outcome is protocol.OutcomeWin,
// OutcomeDraw or OutcomeLoss. At the end of the tick the player gets that result, the mode's rewards for it, their
// statistics, and all that is in the seat's bag, so empty the bag if they are to lose it. Nothing takes that back.
//
// The seat is Withdrawn from then on, until it starts afresh for a new player. Only a persistent battle takes the
// same player again. Settle returns false, and does nothing, for any other outcome, or unless the seat has a
// holder who is still in the battle.
func (w *World) Settle(seat int, outcome string) bool {
	outcomes := []string{protocol.OutcomeWin, protocol.OutcomeDraw, protocol.OutcomeLoss}
	if !slices.Contains(outcomes, outcome) || !w.isPlaying(seat) {
		return false
	}
	w.stakes.Seats[seat].Outcome = outcome
	w.stakes.settling = append(w.stakes.settling, seat)
	w.disconnect(&w.seats[seat])
	return true
}

// Settled reports whether [World.Settle] has ended the battle for a seat.
func (w *World) Settled(seat int) bool { return seat != Nobody && w.stakes.Seats[seat].Outcome != "" }

// finishSettling waits for the end of the tick, so that the statistics include whatever caused the settlement.
func (w *World) finishSettling() {
	if len(w.stakes.settling) == 0 {
		return
	}
	statistics := w.readStatistics()
	for _, seat := range w.stakes.settling {
		home := w.closeStake(seat)
		home.Outcome = w.stakes.Seats[seat].Outcome
		home.Record = Record{Holder: home.Holder, Seat: seat, Acted: true, Statistics: statistics[seat]}
		if record := w.history.find(home.Holder, seat); record != nil {
			home.Record = w.updatedRecord(record, statistics[seat])
		}
		w.stakes.transfers = append(w.stakes.transfers, home)
	}
	w.stakes.settling = w.stakes.settling[:0]
}

// reopensSeat reports whether a command ends a seat's being settled, by giving it to another player. A persistent
// battle may also free it for the same one.
func (w *World) reopensSeat(c *Command) bool {
	return c.Op == Sit && c.Holder != 0 && c.Holder != w.seats[c.Seat].holder || c.Op == Quit && w.Persistent()
}
