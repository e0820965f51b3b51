package node

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/cluster"
)

// watchStrain finds out whether the node is overloaded, which its gateway and its next heartbeat then say.
func (n *node) watchStrain(ctx *actors.Context) {
	if n.MaxCPU == 0 {
		return
	}
	overloaded := n.strain.Note(cluster.Work{
		At: time.Now(), CPU: n.CPUTime() / time.Duration(n.self.Cores), LateTicks: n.host.LateTicks.Load(), Ticks: n.host.Ticks.Load(),
	}, n.MaxCPU)
	switch {
	case overloaded == n.self.Overloaded:
		return
	case overloaded:
		ctx.Metrics().Overloaded.Set(1)
		ctx.Log().Warn().Int("players", n.self.Players).Int("battles", n.self.Battles).Msg("overloaded: turning new players and battles away")
	default:
		ctx.Metrics().Overloaded.Set(0)
		ctx.Log().Info().Msg("no longer overloaded")
	}
	n.self.Overloaded = overloaded
	n.handle.overloaded.Store(overloaded)
}
