package simulation

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var (
	seedFlag    = flag.Uint64("seed", 0, "run only this seed, and print its story")
	runsFlag    = flag.Uint64("runs", 0, "run this many seeds instead of the fixed set, and count their faults")
	firstFlag   = flag.Uint64("first", 1, "the first seed of -runs")
	partiesFlag = flag.Bool("parties", false, "make the players form parties in every run")
)

// fixedRuns is how many seeds run by default.
const fixedRuns = 20

// partiesEvery says in how many of the runs the players form parties.
const partiesEvery = 4

// firstStorageSeed is the seed from which every run is a storm of storage faults.
const firstStorageSeed = 1_000_000

// TestMain makes -seed and -runs skip the other tests.
func TestMain(m *testing.M) {
	flag.Parse()
	if *seedFlag > 0 || *runsFlag > 0 {
		_ = flag.Set("test.run", "TestRandomFaults") // The flag exists.
	}
	m.Run()
}

// runSeed runs a random cluster through random faults. prepare, if not nil, may change the world first.
func runSeed(t *testing.T, seed uint64, prepare func(*world)) *world {
	topologies := []topology{threeWorkers, threeStores, splitRoles, threeWorkers, loneNode}
	w := newWorld(t, seed, topologies[seed%uint64(len(topologies))])
	if prepare != nil {
		prepare(w)
	}
	if seed >= firstRealmSeed {
		w.runRealm()
		return w
	}
	if *partiesFlag || seed%partiesEvery == 0 {
		w.addFriends(5 + w.Rand.IntN(3))
	} else {
		w.addClients(4+w.Rand.IntN(4), wanderer)
	}
	w.operator.creditNowAndThen()
	w.run(2 * time.Second)
	switch {
	case seed >= firstStorageSeed || w.Chance(0.15):
		w.injectStorm(30, storageInjectors)
	case w.Chance(0.35):
		w.injectOneAtATime(8)
	default:
		w.injectStorm(30, injectors)
	}
	w.finish()
	return w
}

func TestRandomFaults(t *testing.T) {
	if *seedFlag > 0 {
		w := runSeed(t, *seedFlag, nil)
		w.check(t)
		fmt.Print(&w.story)
		return
	}
	runs := *runsFlag
	var totals totals
	if runs > 0 {
		t.Cleanup(func() { fmt.Print(&totals) })
	} else {
		runs = fixedRuns
	}
	for seed := *firstFlag; seed < *firstFlag+runs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := runSeed(t, seed, nil)
			totals.add(w)
			if v := w.violation; v != nil {
				t.Errorf("go test ./test/simulation -seed %d\t%s: %s", seed, v.invariant, v.detail)
			}
		})
	}
}

func TestASeedAlwaysTellsTheSameStory(t *testing.T) {
	for seed := range uint64(5) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			first := strings.Split(runSeed(t, seed, nil).story.String(), "\n")
			second := strings.Split(runSeed(t, seed, nil).story.String(), "\n")
			for i := range min(len(first), len(second)) {
				if first[i] != second[i] {
					t.Fatalf("the runs part at line %d:\n%s\n%s", i+1, first[i], second[i])
				}
			}
		})
	}
}

// totals sums up many runs.
type totals struct {
	mu            sync.Mutex
	runs, battles int
	// stakes and seats count the withdrawals, and the seats that were settled early.
	stakes, seats int
	crossings     int
	// groups and substitutes count the parties that went into battle, and the seats that were backfilled.
	groups, substitutes int
	simulated           time.Duration
	faults              map[faultKind]int
}

func (s *totals) add(w *world) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.faults == nil {
		s.faults = map[faultKind]int{}
	}
	s.runs++
	s.groups += w.parties.groupsSeated
	s.substitutes += w.parties.substitutes
	s.battles += len(w.logs.battles)
	if w.units != nil {
		s.crossings += w.units.crossings
	}
	s.stakes += w.items.moves["brought"]
	s.seats += len(w.items.results)
	s.simulated += w.Elapsed()
	for _, f := range w.faults {
		if f.kind != election {
			s.faults[f.kind]++
		}
	}
}

func (s *totals) String() string {
	var text strings.Builder
	total := 0
	for _, kind := range slices.Sorted(maps.Keys(s.faults)) {
		total += s.faults[kind]
		fmt.Fprintf(&text, "%7d %s\n", s.faults[kind], kind)
	}
	fmt.Fprintf(&text, "%7d faults in %d runs, with %d battles and %v of virtual time\n",
		total, s.runs, s.battles, s.simulated.Round(time.Second))
	fmt.Fprintf(&text, "%7d parties went into battle, and %d seats were backfilled\n", s.groups, s.substitutes)
	fmt.Fprintf(&text, "%7d times items were brought, and %d seats were settled early\n", s.stakes, s.seats)
	fmt.Fprintf(&text, "%7d crossings between zones\n", s.crossings)
	return text.String()
}
