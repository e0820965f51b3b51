package socket

import (
	"bytes"

	"github.com/gobwas/ws"
)

// A queue takes one more frame while it is within these bounds, so it can pass
// a frame of any size and still holds at most that one beyond them.
const (
	maxBatches      = 64 // two seconds of ticks
	maxBatchBytes   = 256 << 10
	maxControlBytes = 256 << 10
	// loanCost is what a loan counts for, whatever its size.
	loanCost = 32 << 10
	// keptCapacity is the largest buffer worth keeping after a write.
	keptCapacity = 8 << 10
)

// A queue holds the frames that wait for a socket, back to back, so that they
// leave in one write. Batches can be dropped from it; other frames cannot.
type queue struct {
	data       bytes.Buffer
	batches    []span
	batchBytes int
	loans      []loan
}

// A loan is bytes that many queues share. They belong before data[at].
type loan struct {
	at    int
	bytes []byte
}

type span struct{ start, end int }

func (q *queue) add(op ws.OpCode, payload []byte) {
	start := q.data.Len()
	q.begin(op, len(payload), payload)
	if op == ws.OpBinary {
		q.batches = append(q.batches, span{start, q.data.Len()})
		q.batchBytes += q.data.Len() - start
	}
}

// addAround adds a text frame of three parts, and does not copy the second.
func (q *queue) addAround(before, shared, after []byte) {
	q.begin(ws.OpText, len(before)+len(shared)+len(after), before)
	q.loans = append(q.loans, loan{q.data.Len(), shared})
	q.data.Write(after)
}

func (q *queue) begin(op ws.OpCode, length int, first []byte) {
	q.data.Grow(ws.MaxHeaderSize + len(first))
	header := ws.Header{Fin: true, OpCode: op, Length: int64(length)}
	_ = ws.WriteHeaderBuffer(&q.data, header, q.data.AvailableBuffer()[:ws.MaxHeaderSize]) // A buffer cannot fail.
	q.data.Write(first)
}

// after returns what one write can take once so many bytes have gone, or nothing at the end.
func (q *queue) after(sent int) []byte {
	for _, l := range q.loans {
		if sent < l.at {
			return q.data.Bytes()[sent:l.at]
		} else if sent < l.at+len(l.bytes) {
			return l.bytes[sent-l.at:]
		}
		sent -= len(l.bytes)
	}
	return q.data.Bytes()[sent:]
}

func (q *queue) fullOfBatches() bool {
	return len(q.batches) >= maxBatches || q.batchBytes > maxBatchBytes
}

func (q *queue) fullOfControl() bool {
	return q.data.Len()-q.batchBytes+loanCost*len(q.loans) > maxControlBytes
}

func (q *queue) dropBatches() {
	data := q.data.Bytes()
	kept := data[:0]
	from := 0
	for _, batch := range q.batches {
		for i := range q.loans {
			// It has moved back by all that was dropped so far.
			if l := &q.loans[i]; l.at > batch.start-(from-len(kept)) {
				l.at -= batch.end - batch.start
			}
		}
		kept = append(kept, data[from:batch.start]...)
		from = batch.end
	}
	kept = append(kept, data[from:]...)
	q.data.Truncate(len(kept))
	q.batches = q.batches[:0]
	q.batchBytes = 0
}

func (q *queue) reset() {
	q.data.Reset()
	if q.data.Cap() > keptCapacity {
		q.data = bytes.Buffer{}
	}
	q.batches = q.batches[:0]
	q.batchBytes = 0
	q.loans = nil
}
