package player

import (
	"slices"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

const (
	// encounterLife and maxEncounterBytes bound what a node remembers.
	encounterLife     = 30 * time.Minute
	maxEncounterBytes = 32 << 20
	// encounterOverhead is about the size of an encounter without its text and its players.
	encounterOverhead = 400
	// playerBytes allows for a slice that has just doubled.
	playerBytes = 8

	maxRecalledLines  = 100
	maxRecalledVisits = 8
)

// Encounters remembers what a node's players have lately heard, and which battles they were in, as evidence for
// reports. It belongs to the node, so it outlasts a connection, and holds a line once however many hear it.
// Its zero value is ready to use.
type Encounters struct {
	mu sync.Mutex
	// recent is oldest first.
	recent []*encounter
	byLine map[*protocol.Chat]*encounter
	bytes  int
}

// An encounter is a line and those who heard it, or a battle and the player who left it.
type encounter struct {
	time    time.Time
	players []uint32
	line    *protocol.Chat
	battle  string
	tick    uint32
}

func playerHash(id string) uint32 { return uint32(xxhash.Sum64String(id)) }

func (e *encounter) size() int {
	size := encounterOverhead + playerBytes*len(e.players)
	if e.line != nil {
		size += len(e.line.Text)
	}
	return size
}

// noteLine relies on the hearers of a line sharing one value, as they do with wire.Broadcast.Line.
func (e *Encounters) noteLine(now time.Time, hearer string, line *protocol.Chat) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if known := e.byLine[line]; known != nil {
		known.players = append(known.players, playerHash(hearer))
		e.bytes += playerBytes
		return
	}
	if e.byLine == nil {
		e.byLine = map[*protocol.Chat]*encounter{}
	}
	first := &encounter{time: now, players: []uint32{playerHash(hearer)}, line: line}
	e.byLine[line] = first
	e.add(first)
}

// noteVisit records a seat that a player is giving up, or losing their connection to.
func (e *Encounters) noteVisit(now time.Time, player string, seat *seat) {
	if seat == nil || seat.generation == 0 {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.add(&encounter{time: now, players: []uint32{playerHash(player)}, battle: seat.Battle, tick: seat.stream.tick})
}

func (e *Encounters) add(latest *encounter) {
	e.recent = append(e.recent, latest)
	e.bytes += latest.size()
	for e.bytes > maxEncounterBytes || latest.time.Sub(e.recent[0].time) > encounterLife {
		e.bytes -= e.recent[0].size()
		delete(e.byLine, e.recent[0].line)
		e.recent[0] = nil
		e.recent = e.recent[1:]
	}
}

// Recall answers a query.
func (e *Encounters) Recall(now time.Time, query *wire.EncounterQuery) *wire.EncounterReply {
	e.mu.Lock()
	defer e.mu.Unlock()
	reply := &wire.EncounterReply{}
	hearer := playerHash(query.Hearer)
	for _, past := range slices.Backward(e.recent) {
		switch line := past.line; {
		case now.Sub(past.time) > encounterLife:
			return reply
		case line != nil && line.From.ID != query.Speaker, !slices.Contains(past.players, hearer):
		case line != nil && len(reply.Lines) < maxRecalledLines:
			heard := wire.HeardLine{ID: line.ID, Time: past.time, Channel: line.Channel, Text: line.Text}
			reply.Lines = append(reply.Lines, heard)
		case line == nil && len(reply.Visits) < maxRecalledVisits:
			reply.Visits = append(reply.Visits, wire.Visit{Battle: past.battle, Tick: past.tick, Time: past.time})
		}
	}
	return reply
}
