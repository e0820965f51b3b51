package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/persistence/backup"
)

type backupCmd struct {
	File    string       `arg:"" help:"File to write. It holds the keys that sign players' tokens."`
	Cluster clusterFlags `embed:""`
}

func (c *backupCmd) Run(ctx context.Context, env *environment) error {
	inFolder := c.Cluster.NATS == "" && datadir.Exists(c.Cluster.Data)
	return c.Cluster.withStorage(ctx, inFolder, env.Stderr, func(ctx context.Context, conn *nats.Conn, where string) error {
		copies, err := backup.Create(ctx, conn, c.File)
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
	Replace bool         `help:"Replace what storage holds, once the backup is stored beside it."`
	Check   bool         `help:"Only check the file."`
}

func (c *restoreCmd) Run(ctx context.Context, env *environment) error {
	file, err := backup.Open(c.File)
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", c.File, err)
	}
	defer file.Close()
	if c.Check {
		_, err = fmt.Fprintf(env.Stdout, "%s is whole, with %s\n", c.File, contents(file.Streams))
		return err
	}
	where, err := c.restore(withWarnings(ctx, env.Stderr), file)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.Stdout, "restored %s to %s\n", contents(file.Streams), where)
	return err
}

func (c *restoreCmd) restore(ctx context.Context, file *backup.File) (where string, err error) {
	if c.Cluster.NATS == "" {
		dir, err := c.Cluster.openFolder()
		if err == nil {
			where = "the data folder " + c.Cluster.Data
			if err := errors.Join(c.restoreFolder(ctx, file, dir), dir.Close()); err != nil {
				return "", fmt.Errorf("cannot restore to %s: %w", where, err)
			}
			return where, nil
		}
		if !errors.Is(err, datadir.ErrInUse) {
			return "", err
		}
		if _, unknown := datadir.Address(c.Cluster.Data); unknown != nil { // What holds the folder is not a server.
			return "", fmt.Errorf("cannot restore to the data folder %s: %w", c.Cluster.Data, err)
		}
	}
	conn, err := c.Cluster.dial()
	if err != nil {
		return "", err
	}
	defer conn.Close()
	if err := backup.Restore(ctx, conn, file, c.Replace); err != nil {
		return "", fmt.Errorf("cannot restore to the cluster: %w", err)
	}
	return "the cluster", nil
}

// restoreFolder builds a new store beside the old one. With --replace it never opens the old one, which may be damaged.
func (c *restoreCmd) restoreFolder(ctx context.Context, file *backup.File, dir *datadir.Dir) error {
	if _, err := os.Stat(dir.Store()); err == nil && !c.Replace {
		err := withStore(ctx, dir.Store(), func(conn *nats.Conn) error { return backup.CheckEmpty(ctx, conn) })
		if err != nil {
			return err
		}
	}
	return dir.ReplaceStore(func(store string) error {
		_, size := totals(file.Streams)
		if free, err := broker.FreeSpace(store); err == nil && uint64(free) < size {
			return fmt.Errorf("the backup needs %s beside the present data, and the disk has %s free; nothing was replaced",
				humanize.IBytes(size), humanize.IBytes(uint64(free)))
		}
		return withStore(ctx, store, func(conn *nats.Conn) error { return backup.Restore(ctx, conn, file, false) })
	})
}

func totals(copies []backup.Stream) (records, size uint64) {
	for _, copied := range copies {
		records += copied.State.Msgs
		size += copied.State.Bytes
	}
	return records, size
}

func contents(copies []backup.Stream) string {
	records, size := totals(copies)
	return fmt.Sprintf("%s (%s)", english.Plural(int(records), "record", ""), humanize.IBytes(size))
}
