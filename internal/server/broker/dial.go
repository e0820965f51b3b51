package broker

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/retry"
)

// A client leaves a server that has not answered pingsMissed pings, which takes 1.2 to 1.5 s.
const (
	pingEvery   = 300 * time.Millisecond
	pingsMissed = 4
	redialEvery = 100 * time.Millisecond
)

// ErrCredentialsInURL keeps a secret out of logs and errors, which quote URLs.
var ErrCredentialsInURL = errors.New("a NATS URL must not hold credentials; put the token in FOGLINE_SECRET")

// Dial connects to one of a comma-separated list of servers. The connection keeps reconnecting, to those
// servers and to any that they announce. While it is down, publishing fails instead of being buffered,
// because a write that was reported as failed must not arrive later.
func Dial(urls, secret string, options ...nats.Option) (*nats.Conn, error) {
	if strings.Contains(urls, "@") {
		return nil, ErrCredentialsInURL
	}
	return nats.Connect(urls, append([]nats.Option{
		nats.Name("fogline"), nats.Token(secret),
		// The default handler bypasses the log and writes to stderr.
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectBufSize(-1),
		nats.CustomReconnectDelay(redialPause), nats.Timeout(time.Second),
		nats.PingInterval(pingEvery), nats.MaxPingsOutstanding(pingsMissed),
		// A blocked write holds the lock that the ping timer needs.
		nats.FlusherTimeout(pingEvery * pingsMissed), nats.ReconnectOnFlusherError(),
	}, options...)...)
}

// redialPause is the pause before the last server of each round of dialling. The first round has none, because
// the cluster takes over from a worker that stays disconnected for about 50 ms.
func redialPause(round int) time.Duration {
	if round <= 1 {
		return 0
	}
	return redialEvery + rand.N(redialEvery)
}

// firstConnectAttempts is how often a first connection is tried. Dial's timeout of a second is short for a busy server.
const firstConnectAttempts = 5

func timedOut(err error) bool {
	cause, ok := errors.AsType[net.Error](err)
	return ok && cause.Timeout()
}

// Connect is Dial with errors that tell an operator what to do. flag names the flag that gave the URLs.
func Connect(urls, secret string, secure *Certificates, flag string) (*nats.Conn, error) {
	var conn *nats.Conn
	policy := retry.Policy{MaxAttempts: firstConnectAttempts, Retryable: timedOut}
	err := policy.Do(context.Background(), func(context.Context) (err error) {
		conn, err = Dial(urls, secret, WithTLS(secure))
		return err
	})
	switch {
	case err == nil || errors.Is(err, ErrCredentialsInURL):
		return conn, err
	case errors.Is(err, nats.ErrAuthorization):
		return nil, fmt.Errorf("%s refused the cluster secret; "+
			"set FOGLINE_SECRET to the server's, or point --data at its data folder", urls)
	case errors.Is(err, nats.ErrTLS) || errors.Is(err, nats.ErrSecureConnWanted):
		return nil, fmt.Errorf("no TLS with %s (%w); "+
			"check --nats-tls-ca, and that the server's certificate names that host", urls, err)
	}
	return nil, fmt.Errorf("cannot reach %s (%w); "+
		"start fogline serve there, or give its NATS address with %s", urls, err, flag)
}
