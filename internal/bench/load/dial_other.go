//go:build !linux

package load

import (
	"context"
	"net"
)

type dialer struct{}

func newDialer() (*dialer, error) { return &dialer{}, nil }

func (*dialer) run(context.Context) {}

func (*dialer) dial(ctx context.Context, network, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, network, address)
}
