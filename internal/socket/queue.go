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
	// keptCapacity is the largest buffer worth keeping after a write.
	keptCapacity = 8 << 10
)

// A queue holds the frames that wait for a socket, back to back, so that they
// leave in one write. Batches can be dropped from it; other frames cannot.
type queue struct {
	data       bytes.Buffer
	batches    []span
	batchBytes int
}

type span struct{ start, end int }

func (q *queue) add(op ws.OpCode, payload []byte) {
	start := q.data.Len()
	q.data.Grow(ws.MaxHeaderSize + len(payload))
	header := ws.Header{Fin: true, OpCode: op, Length: int64(len(payload))}
	_ = ws.WriteHeaderBuffer(&q.data, header, q.data.AvailableBuffer()[:ws.MaxHeaderSize]) // A buffer cannot fail.
	q.data.Write(payload)
	if op == ws.OpBinary {
		q.batches = append(q.batches, span{start, q.data.Len()})
		q.batchBytes += q.data.Len() - start
	}
}

func (q *queue) fullOfBatches() bool {
	return len(q.batches) >= maxBatches || q.batchBytes > maxBatchBytes
}

func (q *queue) fullOfControl() bool { return q.data.Len()-q.batchBytes > maxControlBytes }

func (q *queue) dropBatches() {
	data := q.data.Bytes()
	kept, from := data[:0], 0
	for _, batch := range q.batches {
		kept, from = append(kept, data[from:batch.start]...), batch.end
	}
	kept = append(kept, data[from:]...)
	q.data.Truncate(len(kept))
	q.batches, q.batchBytes = q.batches[:0], 0
}

func (q *queue) reset() {
	if q.data.Reset(); q.data.Cap() > keptCapacity {
		q.data = bytes.Buffer{}
	}
	q.batches, q.batchBytes = q.batches[:0], 0
}
