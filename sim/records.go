package sim

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// Components count statistics by seat, but a seat passes between bots and people. The engine therefore reads the
// statistics whenever a seat changes hands, and credits the difference since the last reading to whoever had it.

// A Record is what one player did in one seat. A persistent battle keeps no records, because its
// seats are reset for each new holder.
type Record struct {
	// Holder is 0 in the record that the engine keeps for a seat's own bot.
	Holder uint64 `json:"holder,string"`
	Seat   int    `json:"seat"`
	// Played is how long the player was connected.
	Played space.Ticks `json:"played,omitempty"`
	// Acted is set once the player has pressed a key or given a command.
	Acted bool `json:"acted,omitempty"`
	// Statistics are the player's own. StandIn holds what a bot added while the player was absent.
	Statistics map[string]int32 `json:"statistics,omitempty"`
	StandIn    map[string]int32 `json:"stand_in,omitempty"`
}

// A tenure is an unbroken period in which one player, or one bot, controls a seat.
type tenure struct {
	Holder  uint64 `json:"holder,string,omitempty"`
	StandIn bool   `json:"stand_in,omitempty"`
	// Start holds the seat's statistics at the start of the tenure, and Opening those at the start
	// of the battle.
	Start   map[string]int32 `json:"start,omitempty"`
	Opening map[string]int32 `json:"opening,omitempty"`
	// record caches the record of Holder. It is nil until first needed.
	record *Record
}

// seatHistory is stored in snapshots as JSON, because only the components know the names of their
// statistics.
type seatHistory struct {
	Records []*Record `json:"records,omitempty"`
	// Tenures holds each seat's current tenure.
	Tenures []tenure `json:"stints"`
	// beforeHandover holds the seats' statistics from before this tick's commands changed any
	// holder. It is nil except between prepareHandover and handOverSeats.
	beforeHandover []map[string]int32
}

// OnRecord registers a function that is called when a seat changes hands, with the new holder's
// statistics so far. A component needs it only for a statistic that it shows during the battle, or
// that is not a plain count, such as a best or a ratio. The function should copy the values into
// the component's state. Call it in Install.
func (w *World) OnRecord(do func(seat int, statistics map[string]int32)) {
	w.onRecord = append(w.onRecord, do)
}

// Records returns the records of all players who have held a seat, in order of arrival.
func (w *World) Records() []Record {
	var records []Record
	now := w.readStatistics()
	for _, r := range w.history.Records {
		if r.Holder != 0 {
			records = append(records, w.updatedRecord(r, now[r.Seat]))
		}
	}
	return records
}

// MaxRecords returns how many players a battle keeps records for. Beyond that, it drops the oldest
// records of players who have left.
func (w *World) MaxRecords() int { return 64 + 4*len(w.seats) }

// Rejoined reports whether a seat's holder has held that seat earlier in the battle. Call it from
// an OnHolder function.
func (w *World) Rejoined(seat int) bool {
	holder := w.seats[seat].holder
	return holder != 0 && w.history.find(holder, seat) != nil
}

// readStatistics returns each seat's statistics as its components count them.
func (w *World) readStatistics() []map[string]int32 {
	result := w.blankResult()
	for _, do := range w.onResult {
		do(&result)
	}
	return result.Seats
}

func (w *World) blankResult() protocol.Result {
	result := protocol.Result{Winner: protocol.Draw, Scores: make([]int32, w.Teams())}
	if w.state.finished {
		result.Winner = int(w.state.winner)
	}
	for range w.seats {
		result.Seats = append(result.Seats, map[string]int32{})
	}
	return result
}

// noteOpeningStatistics saves, in the first tick, the statistics that do not start at zero, such as
// lives. Every later holder's record starts from them.
func (w *World) noteOpeningStatistics() {
	if w.state.tick != 1 || w.Persistent() {
		return
	}
	for seat, statistics := range w.readStatistics() {
		s := &w.history.Tenures[seat]
		s.Opening = withoutZeros(statistics)
		s.Start = s.Opening
	}
}

// prepareHandover reads the statistics before a command that may change a seat's holder, because
// OnHolder functions may reset them.
func (w *World) prepareHandover() {
	if w.history.beforeHandover == nil && !w.Persistent() {
		w.history.beforeHandover = w.readStatistics()
	}
}

func (w *World) hasStandIn(seat int) bool { return w.Held(seat) && w.Attendance(seat) == ByBot }

func (w *World) changedHands(seat int) bool {
	s := &w.history.Tenures[seat]
	return !w.Persistent() && (s.Holder != w.seats[seat].holder || s.StandIn != w.hasStandIn(seat))
}

// handOverSeats starts a new tenure in each seat that has changed hands. It handles them together,
// because each reading of the statistics covers every seat.
func (w *World) handOverSeats() {
	var changed []int
	for seat := range w.seats {
		if w.changedHands(seat) {
			changed = append(changed, seat)
		}
	}
	if len(changed) > 0 {
		w.prepareHandover()
		for _, seat := range changed {
			w.startTenure(seat, w.history.beforeHandover[seat])
		}
		after := w.readStatistics()
		for _, seat := range changed {
			w.history.Tenures[seat].Start = withoutZeros(after[seat])
		}
	}
	w.history.beforeHandover = nil
}

func (w *World) startTenure(seat int, statistics map[string]int32) {
	last := w.currentRecord(seat)
	*last = w.updatedRecord(last, statistics)
	last.Statistics = withoutZeros(last.Statistics)
	last.StandIn = withoutZeros(last.StandIn)

	s := &w.history.Tenures[seat]
	*s = tenure{Holder: w.seats[seat].holder, StandIn: w.hasStandIn(seat), Opening: s.Opening}
	next := w.currentRecord(seat)
	for _, do := range w.onRecord {
		do(seat, next.Statistics)
	}
}

// currentRecord returns the record that a seat's current tenure adds to, and creates it if
// necessary.
func (w *World) currentRecord(seat int) *Record {
	history := &w.history
	s := &history.Tenures[seat]
	if s.record == nil {
		s.record = history.find(s.Holder, seat)
	}
	if s.record == nil {
		s.record = &Record{Holder: s.Holder, Seat: seat, Statistics: s.Opening}
		history.Records = append(history.Records, s.record)
		history.trim(w.MaxRecords() + len(w.seats))
	}
	return s.record
}

func (h *seatHistory) find(holder uint64, seat int) *Record {
	for _, r := range h.Records {
		if r.Holder == holder && r.Seat == seat {
			return r
		}
	}
	return nil
}

func (h *seatHistory) trim(limit int) {
	if len(h.Records) <= limit {
		return
	}
	hasLeft := func(r *Record) bool { return r.Holder != 0 && r.Holder != h.Tenures[r.Seat].Holder }
	if first := slices.IndexFunc(h.Records, hasLeft); first >= 0 {
		h.Records = slices.Delete(h.Records, first, first+1)
	}
}

// updatedRecord returns a copy of a record with every statistic present. If the record's holder has
// the seat, the copy includes the current tenure.
func (w *World) updatedRecord(r *Record, now map[string]int32) Record {
	s := &w.history.Tenures[r.Seat]
	updated := *r
	updated.Statistics = map[string]int32{}
	updated.StandIn = map[string]int32{}
	names := slices.Sorted(maps.Keys(now))
	for _, name := range names {
		updated.Statistics[name] = 0
	}
	maps.Copy(updated.Statistics, r.Statistics)
	maps.Copy(updated.StandIn, r.StandIn)
	if s.Holder != r.Holder {
		return updated
	}
	credited := updated.Statistics
	if s.StandIn {
		credited = updated.StandIn
	}
	for _, name := range names {
		credited[name] += now[name] - s.Start[name]
	}
	return updated
}

// holderStatistics returns, for each seat, the statistics of its current holder.
func (w *World) holderStatistics() []map[string]int32 {
	seats := w.readStatistics()
	for seat, now := range seats {
		if r := w.history.find(w.history.Tenures[seat].Holder, seat); r != nil {
			seats[seat] = w.updatedRecord(r, now).Statistics
		}
	}
	return seats
}

// noteInput marks the seat's holder as having acted. Call it before the input takes effect, so that
// the effects are credited to the right player.
func (w *World) noteInput(seat int, in *protocol.Input) {
	if !in.IsCommand && in.Keys == 0 || w.Persistent() {
		return
	}
	if w.history.beforeHandover != nil && (in.IsCommand || w.changedHands(seat)) {
		w.handOverSeats()
	}
	if w.Held(seat) {
		w.currentRecord(seat).Acted = true
	}
}

func (w *World) countTimePlayed() {
	for seat := range w.seats {
		if w.seats[seat].occupied && w.Held(seat) && !w.Persistent() {
			w.currentRecord(seat).Played++
		}
	}
}

// withoutZeros deletes the zero entries from a map, to keep snapshots small, and returns the same
// map.
func withoutZeros(statistics map[string]int32) map[string]int32 {
	for _, name := range slices.Sorted(maps.Keys(statistics)) {
		if statistics[name] == 0 {
			delete(statistics, name)
		}
	}
	return statistics
}

func (h *seatHistory) marshal() []byte {
	stored, _ := json.Marshal(h) // Integers and maps of them always encode.
	return stored
}

func (l *loader) loadHistory() {
	w := l.world
	stored, found := l.sections["records"]
	if !found {
		l.assumeRecords()
		return
	}
	var history seatHistory
	invalid := func(r *Record) bool { return r == nil || r.Seat < 0 || r.Seat >= len(w.seats) }
	err := json.Unmarshal(stored.Bytes, &history)
	if l.expect(err == nil && len(history.Tenures) == len(w.seats) && !slices.ContainsFunc(history.Records, invalid)) {
		w.history = history
	}
}

// assumeRecords invents records for a snapshot of release 1.0, which stores none. Each holder is
// credited with everything that their seat has done.
func (l *loader) assumeRecords() {
	w := l.world
	for seat, s := range w.seats {
		if s.holder != 0 && !w.Persistent() {
			w.history.Tenures[seat].Holder = s.holder
			r := w.currentRecord(seat)
			r.Played = space.Ticks(w.state.tick)
			r.Acted = true
		}
	}
}
