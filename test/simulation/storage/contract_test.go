package storage_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// contract is what the stores rely on in a streams.Stream.
var contract = []struct {
	name string
	test func(*fixture)
}{
	{"reads select by subject and Seq", readsSelectBySubjectAndSeq},
	{"a fence admits only the next message", aFenceAdmitsOnlyTheNextMessage},
	{"a race has one winner, and all read it", aRaceHasOneWinner},
	{"a purge resets a fence but not Seq", aPurgeResetsAFence},
	{"a purge selects by subject, Seq and count", aPurgeSelects},
	{"an erased message is gone", anErasedMessageIsGone},
	{"an id stores once", anIDStoresOnce},
	{"a consumer catches up and then waits", aConsumerCatchesUpAndWaits},
	{"a consumer can start with the last of each", aConsumerStartsWithTheLastOfEach},
	{"info counts messages and bytes", infoCounts},
	{"nothing too large or too late is sent", nothingTooLargeOrTooLateIsSent},
	{"a claim fences a log's owner", aClaimFencesTheOwner},
	{"random requests get the simulation's answers", randomRequestsAgree},
}

func TestContract(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) backend{
		"simulated":     func(*testing.T) backend { return simulated },
		"one server":    func(t *testing.T) backend { return jetStream(t, brokertest.Lone(t).Start()) },
		"three servers": func(t *testing.T) backend { return jetStream(t, storetest.StartThree(t)...) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := start(t)
			for _, clause := range contract {
				t.Run(clause.name, func(t *testing.T) { run(t, clause.test) })
			}
		})
	}
}

func readsSelectBySubjectAndSeq(f *fixture) {
	f.expect(f.last("a.log"), "nothing")
	seqs := f.fill("a.log=1", "b.log=2", "a.chunk=3", "a.log=4", "a.op.key=5", "a=6")
	f.expect(f.first("a.log", 1), "a.log=1")
	f.expect(f.first("a.log", seqs[0]+1), "a.log=4")
	f.expect(f.first("a.log", seqs[3]), "a.log=4")
	f.expect(f.first("a.log", seqs[3]+1), "nothing")
	f.expect(f.first("a.log", 1<<63), "nothing")
	f.expect(f.first("*.log", seqs[1]), "b.log=2")
	f.expect(f.last("a.log"), "a.log=4")
	f.expect(f.last("a.*"), "a.log=4")
	f.expect(f.last("a.>"), "a.op.key=5")
	f.expect(f.last("c.log"), "nothing")
	if last := f.last("a"); last.Seq != seqs[0]+5 || last.Time.Before(f.first("a.log", 1).Time) {
		f.t.Errorf("the message after %v is %+v", seqs[:5], last)
	}
}

func (f *fixture) expectConflict(subject string, after uint64) {
	f.t.Helper()
	if _, err := f.tryAppend(subject, "rejected", streams.After(after)); !errors.Is(err, streams.ErrConflict) {
		f.t.Errorf("an append to %s after %d got %v", subject, after, err)
	}
}

func aFenceAdmitsOnlyTheNextMessage(f *fixture) {
	f.expectConflict("a", 1)
	first := f.append("a", "1", streams.After(0))
	other := f.append("b", "2", streams.After(0))
	f.expectConflict("a", 0)
	f.expectConflict("a", other)
	next := f.append("a", "3", streams.After(first))
	f.expectConflict("a", first)
	f.expectContents("a=1", "b=2", "a=3")
	if next != other+1 {
		f.t.Errorf("rejected appends have used the Seqs between %d and %d", other, next)
	}
}

func aRaceHasOneWinner(f *fixture) {
	racers := []string{"a", "b", "c", "d", "e"}
	var after uint64
	for range 20 {
		seqs := make([]uint64, len(racers))
		err := platform.ForEach(f.ctx, racers, len(racers), func(i int, racer string) (err error) {
			seqs[i], err = f.tryAppend("race", racer, streams.After(after))
			if errors.Is(err, streams.ErrConflict) {
				return nil
			}
			return err
		})
		testutil.Check(f.t, err)
		after = slices.Max(seqs)
		if slices.Sorted(slices.Values(seqs))[len(seqs)-2] != 0 || after == 0 {
			f.t.Fatalf("the racers got the Seqs %v", seqs)
		}
		f.expect(f.last("race"), "race="+racers[slices.Index(seqs, after)])
	}
}

func aPurgeResetsAFence(f *fixture) {
	seqs := f.fill("a=1", "a=2")
	f.purge(streams.Selection{Subjects: "a", Keep: 1})
	f.expectConflict("a", 0)
	f.purge(streams.Selection{Subjects: "a"})
	f.expectConflict("a", seqs[1])
	if seq := f.append("a", "3", streams.After(0)); seq != seqs[1]+1 {
		f.t.Errorf("%d follows %d", seq, seqs[1])
	}
}

func aPurgeSelects(f *fixture) {
	seqs := f.fill("b.log=0", "a.log=1", "a.op.key=2", "a.chunk=3", "a.log=4", "b.log=5", "b.log=6", "c.log=7")
	f.purge(streams.Selection{Subjects: "a.*", Before: 1})
	f.purge(streams.Selection{Subjects: "absent"})
	f.purge(streams.Selection{Subjects: "a.*", Before: seqs[4]})
	f.expectContents("b.log=0", "a.op.key=2", "a.log=4", "b.log=5", "b.log=6", "c.log=7")
	f.purge(streams.Selection{Subjects: "b.log", Keep: 1})
	f.expectContents("a.op.key=2", "a.log=4", "b.log=6", "c.log=7")
	f.purge(streams.Selection{Before: seqs[6]})
	f.expectContents("b.log=6", "c.log=7")
	f.purge(streams.Selection{})
	f.expectContents()
}

func anErasedMessageIsGone(f *fixture) {
	seqs := f.fill("a=1", "a=2", "a=3")
	testutil.Check(f.t, f.stream.Erase(f.ctx, seqs[2]))
	f.stream.NotifyErased()
	f.expectContents("a=1", "a=2")
	if err := f.stream.Erase(f.ctx, seqs[2]); err == nil {
		f.t.Error("a message was erased twice")
	}
	f.expectConflict("a", seqs[2])
	f.append("a", "4", streams.After(seqs[1]))
}

func anIDStoresOnce(f *fixture) {
	once := streams.Condition{ID: platform.Of(f.ctx).NewID()}
	seq := f.append("a", "1", once)
	repeat := f.append("b", "2", once)
	f.expectContents("a=1")
	f.purge(streams.Selection{Subjects: "a"})
	if afterPurge := f.append("a", "3", once); repeat != seq || afterPurge != seq {
		f.t.Errorf("the repeats of %d got %d and %d", seq, repeat, afterPurge)
	}
	f.expectContents()
}

// expectConsumed takes messages in the form "subject=data pending". Once the consumer has caught up,
// it appends one more.
func (f *fixture) expectConsumed(start streams.Start, want ...string) {
	f.t.Helper()
	var got []string
	err := f.stream.Consume(f.ctx, prefix+"*.log", start, func(message *streams.Message, pending uint64) bool {
		got = append(got, fmt.Sprint(describe(message), " ", pending))
		if len(got) == len(want)-1 {
			f.fill("a.log=late")
		}
		return len(got) < len(want)
	})
	if err != nil || !slices.Equal(got, want) {
		f.t.Errorf("consumed %q, want %q: %v", got, want, err)
	}
}

func aConsumerCatchesUpAndWaits(f *fixture) {
	seqs := f.fill("a.log=1", "a.log=2", "a.chunk=3", "b.log=4")
	f.expectConsumed(streams.Start{Seq: seqs[1]}, "a.log=2 1", "b.log=4 0", "a.log=late 0")

	brief, cancel := platform.WithTimeout(f.ctx, 200*time.Millisecond)
	defer cancel()
	stop := func(*streams.Message, uint64) bool { return false }
	err := f.stream.Consume(brief, prefix+"absent", streams.Start{}, stop)
	if !errors.Is(err, context.DeadlineExceeded) {
		f.t.Errorf("a consumer of nothing got %v", err)
	}
}

func aConsumerStartsWithTheLastOfEach(f *fixture) {
	f.fill("a.log=1", "b.log=2", "a.log=3", "a.chunk=4")
	f.expectConsumed(streams.Start{LastOfEach: true}, "b.log=2 1", "a.log=3 0", "a.log=late 0")
}

func (f *fixture) info(subjects string) streams.Info {
	f.t.Helper()
	info, err := f.stream.Info(f.ctx, subjects)
	testutil.Check(f.t, err)
	return info
}

func infoCounts(f *fixture) {
	f.fill("a.log=1", "a.log=2", "b.log=3", "a.chunk="+strings.Repeat("x", 10_000))
	info := f.info(prefix + "*.log")
	if want := map[string]uint64{prefix + "a.log": 2, prefix + "b.log": 1}; !maps.Equal(info.Messages, want) {
		f.t.Errorf("counted %v", info.Messages)
	}
	if info.Bytes < 10_000 || info.Bytes > 11_000 || info.Time.Before(f.last(">").Time) {
		f.t.Errorf("got %+v", info)
	}
	f.purge(streams.Selection{Subjects: "a.chunk"})
	if info := f.info(""); info.Bytes > 1000 || len(info.Messages) > 0 {
		f.t.Errorf("after a purge: %+v", info)
	}
}

func nothingTooLargeOrTooLateIsSent(f *fixture) {
	if _, err := f.tryAppend("a", strings.Repeat("x", 1<<20+1), streams.Condition{}); err == nil {
		f.t.Error("a message of over 1 MiB was accepted")
	}
	ended, cancel := context.WithCancel(f.ctx)
	cancel()
	if _, err := f.stream.Append(ended, prefix+"a", nil, streams.Condition{}); !errors.Is(err, context.Canceled) {
		f.t.Errorf("an append after its context ended got %v", err)
	}
	f.fill("b=1")
	f.expectContents("b=1")
}

func aClaimFencesTheOwner(f *fixture) {
	log := fencedlog.New(f.stream, "battle")
	old := testutil.Must(log.Claim(f.ctx, "old", "test", admitAny))
	defer old.Close()
	chunked := storetest.RandomBytes(600 << 10)
	testutil.Check(f.t, appendAndWait(f.ctx, old, fencedlog.Checkpoint, chunked))
	successor := testutil.Must(log.Claim(f.ctx, "new", "test", admitAny))
	defer successor.Close()
	if err := appendAndWait(f.ctx, old, fencedlog.Entry, nil); !errors.Is(err, fencedlog.ErrFenced) {
		f.t.Errorf("the old owner got %v", err)
	}
	history := testutil.Must(log.History(f.ctx, successor.Claim))
	if len(history) != 1 || !slices.Equal(history[0].Body, chunked) || successor.Claim.Epoch != 2 {
		f.t.Errorf("epoch %d starts from %d records", successor.Claim.Epoch, len(history))
	}
}

func admitAny(*fencedlog.Record) error { return nil }

func appendAndWait(ctx context.Context, writer *fencedlog.Writer, kind fencedlog.Kind, body []byte) error {
	done := make(chan error, 1)
	writer.Append(kind, body, func(err error) { done <- err })
	failure, err := platform.Receive(ctx, done)
	return errors.Join(failure, err)
}

// randomRequestsAgree looks for any difference that the other tests have not thought of.
func randomRequestsAgree(f *fixture) {
	var want []string
	simulated(f.t, func(twin *fixture) { want = twin.makeRandomRequests() })
	for i, got := range f.makeRandomRequests() {
		if got != want[i] {
			f.t.Fatalf("request %d: %s, but in the simulation %s", i, got, want[i])
		}
	}
}

// makeRandomRequests makes the same requests every time, and returns each with its answer.
func (f *fixture) makeRandomRequests() (transcript []string) {
	random := rand.New(rand.NewPCG(1, 2))
	subjects := []string{"a.log", "a.chunk", "a.op.key", "b.log"}
	patterns := append([]string{"a.*", "a.>", "*.log", ">"}, subjects...)
	newest := f.fill("start=")[0]
	for i := range 600 {
		subject := subjects[random.IntN(len(subjects))]
		pattern := patterns[random.IntN(len(patterns))]
		recent := newest - min(newest-f.base-1, random.Uint64N(6))
		var answer string
		switch choice := random.IntN(20); {
		case choice < 10:
			condition := []streams.Condition{{}, streams.After(0), streams.After(recent)}[random.IntN(3)]
			seq, err := f.tryAppend(subject, fmt.Sprint(i), condition)
			newest = max(newest, seq)
			answer = fmt.Sprint("append ", subject, newest-f.base, err == nil, errors.Is(err, streams.ErrConflict))
		case choice < 13:
			answer = fmt.Sprint("first ", pattern, " ", describe(f.first(pattern, recent)))
		case choice < 16:
			answer = fmt.Sprint("last ", pattern, " ", describe(f.last(pattern)))
		case choice < 17:
			answer = fmt.Sprint("erase ", f.stream.Erase(f.ctx, recent) == nil)
		case choice < 18:
			answer = fmt.Sprint("count ", f.info(prefix+pattern).Messages)
		default:
			selection := []streams.Selection{{}, {Before: recent}, {Keep: 1}}[random.IntN(3)]
			selection.Subjects = pattern
			f.purge(selection)
			answer = fmt.Sprint("purge ", pattern, f.contents())
		}
		transcript = append(transcript, answer)
	}
	return transcript
}
