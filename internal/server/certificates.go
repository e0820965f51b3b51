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

// A renewal follows the files of one use of TLS.
type renewal struct {
	*broker.Certificates
	use string
	// complaint is the last error logged, which is not repeated at every reading.
	complaint string
}

// followCertificates takes renewed certificates until the server closes: at once on a signal, and otherwise in time.
func (s *Server) followCertificates(signals <-chan os.Signal) {
	expiry := promauto.With(s.registry).NewGaugeVec(prometheus.GaugeOpts{
		Name: "fogline_certificate_expiry_timestamp_seconds", Help: "When a certificate that is in use expires.",
	}, []string{"use"})
	var renewals []*renewal
	for _, r := range []*renewal{{Certificates: s.publicTLS, use: "public"}, {Certificates: s.clusterTLS, use: "cluster"}} {
		if r.Certificates != nil {
			r.export(expiry)
			renewals = append(renewals, r)
		}
	}
	life, end := context.WithCancel(context.Background())
	s.onClose(end)
	s.watch.Go(func() {
		for {
			signalled := false
			select {
			case <-life.Done():
				return
			case <-signals:
				signalled = true
				s.log.Info().Msg("reloading certificates on SIGHUP; to stop the node, send SIGTERM")
			case <-time.After(certificatesEvery):
			}
			for _, r := range renewals {
				s.renew(r, signalled)
				r.export(expiry)
			}
		}
	})
}

func (s *Server) renew(r *renewal, signalled bool) {
	changed, err := r.Reload(signalled)
	if changed {
		s.log.Info().Str("use", r.use).Msg("loaded new certificates")
	}
	if err == nil {
		r.complaint = ""
	} else if signalled || err.Error() != r.complaint {
		r.complaint = err.Error()
		s.log.Warn().Err(err).Str("use", r.use).Msg("cannot use the new certificate files, so the old ones stay")
	}
}

func (r *renewal) export(expiry *prometheus.GaugeVec) {
	own, authority := r.Expiry()
	if !own.IsZero() {
		expiry.WithLabelValues(r.use).Set(float64(own.Unix()))
	}
	if !authority.IsZero() {
		expiry.WithLabelValues(r.use + "_ca").Set(float64(authority.Unix()))
	}
}
