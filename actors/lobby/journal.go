package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence"
)

const (
	// checkpointEvery bounds the records that a new lobby must read.
	checkpointEvery = 256
	// maxUnstored bounds both the changes and the answers that wait for storage.
	// Past it the lobby takes no new wishes, and drops answers, which are asked for again.
	maxUnstored = 1 << 16
)

// A journal is the lobby's side of its log. The lobby changes its state at
// once, but tells nobody until the change is stored: seats never rewind.
// Changes gather while one commit is under way, and go together in the next.
type journal struct {
	writer  *persistence.Writer
	changes []persistence.LobbyChange
	// begun and stored count commits. changes will be the one after begun.
	begun, stored uint64
	letters       []letter
	// erasing is set if the next commit must erase the log before it.
	erasing bool
	// moved lists the standings that players have not been told yet.
	moved     []matchmaking.Standing
	resigning bool
}

// A letter is a message that waits for a commit.
type letter struct {
	commit  uint64
	subject string
	message any
}

type loaded struct {
	writer  *persistence.Writer
	history []*persistence.Record
	err     error
}

// committed is the outcome of an append. The last is that of resigning.
type committed struct {
	err  error
	last bool
}

func (c Config) load(ctx context.Context) *loaded {
	l := &loaded{}
	log := c.Store.Lobby()
	l.writer, l.err = log.Claim(ctx, c.Node, c.Version, func(last *persistence.Record) error { return c.View().CheckLobbyClaim(last) })
	if l.err == nil {
		l.history, l.err = log.History(ctx, l.writer.Claim)
	}
	return l
}

func (l *lobby) begin(ctx *actors.Context, m *loaded) {
	if _, held := errors.AsType[cluster.OwnedError](m.err); held {
		ctx.Stop()
		return
	}
	if err := errors.Join(m.err, l.restore(m.history)); err != nil {
		ctx.Fail(err)
		return
	}
	l.writer = m.writer
	l.followRules()
	l.handle.Epoch.Store(m.writer.Claim.Epoch)
	ctx.Subscribe(wire.LobbySubject)
	l.node.Send(Ready{})
	config := l.Config
	life := ctx.Lifetime()
	self := ctx.Self()
	log := *ctx.Log()
	ctx.Go(func() { config.tidy(life, self, log) })
	ctx.Go(func() { repeat(life, log, "could not index the audit log this time", config.Store.IndexAudit) })
	ctx.Go(func() { config.finishErasures(life, self, log) })
	ctx.Log().Info().Uint32("epoch", m.writer.Claim.Epoch).Int("battles", len(l.battles)).Msg("this node runs the lobby")
	l.onBeat(ctx)
}

func (l *lobby) restore(history []*persistence.Record) error {
	for _, record := range history {
		if record.Kind != persistence.Entry && record.Kind != persistence.Checkpoint {
			continue
		}
		changes, err := persistence.Parse[[]persistence.LobbyChange](record.Body)
		if err != nil {
			return err
		}
		for _, change := range changes {
			switch {
			case change.Battle != nil:
				l.enlist(&battle{ListedBattle: *change.Battle})
			case change.Seat != nil:
				l.seating.ApplySeatChange(*change.Seat, l.now())
			case change.Resident != nil:
				l.residence.Set(*change.Resident)
			case change.Standing != nil:
				l.seating.SetStanding(*change.Standing, l.now())
			default:
				l.delist(change.Gone)
			}
		}
	}
	l.seating.TakeSeatChanges()
	l.seating.TakeStandingChanges()
	l.residence.TakeChanges()
	return nil
}

// enlist and delist change the state alone; save and forget also log it.
func (l *lobby) enlist(b *battle) {
	l.battles[b.ID] = b
	if b.Quarantined {
		l.seating.RemoveBattle(b.ID)
	} else {
		l.seating.AddBattle(b.Battle, nil, l.now())
	}
}

func (l *lobby) delist(id string) {
	l.seating.RemoveBattle(id)
	l.residence.RemoveBattle(id)
	if b := l.battles[id]; b != nil && l.started[b.starter] == id {
		delete(l.started, b.starter)
	}
	delete(l.battles, id)
}

func (l *lobby) save(b *battle) {
	l.noteSeats()
	l.enlist(b)
	listed := b.ListedBattle
	l.changes = append(l.changes, persistence.LobbyChange{Battle: &listed})
}

func (l *lobby) forget(b *battle) {
	l.noteSeats()
	l.delist(b.ID)
	l.changes = append(l.changes, persistence.LobbyChange{Gone: b.ID})
}

func (l *lobby) noteSeats() {
	for _, change := range l.seating.TakeSeatChanges() {
		l.changes = append(l.changes, persistence.LobbyChange{Seat: &change})
		l.battles[change.Battle].changed = l.begun + 1
	}
	for _, resident := range l.residence.TakeChanges() {
		l.changes = append(l.changes, persistence.LobbyChange{Resident: &resident})
	}
	// Standings come second, because taking a seat clears one when the log is read.
	for _, standing := range l.seating.TakeStandingChanges() {
		l.changes = append(l.changes, persistence.LobbyChange{Standing: &standing})
		l.moved = append(l.moved, standing)
	}
}

func (l *lobby) checkRoom() error {
	if l.full() {
		return unavailable("the server's storage is full").Cause
	}
	if len(l.changes) >= maxUnstored {
		return unavailable("the server cannot save anything at the moment; try again").Cause
	}
	return nil
}

// full reports whether changes wait for disk space. Unlike an election, that does not pass by itself, so those who ask are told.
func (l *lobby) full() bool { return errors.Is(l.writer.Trouble(), persistence.ErrFull) }

// latest returns the commit that holds every change so far.
func (l *lobby) latest() uint64 {
	l.noteSeats()
	if len(l.changes) > 0 {
		return l.begun + 1
	}
	return l.begun
}

// post sends a message once a commit is stored.
func (l *lobby) post(ctx *actors.Context, commit uint64, subject string, message any) {
	if commit <= l.stored {
		ctx.Publish(subject, message)
	} else if len(l.letters) < maxUnstored {
		l.letters = append(l.letters, letter{commit, subject, message})
	}
}

func (l *lobby) commit(ctx *actors.Context) {
	l.tellMoves(ctx)
	if l.latest() == l.begun || l.begun > l.stored {
		return
	}
	kind := persistence.Entry
	changes := l.changes
	// Each epoch starts with a checkpoint, or a lobby that moved often would never write one.
	if l.begun%checkpointEvery == 0 || l.erasing {
		kind, changes = persistence.Checkpoint, l.whole()
	}
	if l.erasing {
		l.erasing = false
		l.writer.EraseHistory()
	}
	l.begun++
	l.changes = nil
	self := ctx.Self()
	l.writer.Append(kind, persistence.JSON(changes), func(err error) { self.Send(committed{err: err}) })
}

// eraseHistory makes the next commit a checkpoint that erases all before it. The change makes sure that there is one.
func (l *lobby) eraseHistory(deleted string) {
	l.noteSeats()
	l.changes = append(l.changes, persistence.LobbyChange{Standing: new(l.seating.Standing(deleted))})
	l.erasing = true
}

func (l *lobby) whole() (changes []persistence.LobbyChange) {
	// Ids are ordered by age, which is the order in which quick play fills battles.
	for _, id := range slices.Sorted(maps.Keys(l.battles)) {
		changes = append(changes, persistence.LobbyChange{Battle: &l.battles[id].ListedBattle})
	}
	for _, change := range l.seating.HeldSeats() {
		changes = append(changes, persistence.LobbyChange{Seat: &change})
	}
	for _, resident := range l.residence.All() {
		changes = append(changes, persistence.LobbyChange{Resident: &resident})
	}
	for _, standing := range l.seating.Waiting() {
		changes = append(changes, persistence.LobbyChange{Standing: &standing})
	}
	return changes
}

func (l *lobby) onCommitted(ctx *actors.Context, m committed) {
	if _, panicked := errors.AsType[*panics.Error](m.err); panicked {
		ctx.Fail(m.err)
		return
	}
	if m.err != nil {
		ctx.Log().Warn().Msg("standing down: the lobby's log has another owner")
	}
	if m.err != nil || m.last {
		ctx.Stop()
		return
	}
	l.stored++
	l.letters = slices.DeleteFunc(l.letters, func(waiting letter) bool {
		if waiting.commit <= l.stored {
			ctx.Publish(waiting.subject, waiting.message)
		}
		return waiting.commit <= l.stored
	})
	l.release(ctx)
}

func (l *lobby) resign(ctx *actors.Context) {
	if l.writer == nil {
		ctx.Stop()
	} else if !l.resigning {
		l.resigning = true
		l.release(ctx)
	}
}

// release writes the last record of a lobby that resigns, once all else is stored.
func (l *lobby) release(ctx *actors.Context) {
	if self := ctx.Self(); l.resigning && l.latest() == l.stored {
		l.writer.Append(persistence.Released, nil, func(err error) { self.Send(committed{err, true}) })
	}
}
