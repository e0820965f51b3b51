package node

import (
	"context"
	"sync"
)

// A connectedPeriod is a time in which the node is not cut off. It cancels contexts itself, because
// context.AfterFunc would start a goroutine that the cluster simulator cannot schedule.
type connectedPeriod struct {
	mu      sync.Mutex
	ended   bool
	cancels map[context.Context]context.CancelFunc
}

// bound returns a context that ends with its parent or with the period.
func (p *connectedPeriod) bound(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ended {
		cancel()
		return ctx, cancel
	}
	if p.cancels == nil {
		p.cancels = map[context.Context]context.CancelFunc{}
	}
	p.cancels[ctx] = cancel
	return ctx, func() {
		cancel()
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.cancels, ctx)
	}
}

func (p *connectedPeriod) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ended = true
	for _, cancel := range p.cancels {
		cancel()
	}
	p.cancels = nil
}

func (p *connectedPeriod) hasEnded() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ended
}
