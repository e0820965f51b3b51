package lobby

import (
	"slices"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
)

const (
	// checkpointEvery is in commits. It bounds the records that a new lobby must read.
	checkpointEvery = 256
	// maxUnstored bounds both the changes and the messages that wait for storage. Beyond it, the lobby
	// rejects requests that change anything, and drops replies, whose requests will be repeated.
	maxUnstored = 1 << 16
)

// A journal is the lobby's side of its log, and holds back each message until what it tells of is stored.
//
// A commit is one record, which holds a list of changes. Only one commit is under way at a time, and
// changes that are made meanwhile go into the next. Commits are numbered from 1 in each epoch.
type journal struct {
	isStorageFull func() bool

	changes []lobbylog.Change // for the next commit
	// eraseOnNextCommit is set if the next commit must erase all the records before it.
	eraseOnNextCommit bool
	// These are equal unless a commit is under way.
	commitsBegun, commitsStored uint64

	held []heldMessage
	due  []publication
}

// A heldMessage is a message that must not be sent until a commit is stored.
type heldMessage struct {
	commit uint64
	publication
}

func (j *journal) add(change lobbylog.Change) { j.changes = append(j.changes, change) }

// checkCanStore returns an error for a player if the lobby cannot take on more changes.
func (j *journal) checkCanStore() error {
	if j.isStorageFull() {
		return unavailable("the server's storage is full").Cause
	}
	if len(j.changes) >= maxUnstored {
		return unavailable("the server cannot save anything at the moment; try again").Cause
	}
	return nil
}

// nextCommit returns the number of the commit that will hold a change made now.
func (j *journal) nextCommit() uint64 { return j.commitsBegun + 1 }

// latestCommit returns the number of the first commit by which every change added so far will be stored.
func (j *journal) latestCommit() uint64 {
	if len(j.changes) > 0 {
		return j.nextCommit()
	}
	return j.commitsBegun
}

func (j *journal) isStored(commit uint64) bool { return commit <= j.commitsStored }

func (j *journal) isAllStored() bool { return j.isStored(j.latestCommit()) }

func (j *journal) isCommitDue() bool { return len(j.changes) > 0 && j.isStored(j.commitsBegun) }

// beginCommit returns the next commit's record. checkpoint returns the changes that rebuild the whole state.
func (j *journal) beginCommit(checkpoint func() []lobbylog.Change) record {
	next := record{kind: fencedlog.Entry, erasesHistory: j.eraseOnNextCommit}
	changes := j.changes
	// Each epoch starts with a checkpoint, or a lobby that moved often would never write one.
	if j.commitsBegun%checkpointEvery == 0 || j.eraseOnNextCommit {
		next.kind = fencedlog.Checkpoint
		changes = checkpoint()
	}
	next.body = fencedlog.EncodeJSON(changes)
	j.commitsBegun++
	j.changes = nil
	j.eraseOnNextCommit = false
	return next
}

// onCommitStored releases the messages that waited for the commit that was under way.
func (j *journal) onCommitStored() {
	j.commitsStored++
	isDue := func(held heldMessage) bool { return j.isStored(held.commit) }
	for _, held := range j.held {
		if isDue(held) {
			j.due = append(j.due, held.publication)
		}
	}
	j.held = slices.DeleteFunc(j.held, isDue)
}

// send sends a message that depends on nothing stored. Like sendAfter, it does nothing if subject is "".
func (j *journal) send(subject string, message any) { j.sendAfter(0, subject, message) }

// sendAfter sends a message once a commit is stored.
func (j *journal) sendAfter(commit uint64, subject string, message any) {
	next := publication{subject: subject, message: message}
	switch {
	case subject == "":
	case j.isStored(commit):
		j.due = append(j.due, next)
	case len(j.held) < maxUnstored:
		j.held = append(j.held, heldMessage{commit: commit, publication: next})
	}
}

// takeDue appends to a list the messages that may be published now, and forgets them.
func (j *journal) takeDue(list []publication) []publication {
	list = append(list, j.due...)
	clear(j.due)
	j.due = j.due[:0]
	return list
}
