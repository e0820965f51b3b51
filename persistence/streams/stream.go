package streams

import (
	"context"
	"errors"
	"time"
)

// A Stream is a numbered sequence of messages, each on a subject. It is all that the stores need of
// storage. [Client.Open] returns one that is kept in JetStream, and test/simulation/storage has a
// simulated one, together with the tests that hold both to this contract.
//
// Every method makes one attempt, which lasts at most 5 s if ctx has no deadline. If a write fails with
// anything but ErrConflict or ErrBackupRunning, its outcome is unknown: it may have taken effect, and
// may still do so later. Reads are answered by the stream's leader, and one that has just been replaced
// may give a stale answer.
//
// Wherever a method selects subjects, "*" stands for any one token, and a final ">" for one or more.
type Stream interface {
	Spec() Spec

	// Append stores a message if a condition holds, and returns its Seq.
	Append(ctx context.Context, subject string, data []byte, condition Condition) (seq uint64, err error)

	// First returns the first message on some subjects at or after a Seq, or nil.
	First(ctx context.Context, subjects string, seq uint64) (*Message, error)
	// Last returns the last message on some subjects, or nil.
	Last(ctx context.Context, subjects string) (*Message, error)
	// Consume passes visit the messages on some subjects in order, each with the number that follow it,
	// until visit returns false. It waits for more if there are none. It is far faster than First for
	// many messages, but starting it costs a write to the whole cluster.
	Consume(ctx context.Context, subjects string, start Start, visit func(m *Message, pending uint64) bool) error
	// Info describes the stream. It counts the messages on some subjects, or on none for "".
	Info(ctx context.Context, subjects string) (Info, error)

	// Purge makes messages unreadable, or fails with ErrBackupRunning. Once a subject has no messages
	// left, a Condition takes it for a new one.
	Purge(ctx context.Context, selection Selection) error
	// Erase removes a message and overwrites it on disk, or fails with ErrBackupRunning. It fails if
	// there is no such message.
	Erase(ctx context.Context, seq uint64) error
	// NotifyErased asks storage to drop its other copies of what was erased. It does not wait.
	NotifyErased()
}

// ErrConflict rejects an append whose subject's last message is not the expected one. An earlier
// append to the subject that is still being replicated causes it too.
var ErrConflict = errors.New("the subject's last message is not the expected one")

// ErrBackupRunning rejects a purge, which the caller should try again later.
var ErrBackupRunning = errors.New("nothing is purged while a backup runs")

// A Message is what one Append has stored.
type Message struct {
	Subject string
	// Seq counts the stream's messages from 1. It is never reused, even after a purge.
	Seq uint64
	// Time is when the message was stored, by storage's clock.
	Time time.Time
	Data []byte
}

// A Condition says when an append stores its message. The zero Condition always holds.
type Condition struct {
	// Fenced makes the append fail with ErrConflict unless the subject's last message has the Seq
	// After, which is 0 for a subject without messages.
	Fenced bool
	After  uint64
	// ID, if not empty, makes a repeat within DuplicateWindow store nothing and return the first Seq.
	ID string
}

// DuplicateWindow is how long a stream remembers the ID of an append. It is JetStream's default.
const DuplicateWindow = 2 * time.Minute

// After returns the condition that the subject's last message has a Seq, or for 0 that it has none.
func After(seq uint64) Condition { return Condition{Fenced: true, After: seq} }

// AppendIfAbsent makes one attempt to store a message, unless its subject has one already.
func AppendIfAbsent(ctx context.Context, stream Stream, subject string, data []byte) error {
	_, err := stream.Append(ctx, subject, data, After(0))
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// A Start says where Consume begins: at a Seq, or with the last message of each subject.
type Start struct {
	Seq        uint64
	LastOfEach bool
}

// A Selection says which messages to purge. The zero Selection is all of them. At most one of Before
// and Keep may be set.
type Selection struct {
	// Subjects, if not empty, selects only the messages on these subjects.
	Subjects string
	// Before, if not zero, selects only the messages before this Seq.
	Before uint64
	// Keep spares this many of the newest.
	Keep uint64
}

// Info is the state of a stream at one time.
type Info struct {
	// Time is by storage's clock.
	Time time.Time
	// Bytes is the size of all messages, with storage's overhead.
	Bytes uint64
	// Messages counts the messages on each of the subjects that were asked for.
	Messages map[string]uint64
}
