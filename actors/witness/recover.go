package witness

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

const (
	// recoverTimeout bounds the wait for a witness that seems to be alive. One that has lost its NATS
	// server needs about 2 s to find another.
	recoverTimeout = 10 * time.Second
	// firstQueryTimeout is all that a witness gets if it seems to be dead. Each later query gets twice as long.
	firstQueryTimeout = 100 * time.Millisecond
	maxQueryTimeout   = 2 * time.Second
	// absentPause is the time between two queries while NATS says that the witness is not connected.
	absentPause = 20 * time.Millisecond
)

// A Takeover describes a battle that has just been claimed from an owner that did not release it.
type Takeover struct {
	Battle string
	// Epoch is the claim's. LastEpoch and Witnesses are those of the log's last checkpoint.
	Epoch, LastEpoch uint32
	Witnesses        []string
	// View returns the cluster as the new owner sees it now.
	View func() *cluster.View
}

// Recover fences the last owner at its witnesses, and returns the longest tail that they have, which may
// be empty. It takes one round trip, unless a witness is missing too. It then does without that one.
func (s *Sender) Recover(ctx context.Context, takeover Takeover) wire.Tail {
	ctx, cancel := platform.WithTimeout(ctx, recoverTimeout)
	defer cancel()
	tails := make([]*wire.Tail, len(takeover.Witnesses))
	err := platform.ForEach(ctx, takeover.Witnesses, 2*perBattle, func(i int, id string) (err error) {
		if tails[i], err = s.ask(ctx, takeover, id); err != nil {
			return fmt.Errorf("%s: %w", cluster.NameOf(id), err)
		}
		return nil
	})
	if err != nil {
		zerolog.Ctx(ctx).Warn().Err(err).Msg("a witness is lost as well as the owner, so the battle may rewind")
	}

	var longest wire.Tail
	for _, tail := range tails {
		if tail != nil && tail.Epoch == takeover.LastEpoch && end(tail) > end(&longest) {
			longest = *tail
		}
	}
	return longest
}

func end(tail *wire.Tail) int { return int(tail.First) + len(tail.Steps) }

func (s *Sender) ask(ctx context.Context, takeover Takeover, witness string) (*wire.Tail, error) {
	query := &wire.TailQuery{Battle: takeover.Battle, Epoch: takeover.Epoch}
	for timeout := firstQueryTimeout; ; timeout = min(2*timeout, maxQueryTimeout) {
		attempt, cancel := platform.WithTimeout(ctx, timeout)
		tail, err := actors.Request[wire.Tail](attempt, s.bus, wire.WitnessSubject(witness), query)
		cancel()
		if err == nil || ctx.Err() != nil || takeover.View().IsDead(witness) {
			return tail, err
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			_ = platform.Sleep(ctx, absentPause) // If ctx ends, so does the next attempt.
		}
	}
}
