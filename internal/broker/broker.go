// Package broker runs the embedded NATS server and connects to NATS.
package broker

import (
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"
)

const startTimeout = 10 * time.Second

// Config describes an embedded server.
type Config struct {
	Name   string
	Listen string // host:port; port 0 picks a free one
	Store  string // JetStream's folder
	Secret string
	Log    zerolog.Logger
}

// A Broker is a running NATS server with JetStream.
type Broker struct {
	server *server.Server
	secret string
}

// Start returns once the server accepts connections. If it cannot listen, the
// error wraps a *net.OpError.
func Start(config Config) (*Broker, error) {
	if config.Secret == "" {
		return nil, errors.New("the cluster secret is empty")
	}
	address, err := net.ResolveTCPAddr("tcp", config.Listen)
	if err != nil {
		return nil, &net.OpError{Op: "listen", Net: "tcp", Err: err}
	}
	options := &server.Options{
		ServerName:    config.Name,
		Port:          address.Port,
		Authorization: config.Secret,
		JetStream:     true,
		StoreDir:      config.Store,
		SyncAlways:    true, // A lone node has no replica to cover a power cut.
		NoSigs:        true,
	}
	if address.IP != nil {
		options.Host = address.IP.String()
	}
	if address.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	s, err := server.NewServer(options)
	if err != nil {
		return nil, err
	}
	log := &logger{log: config.Log.With().Str("part", "nats").Logger(), fatal: make(chan error, 1)}
	s.SetLogger(log, false, false)
	b := &Broker{server: s, secret: config.Secret}

	s.Start() // It reports a failure only through the logger, before it returns.
	select {
	case err = <-log.fatal:
	default:
		if s.ReadyForConnections(startTimeout) {
			return b, nil
		}
		err = fmt.Errorf("not ready after %s", startTimeout)
	}
	b.Close()
	return nil, err
}

// URL returns the address at which programs on this machine reach the server.
func (b *Broker) URL() string { return "nats://" + Reachable(b.server.Addr()) }

// Connect opens a connection that stays inside the process.
func (b *Broker) Connect() (*nats.Conn, error) {
	return Dial("", b.secret, nats.InProcessServer(b.server))
}

// Close stops the server and waits for it.
func (b *Broker) Close() {
	b.server.Shutdown()
	b.server.WaitForShutdown()
}

// Dial connects to NATS. The connection reconnects for ever, and refuses to
// publish meanwhile: a write that was reported lost must not arrive later.
func Dial(url, secret string, options ...nats.Option) (*nats.Conn, error) {
	return nats.Connect(url, append(options,
		nats.Name("fogline"), nats.Token(secret), nats.MaxReconnects(-1), nats.ReconnectBufSize(-1))...)
}

// logger passes the server's log on, and catches the error that stops it.
type logger struct {
	log   zerolog.Logger
	fatal chan error
}

func (l *logger) Tracef(string, ...any)              {}
func (l *logger) Debugf(string, ...any)              {}
func (l *logger) Noticef(format string, args ...any) { l.log.Debug().Msgf(format, args...) }
func (l *logger) Warnf(format string, args ...any)   { l.log.Warn().Msgf(format, args...) }
func (l *logger) Errorf(format string, args ...any)  { l.log.Error().Msgf(format, args...) }

func (l *logger) Fatalf(format string, args ...any) {
	err := fmt.Errorf(format, args...)
	for _, arg := range args {
		if cause, ok := arg.(*net.OpError); ok {
			err = cause
		}
	}
	l.log.Debug().Err(err).Msg("fatal")
	select {
	case l.fatal <- err:
	default:
	}
}
