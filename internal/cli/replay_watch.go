package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/services/spectate"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/web"
)

// ticketLink has the ticket in its fragment, which reaches no server's log.
func ticketLink(page, ticket string) string { return page + "/#ticket=" + ticket }

type replayWatchCmd struct {
	replayFileArg
	Port uint16 `help:"Port on 127.0.0.1. Default: a free one."`
}

func (cmd *replayWatchCmd) Run(ctx context.Context, env *environment) error {
	c := &console{environment: env}
	recording, err := cmd.open(c, "")
	if err != nil {
		return err
	}
	if others := recording.OtherVersions(Version()); len(others) > 0 {
		c.warn("%s, so the picture may stray between checkpoints", otherCode(others))
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", cmd.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another with --port", err)
	}
	log := zerolog.New(zerolog.ConsoleWriter{Out: zerolog.SyncWriter(env.Stderr), TimeFormat: time.TimeOnly, NoColor: true}).With().Timestamp().Logger()
	theatre, ticket := spectate.ForRecording(recording, log)
	entrance := admission.New(admission.Config{Log: log})
	defer entrance.Close()
	mux := http.NewServeMux()
	mux.Handle("/", web.Handler())
	mux.Handle(protocol.WatchPath, theatre.Handler(entrance))
	server := entrance.Server(mux, log)
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if _, err := fmt.Fprintln(env.Stdout, ticketLink("http://"+listener.Addr().String(), ticket)); err != nil {
		return errors.Join(err, listener.Close())
	}
	if err := server.Serve(listener); ctx.Err() == nil { // An interrupt is the usual way out.
		return err
	}
	return nil
}
