package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/services/spectate"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/web"
)

type replayWatchCmd struct {
	replayFileArg
	Port uint16 `help:"Port to serve on, at 127.0.0.1. Default: a free one."`
}

func (*replayWatchCmd) Help() string {
	return "It prints the link to open, and serves until it is interrupted."
}

func (cmd *replayWatchCmd) Run(ctx context.Context, env *environment) error {
	out := env.newOutput(false)
	recording, err := cmd.open(env.games, "", out)
	if err != nil {
		return err
	}
	if others := recording.OtherVersions(Version()); len(others) > 0 {
		out.warnf("%s, so the picture may stray between checkpoints", describeVersionMismatch(others))
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", cmd.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}

	log := newTextLogger(env.stderr)
	viewers, ticket := spectate.ForRecording(recording, log)
	gate := admission.New(admission.Config{Log: log})
	defer gate.Close()
	mux := http.NewServeMux()
	mux.Handle("/", web.Handler())
	mux.Handle(protocol.WatchPath, viewers.Handler(gate))
	server := gate.Server(mux, log)
	cancelClose := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer cancelClose()

	if err := out.printLine("%s", operator.TicketURL("http://"+listener.Addr().String(), ticket)); err != nil {
		return errors.Join(err, listener.Close())
	}
	return ignoreIfInterrupted(ctx, server.Serve(listener))
}
