package host

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/sim"
)

// LocalOptions describe a [Local].
type LocalOptions struct {
	Options
	// Data is the folder for accounts and battles, which is made if need be. It is required.
	Data string
	// Log, if set, gets the host's log as lines of JSON.
	Log io.Writer
}

// A Local is a whole host inside this process. It opens no socket, so only Dial leads in.
type Local struct {
	node *server.Server

	mu      sync.Mutex
	clients []*client.Client
	closed  bool
}

// StartLocal returns once the games can be played. The first is the default. ctx bounds only the start.
func StartLocal(ctx context.Context, options LocalOptions, games ...sim.Game) (*Local, error) {
	if options.Data == "" {
		return nil, errors.New("a local host needs a folder for its data; set LocalOptions.Data")
	}
	rules, err := rulesdir.Load(games, "")
	if err != nil {
		return nil, err
	}
	config := server.Config{
		Data: options.Data, Games: rules, Version: cli.Version(), SignIn: auth.Config{Platforms: options.platforms()}, Log: zerolog.Nop(),
	}
	if options.Log != nil {
		config.Log = zerolog.New(zerolog.SyncWriter(options.Log)).Level(zerolog.InfoLevel).With().Timestamp().Logger()
	}
	node, err := server.StartInProcess(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Local{node: node}, nil
}

// Dial is [client.Dial] for this host, and signs in the same ways. It replaces the option NetDial.
func (l *Local) Dial(ctx context.Context, options client.Options) (*client.Client, error) {
	options.NetDial = func(ctx context.Context, _, _ string) (net.Conn, error) { return l.node.Dial(ctx) }
	c, err := client.Dial(ctx, l.node.URL, options)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nil, errors.Join(server.ErrClosed, c.Close())
	}
	l.clients = append(l.clients, c)
	return c, nil
}

// Close closes the host's clients, stores its battles, and frees its folder. The next host there goes on with them.
func (l *Local) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.clients {
		_ = c.Close() // Closing a pipe cannot fail.
	}
	l.clients = nil
	l.closed = true
	l.node.Close()
}
