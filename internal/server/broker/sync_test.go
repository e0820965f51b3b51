package broker_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil/brokertest"
)

// BenchmarkAppend has 64 logs make fenced appends of 200 bytes to one stream, as fast as each is acknowledged.
func BenchmarkAppend(b *testing.B) {
	for _, replicas := range []int{1, 3} {
		for _, policy := range []string{"always", "interval"} {
			b.Run(fmt.Sprint(replicas, "/", policy), func(b *testing.B) {
				nodes := []*brokertest.Node{brokertest.Lone(b)}
				if replicas == 3 {
					nodes = brokertest.Three(b)
				}
				for _, node := range nodes {
					node.Config.SyncAlways = policy == "always"
					node.Start()
				}
				js, err := jetstream.New(nodes[0].Connect())
				if err != nil {
					b.Fatal(err)
				}
				config := jetstream.StreamConfig{Name: "logs", Subjects: []string{"log.*"}, Replicas: replicas}
				for deadline := time.Now().Add(timeout); ; time.Sleep(50 * time.Millisecond) {
					ctx, cancel := context.WithTimeout(b.Context(), time.Second)
					_, err := js.CreateStream(ctx, config)
					cancel()
					if err == nil {
						break
					} else if time.Now().After(deadline) {
						b.Fatal(err)
					}
				}
				b.ResetTimer()
				appendAll(b, js)
				b.StopTimer()
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "appends/s")
			})
		}
	}
}

func appendAll(b *testing.B, js jetstream.JetStream) {
	var begun atomic.Int64
	var logs sync.WaitGroup
	for log := range 64 {
		logs.Go(func() {
			for last := uint64(0); begun.Add(1) <= int64(b.N); {
				ack, err := js.Publish(b.Context(), fmt.Sprint("log.", log), make([]byte, 200),
					jetstream.WithExpectLastSequencePerSubject(last))
				if err != nil {
					b.Error(err)
					return
				}
				last = ack.Sequence
			}
		})
	}
	logs.Wait()
}
