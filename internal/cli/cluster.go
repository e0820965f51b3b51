package cli

import (
	"fmt"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/server/datadir"
)

// clusterFlags reach a running cluster. A command embeds them with `embed:""`.
type clusterFlags struct {
	NATS   string       `name:"nats" placeholder:"URL" help:"NATS servers of the cluster, separated by commas. Default: that of the server using --data, else nats://127.0.0.1:4222."`
	Data   string       `placeholder:"DIR" default:"fogline-data" help:"Data folder of a server on this machine, for its secret and address (${default})."`
	Secret string       `help:"Cluster secret. Default: the one in --data. Prefer the variable, since other users can see flags."`
	TLS    natsTLSFlags `embed:""`
}

// natsTLSFlags converts to broker.TLSFiles.
type natsTLSFlags struct {
	Cert string `name:"nats-tls-cert" placeholder:"FILE" help:"PEM certificate to show on NATS connections."`
	Key  string `name:"nats-tls-key" placeholder:"FILE" help:"PEM key of --nats-tls-cert."`
	CA   string `name:"nats-tls-ca" placeholder:"FILE" help:"PEM authority that signed the NATS servers' certificates. Default: the system's."`
}

// dial returns a connection to the cluster, which the caller closes.
func (f *clusterFlags) dial() (*nats.Conn, error) {
	url, secret := f.NATS, f.Secret
	var err error
	if url == "" {
		if url, err = datadir.Address(f.Data); err != nil {
			url = nats.DefaultURL
		}
	}
	if secret == "" {
		if secret, err = datadir.Secret(f.Data); err != nil {
			return nil, fmt.Errorf("no cluster secret (%w); set FOGLINE_SECRET, or point --data at the server's data folder", err)
		}
	}
	secure, err := broker.TLSFiles(f.TLS).Open()
	if err != nil {
		return nil, fmt.Errorf("%w; check --nats-tls-cert, --nats-tls-key and --nats-tls-ca", err)
	}
	return broker.Connect(url, secret, secure, "--nats")
}
