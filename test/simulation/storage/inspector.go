package storage

import (
	"context"

	"github.com/fogline/fogline/persistence/streams"
)

// An inspector reads a stream's messages directly. Any other method of it panics.
type inspector struct {
	streams.Stream
	leader *leader
}

func (i inspector) Spec() streams.Spec { return i.leader.spec }

func (i inspector) First(_ context.Context, subjects string, seq uint64) (*streams.Message, error) {
	return copyOf(i.leader.messages.first(subjects, seq)), nil
}

func (i inspector) Last(_ context.Context, subjects string) (*streams.Message, error) {
	return copyOf(i.leader.messages.last(subjects)), nil
}

func (i inspector) Info(_ context.Context, subjects string) (streams.Info, error) {
	return i.leader.info(i.leader.messages, subjects), nil
}
