package persistence

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"
)

// Raw lets tests of the store as a whole write records of their own.
func (s *Store) Raw() (js jetstream.JetStream, battles jetstream.Stream) { return s.js, s.battles }

// TrimAt sets the size from which a log is cut back.
func (l *Log) TrimAt(bytes uint64) *Log {
	l.trimAt = bytes
	return l
}

// SweepLate sweeps as if the hour in which an id may be created were long over.
func (j *Janitor) SweepLate(ctx context.Context) error { return j.sweep(ctx, 0) }

// Intercept has every append pass through around.
func (s *Store) Intercept(around func(publish func() error) error) {
	s.js = intercepted{s.js, around}
}

type intercepted struct {
	jetstream.JetStream
	around func(func() error) error
}

func (i intercepted) Publish(ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt) (ack *jetstream.PubAck, err error) {
	err = i.around(func() (err error) {
		ack, err = i.JetStream.Publish(ctx, subject, data, options...)
		return err
	})
	return ack, err
}
