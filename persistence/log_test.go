package persistence_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

func loneSite(t *testing.T) *site {
	t.Parallel()
	return openSite(t, brokertest.Lone(t).Start())
}

func (s *site) claim(log *persistence.Log, owner string) *persistence.Writer {
	s.t.Helper()
	writer, err := log.Claim(s.ctx, owner, "test", func(*persistence.Record) error { return nil })
	testutil.Check(s.t, err)
	s.t.Cleanup(writer.Close)
	return writer
}

func (s *site) try(writer *persistence.Writer, kind persistence.Kind, body []byte) error {
	done := make(chan error, 1)
	writer.Append(kind, body, func(err error) { done <- err })
	select {
	case err := <-done:
		return err
	case <-s.ctx.Done():
		return errors.Join(s.ctx.Err(), writer.LastError())
	}
}

func (s *site) append(writer *persistence.Writer, kind persistence.Kind, body string) {
	s.t.Helper()
	testutil.Check(s.t, s.try(writer, kind, []byte(body)))
}

func transcript(records []*persistence.Record) (lines []string) {
	for _, r := range records {
		lines = append(lines, fmt.Sprintf("%s %d %s %.12s", r.Owner, r.Epoch, r.Kind, r.Body))
	}
	return lines
}

func (s *site) read(log *persistence.Log) (records []*persistence.Record) {
	s.t.Helper()
	for r, err := range log.Records(s.ctx, 0) {
		testutil.Check(s.t, err)
		records = append(records, r)
	}
	return records
}

func expect(t *testing.T, records []*persistence.Record, want ...string) {
	t.Helper()
	if got := transcript(records); !slices.Equal(got, want) {
		t.Fatalf("the log holds\n%q, want\n%q", got, want)
	}
}

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data)
	return data
}

func TestANewOwnerGoesOnFromTheLastCheckpointAndFencesTheOld(t *testing.T) {
	s := loneSite(t)
	log := s.Battle(uuid.NewString())
	old := s.claim(log, "a")
	s.append(old, persistence.Checkpoint, "first")
	s.append(old, persistence.Entry, "covered")
	s.append(old, persistence.Checkpoint, "second")
	s.append(old, persistence.Entry, "after")

	heir := s.claim(log, "b")
	for range 2 {
		if err := s.try(old, persistence.Entry, []byte("stale")); !errors.Is(err, persistence.ErrFenced) {
			t.Fatalf("the old owner's append gave %v", err)
		}
	}
	history, err := log.History(s.ctx, heir.Claim)
	testutil.Check(t, err)
	expect(t, history, "a 1 checkpoint second", "a 1 entry after")
	expect(t, s.read(log)[5:], "b 2 claimed test")

	earlier, err := log.CheckpointBefore(s.ctx, heir.Claim, 1)
	testutil.Check(t, err)
	expect(t, []*persistence.Record{earlier}, "a 1 checkpoint first")
	if _, err := log.CheckpointBefore(s.ctx, heir.Claim, 2); !errors.Is(err, persistence.ErrNoCheckpoint) {
		t.Errorf("before the first checkpoint: %v", err)
	}
}

// A key-value bucket would fail the read: its replicas answer for themselves.
func TestOnThreeReplicasARaceHasOneWinnerAndEveryNodeReadsIt(t *testing.T) {
	t.Parallel()
	var sites []*site
	nodes := brokertest.Three(t)
	for _, node := range nodes {
		node.Start()
	}
	for _, node := range nodes {
		sites = append(sites, openSite(t, node))
	}
	errTaken := errors.New("taken")
	for range 40 {
		id := uuid.NewString()
		winners := make(chan string, len(sites))
		var racers sync.WaitGroup
		for i, s := range sites {
			racers.Go(func() {
				writer, err := s.Battle(id).Claim(s.ctx, fmt.Sprint(i), "test", func(last *persistence.Record) error {
					if last != nil {
						return errTaken
					}
					return nil
				})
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
		for _, s := range sites {
			expect(t, s.read(s.Battle(id)), winner+" 1 claimed test")
		}
	}
}

func TestAPanicOnTheWritersGoroutineFailsOnlyThatWriter(t *testing.T) {
	s := loneSite(t)
	log := s.Battle(uuid.NewString())
	writer := s.claim(log, "a")
	writer.Append(persistence.Checkpoint, []byte("stored"), func(err error) {
		if err == nil {
			panic("a bug")
		}
	})
	err := s.try(writer, persistence.Checkpoint, []byte("dropped"))
	if _, panicked := errors.AsType[*panics.Error](err); !panicked {
		t.Fatalf("the next append gave %v, want the panic", err)
	}
	s.append(s.claim(log, "b"), persistence.Checkpoint, "the next owner's")
}

func TestAnAppendWhoseAnswerIsLostIsStoredOnce(t *testing.T) {
	s := loneSite(t)
	var attempts atomic.Int32
	s.Intercept(func(publish func() error) error {
		if err := publish(); err != nil || attempts.Add(1)%2 == 0 {
			return err
		}
		return context.DeadlineExceeded
	})
	log := s.Battle(uuid.NewString())
	writer := s.claim(log, "a")
	for _, body := range []string{"same", "same", "same", "last"} {
		s.append(writer, persistence.Entry, body)
	}
	expect(t, s.read(log), "a 1 claimed test", "a 1 entry same", "a 1 entry same", "a 1 entry same", "a 1 entry last")
}

func TestAppendsOutlastARestartOfNATSInOrder(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t)
	node.Config.Listen = brokertest.FreeAddresses(t, 1)[0]
	s := &site{t: t, ctx: testutil.Context(t, time.Minute), conn: node.Start().Dial()}
	var err error
	s.Store, err = persistence.Open(s.ctx, s.conn)
	testutil.Check(t, err)
	log := s.Battle(uuid.NewString())
	writer := s.claim(log, "a")

	node.Stop()
	writer.Append(persistence.Entry, []byte("one"), nil)
	writer.Append(persistence.Entry, []byte("two"), nil)
	s.until(func(context.Context) error {
		if writer.LastError() == nil {
			return errors.New("the writer reports no trouble")
		}
		return nil
	})
	node.Start()
	s.append(writer, persistence.Entry, "three")
	expect(t, s.read(log), "a 1 claimed test", "a 1 entry one", "a 1 entry two", "a 1 entry three")
	testutil.Check(t, writer.LastError())
}

func TestACheckpointOfAnySizeComesBackWhole(t *testing.T) {
	s := loneSite(t)
	log := s.Battle(uuid.NewString())
	writer := s.claim(log, "a")
	for _, body := range [][]byte{{}, noise(1023), noise(1024), make([]byte, 4<<20), noise(256 << 10), noise(5 << 20)} {
		testutil.Check(t, s.try(writer, persistence.Checkpoint, body))
		last, err := log.Last(s.ctx)
		testutil.Check(t, err)
		if !bytes.Equal(last.Body, body) {
			t.Errorf("%d bytes came back as %d others", len(body), len(last.Body))
		}
	}

	chunk, err := s.battles.GetLastMsgForSubject(s.ctx, "fogline.store.battles.*.chunk")
	testutil.Check(t, err)
	testutil.Check(t, s.battles.DeleteMsg(s.ctx, chunk.Sequence-1))
	if _, err := log.Last(s.ctx); !errors.Is(err, persistence.ErrDamaged) {
		t.Errorf("with a chunk missing: %v", err)
	}
}

func TestTheChunksOfAFencedOwnerCountForNothing(t *testing.T) {
	s := loneSite(t)
	log := s.Battle(uuid.NewString())
	body := noise(1 << 20)
	old := s.claim(log, "a")
	testutil.Check(t, s.try(old, persistence.Checkpoint, body))
	s.claim(log, "b")
	if err := s.try(old, persistence.Checkpoint, noise(1<<20)); !errors.Is(err, persistence.ErrFenced) {
		t.Fatalf("got %v", err)
	}
	history, err := log.History(s.ctx, s.claim(log, "c").Claim)
	testutil.Check(t, err)
	if !bytes.Equal(history[0].Body, body) {
		t.Error("the checkpoint has changed")
	}
}

func (s *site) storedBytes() uint64 {
	s.t.Helper()
	info, err := s.battles.Info(s.ctx)
	testutil.Check(s.t, err)
	return info.State.Bytes
}

func TestAnEndlessLogLevelsOffAndKeepsItsCheckpointBeforeLast(t *testing.T) {
	s := loneSite(t)
	const checkpoint, trimAt = 300 << 10, 1 << 20
	log := s.Battle(uuid.NewString()).TrimAt(trimAt)
	var bodies [][]byte
	for owner := range 8 {
		writer := s.claim(log, fmt.Sprint(owner))
		for range 5 {
			bodies = append(bodies, noise(checkpoint))
			testutil.Check(t, s.try(writer, persistence.Checkpoint, bodies[len(bodies)-1]))
			s.append(writer, persistence.Entry, "steps")
			if size := s.storedBytes(); size > trimAt+4*checkpoint {
				t.Fatalf("%d checkpoints take %d bytes", len(bodies), size)
			}
			last, err := log.Last(s.ctx)
			testutil.Check(t, err)
			if len(bodies) > 1 {
				earlier, err := log.CheckpointBefore(s.ctx, last, 1)
				testutil.Check(t, err)
				if !bytes.Equal(earlier.Body, bodies[len(bodies)-2]) {
					t.Fatal("the checkpoint before last has changed")
				}
			}
		}
	}
}

func TestARecordOfANewerFormatIsRefusedByName(t *testing.T) {
	s := loneSite(t)
	id := uuid.NewString()
	_, err := s.js.Publish(s.ctx, "fogline.store.battles."+id+".log", []byte{persistence.Format + 1, 1, 0}, jetstream.WithExpectLastSequencePerSubject(0))
	testutil.Check(t, err)
	_, err = s.Battle(id).Claim(s.ctx, "a", "test", func(*persistence.Record) error { return nil })
	refused(t, err, fmt.Sprint("format ", persistence.Format+1))
}

func TestOnlyBattleLogsAreKeptFromNodesOfTheFirstFormat(t *testing.T) {
	s := loneSite(t)
	id := uuid.NewString()
	for _, test := range []struct {
		log             *persistence.Log
		stream, subject string
		format          byte
	}{
		{s.Battle(id), "FOGLINE_BATTLES", "fogline.store.battles." + id + ".log", 2},
		{s.Lobby(), "FOGLINE_LOBBY", "fogline.store.lobby.main.log", 1},
	} {
		writer, err := test.log.Claim(s.ctx, "a", "test", func(*persistence.Record) error { return nil })
		testutil.Check(t, err)
		writer.Close()
		stream, err := s.js.Stream(s.ctx, test.stream)
		testutil.Check(t, err)
		stored, err := stream.GetLastMsgForSubject(s.ctx, test.subject)
		testutil.Check(t, err)
		if stored.Data[0] != test.format {
			t.Errorf("%s has format %d, want %d", test.subject, stored.Data[0], test.format)
		}
	}
}
