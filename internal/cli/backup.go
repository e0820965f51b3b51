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
	File    string       `arg:"" help:"File to write. Keep it secret: it holds the key that signs players' tokens."`
	Cluster clusterFlags `embed:""`
}

func (*backupCmd) Help() string {
	return "Without --nats, and with no server using --data, it reads that data folder directly."
}

func (cmd *backupCmd) Run(ctx context.Context, env *environment) error {
	ctx = logWarningsTo(ctx, env.stderr)
	return cmd.Cluster.withStorage(ctx, func(conn *nats.Conn, location string) error {
		streams, err := backup.Create(ctx, conn, cmd.File)
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", cmd.File, err)
		}
		_, err = fmt.Fprintf(env.stdout, "copied %s from %s to %s\n", describeBackup(streams), location, cmd.File)
		return err
	})
}

type restoreCmd struct {
	File    string       `arg:"" help:"File that 'fogline backup' wrote."`
	Cluster clusterFlags `embed:""`
	Replace bool         `help:"Replace what storage already holds. The old data is kept until the backup is stored."`
	Check   bool         `help:"Only read every record in the file, and restore nothing."`
}

func (*restoreCmd) Help() string {
	return "It restores into the data folder --data or, if a server is using that or --nats is given, to the cluster."
}

func (cmd *restoreCmd) Run(ctx context.Context, env *environment) error {
	file, err := backup.Open(cmd.File)
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", cmd.File, err)
	}
	defer file.Close()
	if cmd.Check {
		_, err = fmt.Fprintf(env.stdout, "%s is whole, with %s\n", cmd.File, describeBackup(file.Streams))
		return err
	}
	location, err := cmd.restore(logWarningsTo(ctx, env.stderr), file)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.stdout, "restored %s to %s\n", describeBackup(file.Streams), location)
	return err
}

// restore chooses between the data folder and the cluster, and says which it restored to.
func (cmd *restoreCmd) restore(ctx context.Context, file *backup.File) (location string, err error) {
	if cmd.Cluster.NATS != "" {
		return clusterLocation, cmd.restoreToCluster(ctx, file)
	}
	dir, err := cmd.Cluster.openDataFolder()
	switch {
	case err == nil:
		err = errors.Join(cmd.restoreToFolder(ctx, file, dir), dir.Close())
	case !errors.Is(err, datadir.ErrInUse):
		return "", err
	case hasServer(cmd.Cluster.Data):
		return clusterLocation, cmd.restoreToCluster(ctx, file)
	}
	location = cmd.Cluster.folderLocation()
	if err != nil {
		return "", fmt.Errorf("cannot restore to %s: %w", location, err)
	}
	return location, nil
}

// hasServer tells whether a locked data folder is held by a server, rather than by another command.
func hasServer(dataFolder string) bool {
	_, err := datadir.Address(dataFolder)
	return err == nil
}

func (cmd *restoreCmd) restoreToCluster(ctx context.Context, file *backup.File) error {
	conn, err := cmd.Cluster.dial()
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := backup.Restore(ctx, conn, file, cmd.Replace); err != nil {
		return fmt.Errorf("cannot restore to the cluster: %w", err)
	}
	return nil
}

// restoreToFolder builds a new store beside the old one, and then swaps them. With --replace it
// never opens the old store, which may be damaged.
func (cmd *restoreCmd) restoreToFolder(ctx context.Context, file *backup.File, dir *datadir.Dir) error {
	if _, err := os.Stat(dir.Store()); err == nil && !cmd.Replace {
		checkEmpty := func(conn *nats.Conn) error { return backup.CheckEmpty(ctx, conn) }
		if err := withOfflineStore(ctx, dir.Store(), checkEmpty); err != nil {
			return err
		}
	}
	return dir.ReplaceStore(func(storeDir string) error { return fillNewStore(ctx, file, storeDir) })
}

func fillNewStore(ctx context.Context, file *backup.File, storeDir string) error {
	_, size := backupTotals(file.Streams)
	if free, err := broker.FreeSpace(storeDir); err == nil && uint64(free) < size {
		return fmt.Errorf("the backup needs %s beside the present data, and the disk has %s free; nothing was replaced",
			humanize.IBytes(size), humanize.IBytes(uint64(free)))
	}
	return withOfflineStore(ctx, storeDir, func(conn *nats.Conn) error {
		return backup.Restore(ctx, conn, file, false)
	})
}

func backupTotals(streams []backup.Stream) (records, bytes uint64) {
	for _, stream := range streams {
		records += stream.State.Msgs
		bytes += stream.State.Bytes
	}
	return records, bytes
}

func describeBackup(streams []backup.Stream) string {
	records, bytes := backupTotals(streams)
	return fmt.Sprintf("%s (%s)", english.Plural(int(records), "record", ""), humanize.IBytes(bytes))
}
