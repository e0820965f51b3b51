package storetest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// RawPrefix starts the subjects, in the stream of battles, of messages that belong to no log.
const RawPrefix = "fogline.store.battles.raw."

// WriteRaw stores random bytes on a subject under RawPrefix, and returns their sequence number.
func (f *Fixture) WriteRaw(subject string, size int) uint64 {
	f.T.Helper()
	data := RandomBytes(size)
	id := jetstream.WithMsgID(rand.Text())
	var ack *jetstream.PubAck
	f.Retry(func(ctx context.Context) (err error) {
		ack, err = f.JS.Publish(ctx, RawPrefix+subject, data, id)
		return err
	})
	return ack.Sequence
}

// FillWithGaps stores enough for several chunks of a backup, with purged messages at the start, in
// the middle and at the end. It returns the last sequence number that it used.
func (f *Fixture) FillWithGaps() (last uint64) {
	f.T.Helper()
	for range 20 {
		f.WriteRaw("purged", 10)
		f.WriteRaw("kept", 20_000)
	}
	last = f.WriteRaw("purged", 10)
	f.Retry(func(ctx context.Context) error {
		return f.BattleStream.Purge(ctx, jetstream.WithPurgeSubject(RawPrefix+"purged"))
	})
	return last
}

// ReadRaw returns all that is stored at each sequence number of the stream of battles, up to last.
func (f *Fixture) ReadRaw(last uint64) map[uint64]string {
	f.T.Helper()
	messages := map[uint64]string{}
	for seq := uint64(1); seq <= last; seq++ {
		f.Retry(func(ctx context.Context) error {
			m, err := f.BattleStream.GetMsg(ctx, seq)
			if errors.Is(err, jetstream.ErrMsgNotFound) {
				return nil
			}
			if err == nil {
				messages[seq] = fmt.Sprint(m.Subject, m.Header, m.Time.UnixNano(), string(m.Data))
			}
			return err
		})
	}
	return messages
}

// ExpectRaw fails the test unless ReadRaw returns want, which must not be empty.
func (f *Fixture) ExpectRaw(want map[uint64]string, last uint64) {
	f.T.Helper()
	if got := f.ReadRaw(last); len(got) == 0 || !maps.Equal(got, want) {
		f.T.Fatalf("the records at %v are not those that were at %v",
			slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

// AwaitReplicas waits until every stream's replicas are as described, such as "s0 current".
func (f *Fixture) AwaitReplicas(want ...string) {
	f.T.Helper()
	wantCurrent := strings.Count(fmt.Sprint(want), "current")
	f.Retry(func(context.Context) error {
		statuses, err := streams.ReadStatus(f.Ctx, f.Conn)
		for _, status := range statuses {
			var got []string
			for _, replica := range status.Replicas {
				got = append(got, replica.Node+" "+replica.State)
			}
			if !slices.Equal(got, want) || status.Wanted != len(want) || status.Current != wantCurrent {
				return fmt.Errorf("%+v, want %v", status, want)
			}
		}
		return err
	})
}

// MakeLeader makes a node the leader of the stream of battles, so that reads show that node's copy.
func (f *Fixture) MakeLeader(node string) {
	f.T.Helper()
	request := fmt.Appendf(nil, `{"placement":{"preferred":%q}}`, node)
	f.Retry(func(ctx context.Context) error {
		info, err := f.BattleStream.Info(ctx)
		if err != nil || info.Cluster.Leader == node {
			return err
		}
		_, err = f.Conn.RequestWithContext(ctx, "$JS.API.STREAM.LEADER.STEPDOWN."+info.Config.Name, request)
		return errors.Join(err, fmt.Errorf("%q leads", info.Cluster.Leader))
	})
}
