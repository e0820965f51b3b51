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
// its log, and so shorten its replay. Between two checkpoints it therefore stores the log's shortcut, of which only
// the latest is kept. The record's Index is its tick.
//
// A shortcut holds the same State as a checkpoint, and not just the world. Whatever a new owner would learn from the
// skipped ticks, such as their transfers, is therefore in it. But it commits nothing, because it is not fenced.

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
	state := m.captureState()
	w.add(storeShortcut{Kind: fencedlog.Checkpoint, Epoch: m.epoch, Index: uint32(state.Tick), Body: state.Marshal()})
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

// takeShortcut reads the log's shortcut, if it may be of use, and skips to it.
func (l *loader) takeShortcut(ctx context.Context, log *fencedlog.Log, loaded *loadResult) {
	if loaded.state == nil || l.Restarted || slices.ContainsFunc(loaded.history, closesEpoch) {
		return
	}
	ctx, cancel := platform.WithTimeout(ctx, shortcutTimeout)
	defer cancel()
	shortcut, err := log.Shortcut(ctx)
	if err == nil && shortcut != nil {
		loaded.skipTo(shortcut)
	}
}

// skipTo replaces the checkpoint with a shortcut, if that lies on the history's way. An epoch has only one version of
// each tick, so the battle arrives at the same state.
func (r *loadResult) skipTo(shortcut *fencedlog.Record) {
	// A checkpoint of the same tick is the later of the two, and may have committed more transfers.
	tick := space.Tick(shortcut.Index)
	if shortcut.Epoch != r.history[0].Epoch || tick <= r.state.Tick {
		return
	}
	rest, found := battles.RecordsAfter(tick, r.history)
	if !found {
		rest = nil
		last, err := battles.LastTick(r.state.Tick, r.history)
		if err != nil || last != tick {
			return
		}
	}
	state, err := battles.ParseState(shortcut.Body)
	if err != nil {
		return
	}
	r.skippedTicks = int(tick - r.state.Tick)
	r.state = state
	r.history = rest
}
