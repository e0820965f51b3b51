package broker

import (
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
)

// logger forwards the NATS server's log, and watches it for conditions that NATS reports nowhere else.
type logger struct {
	log zerolog.Logger
	// sampled is log with a rate limit, for warnings and errors that may repeat quickly.
	sampled      zerolog.Logger
	fatal        chan error
	outOfSpace   atomic.Bool
	routeRefused atomic.Bool
	nameTaken    atomic.Bool
}

func newLogger(log zerolog.Logger) *logger {
	log = log.With().Str("part", "nats").Logger()
	return &logger{
		log:     log,
		sampled: log.Sample(&zerolog.BurstSampler{Burst: 20, Period: 10 * time.Second}),
		fatal:   make(chan error, 1),
	}
}

func (l *logger) Tracef(string, ...any)              {}
func (l *logger) Debugf(string, ...any)              {}
func (l *logger) Noticef(format string, args ...any) { l.log.Debug().Msgf(format, args...) }
func (l *logger) Warnf(format string, args ...any) {
	l.sampled.Warn().Msg(l.formatAndWatch(format, args))
}
func (l *logger) Errorf(format string, args ...any) {
	l.sampled.Error().Msg(l.formatAndWatch(format, args))
}

func (l *logger) formatAndWatch(format string, args []any) string {
	line := fmt.Sprintf(format, args...)
	switch {
	case strings.Contains(line, diskFullText):
		l.outOfSpace.Store(true)
	case strings.Contains(line, "Route Error 'Authorization Violation'"):
		l.routeRefused.Store(true)
	case strings.Contains(line, "Remote server has a duplicate name"):
		l.nameTaken.Store(true)
	}
	return line
}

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
