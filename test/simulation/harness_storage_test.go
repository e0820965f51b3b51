package simulation

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/network"
	"github.com/fogline/fogline/test/simulation/scheduler"
	"github.com/fogline/fogline/test/simulation/storage"
)

const (
	leaderCheckEvery = 100 * time.Millisecond
	// JetStream elects a new leader this long after it has lost the last.
	shortestElection = 4 * time.Second
	longestElection  = 8 * time.Second
)

// A storageCluster ties the simulated storage to the network: a process reaches storage only as far as its
// connection reaches the NATS server that leads it.
type storageCluster struct {
	*storage.Storage
	world   *world
	servers int
	conns   map[*scheduler.Process]*network.Conn
	// stored reads what is stored at once, for checks.
	stored *persistence.Store
	// leader is nil during an election.
	leader *network.Server
}

func newStorageCluster(w *world, servers int) *storageCluster {
	s := &storageCluster{
		Storage: storage.New(w.Scheduler),
		world:   w,
		servers: servers,
		conns:   map[*scheduler.Process]*network.Conn{},
	}
	s.stored = s.Inspect()
	s.Reachable = s.reachable
	s.Watch(s.onStored)
	s.Watch(w.money.onStored)
	s.Watch(w.springAmbush)
	w.After(0, func() { s.elect(func() {}) })
	return s
}

func (s *storageCluster) reachable(p *scheduler.Process) (request, reply bool) {
	if s.leader == nil || !s.hasMajority(s.leader) {
		return false, false
	}
	return s.conns[p].Reaches(s.leader)
}

func (s *storageCluster) hasMajority(server *network.Server) bool {
	return 2*server.Reach() > s.servers
}

// candidate returns one of the servers that reach the most others, or nil if none reaches a majority.
func (s *storageCluster) candidate() (best *network.Server) {
	for _, i := range s.world.Rand.Perm(len(s.world.machines)) {
		server := s.world.machines[i].process.server
		if server != nil && s.hasMajority(server) && (best == nil || server.Reach() > best.Reach()) {
			best = server
		}
	}
	return best
}

// elect makes a server the leader as soon as one can be, and then calls done.
func (s *storageCluster) elect(done func()) {
	s.leader = s.candidate()
	if s.leader == nil {
		s.world.After(leaderCheckEvery, func() { s.elect(done) })
		return
	}
	done()
	s.watchLeader()
}

func (s *storageCluster) watchLeader() {
	w := s.world
	if s.hasMajority(s.leader) {
		// This stands in for Server.leadWhileBridging.
		if s.leader.Reach() < s.servers && s.candidate().Reach() > s.leader.Reach() {
			s.leader = s.candidate()
		}
		w.After(leaderCheckEvery, s.watchLeader)
		return
	}
	s.leader = nil
	end := w.beginFault(election, "")
	if s.servers == 1 {
		s.elect(end)
		return
	}
	lasts := w.Between(shortestElection, longestElection)
	for _, spec := range streams.All {
		s.Elect(spec, lasts)
	}
	w.After(lasts, func() { s.elect(end) })
}

// onStored passes the records of the lobby and of battles to their checks.
func (s *storageCluster) onStored(stored storage.Stored) {
	name, isLog := strings.CutSuffix(strings.TrimPrefix(stored.Subject, stored.Stream.Prefix()), ".log")
	if !isLog {
		return
	}
	switch stored.Stream {
	case streams.Lobby:
		record := s.lastRecord(s.stored.Lobby)
		s.world.logs.lobby.onRecord(record)
		s.world.parties.onLobbyRecord(record)
	case streams.Accounts:
		if name == "lobby.parties" {
			s.world.parties.onPartyRecord(s.lastRecord(s.stored.Parties.Log))
		}
	case streams.Battles:
		record, err := fencedlog.ParseMessage(&stored.Message)
		// Only these bodies are worth unpacking.
		needsBody := []fencedlog.Kind{fencedlog.Checkpoint, fencedlog.Result, fencedlog.Settled}
		if err != nil || slices.Contains(needsBody, record.Kind) {
			record = s.lastRecord(s.stored.Battles.Log(name))
		}
		s.world.logs.onBattleRecord(name, record)
		if s.world.units != nil {
			s.world.units.onRecord(name, s.lastRecord(s.stored.Battles.Log(name)))
		}
		if record.Kind == fencedlog.Checkpoint {
			s.world.views.onCheckpoint(name, record.Epoch)
			s.world.items.onCheckpoint(name, record)
		}
	}
}

func (s *storageCluster) lastRecord(log *fencedlog.Log) *fencedlog.Record {
	record, err := log.Last(context.Background())
	if err != nil {
		panic(err)
	}
	return record
}

func (w *world) slowStorage(lasts time.Duration) {
	w.storage.Faults.Slow = w.Between(20*time.Millisecond, 1500*time.Millisecond)
	w.faultFor(slowStorage, "", lasts, func() { w.storage.Faults.Slow = 0 })
}

func (w *world) fillStorage(lasts time.Duration) {
	w.storage.Faults.Full = true
	w.faultFor(fullStorage, "", lasts, func() { w.storage.Faults.Full = false })
}

func (w *world) loseAcknowledgements(lasts time.Duration) {
	w.storage.Faults.LostReplies = pick(w, []float64{0.05, 0.2, 0.5})
	w.faultFor(lostAcks, "", lasts, func() { w.storage.Faults.LostReplies = 0 })
}

// disturbStorage causes any of the faults that package storage knows.
func (w *world) disturbStorage(lasts time.Duration) {
	w.faultFor(otherStorage, w.storage.Disturb(lasts), lasts, func() {})
}
