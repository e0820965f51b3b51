package server

import (
	"context"
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/fogline/fogline/internal/server/broker"
)

// certificatesEvery is how often the files are read. Unlike a watch, reading also notices a swapped link or mount.
const certificatesEvery = time.Second

// A watchedCertificates is one set of certificate files that the node watches: the players' or the cluster's.
type watchedCertificates struct {
	*broker.Certificates
	use string
	// lastError is the last error that was logged, so that it is not logged again every second.
	lastError string
}

// watchCertificates reloads renewed certificates until the server closes. A signal makes it do so at once.
func (s *Server) watchCertificates(signals <-chan os.Signal) {
	expiry := promauto.With(s.registry).NewGaugeVec(prometheus.GaugeOpts{
		Name: "fogline_certificate_expiry_timestamp_seconds", Help: "When a certificate that is in use expires.",
	}, []string{"use"})
	var watched []*watchedCertificates
	if s.publicTLS != nil {
		watched = append(watched, &watchedCertificates{Certificates: s.publicTLS, use: "public"})
	}
	if s.clusterTLS != nil {
		watched = append(watched, &watchedCertificates{Certificates: s.clusterTLS, use: "cluster"})
	}
	for _, r := range watched {
		r.exportExpiry(expiry)
	}
	s.runInBackground(func(ctx context.Context) {
		for {
			signalled := false
			select {
			case <-ctx.Done():
				return
			case <-signals:
				signalled = true
				s.log.Info().Msg("reloading certificates on SIGHUP; to stop the node, send SIGTERM")
			case <-time.After(certificatesEvery):
			}
			for _, r := range watched {
				s.renew(r, signalled)
				r.exportExpiry(expiry)
			}
		}
	})
}

func (s *Server) renew(r *watchedCertificates, signalled bool) {
	changed, err := r.Reload(signalled)
	if changed {
		s.log.Info().Str("use", r.use).Msg("loaded new certificates")
	}
	if err == nil {
		r.lastError = ""
	} else if signalled || err.Error() != r.lastError {
		r.lastError = err.Error()
		s.log.Warn().Err(err).Str("use", r.use).Msg("cannot use the new certificate files, so the old ones stay")
	}
}

func (r *watchedCertificates) exportExpiry(expiry *prometheus.GaugeVec) {
	own, authority := r.Expiry()
	if !own.IsZero() {
		expiry.WithLabelValues(r.use).Set(float64(own.Unix()))
	}
	if !authority.IsZero() {
		expiry.WithLabelValues(r.use + "_ca").Set(float64(authority.Unix()))
	}
}
