package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// MaxMissedMillis is how much of a battle a player may miss and still count as having played all of
// it. Joining takes a moment, and so does reloading a page.
const MaxMissedMillis = 5000

func addEarning(r *protocol.Reward, what string, amount int64) {
	if amount > 0 {
		r.Earnings = append(r.Earnings, protocol.Earning{For: what, Amount: amount})
		r.Amount += amount
	}
}

// addModeEarnings adds what the mode pays a player, or else the reason why it pays nothing.
func (b *FinishedBattle) addModeEarnings(award *Award, p Participant, e *rules.Economy) {
	r := &award.Reward
	if b.Private {
		r.Unpaid = protocol.UnpaidPrivate
		return
	}
	rewards := e.RewardsOf(b.Mode)
	if rewards == nil || b.Quest != "" {
		r.Unpaid = protocol.UnpaidNoReward
		return
	}
	r.Unpaid = b.whyUnpaid(p, rewards.LeastTime, e)
	if r.Unpaid != "" {
		r.LeastSeconds = e.Seconds(rewards.LeastTime)
		return
	}
	pay := map[string]int32{
		protocol.OutcomeWin: rewards.Win, protocol.OutcomeDraw: rewards.Draw, protocol.OutcomeLoss: rewards.Loss,
	}
	addEarning(r, r.Outcome, int64(pay[r.Outcome]))
	gives := map[string]rules.Goods{
		protocol.OutcomeWin:  rewards.Gives.Win,
		protocol.OutcomeDraw: rewards.Gives.Draw,
		protocol.OutcomeLoss: rewards.Gives.Loss,
	}
	order := OrderOf(e, gives[r.Outcome])
	for _, bonus := range rewards.Bonuses {
		times := int64(r.Statistics[bonus.Name] / bonus.Every)
		amount := min(times*int64(bonus.Pays), int64(bonus.Cap))
		if unlessBalance(bonus.In) == "" {
			addEarning(r, bonus.Name, amount)
		} else if amount > 0 {
			order.add(e, bonus.In, amount)
		}
	}
	award.Gives = owe(order, e, b.lootSeed(p))
	if r.Amount == 0 && award.Gives == nil {
		r.Unpaid = protocol.UnpaidNoReward
	}
}

// whyUnpaid returns why a player earns nothing, or "" if they are paid. minPlay is the play time that
// the mode asks for.
func (b *FinishedBattle) whyUnpaid(p Participant, minPlay space.Ticks, e *rules.Economy) string {
	switch {
	case p.Forfeited:
		return protocol.UnpaidForfeit
	case p.Left:
		return protocol.UnpaidLeft
	case !b.hadOpponent(p, minPlay):
		return protocol.UnpaidNoOpponent
	case b.Length < minPlay:
		return protocol.UnpaidShortBattle
	case p.Played < minPlay && !b.playedThroughout(p, e):
		return protocol.UnpaidShortStay
	case p.Idle && (minPlay > 0 || b.joinedTooLate(p, e)):
		return protocol.UnpaidIdle
	}
	return ""
}

// hadOpponent reports whether a player had anybody to play against. An opponent who left counts only
// if they were active for at least minPlay.
func (b *FinishedBattle) hadOpponent(p Participant, minPlay space.Ticks) bool {
	opposes := func(other Participant) bool {
		tookPart := !other.Left || !other.Idle && other.Played >= minPlay
		return other.Team != p.Team && other.Player != p.Player && tookPart
	}
	return !b.NoBots || slices.ContainsFunc(b.Players, opposes) || slices.ContainsFunc(b.Leavers, opposes)
}

func (b *FinishedBattle) playedThroughout(p Participant, e *rules.Economy) bool {
	return p.Played > 0 && int64(b.Length-p.Played)*int64(e.TickMillis) <= MaxMissedMillis
}

// joinedTooLate reports whether a player took a seat in an open battle and played too little for the
// result to count as their win or loss.
func (b *FinishedBattle) joinedTooLate(p Participant, e *rules.Economy) bool {
	if !b.Open && !p.Substitute || b.playedThroughout(p, e) {
		return false
	}
	rewards := e.RewardsOf(b.Mode)
	brief := rewards != nil && p.Played < rewards.LeastTime
	return (p.Idle || brief) && p.Played < b.Length/2
}
