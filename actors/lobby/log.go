package lobby

import (
	"errors"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/persistence/streams"
)

const (
	// checkpointEvery is in commits. It bounds the records that a new lobby must read.
	checkpointEvery = 256
	// maxUnstored bounds both the changes and the messages that wait for storage. Beyond it, the lobby
	// rejects requests that change anything, and drops replies, whose requests will be repeated.
	maxUnstored = 1 << 16
)

// logState is the lobby's side of its log. A commit is one record, which holds a list of changes.
// Only one commit is under way at a time, and changes that are made meanwhile go into the next.
// Commits are numbered from 1 in each epoch.
type logState struct {
	writer  *fencedlog.Writer
	changes []lobbylog.Change // for the next commit
	// These are equal unless a commit is under way.
	commitsBegun, commitsStored uint64
	outbox                      []heldMessage
	// eraseOnNextCommit is set if the next commit must erase all the records before it.
	eraseOnNextCommit bool
	// unsentStandings lists the changed standings that their players have not been told yet.
	unsentStandings []matchmaking.Standing
	resigning       bool
}

// A heldMessage is a message that must not be sent until a commit is stored.
type heldMessage struct {
	commit  uint64
	subject string
	message any
}

// A commitResult tells the lobby how an append came out.
type commitResult struct {
	err      error
	released bool // the record was the last, which releases the log
}

// saveBattle lists a battle, or updates its listing, and logs that.
func (l *lobby) saveBattle(b *battle) {
	l.collectChanges()
	l.addBattle(b)
	listed := b.ListedBattle
	l.changes = append(l.changes, lobbylog.Change{Battle: &listed})
}

// deleteBattle removes a battle's listing, and logs that.
func (l *lobby) deleteBattle(b *battle) {
	l.collectChanges()
	l.removeBattle(b.ID)
	l.changes = append(l.changes, lobbylog.Change{Gone: b.ID})
}

// addBattle is saveBattle without the logging. A quarantined battle has no seats.
func (l *lobby) addBattle(b *battle) {
	l.battles[b.ID] = b
	if b.Quarantined {
		l.social.RemoveBattle(b.ID)
	} else {
		l.social.AddBattle(b.Battle, nil, l.now())
	}
}

// removeBattle is deleteBattle without the logging.
func (l *lobby) removeBattle(id string) {
	l.social.RemoveBattle(id)
	l.residents.RemoveBattle(id)
	if b := l.battles[id]; b != nil && l.lastStartedBy[b.startedBy] == id {
		delete(l.lastStartedBy, b.startedBy)
	}
	delete(l.battles, id)
}

// collectChanges moves the changes that package matchmaking has made into the next commit.
func (l *lobby) collectChanges() {
	for _, change := range l.social.TakeSeatChanges() {
		l.changes = append(l.changes, lobbylog.Change{Seat: &change})
		l.battles[change.Battle].lastCommit = l.nextCommit()
	}
	for _, resident := range l.residents.TakeChanges() {
		l.changes = append(l.changes, lobbylog.Change{Resident: &resident})
	}
	// Standings come after seats, because replaying a seat change clears the player's standing.
	for _, standing := range l.social.TakeStandingChanges() {
		l.changes = append(l.changes, lobbylog.Change{Standing: &standing})
		l.unsentStandings = append(l.unsentStandings, standing)
	}
}

// checkCanStore returns an error for a player if the lobby cannot take on more changes.
func (l *lobby) checkCanStore() error {
	if l.isStorageFull() {
		return unavailable("the server's storage is full").Cause
	}
	if len(l.changes) >= maxUnstored {
		return unavailable("the server cannot save anything at the moment; try again").Cause
	}
	return nil
}

// isStorageFull reports whether changes are waiting for disk space. Unlike an election in NATS, that
// does not pass by itself, so requests are rejected rather than left to wait.
func (l *lobby) isStorageFull() bool { return errors.Is(l.writer.LastError(), streams.ErrFull) }

// nextCommit returns the number of the commit that will hold a change made now.
func (l *lobby) nextCommit() uint64 { return l.commitsBegun + 1 }

// latestCommit returns the number of the first commit by which every change so far will be stored.
func (l *lobby) latestCommit() uint64 {
	l.collectChanges()
	if len(l.changes) > 0 {
		return l.nextCommit()
	}
	return l.commitsBegun
}

// sendAfterCommit sends a message once a commit is stored.
func (l *lobby) sendAfterCommit(ctx *actors.Context, commit uint64, subject string, message any) {
	if commit <= l.commitsStored {
		ctx.Publish(subject, message)
	} else if len(l.outbox) < maxUnstored {
		l.outbox = append(l.outbox, heldMessage{commit: commit, subject: subject, message: message})
	}
}

// commit appends the changes so far to the log, unless there are none or a commit is under way.
func (l *lobby) commit(ctx *actors.Context) {
	l.sendStandingChanges(ctx)
	if l.latestCommit() == l.commitsBegun || l.commitsBegun > l.commitsStored {
		return
	}
	kind := fencedlog.Entry
	changes := l.changes
	// Each epoch starts with a checkpoint, or a lobby that moved often would never write one.
	if l.commitsBegun%checkpointEvery == 0 || l.eraseOnNextCommit {
		kind = fencedlog.Checkpoint
		changes = l.checkpointChanges()
	}
	if l.eraseOnNextCommit {
		l.eraseOnNextCommit = false
		l.writer.EraseHistory()
	}
	l.commitsBegun++
	l.changes = nil
	self := ctx.Self()
	l.writer.Append(kind, fencedlog.EncodeJSON(changes), func(err error) { self.Send(commitResult{err: err}) })
}

// eraseHistory removes a deleted player's name from the log, by making the next commit a checkpoint
// that erases all the records before it.
func (l *lobby) eraseHistory(deleted string) {
	l.collectChanges()
	// This change does nothing but make sure that there is a next commit.
	l.changes = append(l.changes, lobbylog.Change{Standing: new(l.social.Standing(deleted))})
	l.eraseOnNextCommit = true
}

// checkpointChanges returns the changes that would rebuild the lobby's whole state from nothing.
func (l *lobby) checkpointChanges() (changes []lobbylog.Change) {
	// Sorting UUIDv7s puts the oldest first, which is the order in which quick play fills battles.
	for _, id := range slices.Sorted(maps.Keys(l.battles)) {
		changes = append(changes, lobbylog.Change{Battle: &l.battles[id].ListedBattle})
	}
	for _, change := range l.social.HeldSeats() {
		changes = append(changes, lobbylog.Change{Seat: &change})
	}
	for _, resident := range l.residents.All() {
		changes = append(changes, lobbylog.Change{Resident: &resident})
	}
	for _, standing := range l.social.Waiting() {
		changes = append(changes, lobbylog.Change{Standing: &standing})
	}
	return changes
}

func (l *lobby) onCommitResult(ctx *actors.Context, m commitResult) {
	if _, panicked := errors.AsType[*panics.Error](m.err); panicked {
		ctx.Fail(m.err)
		return
	}
	if m.err != nil {
		ctx.Log().Warn().Msg("standing down: the lobby's log has another owner")
	}
	if m.err != nil || m.released {
		ctx.Stop()
		return
	}
	l.commitsStored++
	l.flushOutbox(ctx)
	l.releaseLogIfResigning(ctx)
}

// flushOutbox sends the held messages whose commits are stored.
func (l *lobby) flushOutbox(ctx *actors.Context) {
	isDue := func(held heldMessage) bool { return held.commit <= l.commitsStored }
	for _, held := range l.outbox {
		if isDue(held) {
			ctx.Publish(held.subject, held.message)
		}
	}
	l.outbox = slices.DeleteFunc(l.outbox, isDue)
}

func (l *lobby) resign(ctx *actors.Context) {
	if l.writer == nil {
		ctx.Stop()
	} else if !l.resigning {
		l.resigning = true
		l.releaseLogIfResigning(ctx)
	}
}

// releaseLogIfResigning writes a resigning lobby's last record, once everything else is stored.
func (l *lobby) releaseLogIfResigning(ctx *actors.Context) {
	if l.resigning && l.latestCommit() == l.commitsStored {
		self := ctx.Self()
		l.writer.Append(fencedlog.Released, nil, func(err error) {
			self.Send(commitResult{err: err, released: true})
		})
	}
}
