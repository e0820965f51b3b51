package persistence_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence"
)

func TestNodesThatRaceWhileAPeerIsLateCreateThreeReplicasAndOneKey(t *testing.T) {
	t.Parallel()
	nodes := brokertest.Three(t)
	ctx := testutil.Context(t, time.Minute)
	warned := make(chan struct{})
	markWarned := sync.OnceFunc(func() { close(warned) })
	onLog := zerolog.HookFunc(func(*zerolog.Event, zerolog.Level, string) { markWarned() })
	ctx = zerolog.New(io.Discard).Hook(onLog).WithContext(ctx)
	keys := make([]string, len(nodes))
	var opening sync.WaitGroup
	for i, node := range nodes {
		conn := node.Start().Connect()
		opening.Go(func() {
			store, err := persistence.Open(ctx, conn)
			var key []byte
			if err == nil {
				key, err = store.Credentials.TokenKey(ctx)
			}
			keys[i] = string(key)
			if err != nil {
				t.Error(err)
			}
		})
		if i == 1 {
			select {
			case <-warned:
			case <-ctx.Done():
				t.Error("two nodes never said that they were waiting")
			}
		}
	}
	opening.Wait()
	if len(slices.Compact(keys)) != 1 {
		t.Errorf("keys: %x", keys)
	}
	s := storetest.Open(t, nodes[0])
	s.AwaitReplicas("s0 current", "s1 current", "s2 current")

	// A read that a follower answered could miss a write that was just acknowledged.
	for range 100 {
		sequence := s.WriteRaw("fresh", 1)
		last, err := s.BattleStream.GetLastMsgForSubject(ctx, storetest.RawPrefix+"fresh")
		if err != nil || last.Sequence != sequence {
			t.Fatalf("wrote %d and read %+v, %v", sequence, last, err)
		}
	}

	// After a full stop nobody leads, and a node that starts then must wait.
	last := s.WriteRaw("kept", 1)
	want := s.ReadRaw(last)
	for _, node := range nodes {
		node.Stop()
	}
	nodes[1].Start()
	nodes[2].Start()
	storetest.Open(t, nodes[2]).ExpectRaw(want, last)
}

func TestAWipedNodeIsReplaced(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"s2", "s9"} {
		t.Run("by "+name, func(t *testing.T) {
			t.Parallel()
			nodes := storetest.StartThree(t)
			s := storetest.Open(t, nodes[0])
			last := s.FillWithGaps()
			want := s.ReadRaw(last)

			nodes[2].Stop()
			s.AwaitReplicas("s0 current", "s1 current", "s2 offline")
			nodes[2].Config.Name = name
			nodes[2].Config.Store = t.TempDir()
			nodes[2].Start()
			s.AwaitReplicas("s0 current", "s1 current", name+" current")

			// Opening needs a quorum, and there would be none if the lost node still counted as a member.
			nodes[0].Stop()
			s = storetest.Open(t, nodes[2])
			s.MakeLeader(name)
			s.ExpectRaw(want, last)
		})
	}
}

func TestAFullDiskRejectsWritesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	for name, nodesOf := range map[string]func(*testing.T) []*brokertest.Node{
		"alone":        func(t *testing.T) []*brokertest.Node { return []*brokertest.Node{brokertest.Lone(t).Start()} },
		"of followers": storetest.StartThree,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nodes := nodesOf(t)
			full := nodes[len(nodes)/2:] // One full disk of three would not stop writes.
			s := storetest.Open(t, nodes[0])
			last := s.FillWithGaps()
			want := s.ReadRaw(last)
			restart := func(reserve int64) {
				for _, node := range full {
					node.Stop()
					node.Config.Reserve = reserve
					node.Start()
				}
				s = storetest.Open(t, nodes[0])
				if len(nodes) > 1 {
					s.MakeLeader("s0")
				}
			}

			restart(1 << 62) // No disk has this much free space to keep in reserve.
			var id jetstream.PublishOpt
			s.Retry(func(ctx context.Context) error {
				id = jetstream.WithMsgID(rand.Text())
				_, err := s.JS.Publish(ctx, storetest.RawPrefix+"late", nil, id)
				if !strings.Contains(fmt.Sprint(err), "storage is full") {
					return fmt.Errorf("a write got %w", err)
				}
				return nil
			})
			s.ExpectRaw(want, last)
			testutil.Check(t, s.BattleStream.Purge(s.Ctx, jetstream.WithPurgeSubject(storetest.RawPrefix+"late")))

			restart(0)
			s.Retry(func(ctx context.Context) error { // The rejected write must not count as a duplicate.
				_, err := s.JS.Publish(ctx, storetest.RawPrefix+"late", nil, id)
				return err
			})
			_, err := s.BattleStream.GetLastMsgForSubject(s.Ctx, storetest.RawPrefix+"late")
			testutil.Check(t, err)
		})
	}
}
