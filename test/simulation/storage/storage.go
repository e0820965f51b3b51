// Package storage simulates a JetStream cluster on a scheduler's virtual time.
//
// A [Storage] holds the five streams. [Storage.Open] gives a simulated process the production
// persistence.Store on top of them. A request travels as it does to a real cluster: over the network to
// the stream's leader (client.go), which checks it and replicates it before it answers (leader.go).
// Each of these steps can go wrong, as faults.go describes.
//
// contract_test.go holds the simulated streams and real JetStream to the same tests.
// stores_test.go races the production stores against these faults, for as many seeds as its flag -seeds says.
package storage

import (
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

// A Storage is the simulated cluster of storage servers. It never loses what it has acknowledged.
type Storage struct {
	// Faults may be changed at any time.
	Faults Faults
	// Reachable, if not nil, says whether a process's requests get through, and whether replies to it do.
	Reachable func(p *scheduler.Process) (request, reply bool)
	// Tamper, if not nil, may change each append as it is sent. It is for tests that break a safeguard
	// to show that the simulation notices.
	Tamper func(*Append)
	// Mishaps counts the requests that faults have hit.
	Mishaps Mishaps

	scheduler *scheduler.Scheduler
	leaders   map[streams.Spec]*leader
	watchers  []func(Stored)
}

// An Append is a request to store a message.
type Append struct {
	Subject   string
	Data      []byte
	Condition streams.Condition
}

// Stored describes a message that has just been stored. Its Data must not be changed.
type Stored struct {
	streams.Message
	Stream streams.Spec
	// By is the process that sent it, which may have crashed since.
	By *scheduler.Process
}

// New returns storage with empty streams and no faults.
func New(s *scheduler.Scheduler) *Storage {
	storage := &Storage{scheduler: s, leaders: map[streams.Spec]*leader{}}
	for _, spec := range streams.All {
		storage.leaders[spec] = newLeader(storage, spec)
	}
	return storage
}

// Open returns a process's store. Only that process's tasks may use it.
func (s *Storage) Open(p *scheduler.Process) *persistence.Store {
	opened := map[streams.Spec]streams.Stream{}
	for _, spec := range streams.All {
		opened[spec] = s.Stream(p, spec)
	}
	return persistence.New(opened)
}

// Stream returns a process's client of one stream.
func (s *Storage) Stream(p *scheduler.Process, spec streams.Spec) streams.Stream {
	return &client{storage: s, process: p, leader: s.leaders[spec]}
}

// Watch calls watcher for every message at the moment that it is stored, before anybody can know of it.
// The watcher must not block.
func (s *Storage) Watch(watcher func(Stored)) { s.watchers = append(s.watchers, watcher) }

// Inspect returns a store that reads at once and without faults, from anywhere and with any context.
// It is for checks, and must not be written to.
func (s *Storage) Inspect() *persistence.Store {
	opened := map[streams.Spec]streams.Stream{}
	for _, spec := range streams.All {
		opened[spec] = s.InspectStream(spec)
	}
	return persistence.New(opened)
}

// InspectStream is Inspect for one stream.
func (s *Storage) InspectStream(spec streams.Spec) streams.Stream {
	return inspector{leader: s.leaders[spec]}
}
