package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// publishStatus updates what the node reads through the Handle, and shows that the battle is not hung.
// It sends no message.
func (b *battle) publishStatus() {
	h := b.handle
	h.Progress.Add(1)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.info.State = b.state()
	h.info.Epoch = b.epoch
	h.info.Players = b.connected
	h.info.Detail = ""
	if b.world == nil {
		return
	}
	h.info.Game = b.game
	h.info.Mode = b.world.Setup().Mode
	h.info.Seats = len(b.seats)
	h.info.Rules = b.rulesKey
	h.info.Tick = uint32(b.world.Tick())
	h.info.LagMillis = b.logLag().Milliseconds()
	if err := b.writer.LastError(); err != nil {
		h.info.Detail = "its log cannot be written: " + err.Error()
	}
}

func (b *battle) state() string {
	switch {
	case b.closing != nil:
		return b.closing.state
	case b.world == nil:
		return wire.BattleLoading
	case b.stalled:
		return wire.BattleStalled
	case b.paused:
		return wire.BattlePaused
	case b.asleep:
		return wire.BattleAsleep
	}
	return wire.BattleRunning
}

// reportToLobby tells the lobby where the battle runs and who is in it.
func (b *battle) reportToLobby(ctx *actors.Context) {
	report := wire.BattleReport{
		Battle:        b.id,
		Node:          b.Node,
		Epoch:         b.epoch,
		Format:        battles.Format,
		Paused:        b.paused || b.stalled,
		TooLateToJoin: b.tooLateToJoin(),
	}
	for number, s := range b.seats {
		if b.isForfeitStored(number) {
			report.Forfeited = append(report.Forfeited, s.player)
		} else if s.session != "" {
			report.Connected = append(report.Connected, s.player)
		}
	}
	ctx.Publish(wire.LobbySubject, &report)
}

// joinDelay allows for the age of the lobby's last report, and for the time that a newcomer needs to join.
const joinDelay = 2 * time.Second

// tooLateToJoin reports whether the battle is half over or, at its pace so far, would end before a newcomer had played
// for long enough to be paid.
func (b *battle) tooLateToJoin() bool {
	progress := b.world.Progress()
	if progress >= space.One/2 {
		return true
	}
	elapsed := b.timeSince(0)
	// Whoever comes this early counts as having played the whole battle.
	if progress <= 0 || elapsed+joinDelay <= economy.MaxMissedMillis*time.Millisecond {
		return false
	}
	needed := joinDelay
	if rewards := b.economy.RewardsOf(b.world.Setup().Mode); rewards != nil {
		needed += time.Duration(rewards.LeastTime) * b.tickLength
	}
	remaining := elapsed / time.Duration(progress) * time.Duration(space.One-progress)
	return remaining < needed
}

// sendPauseStatus tells all the players why no batches are coming. It does nothing while the battle runs.
func (b *battle) sendPauseStatus(ctx *actors.Context) {
	b.sendPauseStatusTo(ctx, wire.NewsSubject(b.id))
}

func (b *battle) sendPauseStatusTo(ctx *actors.Context, subject string) {
	paused := protocol.Paused{Paused: true}
	switch {
	case b.stalled, b.closing != nil && b.writer.LastError() != nil:
		paused.Reason = protocol.PausedStorage
		paused.Message = "the server cannot store the battle at the moment"
	case b.paused:
		paused.Reason = protocol.PausedOperator
		paused.Message = "an operator has paused the battle"
	default:
		return
	}
	ctx.Publish(subject, &wire.PauseStatus{Battle: b.id, Epoch: b.epoch, Tick: uint32(b.world.Tick()), Paused: paused})
}

// Inspect implements actors.Inspector.
func (b *battle) Inspect() any {
	if b.world == nil {
		return map[string]any{"state": b.state()}
	}
	world := b.world.Inspect()
	objects := map[string]int{}
	for _, object := range world {
		objects[object.Kind]++
	}
	return map[string]any{
		"state":          b.state(),
		"game":           b.game,
		"mode":           b.world.Setup().Mode,
		"seed":           b.world.Setup().Seed,
		"epoch":          b.epoch,
		"tick":           b.world.Tick(),
		"tick_mean_us":   b.tickTimeTotal.Microseconds() / max(b.ticks, 1),
		"tick_max_us":    b.tickTimeMax.Microseconds(),
		"ticks_late":     b.ticker.Late,
		"ticks_skipped":  b.ticker.Skipped,
		"frames_unsent":  b.frames.droppedTicks,
		"inputs_refused": b.inputsRefused,
		"log_lag_ms":     b.logLag().Milliseconds(),
		"players":        b.describeSeats(),
		"objects":        objects,
		"world":          world,
	}
}

func (b *battle) describeSeats() []map[string]any {
	people := []map[string]any{}
	for number, s := range b.seats {
		if s.player != "" {
			people = append(people, map[string]any{
				"seat":       number,
				"id":         s.player,
				"name":       s.name,
				"connected":  s.session != "",
				"generation": s.generation,
				"forfeited":  s.forfeited,
			})
		}
	}
	return people
}
