package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/platform"
)

const cutOffCheckEvery = 250 * time.Millisecond

// monitorQuorum counts the NATS servers that the node reaches, and keeps a worker on one that reaches the most.
func (s *Server) monitorQuorum() {
	s.runInBackground(func(ctx context.Context) {
		if err := s.monitor.Run(ctx); err != nil {
			s.fail(err)
		}
	})
	if s.embedded == nil {
		s.runInBackground(func(ctx context.Context) { s.monitor.FollowMajority(ctx, s.log) })
	}
}

func (s *Server) quorum() (reached int, minority bool) {
	quorum := s.monitor.Quorum()
	return quorum.Reached, quorum.Minority()
}

// leadWhileBridging makes a storage node every stream's leader while it alone reaches both ends of a failed link.
func (s *Server) leadWhileBridging(handle *node.Handle) {
	s.runInBackground(func(ctx context.Context) {
		for platform.Sleep(ctx, cutOffCheckEvery) == nil {
			if !handle.BridgesPartition() {
				continue
			}
			if err := s.embedded.TakeLeadership(ctx); err != nil {
				s.log.Debug().Err(err).Msg("could not yet take over as the leader of storage")
			}
		}
	})
}

// cancelWhenCutOff cancels a handler's requests when the node is cut off, so that they fail instead of hanging.
func cancelWhenCutOff(handle *node.Handle, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := handle.UntilCutOff(r.Context())
		defer cancel()
		handler.ServeHTTP(w, r.WithContext(ctx))
	})
}

func cutOffGauge(handle *node.Handle) prometheus.Collector {
	return prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "fogline_cut_off", Help: "1 while this node cannot reach NATS, or enough of the storage nodes.",
	}, func() float64 {
		if handle.CutOff() {
			return 1
		}
		return 0
	})
}
