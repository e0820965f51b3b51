//go:build linux && long

package cluster

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var soakFor = flag.Duration("soak", 0, "how long the soak lasts, such as 20m; without it, it is skipped")

// A soak is a cluster under a steady load. Two workers do all the work, and a third node only
// stores, so that NATS's heap cannot hide a leak in theirs.
type soak struct {
	*cluster
	storage *process
	workers []*process
	metrics map[*process]string
	// before is what the workers held with nobody there.
	before reading

	loadCtx            context.Context
	signUps, addresses atomic.Int64
}

func newSoak(t *testing.T) *soak {
	s := &soak{cluster: newCluster(t), metrics: map[*process]string{}, loadCtx: t.Context()}
	s.useStockGames()
	flags := []string{
		"--replay-age=20s", "--empty-timeout=3s", "--seat-hold=2s", "--token-life=2m", "--trusted-proxies=127.0.0.1",
		"--oidc-issuer", startProvider(t), "--oidc-client-id=soak",
	}
	s.storage = s.natsNode("storage", "--sync=interval")
	s.workers = []*process{s.worker("w1", flags...), s.worker("w2", flags...)}
	for _, p := range s.processes {
		s.metrics[p] = s.reserveAddress()
		p.args = append(p.args, "--metrics-listen", s.metrics[p])
		// Finer, to show a small leak.
		p.prepare = func(cmd *exec.Cmd) { cmd.Env = append(cmd.Env, "GODEBUG=memprofilerate=131072") }
	}
	s.storage.start()
	s.start(s.workers...)
	s.admin("drain", s.storage.name)

	s.until("the lobby is at work", func() bool { return s.runScenario(scenario{run: (*session).useLobby}, 0) == nil })
	s.until("only nodes and the lobby are left", func() bool {
		s.before = s.readCounts()
		return s.before[gauge{workers, actorCount}] == len(s.workers)+1
	})
	return s
}

func (s *soak) runScenario(sc scenario, turn int) error {
	ctx, leave := context.WithTimeout(s.loadCtx, timeout)
	defer leave()
	err := sc.run(&session{ctx, s, turn})
	if err != nil {
		s.note("%s, turn %d: %v", sc.name, turn, err)
	}
	return err
}

// wantNoLeaks waits until the workers hold no more than they did at the start. It also checks that
// there are no more accounts than sign-ups.
func (s *soak) wantNoLeaks() (accounts map[string]subjectUsage) {
	s.t.Helper()
	var last reading
	s.until("the workers hold what they did before", func() bool {
		now := s.readCounts()
		maps.DeleteFunc(now, func(g gauge, count int) bool { return g.of != workers || count <= s.before[g] })
		if !maps.Equal(now, last) {
			s.note("still held: %v; before: %v", now, s.before)
		}
		last = now
		return len(now) == 0
	})
	accounts = s.inventory("FOGLINE_ACCOUNTS")
	if made := accounts[accountLogs].subjects; made == 0 || made > int(s.signUps.Load()) {
		s.t.Errorf("%d accounts were asked for, and %d made", s.signUps.Load(), made)
	}
	return accounts
}

func TestVisitorsLeaveNothingBehind(t *testing.T) {
	s := newSoak(t)
	var running sync.WaitGroup
	for _, sc := range slices.DeleteFunc(scenarios(), func(sc scenario) bool { return sc.slow }) {
		running.Go(func() {
			// A starved node may rightly reject a request, so each turn is retried until it succeeds.
			for turn, since := 0, time.Now(); turn < max(4, int(3*time.Second/sc.every)); {
				if err := s.runScenario(sc, turn); err == nil {
					turn, since = turn+1, time.Now()
				} else if time.Since(since) > 2*timeout {
					t.Errorf("%s: %v", sc.name, err)
					return
				} else {
					time.Sleep(sc.every)
				}
			}
		})
	}
	running.Wait()
	s.wantNoLeaks()
}

func TestSoak(t *testing.T) {
	const readings = 60
	if *soakFor == 0 {
		t.Skip("give -soak 20m, and a -timeout to match")
	}
	s := newSoak(t)
	first := s.readAll("first")
	var stop context.CancelFunc
	s.loadCtx, stop = context.WithCancel(t.Context())
	time.AfterFunc(*soakFor, stop) // A deadline would fail a dial just before the context says why.
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	for _, sc := range scenarios() {
		running.Go(func() { s.repeatScenario(sc) })
	}
	var all []reading
	for pace := time.Tick(*soakFor / readings); s.loadCtx.Err() == nil; {
		<-pace
		all = append(all, s.readAll(fmt.Sprint(len(all))))
	}
	running.Wait()

	for _, census := range s.survey() {
		for _, b := range census.Battles {
			if b.Mode == "frontier" {
				s.admin("battle", "end", b.ID)
			}
		}
	}
	accounts := s.wantNoLeaks()
	s.wantNoTakeovers()
	s.checkTrends(first, all)
	s.checkLeftovers(first, accounts)
}

// wantNoTakeovers counts how often a node was taken for dead. None dies in a soak, however busy the machine is.
func (s *soak) wantNoTakeovers() {
	suspicions, takeovers := 0, 0
	for _, p := range s.processes {
		suspicions += p.timesLogged("a node has fallen silent")
		takeovers += p.timesLogged("battle recovered from a lost node") + p.timesLogged("standing down: the lobby")
	}
	s.t.Logf("measured: %d needless suspicions, and %d needless takeovers", suspicions, takeovers)
	if takeovers > 0 {
		s.t.Errorf("%d battles or lobbies were taken from a living node", takeovers)
	}
}

func (s *soak) repeatScenario(sc scenario) {
	turns, failures := 0, 0
	for pace := time.Tick(sc.every); s.loadCtx.Err() == nil; <-pace {
		if s.runScenario(sc, turns) != nil && s.loadCtx.Err() == nil {
			failures++
		}
		turns++
	}
	s.t.Logf("measured: %s: %d times, of which %d failed", sc.name, turns, failures)
	if failures > turns/20 {
		s.t.Errorf("%q failed too often for the soak to count", sc.name)
	}
}

// growsByDesign is judged by what each account and battle adds, not by its trend.
var growsByDesign = []gauge{{"FOGLINE_ACCOUNTS", stored}, {"FOGLINE_BATTLES", stored}, {"storage", heap}}

// checkTrends compares the medians of the middle third and the last. In the first, caches and pools fill.
func (s *soak) checkTrends(first reading, all []reading) {
	for _, g := range first.gauges() {
		var medians [3]int
		for i := range medians {
			var third []int
			for _, r := range all[i*len(all)/3 : (i+1)*len(all)/3] {
				third = append(third, r[g])
			}
			slices.Sort(third)
			medians[i] = third[len(third)/2]
		}
		s.t.Logf("measured: %s of %s: %d at first, then by thirds %v", g.what, g.of, first[g], medians)
		// The lobby's log grows and is trimmed by turns, and the counts vary with who is online.
		leeway := max(10, medians[1]/3)
		if g.what == heap {
			leeway = medians[1] / 20
		}
		if medians[2] > medians[1]+leeway && !slices.Contains(growsByDesign, g) {
			s.t.Errorf("the %s of %s did not level off", g.what, g.of)
		}
	}
}

// checkLeftovers looks at what is left once everybody has gone, and the replays have expired.
func (s *soak) checkLeftovers(first reading, accounts map[string]subjectUsage) {
	var battles map[string]subjectUsage
	s.until("every battle's log is down to its last record", func() bool {
		battles = s.inventory("FOGLINE_BATTLES")
		return battles[battleLogs].records == battles[battleLogs].subjects
	})
	subjects := 0
	for _, families := range []map[string]subjectUsage{accounts, battles} {
		for _, name := range slices.Sorted(maps.Keys(families)) {
			h := families[name]
			subjects += h.subjects
			s.t.Logf("measured: %s: %d subjects, %d records of %d bytes", name, h.subjects, h.records,
				h.bytes/h.records)
		}
	}
	var last reading
	// NATS keeps blocks of up to 8 MiB in memory until they have been idle for some seconds.
	s.until("NATS holds little more than its index of subjects", func() bool {
		time.Sleep(15 * time.Second)
		last = s.readAll("last")
		return last[gauge{"storage", heap}] < first[gauge{"storage", heap}]+4<<20+512*subjects
	})
	s.t.Logf("measured: heap at the end: %d of storage, %d of the workers", last[gauge{"storage", heap}],
		last[gauge{workers, heap}])
	// They keep the ends of the last 1,024 battles, rate limits and some buffers.
	if last[gauge{workers, heap}] > first[gauge{workers, heap}]+6<<20 {
		s.t.Error("the workers did not give their memory back")
	}
	for stream, h := range map[string]subjectUsage{
		"FOGLINE_ACCOUNTS": accounts[accountLogs],
		"FOGLINE_BATTLES":  battles[battleLogs],
	} {
		each := last[gauge{stream, stored}] / h.subjects
		s.t.Logf("measured: %s: %d bytes for each of %d", stream, each, h.subjects)
		if each > 2<<10 {
			s.t.Errorf("%s keeps over 2 KiB for each of its %s", stream,
				strings.ToLower(strings.TrimPrefix(stream, "FOGLINE_")))
		}
	}
}
