// Package fuzztest holds helpers for fuzz targets: a bound on allocation, and a reader of fuzzed choices.
package fuzztest

import (
	"encoding/binary"
	"runtime/metrics"
	"testing"
)

// slack covers buffers of a fixed size, and the runtime's counting of small objects a span at a time.
const slack = 4 << 20

// Allocates fails the test if parse allocates more than a few MiB and perByte for each of size bytes.
// It counts for the whole process, so the test must not be parallel.
func Allocates(t testing.TB, perByte, size int, parse func()) {
	t.Helper()
	before := allocated()
	parse()
	if took, most := allocated()-before, slack+uint64(perByte)*uint64(size); took > most {
		t.Fatalf("%d bytes of input took %d bytes of memory; the most is %d", size, took, most)
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// A Script reads fuzzed bytes as a sequence of choices. Past its end every choice is 0.
type Script []byte

// Number takes a number of any size.
func (s *Script) Number() int64 {
	n, size := binary.Varint(*s)
	*s = (*s)[min(max(size, 1), len(*s)):]
	return n
}

// Below takes a number that is at least 0 and less than limit.
func (s *Script) Below(limit int) int { return int(uint64(s.Number()) % uint64(limit)) }

// Pick takes one of some choices.
func Pick[T any](s *Script, choices []T) T { return choices[s.Below(len(choices))] }

// Write returns the script that gives these numbers.
func Write(numbers ...int) (script []byte) {
	for _, n := range numbers {
		script = binary.AppendVarint(script, int64(n))
	}
	return script
}
