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

// A Record is what one person did in one seat. A persistent battle keeps none, since a seat there starts afresh
// for each resident.
type Record struct {
	// Holder is 0 in the record that the engine keeps for a seat's own bot.
	Holder uint64 `json:"holder,string"`
	Seat   int    `json:"seat"`
	// Played is how long they were connected, and Acted is set once they have pressed a key or given a command.
	Played space.Ticks `json:"played,omitempty"`
	Acted  bool        `json:"acted,omitempty"`
	// Statistics are their own. StandIn has what a bot added while it played for them in their absence.
	Statistics map[string]int32 `json:"statistics,omitempty"`
	StandIn    map[string]int32 `json:"stand_in,omitempty"`
}

// A stint is a time in which one person, or one bot, has a seat.
type stint struct {
	Holder  uint64 `json:"holder,string,omitempty"`
	StandIn bool   `json:"stand_in,omitempty"`
	// Start has the seat's statistics at the start of the stint, and Opening those at the start of the battle.
	Start   map[string]int32 `json:"start,omitempty"`
	Opening map[string]int32 `json:"opening,omitempty"`
	// record is that of Holder. It is nil until it is first needed.
	record *Record
}

// recordBook is stored in snapshots as JSON, because statistics go by names that only their components know.
type recordBook struct {
	Records []*Record `json:"records,omitempty"`
	// Stints has each seat's present one.
	Stints []stint `json:"stints"`
	// reading has the seats' statistics from before this tick's commands moved anybody, until stints have been changed.
	reading []map[string]int32
}

// OnRecord registers what to do when a seat changes hands, with the statistics so far of whoever holds it from then on.
// A component needs it only to show a statistic during the battle, or for one that is no plain count, such as a best or
// a ratio: it then sets its state to these values. Call it in Install.
func (w *World) OnRecord(do func(seat int, statistics map[string]int32)) {
	w.onRecord = append(w.onRecord, do)
}

// Records returns those of all the people who have held a seat, in the order of their arrival.
func (w *World) Records() []Record {
	var records []Record
	now := w.readStatistics()
	for _, r := range w.records.Records {
		if r.Holder != 0 {
			records = append(records, w.upToDate(r, now[r.Seat]))
		}
	}
	return records
}

// MaxRecords returns how many people a battle keeps records of. Beyond that, it forgets the first who have left.
func (w *World) MaxRecords() int { return 64 + 4*len(w.seats) }

// Rejoined reports whether a seat's holder has had that seat earlier in the battle. Ask it in OnHolder.
func (w *World) Rejoined(seat int) bool {
	holder := w.seats[seat].holder
	return holder != 0 && w.records.find(holder, seat) != nil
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
	if w.clock.finished {
		result.Winner = int(w.clock.winner)
	}
	for range w.seats {
		result.Seats = append(result.Seats, map[string]int32{})
	}
	return result
}

// openRecords notes the statistics that do not start at zero, such as lives, so that everybody starts with them.
func (w *World) openRecords() {
	if w.clock.tick != 1 || w.Persistent() {
		return
	}
	for seat, statistics := range w.readStatistics() {
		s := &w.records.Stints[seat]
		s.Opening = withoutZeros(statistics)
		s.Start = s.Opening
	}
}

// prepareHandover must come before a command that may move a seat, since OnHolder may reset what is counted.
func (w *World) prepareHandover() {
	if w.records.reading == nil && !w.Persistent() {
		w.records.reading = w.readStatistics()
	}
}

func (w *World) hasStandIn(seat int) bool { return w.Held(seat) && w.Attendance(seat) == ByBot }

func (w *World) changedHands(seat int) bool {
	s := &w.records.Stints[seat]
	return !w.Persistent() && (s.Holder != w.seats[seat].holder || s.StandIn != w.hasStandIn(seat))
}

// handOver starts a new stint in each seat that has changed hands. It does all of them at once, because reading the
// statistics takes time for every seat.
func (w *World) handOver() {
	var changed []int
	for seat := range w.seats {
		if w.changedHands(seat) {
			changed = append(changed, seat)
		}
	}
	if len(changed) > 0 {
		w.prepareHandover()
		for _, seat := range changed {
			w.changeStint(seat, w.records.reading[seat])
		}
		after := w.readStatistics()
		for _, seat := range changed {
			w.records.Stints[seat].Start = withoutZeros(after[seat])
		}
	}
	w.records.reading = nil
}

func (w *World) changeStint(seat int, statistics map[string]int32) {
	last := w.recordOf(seat)
	*last = w.upToDate(last, statistics)
	last.Statistics = withoutZeros(last.Statistics)
	last.StandIn = withoutZeros(last.StandIn)

	s := &w.records.Stints[seat]
	*s = stint{Holder: w.seats[seat].holder, StandIn: w.hasStandIn(seat), Opening: s.Opening}
	next := w.recordOf(seat)
	for _, do := range w.onRecord {
		do(seat, next.Statistics)
	}
}

// recordOf returns the record that a seat's present stint adds to.
func (w *World) recordOf(seat int) *Record {
	book := &w.records
	s := &book.Stints[seat]
	if s.record == nil {
		s.record = book.find(s.Holder, seat)
	}
	if s.record == nil {
		s.record = &Record{Holder: s.Holder, Seat: seat, Statistics: s.Opening}
		book.Records = append(book.Records, s.record)
		book.trim(w.MaxRecords() + len(w.seats))
	}
	return s.record
}

func (b *recordBook) find(holder uint64, seat int) *Record {
	for _, r := range b.Records {
		if r.Holder == holder && r.Seat == seat {
			return r
		}
	}
	return nil
}

func (b *recordBook) trim(limit int) {
	if len(b.Records) <= limit {
		return
	}
	hasLeft := func(r *Record) bool { return r.Holder != 0 && r.Holder != b.Stints[r.Seat].Holder }
	if first := slices.IndexFunc(b.Records, hasLeft); first >= 0 {
		b.Records = slices.Delete(b.Records, first, first+1)
	}
}

// upToDate returns a copy of a record that has every statistic, and includes the present stint if that is its own.
func (w *World) upToDate(r *Record, now map[string]int32) Record {
	s := &w.records.Stints[r.Seat]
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

// ownStatistics returns, by seat, those of whoever holds it now.
func (w *World) ownStatistics() []map[string]int32 {
	seats := w.readStatistics()
	for seat, now := range seats {
		if r := w.records.find(w.records.Stints[seat].Holder, seat); r != nil {
			seats[seat] = w.upToDate(r, now).Statistics
		}
	}
	return seats
}

// noteInput must come before the input takes effect, so that what it does is credited to the right person.
func (w *World) noteInput(seat int, in *protocol.Input) {
	if !in.IsCommand && in.Keys == 0 || w.Persistent() {
		return
	}
	if w.records.reading != nil && (in.IsCommand || w.changedHands(seat)) {
		w.handOver()
	}
	if w.Held(seat) {
		w.recordOf(seat).Acted = true
	}
}

func (w *World) countTimePlayed() {
	for seat := range w.seats {
		if w.seats[seat].occupied && w.Held(seat) && !w.Persistent() {
			w.recordOf(seat).Played++
		}
	}
}

// withoutZeros keeps snapshots small. It changes the map that it is given.
func withoutZeros(statistics map[string]int32) map[string]int32 {
	for _, name := range slices.Sorted(maps.Keys(statistics)) {
		if statistics[name] == 0 {
			delete(statistics, name)
		}
	}
	return statistics
}

func (b *recordBook) marshal() []byte {
	stored, _ := json.Marshal(b) // Integers and maps of them always encode.
	return stored
}

func (l *loader) records() {
	w := l.w
	stored, has := l.sheets["records"]
	if !has {
		l.assumeRecords()
		return
	}
	var book recordBook
	stray := func(r *Record) bool { return r == nil || r.Seat < 0 || r.Seat >= len(w.seats) }
	err := json.Unmarshal(stored.Bytes, &book)
	if l.expect(err == nil && len(book.Stints) == len(w.seats) && !slices.ContainsFunc(book.Records, stray)) {
		w.records = book
	}
}

// assumeRecords is for a snapshot of release 1.0, which has none. Each holder gets all that their seat has done.
func (l *loader) assumeRecords() {
	w := l.w
	for seat, s := range w.seats {
		if s.holder != 0 && !w.Persistent() {
			w.records.Stints[seat].Holder = s.holder
			r := w.recordOf(seat)
			r.Played = space.Ticks(w.clock.tick)
			r.Acted = true
		}
	}
}
