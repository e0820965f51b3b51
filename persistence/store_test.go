package persistence_test

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

const rawPrefix = "fogline.store.battles.raw."

// A site is an open store, and a test's ways to write and read raw records.
type site struct {
	*persistence.Store
	t       *testing.T
	ctx     context.Context
	conn    *nats.Conn
	js      jetstream.JetStream
	battles jetstream.Stream
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

func openSite(t *testing.T, node *brokertest.Node) *site {
	t.Helper()
	s := &site{t: t, ctx: testutil.Context(t, time.Minute), conn: node.Connect()}
	var err error
	s.Store, err = persistence.Open(s.ctx, s.conn)
	testutil.Check(t, err)
	s.js, s.battles = s.Raw()
	return s
}

// until repeats what an election may make fail.
func (s *site) until(attempt func(context.Context) error) {
	s.t.Helper()
	testutil.Retry(s.ctx, s.t, "storage answers", func() error {
		ctx, cancel := context.WithTimeout(s.ctx, time.Second)
		defer cancel()
		return attempt(ctx)
	})
}

func (s *site) write(subject string, size int) uint64 {
	s.t.Helper()
	data := make([]byte, size)
	id := jetstream.WithMsgID(rand.Text())
	_, _ = rand.Read(data)
	var ack *jetstream.PubAck
	s.until(func(ctx context.Context) (err error) {
		ack, err = s.js.Publish(ctx, rawPrefix+subject, data, id)
		return err
	})
	return ack.Sequence
}

// fill leaves gaps at the start, in the middle and at the end, and several chunks' worth of records.
func (s *site) fill() (last uint64) {
	s.t.Helper()
	for range 20 {
		s.write("purged", 10)
		s.write("kept", 20_000)
	}
	last = s.write("purged", 10)
	s.until(func(ctx context.Context) error {
		return s.battles.Purge(ctx, jetstream.WithPurgeSubject(rawPrefix+"purged"))
	})
	return last
}

// records returns what is stored at each sequence up to last.
func (s *site) records(last uint64) map[uint64]string {
	s.t.Helper()
	records := map[uint64]string{}
	for sequence := uint64(1); sequence <= last; sequence++ {
		s.until(func(ctx context.Context) error {
			m, err := s.battles.GetMsg(ctx, sequence)
			if err == nil {
				records[sequence] = fmt.Sprint(m.Subject, m.Header, m.Time.UnixNano(), string(m.Data))
			} else if errors.Is(err, jetstream.ErrMsgNotFound) {
				return nil
			}
			return err
		})
	}
	return records
}

func (s *site) expect(want map[uint64]string, last uint64) {
	s.t.Helper()
	if got := s.records(last); len(got) == 0 || !maps.Equal(got, want) {
		s.t.Fatalf("the records at %v are not those that were at %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

// untilReplicas waits until every stream's replicas read as want, such as "s0 current".
func (s *site) untilReplicas(want ...string) {
	s.t.Helper()
	s.until(func(context.Context) error {
		streams, err := persistence.Status(s.ctx, s.conn)
		for _, stream := range streams {
			var got []string
			for _, replica := range stream.Replicas {
				got = append(got, replica.Node+" "+replica.State)
			}
			if !slices.Equal(got, want) || stream.Wanted != len(want) || stream.Current != strings.Count(fmt.Sprint(want), "current") {
				return fmt.Errorf("%+v, want %v", stream, want)
			}
		}
		return err
	})
}

func startThree(t *testing.T) []*brokertest.Node {
	nodes := brokertest.Three(t)
	for _, node := range nodes {
		node.Start()
	}
	return nodes
}

func TestNodesThatRaceWhileAPeerIsLateCreateThreeReplicasAndOneKey(t *testing.T) {
	t.Parallel()
	nodes := brokertest.Three(t)
	ctx := testutil.Context(t, time.Minute)
	complained := make(chan struct{})
	complain := sync.OnceFunc(func() { close(complained) })
	ctx = zerolog.New(io.Discard).Hook(zerolog.HookFunc(func(*zerolog.Event, zerolog.Level, string) { complain() })).WithContext(ctx)
	keys := make([]string, len(nodes))
	var opening sync.WaitGroup
	for i, node := range nodes {
		conn := node.Start().Connect()
		opening.Go(func() {
			store, err := persistence.Open(ctx, conn)
			var key []byte
			if err == nil {
				key, err = store.TokenKey(ctx)
			}
			keys[i] = string(key)
			if err != nil {
				t.Error(err)
			}
		})
		if i == 1 {
			select {
			case <-complained:
			case <-ctx.Done():
				t.Error("two nodes never said that they were waiting")
			}
		}
	}
	opening.Wait()
	if len(slices.Compact(keys)) != 1 {
		t.Errorf("keys: %x", keys)
	}
	s := openSite(t, nodes[0])
	s.untilReplicas("s0 current", "s1 current", "s2 current")

	// A read that a follower answered could miss a write that was just acknowledged.
	for range 100 {
		sequence := s.write("fresh", 1)
		if last, err := s.battles.GetLastMsgForSubject(ctx, rawPrefix+"fresh"); err != nil || last.Sequence != sequence {
			t.Fatalf("wrote %d and read %+v, %v", sequence, last, err)
		}
	}

	// After a full stop nobody leads, and a node that starts then must wait.
	last := s.write("kept", 1)
	want := s.records(last)
	for _, node := range nodes {
		node.Stop()
	}
	nodes[1].Start()
	nodes[2].Start()
	openSite(t, nodes[2]).expect(want, last)
}

func TestAWipedNodeIsReplaced(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"s2", "s9"} {
		t.Run("by "+name, func(t *testing.T) {
			t.Parallel()
			nodes := startThree(t)
			s := openSite(t, nodes[0])
			last := s.fill()
			want := s.records(last)

			nodes[2].Stop()
			s.untilReplicas("s0 current", "s1 current", "s2 offline")
			nodes[2].Config.Name, nodes[2].Config.Store = name, t.TempDir()
			nodes[2].Start()
			s.untilReplicas("s0 current", "s1 current", name+" current")

			// Opening needs a quorum, which a lost member that still counted would deny.
			nodes[0].Stop()
			s = openSite(t, nodes[2])
			s.lead(name)
			s.expect(want, last)
		})
	}
}

// lead makes a node the leader of the battles, so that reads show its copy.
func (s *site) lead(node string) {
	s.t.Helper()
	s.until(func(ctx context.Context) error {
		info, err := s.battles.Info(ctx)
		if err != nil || info.Cluster.Leader == node {
			return err
		}
		_, err = s.conn.RequestWithContext(ctx, "$JS.API.STREAM.LEADER.STEPDOWN."+info.Config.Name, fmt.Appendf(nil, `{"placement":{"preferred":%q}}`, node))
		return errors.Join(err, fmt.Errorf("%q leads", info.Cluster.Leader))
	})
}

func TestAFullDiskRefusesWritesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	for name, nodesOf := range map[string]func(*testing.T) []*brokertest.Node{
		"alone":        func(t *testing.T) []*brokertest.Node { return []*brokertest.Node{brokertest.Lone(t).Start()} },
		"of followers": startThree,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nodes := nodesOf(t)
			full := nodes[len(nodes)/2:] // One of three would leave a majority with room.
			s := openSite(t, nodes[0])
			last := s.fill()
			want := s.records(last)
			restart := func(reserve int64) {
				for _, node := range full {
					node.Stop()
					node.Config.Reserve = reserve
					node.Start()
				}
				s = openSite(t, nodes[0])
				if len(nodes) > 1 {
					s.lead("s0")
				}
			}

			restart(1 << 62)
			var id jetstream.PublishOpt
			s.until(func(ctx context.Context) error {
				id = jetstream.WithMsgID(rand.Text())
				if _, err := s.js.Publish(ctx, rawPrefix+"late", nil, id); !strings.Contains(fmt.Sprint(err), "storage is full") {
					return fmt.Errorf("a write got %w", err)
				}
				return nil
			})
			s.expect(want, last)
			testutil.Check(t, s.battles.Purge(s.ctx, jetstream.WithPurgeSubject(rawPrefix+"late")))

			restart(0)
			s.until(func(ctx context.Context) error { // The refused write must not count as a duplicate.
				_, err := s.js.Publish(ctx, rawPrefix+"late", nil, id)
				return err
			})
			_, err := s.battles.GetLastMsgForSubject(s.ctx, rawPrefix+"late")
			testutil.Check(t, err)
		})
	}
}
