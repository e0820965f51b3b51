package socket

import (
	"bytes"

	"github.com/gobwas/ws"
)

// A queue accepts another frame as long as it is within these bounds. So a frame of any size can be
// sent, and a queue exceeds a bound by one frame at most.
const (
	maxBatches      = 64 // two seconds of ticks
	maxBatchBytes   = 256 << 10
	maxControlBytes = 256 << 10
	// sharedPartCost is what a shared part counts towards maxControlBytes, whatever its size.
	sharedPartCost = 32 << 10
	// keptCapacity is the largest buffer worth keeping after a write.
	keptCapacity = 8 << 10
)

// A queue holds the frames that wait for a socket, back to back, so that they
// leave in one write. Batches can be dropped from it; other frames cannot.
type queue struct {
	data        bytes.Buffer
	batches     []span
	batchBytes  int
	sharedParts []sharedPart
}

// A sharedPart is bytes that many queues refer to, such as a scene. They are written just before data[at].
type sharedPart struct {
	at    int
	bytes []byte
}

type span struct{ start, end int }

func (q *queue) add(op ws.OpCode, payload []byte) {
	start := q.data.Len()
	q.beginFrame(op, len(payload), payload)
	if op == ws.OpBinary {
		q.batches = append(q.batches, span{start, q.data.Len()})
		q.batchBytes += q.data.Len() - start
	}
}

// addTextParts adds a text frame of three parts, and does not copy the second.
func (q *queue) addTextParts(before, shared, after []byte) {
	q.beginFrame(ws.OpText, len(before)+len(shared)+len(after), before)
	q.sharedParts = append(q.sharedParts, sharedPart{q.data.Len(), shared})
	q.data.Write(after)
}

func (q *queue) beginFrame(op ws.OpCode, length int, first []byte) {
	q.data.Grow(ws.MaxHeaderSize + len(first))
	header := ws.Header{Fin: true, OpCode: op, Length: int64(length)}
	_ = ws.WriteHeaderBuffer(&q.data, header, q.data.AvailableBuffer()[:ws.MaxHeaderSize]) // A buffer cannot fail.
	q.data.Write(first)
}

// nextChunk returns the next contiguous bytes to write, given how many have been sent. It returns
// none at the end.
func (q *queue) nextChunk(sent int) []byte {
	for _, part := range q.sharedParts {
		if sent < part.at {
			return q.data.Bytes()[sent:part.at]
		}
		if sent < part.at+len(part.bytes) {
			return part.bytes[sent-part.at:]
		}
		sent -= len(part.bytes)
	}
	return q.data.Bytes()[sent:]
}

func (q *queue) fullOfBatches() bool {
	return len(q.batches) >= maxBatches || q.batchBytes > maxBatchBytes
}

func (q *queue) fullOfControl() bool {
	return q.data.Len()-q.batchBytes+sharedPartCost*len(q.sharedParts) > maxControlBytes
}

// dropBatches removes every batch, and moves the other frames together in place.
func (q *queue) dropBatches() {
	data := q.data.Bytes()
	kept := data[:0]
	from := 0
	for _, batch := range q.batches {
		// The shared parts have already moved back by the bytes dropped so far.
		dropped := from - len(kept)
		for i := range q.sharedParts {
			if part := &q.sharedParts[i]; part.at > batch.start-dropped {
				part.at -= batch.end - batch.start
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
	q.sharedParts = nil
}
