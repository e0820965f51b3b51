package backup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// The marker is an empty stream whose existence keeps nodes from serving half a backup. If its metadata
// lists streams under committedKey, those hold a whole backup, and only the switch to them remains.
// If it lists none, storage has nothing whole to serve.
const (
	markerStream = "FOGLINE_RESTORING"
	committedKey = "fogline.committed"
)

// committedStreams returns the names that the marker lists. marker may be nil.
func committedStreams(marker *jetstream.StreamInfo) []string {
	if marker == nil {
		return nil
	}
	return strings.Fields(marker.Config.Metadata[committedKey])
}

// commit is the one write after which the staged streams, and not the old ones, are the data.
func (s storage) commit(ctx context.Context, staged []string) error {
	return s.writeMarker(ctx, map[string]string{committedKey: strings.Join(staged, " ")})
}

func (s storage) writeMarker(ctx context.Context, metadata map[string]string) error {
	return s.awaitBriefly(ctx, func(ctx context.Context) error {
		marker, err := s.Info(ctx, markerStream)
		if err != nil {
			return err
		}
		if marker == nil {
			_, err = s.CreateReplicated(ctx, jetstream.StreamConfig{Name: markerStream, Metadata: metadata})
			return err
		}
		marker.Config.Metadata = metadata
		_, err = s.JetStream.UpdateStream(ctx, marker.Config)
		return err
	})
}

// switchToCommitted puts a committed backup in use, if there is one. It may be interrupted and
// repeated, and several nodes may run it at once.
func (s storage) switchToCommitted(ctx context.Context) error {
	marker, err := s.awaitInfo(ctx, markerStream)
	committed := committedStreams(marker)
	if err != nil || len(committed) == 0 {
		return err
	}
	configs := map[string]jetstream.StreamConfig{}
	for _, name := range committed {
		info, err := s.awaitInfo(ctx, name)
		if err != nil {
			return err
		}
		if info == nil {
			return fmt.Errorf("the restored stream %s is missing; delete the stream %s and restore again",
				name, markerStream)
		}
		configs[name] = info.Config
	}
	// All the old streams go first, so that no tool ever opens a mix of old and new.
	if err := s.deleteAllExcept(ctx, committed); err != nil {
		return err
	}
	if err := s.makeLive(ctx, configs); err != nil {
		return err
	}
	return s.deleteStream(ctx, markerStream)
}

func (s storage) deleteAllExcept(ctx context.Context, keep []string) error {
	for _, spec := range streams.All {
		for _, name := range spec.NATSNames() {
			if slices.Contains(keep, name) {
				continue
			}
			if err := s.deleteStream(ctx, name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s storage) deleteStream(ctx context.Context, name string) error {
	return s.awaitBriefly(ctx, func(ctx context.Context) error { return s.deleteIfExists(ctx, name) })
}

// makeLive gives staged streams, whose configs are by name, the subjects that nodes use.
func (s storage) makeLive(ctx context.Context, configs map[string]jetstream.StreamConfig) error {
	for _, spec := range streams.All {
		for _, name := range spec.NATSNames() {
			config, staged := configs[name]
			if !staged {
				continue
			}
			config.Subjects = []string{spec.Subjects}
			err := s.awaitBriefly(ctx, func(ctx context.Context) error {
				_, err := s.JetStream.UpdateStream(ctx, config)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
