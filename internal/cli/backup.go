package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/broker"
	"github.com/fogline/fogline/internal/datadir"
	"github.com/fogline/fogline/persistence"
)

type backupCmd struct {
	File    string       `arg:"" help:"File to write. It holds the keys that sign players' tokens."`
	Cluster clusterFlags `embed:""`
}

func (c *backupCmd) Run(ctx context.Context, env *environment) error {
	inFolder := c.Cluster.NATS == "" && datadir.Exists(c.Cluster.Data)
	return c.Cluster.withStorage(ctx, inFolder, env.Stderr, func(ctx context.Context, conn *nats.Conn, where string) error {
		copies, err := persistence.Backup(ctx, conn, c.File)
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", c.File, err)
		}
		_, err = fmt.Fprintf(env.Stdout, "copied %s from %s to %s\n", contents(copies), where, c.File)
		return err
	})
}

type restoreCmd struct {
	File    string       `arg:"" help:"File that fogline backup wrote."`
	Cluster clusterFlags `embed:""`
	Replace bool         `help:"Delete what storage holds now."`
	Check   bool         `help:"Only check the file."`
}

func (c *restoreCmd) Run(ctx context.Context, env *environment) error {
	backup, err := persistence.OpenBackup(c.File)
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", c.File, err)
	}
	defer backup.Close()
	if c.Check {
		_, err = fmt.Fprintf(env.Stdout, "%s is whole, with %s\n", c.File, contents(backup.Copies))
		return err
	}
	return c.Cluster.withStorage(ctx, c.Cluster.NATS == "", env.Stderr, func(ctx context.Context, conn *nats.Conn, where string) error {
		if err := persistence.Restore(ctx, conn, backup, c.Replace); err != nil {
			return fmt.Errorf("cannot restore to %s: %w", where, err)
		}
		_, err := fmt.Fprintf(env.Stdout, "restored %s to %s\n", contents(backup.Copies), where)
		return err
	})
}

func contents(copies []persistence.Copy) string {
	var records, size uint64
	for _, copied := range copies {
		records, size = records+copied.State.Msgs, size+copied.State.Bytes
	}
	return fmt.Sprintf("%s (%s)", english.Plural(int(records), "record", ""), humanize.IBytes(size))
}

// withStorage connects use to the cluster. With inFolder, and no server on the
// data folder, it runs a NATS there that nothing else can reach.
func (f *clusterFlags) withStorage(ctx context.Context, inFolder bool, stderr io.Writer, use func(ctx context.Context, conn *nats.Conn, where string) error) (err error) {
	log := zerolog.New(zerolog.ConsoleWriter{Out: zerolog.SyncWriter(stderr), TimeFormat: time.TimeOnly, NoColor: true}).
		Level(zerolog.WarnLevel).With().Timestamp().Logger()
	dial, where := f.dial, "the cluster"
	if inFolder {
		dir, openErr := datadir.Open(f.Data, datadir.Standalone)
		switch {
		case errors.Is(openErr, datadir.ErrInUse):
		case errors.Is(openErr, datadir.ErrOtherMode):
			return fmt.Errorf("%s belongs to a storage node that is not running; start the cluster, or name it with --nats", f.Data)
		case openErr != nil:
			return fmt.Errorf("cannot use the data folder %s: %w; choose another with --data", f.Data, openErr)
		default:
			defer func() { err = errors.Join(err, dir.Close()) }()
			private, err := broker.Start(broker.Config{Name: "offline", Store: dir.Store(), Secret: rand.Text(), Log: log})
			if err != nil {
				return fmt.Errorf("open the store in %s: %w", f.Data, err)
			}
			defer private.Close()
			dial, where = private.Connect, "the data folder "+f.Data
		}
	}
	conn, err := dial()
	if err != nil {
		return err
	}
	defer conn.Close()
	return use(log.WithContext(ctx), conn, where)
}
