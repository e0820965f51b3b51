package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/streams"
)

// stagedPrefix starts the subject of a staged stream. No node reads or writes there.
const stagedPrefix = "fogline.staged."

var errStagedStreamLost = errors.New("a storage node lost a stream that was being restored")

// retryIfUnheard waits for this server to learn of the subject that the chunks go to. It repeats only
// a chunk that nobody can have received.
var retryIfUnheard = retry.Policy{
	Pause:      streams.RetryPause,
	MaxElapsed: 3 * time.Second,
	Retryable:  func(err error) bool { return errors.Is(err, nats.ErrNoResponders) },
}

// stage stores a backup's streams beside those in use, and returns their names in NATS.
func (s storage) stage(ctx context.Context, file *File) (names []string, err error) {
	if err := s.deleteStaged(ctx); err != nil {
		return nil, err
	}
	replicas, err := s.replicaCount(ctx)
	if err != nil {
		return nil, err
	}
	err = file.eachStream(func(stream Stream, spec streams.Spec, chunks io.Reader) error {
		name, err := s.unusedName(ctx, spec)
		if err != nil {
			return err
		}
		names = append(names, name)
		config := jetstream.StreamConfig{Name: name, Subjects: []string{stagedPrefix + name}, Replicas: replicas}
		return streams.ExplainFull(s.sendStream(ctx, config, stream.State, chunks))
	})
	if err != nil {
		return nil, err
	}
	for i, stream := range file.Streams {
		if err := s.awaitReplicas(ctx, names[i], stream.State); err != nil {
			return nil, err
		}
	}
	return names, nil
}

// unusedName returns whichever of a stream's two names in NATS is not in use.
func (s storage) unusedName(ctx context.Context, spec streams.Spec) (string, error) {
	live, err := s.awaitLiveInfo(ctx, spec)
	if err != nil {
		return "", err
	}
	names := spec.NATSNames()
	if live != nil && live.Config.Name == names[0] {
		return names[1], nil
	}
	return names[0], nil
}

// replicaCount returns how many replicas the old streams have or, without those, the marker. Trying
// three first would be slow, because a lone server rejects that only after it has got the whole stream.
func (s storage) replicaCount(ctx context.Context) (int, error) {
	info, err := s.awaitLiveInfo(ctx, streams.Lobby)
	if err == nil && info == nil {
		info, err = s.awaitInfo(ctx, markerStream)
	}
	if err != nil {
		return 0, err
	}
	if info == nil {
		return 0, errOtherRestore
	}
	return info.Config.Replicas, nil
}

func (s storage) sendStream(
	ctx context.Context, config jetstream.StreamConfig, state jetstream.StreamState, chunks io.Reader,
) error {
	var target struct {
		Subject string `json:"deliver_subject"`
	}
	request := map[string]any{"config": config, "state": state}
	if err := s.callAPI(ctx, "STREAM.RESTORE."+config.Name, request, &target); err != nil {
		return err
	}
	err := eachChunk(chunks, func(chunk []byte) error { return s.sendChunk(ctx, target.Subject, chunk) })
	if err != nil {
		// End the transfer, or NATS would wait 5 s for more chunks and block the next attempt.
		_, _ = s.Conn().Request(target.Subject, nil, time.Second)
	}
	return err
}

func (s storage) sendChunk(ctx context.Context, subject string, chunk []byte) error {
	return retryIfUnheard.Do(ctx, func(ctx context.Context) error {
		_, err := s.request(ctx, subject, chunk)
		return err
	})
}

// awaitReplicas checks a staged stream and waits until all its replicas have it, because a restore
// fills only the leader. If the leader loses the stream before another node has it, as when its disk
// fills, NATS never elects a new leader.
func (s storage) awaitReplicas(ctx context.Context, name string, want jetstream.StreamState) error {
	leaderLastSeen := time.Now()
	return s.Await(ctx, func(ctx context.Context) error {
		info, err := s.Info(ctx, name)
		if err == nil {
			leaderLastSeen = time.Now()
		}
		switch {
		case streams.IsTransient(err) && time.Since(leaderLastSeen) > streams.ToolTimeout:
			return fmt.Errorf("%w: %s has no leader", errStagedStreamLost, name)
		case err != nil:
			return err
		case info == nil || info.State.Msgs != want.Msgs || info.State.LastSeq != want.LastSeq:
			return fmt.Errorf("%s came out unlike the backup", name)
		case s.StatusOf(info).Current < info.Config.Replicas:
			return streams.TransientError("the replicas of " + name + " are catching up")
		}
		return nil
	})
}

// deleteStaged frees the space that an uncommitted restore has taken.
func (s storage) deleteStaged(ctx context.Context) error {
	return s.awaitBriefly(ctx, func(ctx context.Context) error {
		// A stream whose transfer was cut off may have no leader, but listing names does not need one.
		var names []string
		lister := s.JetStream.StreamNames(ctx, jetstream.WithStreamListSubject(stagedPrefix+"*"))
		for name := range lister.Name() {
			names = append(names, name)
		}
		if err := lister.Err(); err != nil {
			return err
		}
		for _, name := range names {
			if err := s.deleteIfExists(ctx, name); err != nil {
				return err
			}
		}
		return nil
	})
}
