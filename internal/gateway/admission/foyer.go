package admission

import (
	"container/list"
	"sync"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
)

// A foyer holds the connections of those who are not known yet. When it is full, the first in line makes way.
// To refuse the newcomer instead would let whoever fills it with silent connections shut everybody out.
type foyer struct {
	room, perAddress int
	count            func(Cause)

	mu     sync.Mutex
	line   list.List // of *place
	counts ratelimit.Counter
}

type place struct {
	address string // "" for one with no limit
	evict   func()
	element *list.Element // nil once it has left
}

func (f *foyer) enter(from string, evict func()) *place {
	p := &place{address: from, evict: evict}
	if loser, why := f.add(p); loser != nil {
		f.count(why)
		loser.evict()
	}
	return p
}

func (f *foyer) add(p *place) (loser *place, why Cause) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch first := f.line.Front(); {
	case p.address != "" && f.counts.Add(p.address, 0) >= f.perAddress:
		for first.Value.(*place).address != p.address {
			first = first.Next()
		}
		loser = first.Value.(*place)
		why = address
		f.remove(loser)
	case f.line.Len() >= f.room:
		loser = first.Value.(*place)
		why = waiting
		f.remove(loser)
	}
	p.element = f.line.PushBack(p)
	f.counts.Add(p.address, 1)
	return loser, why
}

// leave may be called again, and after an eviction.
func (f *foyer) leave(p *place) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.remove(p)
}

func (f *foyer) remove(p *place) {
	if p.element == nil {
		return
	}
	f.line.Remove(p.element)
	p.element = nil
	f.counts.Add(p.address, -1)
}

// requeue puts an idle connection first in line, since it loses nothing by being closed, and a busy one last.
func (f *foyer) requeue(p *place, idle bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case p.element == nil:
	case idle:
		f.line.MoveToFront(p.element)
	default:
		f.line.MoveToBack(p.element)
	}
}
