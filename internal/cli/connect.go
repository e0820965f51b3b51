package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/datadir"
)

// clusterFlags say how to reach a cluster. The `shared` tag makes the command reference list them
// once, rather than under each command that embeds them.
type clusterFlags struct {
	NATS    string `shared:"" name:"nats" placeholder:"URL" help:"NATS servers of the cluster, separated by commas. Name every storage node, so that any may be down. Default: that of the server using --data, else nats://127.0.0.1:4222."`
	Data    string `shared:"" placeholder:"DIR" default:"fogline-data" help:"Data folder of a server on this machine, for its secret and address (${default})."`
	Secret  string `shared:"" help:"Cluster secret. Prefer the variable, since other users can see flags. Default: the one in --data."`
	TLSCert string `shared:"" name:"nats-tls-cert" placeholder:"FILE" help:"PEM client certificate, if your NATS asks for one."`
	TLSKey  string `shared:"" name:"nats-tls-key" placeholder:"FILE" help:"PEM key of --nats-tls-cert."`
	TLSCA   string `shared:"" name:"nats-tls-ca" placeholder:"FILE" help:"PEM authority that signed the NATS servers' certificates. Giving it makes TLS mandatory. Default: the system's."`
}

// dial returns a connection to a running cluster, which the caller must close.
func (f *clusterFlags) dial() (*nats.Conn, error) {
	var err error
	url := f.NATS
	if url == "" {
		if url, err = datadir.Address(f.Data); err != nil {
			url = nats.DefaultURL
		}
	}
	secret := f.Secret
	if secret == "" {
		if secret, err = datadir.Secret(f.Data); err != nil {
			return nil, fmt.Errorf(
				"no cluster secret (%w); set FOGLINE_SECRET, or point --data at the server's data folder", err)
		}
	}
	tlsConfig, err := broker.TLSFiles{Cert: f.TLSCert, Key: f.TLSKey, CA: f.TLSCA}.Open()
	if err != nil {
		return nil, fmt.Errorf("%w; check --nats-tls-cert, --nats-tls-key and --nats-tls-ca", err)
	}
	return broker.Connect(url, secret, tlsConfig, "--nats")
}

// withStorage calls use with a connection to storage. If --data is a data folder that no server is
// using, and --nats is not given, it opens that folder directly. Otherwise it dials the cluster.
// location says which of the two it did, for messages.
func (f *clusterFlags) withStorage(ctx context.Context, use func(conn *nats.Conn, location string) error) error {
	if f.NATS == "" && datadir.Exists(f.Data) {
		dir, err := f.openDataFolder()
		if err == nil {
			useFolder := func(conn *nats.Conn) error { return use(conn, f.folderLocation()) }
			err = withOfflineStore(ctx, dir.Store(), useFolder)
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
	return use(conn, clusterLocation)
}

const clusterLocation = "the cluster"

func (f *clusterFlags) folderLocation() string { return "the data folder " + f.Data }

// openDataFolder locks a lone node's data folder. It returns datadir.ErrInUse if a server is using it.
func (f *clusterFlags) openDataFolder() (*datadir.Dir, error) {
	dir, err := datadir.Open(f.Data, datadir.Standalone)
	switch {
	case err == nil || errors.Is(err, datadir.ErrInUse):
		return dir, err
	case errors.Is(err, datadir.ErrOtherMode):
		return nil, fmt.Errorf(
			"%s belongs to a storage node that is not running; start the cluster, or name it with --nats", f.Data)
	}
	return nil, fmt.Errorf("cannot use the data folder %s: %w; choose another with --data", f.Data, err)
}

// withOfflineStore starts a private NATS server on a store's directory, and calls use with a
// connection to it. The server logs to the logger in ctx.
func withOfflineStore(ctx context.Context, storeDir string, use func(*nats.Conn) error) error {
	config := broker.Config{Name: "offline", Store: storeDir, Secret: rand.Text(), Log: *zerolog.Ctx(ctx)}
	private, err := broker.Start(config)
	if err != nil {
		return fmt.Errorf("open %s: %w", storeDir, err)
	}
	defer private.Close()
	conn, err := private.Connect()
	if err != nil {
		return err
	}
	defer conn.Close()
	return use(conn)
}

// logWarningsTo returns a context whose logger prints the warnings of storage.
func logWarningsTo(ctx context.Context, stderr io.Writer) context.Context {
	return newTextLogger(stderr).Level(zerolog.WarnLevel).WithContext(ctx)
}
