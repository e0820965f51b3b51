package storage_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/scheduler"
	"github.com/fogline/fogline/test/simulation/storage"
)

// A backend calls test with an empty stream.
type backend func(t *testing.T, test func(*fixture))

func simulated(t *testing.T, test func(*fixture)) {
	w := newWorld(t, 1)
	w.run(func(ctx context.Context, p *scheduler.Process) {
		test(&fixture{t: t, ctx: ctx, stream: w.storage.Stream(p, streams.Battles)})
	})
}

// jetStream returns a backend on running servers. It uses the last of them.
func jetStream(t *testing.T, nodes ...*brokertest.Node) backend {
	store := storetest.Open(t, nodes[len(nodes)-1])
	stream, err := store.Streams.Open(store.Ctx, streams.Battles)
	testutil.Check(t, err)
	return func(t *testing.T, test func(*fixture)) {
		f := &fixture{t: t, ctx: testutil.Context(t, time.Minute), stream: stream}
		f.base = f.append("start", "", streams.Condition{})
		f.purge(streams.Selection{})
		test(f)
	}
}

// A world is simulated storage and its scheduler.
type world struct {
	*scheduler.Scheduler
	t       *testing.T
	storage *storage.Storage
}

func newWorld(t *testing.T, seed uint64) *world {
	s := scheduler.New(seed)
	t.Cleanup(s.Close)
	return &world{Scheduler: s, t: t, storage: storage.New(s)}
}

// run runs each task in a process of its own, all at once, until they have returned.
func (w *world) run(tasks ...func(context.Context, *scheduler.Process)) {
	w.t.Helper()
	running := len(tasks)
	for i, task := range tasks {
		p := w.NewProcess(fmt.Sprint("node", i), 0)
		p.Go(func() {
			task(p.Context(), p)
			running--
		})
	}
	if !w.RunUntil(time.Hour, func() bool { return running == 0 }) {
		w.t.Fatalf("%d tasks never finished", running)
	}
}

// A fixture is a stream under test. Its methods leave the stream's prefix out of subjects.
type fixture struct {
	t      *testing.T
	ctx    context.Context
	stream streams.Stream
	// base is the last Seq that earlier tests have used.
	base uint64
}

var prefix = streams.Battles.Prefix()

func (f *fixture) tryAppend(subject, data string, condition streams.Condition) (uint64, error) {
	return f.stream.Append(f.ctx, prefix+subject, []byte(data), condition)
}

func (f *fixture) append(subject, data string, condition streams.Condition) uint64 {
	f.t.Helper()
	seq, err := f.tryAppend(subject, data, condition)
	testutil.Check(f.t, err)
	return seq
}

// fill appends messages that are written as "subject=data", and returns their Seqs.
func (f *fixture) fill(messages ...string) (seqs []uint64) {
	f.t.Helper()
	for _, message := range messages {
		subject, data, _ := strings.Cut(message, "=")
		seqs = append(seqs, f.append(subject, data, streams.Condition{}))
	}
	return seqs
}

func (f *fixture) first(subjects string, seq uint64) *streams.Message {
	f.t.Helper()
	message, err := f.stream.First(f.ctx, prefix+subjects, seq)
	testutil.Check(f.t, err)
	return message
}

func (f *fixture) last(subjects string) *streams.Message {
	f.t.Helper()
	message, err := f.stream.Last(f.ctx, prefix+subjects)
	testutil.Check(f.t, err)
	return message
}

func (f *fixture) purge(selection streams.Selection) {
	f.t.Helper()
	if selection.Subjects != "" {
		selection.Subjects = prefix + selection.Subjects
	}
	testutil.Check(f.t, f.stream.Purge(f.ctx, selection))
}

// contents returns all messages, as fill takes them.
func (f *fixture) contents() (all []string) {
	f.t.Helper()
	for message := f.first(">", 1); message != nil; message = f.first(">", message.Seq+1) {
		all = append(all, describe(message))
	}
	return all
}

func (f *fixture) expectContents(want ...string) {
	f.t.Helper()
	if got := f.contents(); !slices.Equal(got, want) {
		f.t.Errorf("the stream holds %q, want %q", got, want)
	}
}

func (f *fixture) expect(got *streams.Message, want string) {
	f.t.Helper()
	if describe(got) != want {
		f.t.Errorf("read %s, want %s", describe(got), want)
	}
}

func describe(message *streams.Message) string {
	if message == nil {
		return "nothing"
	}
	return fmt.Sprintf("%s=%s", strings.TrimPrefix(message.Subject, prefix), message.Data)
}
