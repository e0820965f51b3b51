package battle

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

// A big battle's players would wait too long for a new owner to run 5 s of ticks again. More checkpoints would fill
// its log, and so shorten its replay. Between two checkpoints it therefore stores its world as the log's shortcut,
// of which only the latest is kept. The record's Index is its tick.

const (
	// defaultShortcutWork is about 300 ms of ticks. Work is the world's slots, summed over the ticks.
	defaultShortcutWork = 500_000
	// minShortcutGap is the least play between a shortcut and any other snapshot.
	minShortcutGap = 800 * time.Millisecond
	// shortcutTimeout is about the most that reading a shortcut can save.
	shortcutTimeout = time.Second
)

// shortcutDone says that a storeShortcut is over, whether or not it worked.
type shortcutDone struct{}

// A shortcutPace decides when to store a shortcut.
type shortcutPace struct {
	// These are since the last checkpoint or shortcut.
	work int
	play time.Duration

	isStoring bool
}

func (s *shortcutPace) restart() {
	s.work = 0
	s.play = 0
}

// storeShortcutIfDue is called after each tick that wrote no checkpoint.
func (m *machine) storeShortcutIfDue(w *work) {
	world := m.game.world
	pace := &m.progress.shortcut
	pace.work += world.Slots()
	pace.play += m.game.tickLength
	untilCheckpoint := checkpointEvery - m.game.timeSince(m.progress.lastCheckpoint)
	if pace.work < m.shortcutWork() || min(pace.play, untilCheckpoint) < minShortcutGap || pace.isStoring {
		return
	}
	pace.restart()
	pace.isStoring = true
	m.progress.flush(w) // The next Entry then starts right after it.
	tick := uint32(world.Tick())
	w.add(storeShortcut{Kind: fencedlog.Checkpoint, Epoch: m.epoch, Index: tick, Body: world.Snapshot()})
}

func (h *Host) shortcutWork() int { return cmp.Or(h.ShortcutWork, defaultShortcutWork) }

// storeShortcut works beside the log's writer, so that no Entry waits for it.
func (b *battle) storeShortcut(ctx *actors.Context, action storeShortcut) {
	log := b.Store.Battles.Log(b.Run.Battle)
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() {
		_ = log.SetShortcut(lifetime, fencedlog.Record(action)) // Without it, a takeover is only slower.
		self.Send(shortcutDone{})
	})
}

// takeShortcut replaces the checkpoint's snapshot with the shortcut's, if that lies on the history's way. An epoch
// has only one version of each tick, so the battle arrives at the same state.
func (l *loader) takeShortcut(ctx context.Context, log *fencedlog.Log, loaded *loadResult) {
	if loaded.state == nil || l.Restarted || slices.ContainsFunc(loaded.history, closesEpoch) {
		return
	}
	ctx, cancel := platform.WithTimeout(ctx, shortcutTimeout)
	defer cancel()
	shortcut, err := log.Shortcut(ctx)
	if err != nil || shortcut == nil || shortcut.Epoch != loaded.history[0].Epoch {
		return
	}
	tick := space.Tick(shortcut.Index)
	rest, found := battles.RecordsAfter(tick, loaded.history)
	if !found {
		rest = nil
		last, err := battles.LastTick(loaded.state.Tick, loaded.history)
		if err != nil || last != tick {
			return
		}
	}
	loaded.state.Snapshot = shortcut.Body
	loaded.history = rest
	loaded.skippedTicks = int(tick - loaded.state.Tick)
}
