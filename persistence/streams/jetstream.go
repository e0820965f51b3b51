package streams

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A natsStream is a Stream in JetStream. It removes no message while a backup runs: NATS copies the
// live stream, so a purge could take old records out of the backup after it is too late for their
// replacements to get in.
type natsStream struct {
	handle jetstream.Stream
	client *Client
	spec   Spec
}

func (s *natsStream) Spec() Spec { return s.spec }

func (s *natsStream) Append(ctx context.Context, subject string, data []byte, condition Condition) (uint64, error) {
	options := append(make([]jetstream.PublishOpt, 0, 3), jetstream.WithRetryAttempts(0))
	if condition.Fenced {
		options = append(options, jetstream.WithExpectLastSequencePerSubject(condition.After))
	}
	if condition.ID != "" {
		options = append(options, jetstream.WithMsgID(condition.ID))
	}
	message := &nats.Msg{Subject: subject, Header: s.header(), Data: data}
	ack, err := s.client.JetStream.PublishMsg(ctx, message, options...)
	if isConflict(err) {
		return 0, fmt.Errorf("%w (%w)", ErrConflict, err)
	}
	if err != nil {
		return 0, err
	}
	s.noteSeen(ack.Sequence)
	return ack.Sequence, nil
}

func (s *natsStream) First(ctx context.Context, subjects string, seq uint64) (*Message, error) {
	return s.message(s.handle.GetMsg(ctx, seq, jetstream.WithGetMsgSubject(subjects)))
}

func (s *natsStream) Last(ctx context.Context, subjects string) (*Message, error) {
	return s.message(s.handle.GetLastMsgForSubject(ctx, subjects))
}

// message converts the results of a read.
func (s *natsStream) message(raw *jetstream.RawStreamMsg, err error) (*Message, error) {
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return nil, nil
	case ErrorCode(err) == jetstream.JSErrCodeStreamNotFound:
		// At a cluster's first start, a server can lead a new stream a moment before it has opened it.
		return nil, TransientError("the stream " + s.spec.Name + " is not open")
	case err != nil:
		return nil, err
	}
	s.noteSeen(raw.Sequence)
	return &Message{Subject: raw.Subject, Seq: raw.Sequence, Time: raw.Time, Data: raw.Data}, nil
}

func (s *natsStream) Consume(
	ctx context.Context, subjects string, start Start, visit func(*Message, uint64) bool,
) error {
	consumer, err := s.handle.OrderedConsumer(ctx, consumerConfig(subjects, start))
	if err != nil {
		return err
	}
	deliveries, err := consumer.Messages()
	if err != nil {
		return err
	}
	defer deliveries.Stop()
	for {
		delivery, err := deliveries.Next(jetstream.NextContext(ctx))
		if err != nil {
			return err
		}
		metadata, err := delivery.Metadata()
		if err != nil {
			return err
		}
		message := &Message{
			Subject: delivery.Subject(),
			Seq:     metadata.Sequence.Stream,
			Time:    metadata.Timestamp.UTC(),
			Data:    delivery.Data(),
		}
		s.noteSeen(message.Seq)
		if !visit(message, metadata.NumPending) {
			return nil
		}
	}
}

func consumerConfig(subjects string, start Start) jetstream.OrderedConsumerConfig {
	config := jetstream.OrderedConsumerConfig{FilterSubjects: []string{subjects}, MaxResetAttempts: 3}
	if start.LastOfEach {
		config.DeliverPolicy = jetstream.DeliverLastPerSubjectPolicy
	} else {
		config.DeliverPolicy = jetstream.DeliverByStartSequencePolicy
		config.OptStartSeq = max(start.Seq, 1)
	}
	return config
}

func (s *natsStream) Info(ctx context.Context, subjects string) (Info, error) {
	// Calling Info on the shared handle would be a data race, because nats.go caches the answer in it.
	handle, err := s.client.JetStream.Stream(ctx, s.handle.CachedInfo().Config.Name)
	if err != nil {
		return Info{}, err
	}
	info := handle.CachedInfo()
	if subjects != "" {
		info, err = handle.Info(ctx, jetstream.WithSubjectFilter(subjects))
		if err != nil {
			return Info{}, err
		}
	}
	return Info{Time: info.TimeStamp, Bytes: info.State.Bytes, Messages: info.State.Subjects}, nil
}

func (s *natsStream) Purge(ctx context.Context, selection Selection) error {
	if err := s.client.FailIfAnnounced(ctx, BackingUpSubject, ErrBackupRunning); err != nil {
		return err
	}
	options := []jetstream.StreamPurgeOpt{jetstream.WithPurgeSubject(selection.Subjects)}
	if selection.Before != 0 {
		options = append(options, jetstream.WithPurgeSequence(selection.Before))
	}
	if selection.Keep != 0 {
		options = append(options, jetstream.WithPurgeKeep(selection.Keep))
	}
	return s.handle.Purge(ctx, options...)
}

func (s *natsStream) Erase(ctx context.Context, seq uint64) error {
	if err := s.client.FailIfAnnounced(ctx, BackingUpSubject, ErrBackupRunning); err != nil {
		return err
	}
	return s.handle.SecureDeleteMsg(ctx, seq)
}

func (s *natsStream) NotifyErased() {
	// If the notice is lost, NATS compacts its Raft logs by itself within three minutes.
	_ = s.client.Conn().Publish(ErasedSubject, nil)
}
