package streams

import (
	"strconv"
	"sync/atomic"

	"github.com/nats-io/nats.go"
)

// A battle's log decides what happens to accounts, but the two are in different streams, which NATS does not order
// against each other. So each message in Accounts has a header with the highest Seq of Battles that its writer had
// written or read by then. A backup uses it to cut both streams at the same moment.
const seenHeader = "Fogline-Seen"

// BattlesSeen returns the highest Seq of Battles that can have caused a message in Accounts. It is 0 for a message
// from release 1.0.
func BattlesSeen(header nats.Header) uint64 {
	seq, _ := strconv.ParseUint(header.Get(seenHeader), 10, 64) // A missing header gives 0.
	return seq
}

// A watermark is the highest Seq that a process has seen of a stream. It is safe for concurrent use.
type watermark struct{ seq atomic.Uint64 }

func (w *watermark) raise(seq uint64) {
	for {
		old := w.seq.Load()
		if seq <= old || w.seq.CompareAndSwap(old, seq) {
			return
		}
	}
}

// noteSeen must be called for each message before the caller learns that it is stored.
func (s *natsStream) noteSeen(seq uint64) {
	if s.spec == Battles {
		s.client.battlesSeen.raise(seq)
	}
}

// header returns the header of a message that is appended now, which may be nil.
func (s *natsStream) header() nats.Header {
	seen := s.client.battlesSeen.seq.Load()
	if s.spec != Accounts || seen == 0 {
		return nil
	}
	return nats.Header{seenHeader: {strconv.FormatUint(seen, 10)}}
}
