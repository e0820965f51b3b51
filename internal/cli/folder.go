package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/datadir"
)

func withWarnings(ctx context.Context, stderr io.Writer) context.Context {
	out := zerolog.ConsoleWriter{Out: zerolog.SyncWriter(stderr), TimeFormat: time.TimeOnly, NoColor: true}
	return zerolog.New(out).Level(zerolog.WarnLevel).With().Timestamp().Logger().WithContext(ctx)
}

// withStorage connects use to the cluster or, with inFolder and no server on the data folder, to that folder's store.
func (f *clusterFlags) withStorage(
	ctx context.Context, inFolder bool, stderr io.Writer,
	use func(ctx context.Context, conn *nats.Conn, where string) error,
) error {
	ctx = withWarnings(ctx, stderr)
	if inFolder {
		dir, err := f.openFolder()
		if err == nil {
			err = withStore(ctx, dir.Store(), func(conn *nats.Conn) error { return use(ctx, conn, "the data folder "+f.Data) })
			return errors.Join(err, dir.Close())
		}
		if !errors.Is(err, datadir.ErrInUse) {
			return err
		}
	}
	conn, err := f.dial()
	if err != nil {
		return err
	}
	defer conn.Close()
	return use(ctx, conn, "the cluster")
}

// openFolder opens a lone node's data folder. It returns datadir.ErrInUse if a server has it.
func (f *clusterFlags) openFolder() (*datadir.Dir, error) {
	dir, err := datadir.Open(f.Data, datadir.Standalone)
	switch {
	case err == nil || errors.Is(err, datadir.ErrInUse):
		return dir, err
	case errors.Is(err, datadir.ErrOtherMode):
		return nil, fmt.Errorf("%s belongs to a storage node that is not running; start the cluster, or name it with --nats", f.Data)
	}
	return nil, fmt.Errorf("cannot use the data folder %s: %w; choose another with --data", f.Data, err)
}

// withStore runs a NATS on a store, which nothing else can reach.
func withStore(ctx context.Context, store string, use func(*nats.Conn) error) error {
	private, err := broker.Start(broker.Config{Name: "offline", Store: store, Secret: rand.Text(), Log: *zerolog.Ctx(ctx)})
	if err != nil {
		return fmt.Errorf("open %s: %w", store, err)
	}
	defer private.Close()
	conn, err := private.Connect()
	if err != nil {
		return err
	}
	defer conn.Close()
	return use(conn)
}
