package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/replay"
)

type replayExportCmd struct {
	battleArg
	File    string       `arg:"" help:"File to write, which must not exist. It reveals everything in the battle, and the rules' secret settings."`
	Cluster clusterFlags `embed:""`
}

func (cmd *replayExportCmd) Run(ctx context.Context, env *environment) error {
	ctx = logWarningsTo(ctx, env.stderr)
	return cmd.Cluster.withStorage(ctx, func(conn *nats.Conn, _ string) error {
		service := operator.New(operator.Config{Conn: conn, Games: env.games}, operator.Admin(userAtMachine()))
		file, err := service.ExportReplay(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		if err := cmd.save(env.newOutput(false), file); err != nil {
			return fmt.Errorf("cannot export %s: %w", file.Battle, err)
		}
		return nil
	})
}

func (cmd *replayExportCmd) save(out *output, file *replay.File) error {
	data, err := file.Marshal()
	if err != nil {
		return err
	}
	if err := writeNewFile(cmd.File, data); err != nil {
		return err
	}
	ticks, hashedTicks := file.Ticks()
	if file.Ending == nil {
		out.warnf("the battle is not over, so the file ends at tick %d", file.Last)
	} else if hashedTicks < ticks {
		out.warnf("this build runs %d of the %d ticks unlike the battle, "+
			"so verify can compare those only at checkpoints", ticks-hashedTicks, ticks)
		if others := file.OtherVersions(Version()); len(others) > 0 {
			out.warn(describeVersionMismatch(others))
		}
	}
	return out.printLine("wrote %s of %s (%s) to %s",
		english.Plural(int(ticks), "tick", ""), file.Battle, humanize.IBytes(uint64(len(data))), cmd.File)
}

// writeNewFile never overwrites a file, and leaves no partial one behind.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists; choose another name", path)
	}
	if err != nil {
		return err
	}
	_, writeErr := file.Write(data)
	if err := errors.Join(writeErr, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
