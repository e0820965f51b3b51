package fencedlog_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
)

func TestANewOwnerResumesFromTheLastCheckpointAndFencesTheOld(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	log := s.Battles.Log(uuid.NewString())
	old := s.Claim(log, "a")
	s.Append(old, fencedlog.Checkpoint, "first")
	s.Append(old, fencedlog.Entry, "covered")
	s.Append(old, fencedlog.Checkpoint, "second")
	s.Append(old, fencedlog.Entry, "after")

	successor := s.Claim(log, "b")
	for range 2 {
		if err := s.TryAppend(old, fencedlog.Entry, []byte("stale")); !errors.Is(err, fencedlog.ErrFenced) {
			t.Fatalf("the old owner's append gave %v", err)
		}
	}
	history, err := log.History(s.Ctx, successor.Claim)
	testutil.Check(t, err)
	storetest.ExpectRecords(t, history, "a 1 checkpoint second", "a 1 entry after")
	storetest.ExpectRecords(t, s.ReadAll(log)[5:], "b 2 claimed test")

	earlier, err := log.CheckpointBefore(s.Ctx, successor.Claim, 1)
	testutil.Check(t, err)
	storetest.ExpectRecords(t, []*fencedlog.Record{earlier}, "a 1 checkpoint first")
	if _, err := log.CheckpointBefore(s.Ctx, successor.Claim, 2); !errors.Is(err, fencedlog.ErrNoCheckpoint) {
		t.Errorf("before the first checkpoint: %v", err)
	}
}

func TestOnlyTheLatestShortcutIsKeptAndItIsNoPartOfTheLog(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id := uuid.NewString()
	log := s.Battles.Log(id)
	owner := s.Claim(log, "a")
	body := storetest.RandomBytes(600 << 10)
	for tick := range uint32(3) {
		testutil.Check(t, log.SetShortcut(s.Ctx, fencedlog.Record{Kind: fencedlog.Checkpoint, Index: tick, Body: body}))
	}
	s.Append(owner, fencedlog.Entry, "unfenced")
	storetest.ExpectRecords(t, s.ReadAll(log), "a 1 claimed test", "a 1 entry unfenced")
	if last := testutil.Must(log.Shortcut(s.Ctx)); last.Index != 2 || !bytes.Equal(last.Body, body) {
		t.Errorf("the shortcut is that of tick %d", last.Index)
	}
	if listed := testutil.Must(s.Battles.List(s.Ctx)); len(listed) != 1 {
		t.Errorf("the logs are %v", listed)
	}
	if stored := s.BattleBytes(); stored > uint64(len(body))*3/2 {
		t.Errorf("%d bytes are stored", stored)
	}
	testutil.Check(t, log.PurgeAll(s.Ctx))
	if left := testutil.Must(log.Shortcut(s.Ctx)); left != nil {
		t.Error("the shortcut outlives its log")
	}
}

// A key-value bucket would fail this test, because it lets a stale replica answer reads.
func TestOnThreeReplicasARaceHasOneWinnerAndEveryNodeReadsIt(t *testing.T) {
	t.Parallel()
	var stores []*storetest.Fixture
	for _, node := range storetest.StartThree(t) {
		stores = append(stores, storetest.Open(t, node))
	}
	errTaken := errors.New("taken")
	onlyIfNew := func(last *fencedlog.Record) error {
		if last != nil {
			return errTaken
		}
		return nil
	}
	for range 40 {
		id := uuid.NewString()
		winners := make(chan string, len(stores))
		var racers sync.WaitGroup
		for i, s := range stores {
			racers.Go(func() {
				writer, err := s.Battles.Log(id).Claim(s.Ctx, fmt.Sprint(i), "test", onlyIfNew)
				if err == nil {
					writer.Close()
					winners <- writer.Claim.Owner
				} else if !errors.Is(err, errTaken) {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		if len(winners) != 1 {
			t.Fatalf("%d racers own the log", len(winners))
		}
		winner := <-winners
		for _, s := range stores {
			storetest.ExpectRecords(t, s.ReadAll(s.Battles.Log(id)), winner+" 1 claimed test")
		}
	}
}

func TestAPanicOnTheWritersGoroutineFailsOnlyThatWriter(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	log := s.Battles.Log(uuid.NewString())
	writer := s.Claim(log, "a")
	writer.Append(fencedlog.Checkpoint, []byte("stored"), func(err error) {
		if err == nil {
			panic("a bug")
		}
	})
	err := s.TryAppend(writer, fencedlog.Checkpoint, []byte("dropped"))
	if _, panicked := errors.AsType[*panics.Error](err); !panicked {
		t.Fatalf("the next append gave %v, want the panic", err)
	}
	s.Append(s.Claim(log, "b"), fencedlog.Checkpoint, "the next owner's")
}

func TestAnAppendWhoseAnswerIsLostIsStoredOnce(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	var attempts atomic.Int32
	s.Intercept(func(publish func() error) error {
		if err := publish(); err != nil || attempts.Add(1)%2 == 0 {
			return err
		}
		return context.DeadlineExceeded
	})
	log := s.Battles.Log(uuid.NewString())
	writer := s.Claim(log, "a")
	for _, body := range []string{"same", "same", "same", "last"} {
		s.Append(writer, fencedlog.Entry, body)
	}
	storetest.ExpectRecords(t, s.ReadAll(log),
		"a 1 claimed test", "a 1 entry same", "a 1 entry same", "a 1 entry same", "a 1 entry last")
}

func TestAppendsOutlastARestartOfNATSInOrder(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t)
	node.Config.Listen = brokertest.FreeAddresses(t, 1)[0]
	s := storetest.OpenConn(t, node.Start().Dial())
	log := s.Battles.Log(uuid.NewString())
	writer := s.Claim(log, "a")

	node.Stop()
	writer.Append(fencedlog.Entry, []byte("one"), nil)
	writer.Append(fencedlog.Entry, []byte("two"), nil)
	s.Retry(func(context.Context) error {
		if writer.LastError() == nil {
			return errors.New("the writer reports no error")
		}
		return nil
	})
	node.Start()
	s.Append(writer, fencedlog.Entry, "three")
	storetest.ExpectRecords(t, s.ReadAll(log), "a 1 claimed test", "a 1 entry one", "a 1 entry two", "a 1 entry three")
	testutil.Check(t, writer.LastError())
}

func TestACheckpointOfAnySizeComesBackWhole(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	log := s.Battles.Log(uuid.NewString())
	writer := s.Claim(log, "a")
	for _, body := range [][]byte{
		{},
		storetest.RandomBytes(1023), // the largest that is not compressed
		storetest.RandomBytes(1024),
		make([]byte, 4<<20),              // one record once it is compressed
		storetest.RandomBytes(256 << 10), // just over one chunk
		storetest.RandomBytes(5 << 20),
	} {
		testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, body))
		last, err := log.Last(s.Ctx)
		testutil.Check(t, err)
		if !bytes.Equal(last.Body, body) {
			t.Errorf("%d bytes came back as %d others", len(body), len(last.Body))
		}
	}

	chunk, err := s.BattleStream.GetLastMsgForSubject(s.Ctx, "fogline.store.battles.*.chunk")
	testutil.Check(t, err)
	testutil.Check(t, s.BattleStream.DeleteMsg(s.Ctx, chunk.Sequence-1))
	if _, err := log.Last(s.Ctx); !errors.Is(err, fencedlog.ErrDamaged) {
		t.Errorf("with a chunk missing: %v", err)
	}
}

func TestTheChunksOfAFencedOwnerCountForNothing(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	log := s.Battles.Log(uuid.NewString())
	body := storetest.RandomBytes(1 << 20)
	old := s.Claim(log, "a")
	testutil.Check(t, s.TryAppend(old, fencedlog.Checkpoint, body))
	s.Claim(log, "b")
	stale := storetest.RandomBytes(1 << 20)
	if err := s.TryAppend(old, fencedlog.Checkpoint, stale); !errors.Is(err, fencedlog.ErrFenced) {
		t.Fatalf("got %v", err)
	}
	history, err := log.History(s.Ctx, s.Claim(log, "c").Claim)
	testutil.Check(t, err)
	if !bytes.Equal(history[0].Body, body) {
		t.Error("the checkpoint has changed")
	}
}

func TestAnEndlessLogLevelsOffAndKeepsItsCheckpointBeforeLast(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	const checkpoint, trimAt = 300 << 10, 1 << 20
	log := s.Battles.Log(uuid.NewString())
	log.TrimAt = trimAt
	var bodies [][]byte
	for owner := range 8 {
		writer := s.Claim(log, fmt.Sprint(owner))
		for range 5 {
			bodies = append(bodies, storetest.RandomBytes(checkpoint))
			testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, bodies[len(bodies)-1]))
			s.Append(writer, fencedlog.Entry, "steps")
			if size := s.BattleBytes(); size > trimAt+4*checkpoint {
				t.Fatalf("%d checkpoints take %d bytes", len(bodies), size)
			}
			last, err := log.Last(s.Ctx)
			testutil.Check(t, err)
			if len(bodies) > 1 {
				earlier, err := log.CheckpointBefore(s.Ctx, last, 1)
				testutil.Check(t, err)
				if !bytes.Equal(earlier.Body, bodies[len(bodies)-2]) {
					t.Fatal("the checkpoint before last has changed")
				}
			}
		}
	}
}

func TestARecordOfANewerFormatIsRejectedWithItsFormat(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id := uuid.NewString()
	_, err := s.JS.Publish(s.Ctx, "fogline.store.battles."+id+".log", []byte{battles.Format + 1, 1, 0})
	testutil.Check(t, err)
	_, err = s.Battles.Log(id).Claim(s.Ctx, "a", "test", func(*fencedlog.Record) error { return nil })
	storetest.ExpectError(t, err, fmt.Sprint("format ", battles.Format+1))
}

func TestOnlyBattleLogsUseAFormatThatTheFirstReleaseCannotRead(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id := uuid.NewString()
	for _, test := range []struct {
		log             *fencedlog.Log
		stream, subject string
		format          byte
	}{
		{log: s.Battles.Log(id), stream: "FOGLINE_BATTLES", subject: "fogline.store.battles." + id + ".log", format: 2},
		{log: s.Lobby, stream: "FOGLINE_LOBBY", subject: "fogline.store.lobby.main.log", format: 1},
	} {
		writer, err := test.log.Claim(s.Ctx, "a", "test", func(*fencedlog.Record) error { return nil })
		testutil.Check(t, err)
		writer.Close()
		stream, err := s.JS.Stream(s.Ctx, test.stream)
		testutil.Check(t, err)
		stored, err := stream.GetLastMsgForSubject(s.Ctx, test.subject)
		testutil.Check(t, err)
		if stored.Data[0] != test.format {
			t.Errorf("%s has format %d, want %d", test.subject, stored.Data[0], test.format)
		}
	}
}
