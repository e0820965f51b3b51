package broker

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/retry"
)

const (
	// scrubEvery catches removals that come with no notice, such as purges by nodes of an earlier release.
	scrubEvery   = time.Hour
	scrubRetry   = time.Minute
	scrubTimeout = 15 * time.Second
	// scrubbedFile marks a lone server's store as scrubbed. Unlike a replica, a lone server cannot miss
	// a secure deletion, so one scrub is enough.
	scrubbedFile = "scrubbed"
	// The Raft logs are compacted several times after an erasure, each after twice the wait,
	// because NATS keeps a log's last block unless it has applied every entry at that moment.
	firstCompaction = time.Second
	lastCompaction  = 32 * time.Second
)

// Erasure tells a server which removed records must not stay on its disk.
type Erasure struct {
	// Streams are the streams to scrub. They need not exist.
	Streams []string
	// Personal reports whether a subject holds personal data. Only that justifies restarting the server.
	Personal func(subject string) bool
	// Subject carries a notice after each secure deletion.
	Subject string
}

// removals are the sequences that a stream's leader has removed.
type removals struct {
	stream string
	state  jetstream.StreamState
}

func (r removals) has(sequence uint64) bool {
	_, deleted := slices.BinarySearch(r.state.Deleted, sequence)
	return deleted || sequence < r.state.FirstSeq
}

// KeepErased scrubs this server's files, and from then on keeps them and its Raft logs free of erased records.
// The streams must exist. A scrub that finds something restarts the server, so call it before serving.
func (b *Broker) KeepErased(ctx context.Context, erasure Erasure) error {
	conn, err := b.Connect()
	if err != nil {
		return err
	}
	s := &scrubber{Broker: b, Erasure: erasure, conn: conn, notices: make(chan struct{}, 1)}
	_, err = conn.Subscribe(erasure.Subject, func(m *nats.Msg) {
		if m.Respond(nil) == nil { // It was a request, which only checks that a server listens.
			return
		}
		select {
		case s.notices <- struct{}{}:
		default:
		}
	})
	if err != nil {
		conn.Close()
		return err
	}
	s.scrubIfDue(ctx)
	b.background.Go(func() {
		defer conn.Close()
		s.run(b.lifetime)
	})
	return nil
}

type scrubber struct {
	*Broker
	Erasure
	conn    *nats.Conn
	notices chan struct{}

	scrubAt     time.Time
	compactAt   time.Time
	compactWait time.Duration // 0 when no compaction is due
}

func (s *scrubber) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.notices:
			s.planCompaction()
		case <-time.After(maintenanceInterval):
			s.compactIfDue()
			s.scrubIfDue(ctx)
		}
	}
}

func (s *scrubber) planCompaction() {
	s.compactWait = firstCompaction
	s.compactAt = time.Now().Add(s.compactWait)
}

func (s *scrubber) compactIfDue() {
	if s.compactWait == 0 || time.Now().Before(s.compactAt) {
		return
	}
	for _, stream := range s.Streams {
		if running := s.server.Load(); running.JetStreamIsStreamCurrent(server.DEFAULT_GLOBAL_ACCOUNT, stream) {
			// It fails if there is nothing to compact.
			_ = running.JetStreamSnapshotStream(server.DEFAULT_GLOBAL_ACCOUNT, stream)
		}
	}
	s.compactWait *= 2
	s.compactAt = time.Now().Add(s.compactWait)
	if s.compactWait > lastCompaction {
		s.compactWait = 0
	}
}

func (s *scrubber) scrubIfDue(ctx context.Context) {
	// A server that lacks a peer may be missing deletions, and its restart could cost the cluster its majority.
	if s.lacksPeer() {
		s.scrubAt = time.Time{}
		return
	}
	if time.Now().Before(s.scrubAt) {
		return
	}
	s.scrubAt = time.Now().Add(scrubEvery)
	if err := s.scrubOnce(ctx); err != nil && ctx.Err() == nil {
		s.log.log.Warn().Err(err).Msg("could not yet erase removed records from this node's files")
		s.scrubAt = time.Now().Add(scrubRetry)
	}
}

func (s *scrubber) scrubOnce(ctx context.Context) error {
	if s.config.Cluster != nil {
		defer s.planCompaction()
		return s.scrub(ctx)
	}
	marker := filepath.Join(s.config.Store, scrubbedFile)
	if _, err := os.Stat(marker); err == nil {
		return nil
	}
	if err := s.scrub(ctx); err != nil {
		return err
	}
	return os.WriteFile(marker, nil, 0o600)
}

// scrub looks through the blocks while the server runs, and stops it only if it finds personal data.
func (s *scrubber) scrub(ctx context.Context) error {
	all, err := s.removals(ctx)
	if err != nil {
		return err
	}
	dirty := map[string]removals{} // by the block's path
	personal := false
	streams := filepath.Join(s.config.Store, server.JetStreamStoreDir, server.DEFAULT_GLOBAL_ACCOUNT, "streams")
	for _, removed := range all {
		folder := filepath.Join(streams, removed.stream, "msgs")
		entries, err := os.ReadDir(folder)
		if ignoreNotExist(err) != nil { // With over three peers, this one may hold no replica.
			return err
		}
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) != ".blk" {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			_, subjects, err := eraseRemnants(path, removed)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return err
			}
			if len(subjects) > 0 {
				dirty[path] = removed
				personal = personal || slices.ContainsFunc(subjects, s.Personal)
			}
		}
	}
	if !personal {
		return nil
	}
	if s.LowOnSpace() {
		return errors.New("the disk is full")
	}
	s.log.log.Info().Int("blocks", len(dirty)).
		Msg("restarting the embedded NATS to erase deleted accounts from this node's files")
	return s.whileStopped(ctx, func() error {
		for path, removed := range dirty {
			if err := scrubBlock(path, removed); err != nil {
				return err
			}
		}
		return nil
	})
}

func ignoreNotExist(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// removals asks each stream's leader, and returns once this server's replicas have applied them all.
func (s *scrubber) removals(ctx context.Context) (all []removals, err error) {
	js, err := jetstream.New(s.conn)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, scrubTimeout)
	defer cancel()
	for _, name := range s.Streams {
		var state *jetstream.StreamState
		err := untilAnswered.Do(ctx, func(ctx context.Context) (err error) {
			state, err = leadersState(ctx, js, name)
			return err
		})
		if err == nil && state != nil {
			all = append(all, removals{name, *state})
			err = untilAnswered.Do(ctx, func(context.Context) error { return s.checkApplied(name, state) })
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// leadersState returns nil if there is no such stream.
func leadersState(ctx context.Context, js jetstream.JetStream, name string) (*jetstream.StreamState, error) {
	stream, err := js.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithDeletedDetails(true))
	if err != nil {
		return nil, err
	}
	if info.Config.Replicas > 1 && (info.Cluster == nil || info.Cluster.Leader == "") {
		return nil, errors.New(name + " has no leader")
	}
	slices.Sort(info.State.Deleted)
	return &info.State, nil
}

func (s *scrubber) checkApplied(name string, leader *jetstream.StreamState) error {
	local, err := s.server.Load().Jsz(&server.JSzOptions{Accounts: true, Streams: true})
	if err != nil {
		return err
	}
	for _, account := range local.AccountDetails {
		for _, stream := range account.Streams {
			own := stream.State
			lacksRecords := own.LastSeq < leader.LastSeq
			lacksRemovals := own.LastSeq-own.Msgs < leader.LastSeq-leader.Msgs
			if stream.Name == name && (lacksRecords || lacksRemovals) {
				return errors.New("this node's replica of " + name + " is behind")
			}
		}
	}
	return nil
}

// untilAnswered repeats a request until it succeeds or its context ends. The first attempts are
// short, because a request that is made during an election is never answered.
var untilAnswered = retry.Policy{
	Pause:          catchUpPoll,
	AttemptTimeout: time.Second,
	GrowTimeout:    func(previous time.Duration) time.Duration { return previous + time.Second },
}

// whileStopped asks the maintenance loop to stop the server, call work and start the server again.
func (b *Broker) whileStopped(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	select {
	case b.workWhileStopped <- func() { done <- work() }:
		return <-done
	case <-ctx.Done():
		return ctx.Err()
	}
}
