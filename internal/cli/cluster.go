package cli

import (
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/broker"
	"github.com/fogline/fogline/internal/datadir"
)

// clusterFlags reach a running cluster. A command embeds them with `embed:""`.
type clusterFlags struct {
	NATS   string `name:"nats" placeholder:"URL" help:"NATS server of the cluster. Default: that of the server using --data, else nats://127.0.0.1:4222."`
	Data   string `placeholder:"DIR" default:"fogline-data" help:"Data folder of a server on this machine, for its secret and address (${default})."`
	Secret string `help:"Cluster secret. Default: the one in --data. Prefer the variable, since other users can see flags."`
}

// connect returns a bus to the cluster, which the caller closes.
func (f *clusterFlags) connect() (*actors.Bus, error) {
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
	conn, err := broker.Dial(url, secret)
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return nil, fmt.Errorf("%s refused the cluster secret; set FOGLINE_SECRET to the server's, or point --data at its data folder", url)
	case err != nil:
		return nil, fmt.Errorf("cannot reach %s (%w); start fogline serve, or give its address with --nats", url, err)
	}
	return actors.NewBus(conn, zerolog.Nop()), nil
}
