package admission

import (
	"container/list"
	"sync"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
)

// A pendingList holds the connections whose clients are not known yet. When it is full it evicts
// the first in line. Rejecting the newcomer instead would let anyone lock everybody out, by filling
// the list with silent connections.
type pendingList struct {
	capacity, perAddress int
	countRejection       func(Cause)

	mu            sync.Mutex
	evictionOrder list.List // of *pendingConn
	counts        ratelimit.Counter
}

type pendingConn struct {
	address string // "" if no limit per address applies
	evict   func()
	element *list.Element // nil once it has been removed
}

// add puts a connection at the end of the line. evict closes it, if it has to make room for another.
func (l *pendingList) add(address string, evict func()) *pendingConn {
	p := &pendingConn{address: address, evict: evict}
	evicted, cause := l.insert(p)
	if evicted != nil {
		l.countRejection(cause)
		evicted.evict()
	}
	return p
}

// insert adds p, and removes and returns the connection that must make room for it, if any.
func (l *pendingList) insert(p *pendingConn) (evicted *pendingConn, cause Cause) {
	l.mu.Lock()
	defer l.mu.Unlock()
	first := l.evictionOrder.Front()
	switch {
	case p.address != "" && l.counts.Count(p.address) >= l.perAddress:
		for first.Value.(*pendingConn).address != p.address {
			first = first.Next()
		}
		evicted = first.Value.(*pendingConn)
		cause = causeAddress
		l.removeLocked(evicted)
	case l.evictionOrder.Len() >= l.capacity:
		evicted = first.Value.(*pendingConn)
		cause = causePending
		l.removeLocked(evicted)
	}
	p.element = l.evictionOrder.PushBack(p)
	l.counts.Add(p.address, 1)
	return evicted, cause
}

// remove may be called again, and after an eviction.
func (l *pendingList) remove(p *pendingConn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.removeLocked(p)
}

func (l *pendingList) removeLocked(p *pendingConn) {
	if p.element == nil {
		return
	}
	l.evictionOrder.Remove(p.element)
	p.element = nil
	l.counts.Add(p.address, -1)
}

// requeue puts an idle connection first in line, since it loses nothing by being closed, and a busy one last.
func (l *pendingList) requeue(p *pendingConn, idle bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case p.element == nil:
	case idle:
		l.evictionOrder.MoveToFront(p.element)
	default:
		l.evictionOrder.MoveToBack(p.element)
	}
}
