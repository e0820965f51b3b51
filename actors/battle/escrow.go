package battle

import (
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Items and money pass between a world and an account exactly once, in four steps:
//
//  1. A tick asks for a transfer. So does its replay, so none is lost with an owner.
//  2. The escrow numbers the transfer, and a checkpoint stores it.
//  3. Only then is the account changed, with the number in its idempotency key. A later owner repeats this
//     step for all that its checkpoint lists.
//  4. The transfer is forgotten. A withdrawal first reaches the world, as a logged command.
//
// A checkpoint, and not a tick, commits a transfer, because a battle that has failed has only its checkpoints left.

const (
	// minCommitGap is the least time between the checkpoints that transfers cause.
	minCommitGap = 200 * time.Millisecond
	// parallelTransfers is how many accounts one battle changes at once.
	parallelTransfers = 32
	// maxWaitingPayments is how many payments, each with its own reason, may wait for one player.
	maxWaitingPayments = 16
)

// An escrow keeps the transfers that a battle has under way.
type escrow struct {
	battles.Escrow
	roster *roster

	// players has the ids that the world's holders stand for.
	players map[uint64]string
	// checkpointed is the highest number in a checkpoint, and committed the highest in one that is stored.
	checkpointed, committed uint64
	// started has the numbers of the due transfers that this epoch has begun, and running counts those not yet made.
	started map[uint64]bool
	running int
}

type (
	// escrowStored says that the transfers up to a number are in the log.
	escrowStored struct{ last uint64 }
	// transferMade answers a makeTransfer. taken is what a withdrawal took.
	transferMade struct {
		number uint64
		taken  sim.Amounts
	}
)

// A stepped is what one tick means to the escrow.
type stepped struct {
	tick      space.Tick
	commands  []sim.Command
	transfers []sim.Transfer
}

// newEscrow continues from a checkpoint, which is nil for a new battle.
func newEscrow(r *roster, state *battles.State) escrow {
	e := escrow{roster: r, players: map[uint64]string{}, started: map[uint64]bool{}}
	if state == nil {
		return e
	}
	e.Escrow = state.Escrow
	for _, player := range state.Escrow.Absent {
		e.learn(player)
	}
	for _, holder := range state.Roster {
		e.learn(holder.Player)
	}
	return e
}

// learn notes whom a holder stands for.
func (e *escrow) learn(player string) {
	holder := battles.HolderID(player)
	e.players[holder] = player
	for i := range e.Due {
		if e.Due[i].Holder == holder {
			e.Due[i].Player = player
		}
	}
}

// followCommands notes the commands of a tick that has run.
func (e *escrow) followCommands(commands []sim.Command) {
	for i := range commands {
		switch c := &commands[i]; {
		case c.Player != "":
			e.learn(c.Player)
		case c.Op == sim.Recall:
			e.Recalled = false
		case c.Op == sim.Bring:
			e.onDelivered(c.Delivery.Key)
		}
	}
}

// onDelivered forgets a withdrawal that the world has had.
func (e *escrow) onDelivered(key string) {
	isDelivered := func(t battles.Transfer) bool { return battles.PartKey(e.roster.id, t.Number) == key }
	if i := slices.IndexFunc(e.Due, isDelivered); i >= 0 {
		e.learn(e.Due[i].Player) // If they have left meanwhile, the world sends the items straight back.
		e.forget(i)
	}
}

func (e *escrow) forget(index int) {
	delete(e.started, e.Due[index].Number)
	e.Due = slices.Delete(e.Due, index, index+1)
}

// convert returns a world's transfer as it is stored, or false if the battle's terms leave nothing of it.
func (e *escrow) convert(from sim.Transfer) (_ battles.Transfer, needed bool) {
	return storedTransfer(from, e.roster.game.name, e.players[from.Holder], &e.roster.terms)
}

// storedTransfer is convert for a battle that may have no world.
func storedTransfer(from sim.Transfer, game, player string, terms *matchmaking.Terms) (battles.Transfer, bool) {
	transfer := battles.Transfer{
		Game: game, Seat: from.Seat, Holder: from.Holder, Player: player,
		Reason: from.Reason, Items: from.Items, Currencies: from.Currencies,
		Stake: from.Stake, Brought: from.Brought,
	}
	switch from.Kind {
	case sim.TransferIn:
		transfer.Kind = battles.Withdrawal
	case sim.TransferPayment:
		transfer.Kind = battles.Payment
		return transfer, !terms.Private && !terms.Trial
	case sim.TransferHome:
		transfer.Kind = battles.Homecoming
		// Whoever chooses a battle's settings and opponents could farm its loot, so nothing is won or lost in it.
		if terms.Private {
			transfer.Items = from.Brought
		}
	}
	if terms.Trial { // The players of a load test have no accounts.
		transfer.Items = nil
		return transfer, from.Outcome != ""
	}
	return transfer, true
}

// add makes a transfer due. A payment joins one that still waits for its number, so that a component which pays in
// every tick causes few writes, and no long queue while storage is slow.
func (e *escrow) add(transfer battles.Transfer) {
	waiting := e.paymentToJoin(&transfer)
	if waiting == nil {
		e.Due = append(e.Due, transfer)
		return
	}
	waiting.Items = sum(waiting.Items, transfer.Items)
	waiting.Currencies = sum(waiting.Currencies, transfer.Currencies)
	waiting.Scores = mergeScores(waiting.Scores, transfer.Scores)
}

// paymentToJoin returns the player's waiting payment with the same reason or, if too many wait, their last. It returns
// nil if the transfer must stand alone.
func (e *escrow) paymentToJoin(transfer *battles.Transfer) *battles.Transfer {
	if transfer.Kind != battles.Payment {
		return nil
	}
	count := 0
	for i := range e.Due {
		waiting := &e.Due[i]
		if waiting.Number != 0 || waiting.Kind != battles.Payment || waiting.Holder != transfer.Holder {
			continue
		}
		count++
		if waiting.Reason == transfer.Reason || count == maxWaitingPayments {
			return waiting
		}
	}
	return nil
}

// mergeScores returns one score for each season, which counts as the two would have.
func mergeScores(scores, more []economy.Score) []economy.Score {
	for _, score := range more {
		switch i := slices.IndexFunc(scores, func(s economy.Score) bool { return s.Season == score.Season }); {
		case i < 0:
			scores = append(scores, score)
		case !score.Best:
			scores[i].Value += score.Value
		case score.LowestFirst:
			scores[i].Value = min(scores[i].Value, score.Value)
		default:
			scores[i].Value = max(scores[i].Value, score.Value)
		}
	}
	return scores
}

func sum(a, b sim.Amounts) sim.Amounts {
	if a == nil {
		return b
	}
	for _, name := range slices.Sorted(maps.Keys(b)) {
		a[name] += b[name]
	}
	return a
}

// number gives numbers to the transfers that can have them. A payment waits while its player has another under way.
func (e *escrow) number(now time.Time) {
	busy := map[string]bool{}
	for i := range e.Due {
		transfer := &e.Due[i]
		mustWait := transfer.Player == "" || transfer.Kind == battles.Payment && busy[transfer.Player]
		if transfer.Number == 0 && !mustWait {
			transfer.Number = e.NextNumber(now.UnixMilli())
		}
		busy[transfer.Player] = true
	}
}

// needsCheckpoint reports whether a numbered transfer is in no checkpoint yet.
func (e *escrow) needsCheckpoint() bool { return e.Last > e.checkpointed }

// openStakes returns the transfers that would send every player home with what they carry.
func (e *escrow) openStakes() (transfers []battles.Transfer) {
	for _, open := range e.roster.game.world.OpenStakes() {
		if transfer, needed := e.convert(open); needed && !e.Recalled {
			transfers = append(transfers, transfer)
		}
	}
	return transfers
}

// stored brings the escrow up to date with the world, and returns it as a checkpoint holds it.
func (e *escrow) stored() battles.Escrow {
	world := e.roster.game.world
	e.Open = e.openStakes()
	// The players who hold no seat any more are dropped, so that a persistent battle does not collect them.
	holders := map[uint64]string{}
	e.Absent = nil
	for number := range e.roster.seats {
		player, known := e.players[world.Holder(number)]
		if !known {
			continue
		}
		holders[world.Holder(number)] = player
		if e.roster.seats[number].player != player {
			e.Absent = append(e.Absent, player)
		}
	}
	e.players = holders
	return e.Escrow
}

// startTransfers begins the committed transfers that are next for their players. One player's are made in order, so
// that they can bring what has just come home.
func (e *escrow) startTransfers(w *work) {
	if e.roster.game.world.Finished() {
		return // The battle's result is next. It says what each player keeps, and takes these with it.
	}
	busy := map[string]bool{}
	for _, transfer := range e.Due {
		isReady := transfer.Number != 0 && transfer.Number <= e.committed && !busy[transfer.Player]
		busy[transfer.Player] = true
		if isReady && !e.started[transfer.Number] && e.running < parallelTransfers {
			e.started[transfer.Number] = true
			e.running++
			w.add(makeTransfer{transfer})
		}
	}
}

// onMade forgets a transfer, or passes the items of a withdrawal on to the world. It returns the transfer.
func (e *escrow) onMade(made transferMade) battles.Transfer {
	e.running--
	index := slices.IndexFunc(e.Due, func(t battles.Transfer) bool { return t.Number == made.number })
	transfer := e.Due[index]
	if transfer.Kind != battles.Withdrawal {
		e.forget(index)
		return transfer
	}
	delivery := &sim.Delivery{Key: battles.PartKey(e.roster.id, made.number), Items: made.taken}
	e.roster.game.queue(sim.Command{Seat: transfer.Seat, Op: sim.Bring, Holder: transfer.Holder, Delivery: delivery})
	return transfer
}

// isSettling reports whether a player has a result that is not paid yet.
func (e *escrow) isSettling(player string) bool {
	return slices.ContainsFunc(e.Due, func(t battles.Transfer) bool { return t.Result != nil && t.Player == player })
}

// hasSettled reports whether a battle that is not persistent is over for a player.
func (e *escrow) hasSettled(player string) bool {
	return slices.ContainsFunc(e.Settled, func(p economy.Participant) bool { return p.Player == player })
}

// isFull reports whether the battle should take no newcomers, which bounds the lists in its checkpoints.
func (e *escrow) isFull() bool {
	return max(len(e.Due), len(e.Settled)) >= e.roster.game.world.MaxRecords()
}
