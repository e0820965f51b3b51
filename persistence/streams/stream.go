package streams

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrBackupRunning rejects a purge, which the caller should try again later.
var ErrBackupRunning = errors.New("nothing is purged while a backup runs")

// A Stream is an open stream. It removes no message while a backup runs: NATS copies the live
// stream, so a purge could take old records out of the backup after it is too late for their
// replacements to get in.
type Stream struct {
	jetstream.Stream
	Client *Client
	Spec   Spec
}

// Publish makes one attempt to store a message, and returns its sequence number in the stream.
func (s *Stream) Publish(
	ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt,
) (seq uint64, err error) {
	options = append(options, jetstream.WithRetryAttempts(0))
	ack, err := s.Client.JetStream.Publish(ctx, subject, data, options...)
	if err != nil {
		return 0, err
	}
	return ack.Sequence, nil
}

// PublishIfAbsent makes one attempt to store a message, unless its subject has one already.
func (s *Stream) PublishIfAbsent(ctx context.Context, subject string, data []byte) error {
	_, err := s.Publish(ctx, subject, data, jetstream.WithExpectLastSequencePerSubject(0))
	if IsConflict(err) {
		return nil
	}
	return err
}

// First makes one attempt to read a subject's first message at or after seq. It returns nil if there
// is none. The subject may contain wildcards.
func (s *Stream) First(ctx context.Context, subject string, seq uint64) (*jetstream.RawStreamMsg, error) {
	return nilIfMissing(s.GetMsg(ctx, seq, jetstream.WithGetMsgSubject(subject)))
}

// Last makes one attempt to read a subject's last message. It returns nil if there is none.
func (s *Stream) Last(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	return nilIfMissing(s.GetLastMsgForSubject(ctx, subject))
}

func nilIfMissing(message *jetstream.RawStreamMsg, err error) (*jetstream.RawStreamMsg, error) {
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, nil
	}
	return message, err
}

// Purge removes messages, or fails with ErrBackupRunning.
func (s *Stream) Purge(ctx context.Context, options ...jetstream.StreamPurgeOpt) error {
	if err := s.Client.FailIfAnnounced(ctx, BackingUpSubject, ErrBackupRunning); err != nil {
		return err
	}
	return s.Stream.Purge(ctx, options...)
}

// SecureDeleteMsg overwrites and removes a message, or fails with ErrBackupRunning.
func (s *Stream) SecureDeleteMsg(ctx context.Context, seq uint64) error {
	if err := s.Client.FailIfAnnounced(ctx, BackingUpSubject, ErrBackupRunning); err != nil {
		return err
	}
	return s.Stream.SecureDeleteMsg(ctx, seq)
}
