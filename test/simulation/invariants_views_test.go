package simulation

import (
	"slices"
	"time"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// This file checks what players see.

const (
	// crashRewind is the most that the crash of a lone node, or of several at once, may rewind a battle, as long
	// as the log kept up. If it did not, the bound is maxLag.
	crashRewind = 250 * time.Millisecond
	// aftermath is how long after its end a fault may still leave a log behind, or a player out of step.
	aftermath = 4 * time.Second
	// recoveryTime is how long after the last fault every player must be served again.
	recoveryTime = 10 * time.Second
	// maxWait is how long a player then waits at most for a batch, or for an input to be taken.
	maxWait = 2 * time.Second
)

// A viewChecker remembers every tick that any player was shown.
type viewChecker struct {
	world   *world
	battles map[string][]*shownEpoch // by id
	// resumed lists the ticks at which each battle's epochs began, by id.
	resumed map[string][]epochStart
	// worstRewind is the longest rewind so far, for tests with a stricter bound.
	worstRewind time.Duration
}

// A shownEpoch is what players saw of a battle under one owner.
type shownEpoch struct {
	epoch       uint32
	ticks       map[uint32]shownTick
	first, last uint32
}

type shownTick struct {
	digest int32
	at     time.Duration
}

func newViewChecker(w *world) viewChecker {
	return viewChecker{world: w, battles: map[string][]*shownEpoch{}, resumed: map[string][]epochStart{}}
}

func (v *viewChecker) onView(c *client, header codec.Header, view *protocol.View) {
	w := v.world
	seat := c.seat
	digest, miscounts := readHistory(&seat.Scene.Schema, view)
	if miscounts > 0 {
		w.violate(inputInOrder, "%s had skipped or repeated an input by tick %d", seat.ID, header.Tick)
	}
	if header.Epoch < seat.last.Epoch || header.Epoch == seat.last.Epoch && header.Tick < seat.last.Tick {
		w.violate(soundStream, "%s saw %+v of %s after %+v", c.name, header, seat.ID, seat.last)
	}

	v.checkGap(c, header)

	shown := v.epochOf(seat.ID, header)
	if before, seen := shown.ticks[header.Tick]; seen {
		if before.digest != digest {
			w.violate(oneOwner, "players saw two versions of tick %d of %s in one epoch", header.Tick, seat.ID)
		}
		return
	}
	shown.ticks[header.Tick] = shownTick{digest, w.Elapsed()}
	shown.first = min(shown.first, header.Tick)
	shown.last = max(shown.last, header.Tick)
	v.checkKept(seat.ID, shown)
	for _, other := range v.battles[seat.ID] {
		if other.epoch < shown.epoch {
			v.compare(seat.ID, other, shown, header.Tick)
		} else if other.epoch > shown.epoch {
			v.compare(seat.ID, shown, other, header.Tick)
		}
	}
}

func (v *viewChecker) epochOf(battle string, header codec.Header) *shownEpoch {
	for _, shown := range v.battles[battle] {
		if shown.epoch == header.Epoch {
			return shown
		}
	}
	shown := &shownEpoch{epoch: header.Epoch, ticks: map[uint32]shownTick{}, first: header.Tick}
	v.battles[battle] = append(v.battles[battle], shown)
	return shown
}

// compare measures the rewind between two epochs at a tick. A later owner may show an earlier owner's last
// tick again, but not one before it, and not another version of it.
func (v *viewChecker) compare(battle string, earlier, later *shownEpoch, tick uint32) {
	old, inEarlier := earlier.ticks[tick]
	replayed, inLater := later.ticks[tick]
	if !inEarlier || !inLater {
		return
	}
	undone := earlier.last - tick
	if old.digest != replayed.digest {
		undone++
	}
	v.onRewind(battle, earlier, later.epoch, undone, min(old.at, replayed.at))
}

// onRewind is called when an epoch has undone the last ticks of an earlier one, the first of which was shown at a time.
func (v *viewChecker) onRewind(battle string, earlier *shownEpoch, epoch, undone uint32, shownAt time.Duration) {
	rewind := time.Duration(undone) * tickLength
	v.worstRewind = max(v.worstRewind, rewind)
	if bound := v.rewindBound(shownAt); rewind > bound {
		v.world.violate(boundRewind, "epoch %d of %s undid ticks %d to %d of epoch %d: %v, where %v is allowed",
			epoch, battle, earlier.last-undone+1, earlier.last, earlier.epoch, rewind, bound)
	}
}

// rewindBound returns how much play the faults around a time excuse.
func (v *viewChecker) rewindBound(shownAt time.Duration) time.Duration {
	w := v.world
	faults := w.faults.since(shownAt - aftermath)
	if len(w.machines) > 1 && len(faults.machinesStruck()) <= 1 {
		return 0
	}
	crashes := 0
	for _, f := range faults {
		switch {
		case f.kind == crash || f.kind == powerCut:
			crashes++
		case slices.Contains([]faultKind{droppedSocket, drain, migration, pause, newBattle, endedBattle}, f.kind):
		case f.kind == sentToZone:
		case f.kind == election && !slices.ContainsFunc(w.faults, f.precedesCrash):
			// It follows the crash, so it did not hold up the log before.
		case f.kind == restart && !w.machine(f.target).stores:
		default:
			return maxLag + crashRewind
		}
	}
	if crashes == 0 { // Otherwise a second node has crashed or exited, which may have been the witness.
		return 0
	}
	return crashRewind
}

func (f *fault) precedesCrash(other *fault) bool {
	return (other.kind == crash || other.kind == powerCut) && other.began >= f.began
}

// checkProgress requires that a player is served, if the cluster has had time to recover.
func (v *viewChecker) checkProgress(c *client) {
	w := v.world
	now := w.Elapsed()
	var complaint string
	switch seat := c.seat; {
	case c.retryAt > now+reconnectPause:
		return // The test is over.
	case seat == nil && c.welcomed && c.battle == "" && c.wanted == nil:
		c.servedAt = now
		return
	case seat == nil && now-c.servedAt > maxWait:
		complaint = "cannot get in"
	case seat == nil:
		return
	case now-seat.viewAt > maxWait:
		complaint = "gets no batches"
	case now-seat.behindSince > maxWait:
		complaint = "has input that is not taken"
	default:
		c.servedAt = now
		return
	}
	if w.faults.quietSince(now - recoveryTime) {
		w.violate(progress, "%s %s; their battle is %q", c.name, complaint, c.battle)
	}
}

// onReplaced is called when a client's only connection is closed as if it had opened a newer one.
func (v *viewChecker) onReplaced(c *client) {
	v.world.violate(progress, "%s was signed out for good by one of their own dead connections", c.name)
}
