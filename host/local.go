package host

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"sync"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// LocalOptions configure a [Local].
type LocalOptions struct {
	Options
	// Data is the folder for accounts and battles, which is created if it does not exist. It is required.
	Data string
	// Log, if set, receives the host's log, as one JSON object a line.
	Log io.Writer
}

// A Local is a whole host inside this process. It opens no socket, so clients can connect only
// through [Local.Dial].
type Local struct {
	node *server.Server
	api  *API

	mu      sync.Mutex
	clients []*client.Client
	closed  bool
}

// StartLocal starts a host, and returns once its games can be played. The first game is the default.
// ctx limits only the start: the host runs until [Local.Close].
func StartLocal(ctx context.Context, options LocalOptions, games ...sim.Game) (*Local, error) {
	if options.Data == "" {
		return nil, errors.New("a local host needs a folder for its data; set LocalOptions.Data")
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	rules, err := rulesdir.Load(games, "")
	if err != nil {
		return nil, err
	}
	config := server.Config{
		Data:    options.Data,
		Games:   rules,
		Version: cli.Version(),
		SignIn:  auth.Config{Platforms: options.platforms()},
		Log:     zerolog.Nop(),
	}
	if options.Log != nil {
		config.Log = zerolog.New(zerolog.SyncWriter(options.Log)).Level(zerolog.InfoLevel).With().Timestamp().Logger()
	}
	local := &Local{}
	config.Studio = func(cluster studio.Cluster) studio.Logic {
		local.api = newAPI(cluster)
		return options.logic(local.api)
	}
	local.node, err = server.StartInProcess(ctx, config)
	if err != nil {
		return nil, err
	}
	return local, nil
}

// API returns what the host's requests and hooks get, so that a test can set the scene and check the outcome.
func (l *Local) API() *API { return l.api }

// CallAsBackend makes one of the studio's requests of a local host, as a backend does over HTTP. player is
// whom the call is for, and may be "" for a [BackendRequest].
func CallAsBackend[R any](ctx context.Context, l *Local, player string, op protocol.Op[R]) (R, error) {
	name, result := op.Op()
	args, err := json.Marshal(op)
	if err != nil {
		return result, err
	}
	text, err := l.node.Operator(operator.Admin("local")).CallRequest(ctx, name, player, args)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(text, &result)
	return result, err
}

// Dial connects a client to this host, and signs in as [client.Dial] does. It ignores options.NetDial.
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

// Close closes the host's clients, stores its battles, and unlocks its folder. The next host that
// starts in that folder resumes the battles.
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
