package simulation

import (
	"fmt"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// The game has no units. Players only count aloud, and the match shows everybody a digest of all that
// has happened, so two histories never look the same.

const tickLength = 32 * time.Millisecond

const gameRules = `
game: counting
tick: 32ms
modes:
  sprint: {seats: 4, map: void, match: short, team: team, seat: seat}
  marathon: {seats: 6, map: void, match: long, team: team, seat: seat}
  duel: {seats: 2, map: void, match: short, team: team, seat: seat,
    absence: {grace: 10s}, ranked: {wait: 250ms, pass: 250ms, bots_after: 3s}}
  squad: {seats: 6, map: void, match: long, team: team, seat: seat, absence: {grace: 10s},
    ranked: {wait: 250ms, pass: 250ms, bots_after: 3s, ready: 2s, backfill: true,
      tags: {region: {choices: [east, west], relax_after: 1s}}}}
  plaza: {seats: 8, map: void, match: endless, team: team, seat: seat, persistent: {}}
maps:
  void: {size: 256}
kinds:
  short: {visible: always, match: {time_limit: 6s}, history: {}}
  long: {visible: always, match: {time_limit: 40s}, history: {}}
  endless: {visible: always, history: {}}
  team: {visible: always, score: {}}
  seat: {visible: always}
economy:
  leaderboards:
    battles: {statistic: battles}
  rewards:
    sprint: {win: 30, draw: 20, loss: 10, least_time: 1s}
    marathon: {win: 30, draw: 20, loss: 10, least_time: 1s}
    squad: {win: 30, draw: 20, loss: 10, least_time: 1s}
    duel: {win: 30, draw: 20, loss: 10, least_time: 1s}
`

var loadGame = sync.OnceValues(func() (*sim.Rules, error) {
	game := sim.Game{
		Name:       "counting",
		Components: append(components.Stock(), pilgrimage, pilgrim, history, haul),
		Files: fstest.MapFS{
			"counting.yaml": {Data: []byte(withItems(gameRules+shopRules()) + tradeRules())},
			"realm.yaml":    {Data: []byte(realmRules)},
		},
	}
	return sim.Load(game, game.Files)
})

type historySpec struct{}

type historyState struct {
	digest int32
	// miscounts is how many numbers were not the next of their connection, because the battle skipped or
	// repeated an input.
	miscounts int32
	counters  [8]counter // by seat
}

// A counter is the last number that a seat's connection has said.
type counter struct {
	generation uint32
	number     int32
}

func (h *historyState) Fields(f *sim.Fields) {
	f.Show("digest", &h.digest, sim.Watchers, sim.AsCount)
	f.Show("miscounts", &h.miscounts, sim.Watchers, sim.AsCount)
	f.Add("counters", &h.counters)
}

func (h *historyState) record(fact uint64) {
	h.digest = int32((uint64(h.digest) + fact + 1) * 0x9e3779b97f4a7c15 >> 34)
}

func (h *historyState) count(seat int, generation uint32, number int32) {
	last := h.counters[seat]
	if last.generation != generation {
		last.number = 0
	}
	if number != last.number+1 {
		h.miscounts++
	}
	h.counters[seat] = counter{generation, number}
	h.record(uint64(number)<<8 | uint64(seat))
}

var history = sim.Define[historySpec, historyState](sim.Definition{
	Name:     "history",
	Commands: []protocol.Signal{{Name: "count", Fields: protocol.Fields{{Name: "number", Min: 1, Max: 1 << 20}}}},
	Install: func(w *sim.World) {
		histories := sim.TableOf[historySpec, historyState](w)
		w.OnCommand("count", func(seat int, args []int32) {
			generation, _, _ := w.Seat(seat)
			for h := range histories.All() {
				h.State.count(seat, generation, args[0])
			}
		})
		w.On(sim.PhaseThink, func() {
			for h := range histories.All() {
				for seat := range w.Setup().Seats {
					h.State.record(w.Holder(seat) + uint64(w.Attendance(seat)))
				}
			}
		})
		w.OnResult(func(result *protocol.Result) {
			for h := range histories.All() {
				result.Explanation = fmt.Sprint("the digest is ", h.State.digest)
			}
		})
	},
})

// readHistory returns what a view shows of the match's history.
func readHistory(schema *protocol.Schema, view *protocol.View) (digest, miscounts int32) {
	for _, object := range view.Objects {
		// The history's two fields come together.
		isDigest := func(field protocol.Field) bool { return field.Name == "history.digest" }
		if i := slices.IndexFunc(schema.Kinds[object.Kind].Fields, isDigest); i >= 0 {
			return object.Values[i], object.Values[i+1]
		}
	}
	panic("the view does not show the history")
}
