//go:build linux && long

package cluster

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
)

// A gauge names one measured quantity of a stream, of the storage node, or of all the workers. The
// workers are summed, since work moves between them.
type gauge struct{ of, what string }

const (
	heap          = "heap"
	goroutines    = "goroutines"
	files         = "open files"
	actorCount    = "actors"
	subscriptions = "subscriptions"
	stored        = "bytes"
)

const workers = "the workers"

func (s *soak) groupOf(p *process) string {
	if p == s.storage {
		return p.name
	}
	return workers
}

type reading map[gauge]int

var noKeepAliveClient = &http.Client{Timeout: timeout, Transport: &http.Transport{DisableKeepAlives: true}}

func fetch(url string) ([]byte, error) {
	response, err := noKeepAliveClient.Get(url)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answers %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}

func (s *soak) profile(p *process, query string) (body []byte) {
	s.t.Helper()
	// A starved node runs into its own time limit for an answer.
	s.until(p.name+" gives its profile "+query, func() bool {
		var err error
		body, err = fetch("http://" + s.metrics[p] + "/debug/pprof/" + query)
		return err == nil
	})
	return body
}

func (s *soak) numberAfter(label string, text []byte) int {
	s.t.Helper()
	_, rest, _ := strings.Cut(string(text), label)
	line, _, _ := strings.Cut(rest, "\n")
	number, err := strconv.Atoi(line)
	testutil.Check(s.t, err)
	return number
}

// readCounts reads the counts that must return to their first values once every client has gone.
func (s *soak) readCounts() reading {
	s.t.Helper()
	r := reading{}
	for _, p := range s.processes {
		open, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", p.cmd.Process.Pid))
		testutil.Check(s.t, err)
		r[gauge{s.groupOf(p), files}] += len(open)
		r[gauge{s.groupOf(p), goroutines}] += s.numberAfter("total ", s.profile(p, "goroutine?debug=1"))
	}
	s.connect()
	var all []*wire.NodeReport
	s.until("every node answers", func() bool {
		all, _ = control.Survey(s.t.Context(), s.bus, wire.NodeQuery{Actors: true})
		return len(all) == len(s.processes)
	})
	for _, census := range all {
		group := s.groupOf(s.processNamed(census.Node.Name))
		r[gauge{group, actorCount}] += len(census.Actors)
		r[gauge{group, subscriptions}] += census.Node.Subscriptions
	}
	return r
}

// readAll is readCounts with the sizes of heaps and streams. It saves each heap profile as a test
// artifact.
func (s *soak) readAll(label string) reading {
	s.t.Helper()
	r := s.readCounts()
	for _, p := range s.processes {
		// It takes two collections to empty a sync.Pool.
		artifact := filepath.Join(s.t.ArtifactDir(), p.name+"-"+label+".pprof")
		testutil.Check(s.t, os.WriteFile(artifact, s.profile(p, "heap?gc=1"), 0o600))
		r[gauge{s.groupOf(p), heap}] += s.numberAfter("# HeapAlloc = ", s.profile(p, "heap?gc=1&debug=1"))
	}
	streams, err := streams.ReadStatus(s.t.Context(), s.conn)
	testutil.Check(s.t, err)
	for _, stream := range streams {
		r[gauge{stream.Stream, stored}] = int(stream.Bytes)
	}
	return r
}

func (r reading) gauges() []gauge {
	return slices.SortedFunc(maps.Keys(r), func(a, b gauge) int { return strings.Compare(a.what+a.of, b.what+b.of) })
}

// subjectUsage is how much a stream holds on all the subjects that differ only by an id.
type subjectUsage struct{ subjects, records, bytes int }

const accountLogs, battleLogs = "accounts.*.log", "battles.*.log"

var idToken = regexp.MustCompile(`[\w-]{16,}`)

// inventory reads a whole stream.
func (s *soak) inventory(name string) map[string]subjectUsage {
	s.t.Helper()
	js, err := jetstream.New(s.conn)
	testutil.Check(s.t, err)
	stream, err := js.Stream(s.t.Context(), name)
	testutil.Check(s.t, err)
	all := map[string]subjectUsage{}
	seen := map[string]bool{}
	for seq := uint64(0); seq < stream.CachedInfo().State.LastSeq; {
		m, err := stream.GetMsg(s.t.Context(), seq+1, jetstream.WithGetMsgSubject(">"))
		if errors.Is(err, jetstream.ErrMsgNotFound) { // The rest has expired meanwhile.
			break
		}
		testutil.Check(s.t, err)
		family := idToken.ReplaceAllString(strings.TrimPrefix(m.Subject, "fogline.store."), "*")
		h := all[family]
		if !seen[m.Subject] {
			h.subjects++
		}
		h.records++
		h.bytes += len(m.Subject) + len(m.Data)
		all[family] = h
		seen[m.Subject] = true
		seq = m.Sequence
	}
	return all
}
